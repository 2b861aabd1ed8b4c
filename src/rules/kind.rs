//! The kinds of piece, and what each does.

/// What stands on the board besides the player and the robot. The crazy kinds come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    Crazy,
    Wreck,
}

/// One row of the table of kinds.
pub(crate) struct Traits {
    /// Its symbol in a map.
    pub(crate) glyph: u8,
    pub(crate) name: &'static str,
    /// Whether it catches the player and must be destroyed. The others are obstacles.
    pub(crate) is_crazy: bool,
}

impl Kind {
    pub(crate) const ALL: [Self; 2] = [Self::Crazy, Self::Wreck];

    #[inline]
    pub(crate) const fn traits(self) -> Traits {
        let (glyph, name, is_crazy) = match self {
            Self::Crazy => (b'R', "crazy Arduino", true),
            Self::Wreck => (b'*', "wreck", false),
        };
        Traits { glyph, name, is_crazy }
    }

    pub(crate) fn from_glyph(glyph: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.traits().glyph == glyph)
    }
}

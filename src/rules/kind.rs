//! The kinds of piece, and what each does.

/// What stands on the board besides the player and the robot. The crazy kinds come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    Crazy,
    Fast,
    Sleeper,
    Crate,
    Wreck,
}

/// One row of the table of kinds.
pub(crate) struct Traits {
    /// Its symbol in a map.
    pub(crate) glyph: u8,
    /// Whether it catches the player and must be destroyed. The others are obstacles.
    pub(crate) is_crazy: bool,
    /// How many steps it chases in a turn: up to two.
    pub(crate) steps: u8,
    /// What it becomes when the player comes near.
    pub(crate) wakes_as: Option<Kind>,
    /// Whether the player can always push it, and to everyone else it is a wall.
    pub(crate) blocks: bool,
    /// Whether it needs format 2 of the level file, and a player.
    pub(crate) is_part: bool,
}

impl Kind {
    pub(crate) const ALL: [Self; 5] =
        [Self::Crazy, Self::Fast, Self::Sleeper, Self::Crate, Self::Wreck];

    #[inline]
    pub(crate) const fn traits(self) -> Traits {
        let (glyph, is_crazy, steps, wakes_as, blocks, is_part) = match self {
            Self::Crazy => (b'R', true, 1, None, false, false),
            Self::Fast => (b'F', true, 2, None, false, true),
            Self::Sleeper => (b'S', true, 0, Some(Self::Crazy), false, true),
            Self::Crate => (b'O', false, 0, None, true, true),
            Self::Wreck => (b'*', false, 0, None, false, false),
        };
        Traits { glyph, is_crazy, steps, wakes_as, blocks, is_part }
    }

    pub(crate) fn from_glyph(glyph: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.traits().glyph == glyph)
    }
}

//! The kinds of piece, and what each does.

/// The kind of a piece. The crazy kinds come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    /// A plain crazy Arduino, which takes one step a turn.
    Crazy,
    /// A crazy Arduino that takes two steps a turn.
    Fast,
    /// A crazy Arduino that stays put until the player comes near.
    Sleeper,
    /// An obstacle that the player pushes. To everyone else it is a wall.
    Crate,
    /// An obstacle that a collision leaves under the wreck rule. It destroys what steps on it.
    Wreck,
}

/// How the pieces of one kind behave. The rules ask for these, and seldom name a kind.
pub(crate) struct KindProperties {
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
}

impl Kind {
    pub(crate) const ALL: [Self; 5] =
        [Self::Crazy, Self::Fast, Self::Sleeper, Self::Crate, Self::Wreck];

    #[inline]
    pub(crate) const fn properties(self) -> KindProperties {
        let crazy =
            KindProperties { glyph: b'R', is_crazy: true, steps: 1, wakes_as: None, blocks: false };
        let obstacle = KindProperties { is_crazy: false, steps: 0, ..crazy };
        match self {
            Self::Crazy => crazy,
            Self::Fast => KindProperties { glyph: b'F', steps: 2, ..crazy },
            Self::Sleeper => {
                KindProperties { glyph: b'S', steps: 0, wakes_as: Some(Self::Crazy), ..crazy }
            }
            Self::Crate => KindProperties { glyph: b'O', blocks: true, ..obstacle },
            Self::Wreck => KindProperties { glyph: b'*', ..obstacle },
        }
    }

    pub(crate) fn from_glyph(glyph: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.properties().glyph == glyph)
    }
}

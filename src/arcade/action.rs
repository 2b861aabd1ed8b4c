//! What the player can do in Arcade.

use crate::rules::Keypad;

/// What the player does in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Step(Keypad),
    /// A jump to a random free cell, which may be deadly.
    Teleport,
    /// A jump to a random cell on which the player survives the turn. The player holds only a few.
    SafeTeleport,
    /// One turn of a last stand, in which the player stays until the wave is cleared or lost.
    Stand,
}

impl Action {
    /// The character for this action in a stored run.
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Step(key) => key.digit(),
            Self::Teleport => 'T',
            Self::SafeTeleport => 'X',
            Self::Stand => 'S',
        }
    }

    /// The inverse of [`Action::symbol`].
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            'T' => Some(Self::Teleport),
            'X' => Some(Self::SafeTeleport),
            'S' => Some(Self::Stand),
            _ => Keypad::from_digit(symbol).map(Self::Step),
        }
    }
}

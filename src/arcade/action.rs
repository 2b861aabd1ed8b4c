//! What the player can do in Arcade.

use crate::rules::Keypad;

/// What the player does in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Step(Keypad),
    Teleport,
    /// To a cell on which the turn is survived.
    SafeTeleport,
    /// One of the turns of a last stand.
    Stand,
}

impl Action {
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Step(key) => key.digit(),
            Self::Teleport => 'T',
            Self::SafeTeleport => 'X',
            Self::Stand => 'S',
        }
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            'T' => Some(Self::Teleport),
            'X' => Some(Self::SafeTeleport),
            'S' => Some(Self::Stand),
            _ => Keypad::from_digit(symbol).map(Self::Step),
        }
    }
}

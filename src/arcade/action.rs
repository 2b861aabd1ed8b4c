//! The board of Arcade, and what the player can do on it.

use crate::rules::Keypad;

pub(super) const ROWS: i16 = 22;
pub(super) const COLS: i16 = 59;

/// What the player does in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Step(Keypad),
    Teleport,
    /// One of the turns of a last stand.
    Stand,
}

impl Action {
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Step(key) => key.digit(),
            Self::Teleport => 'T',
            Self::Stand => 'S',
        }
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            'T' => Some(Self::Teleport),
            'S' => Some(Self::Stand),
            _ => Keypad::from_digit(symbol).map(Self::Step),
        }
    }
}

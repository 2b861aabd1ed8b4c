//! What can come of a move: it is refused, the game is won or lost, or pieces are destroyed.

use super::{Cell, Kind};
use crate::words::{Phrase, Words, say};

/// Whether a game goes on, is won or is lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Outcome {
    #[default]
    Playing,
    Won,
    /// Lost, because a crazy Arduino reached the player.
    Caught,
    /// Lost, because a crazy Arduino reached the robot.
    Wrecked,
}

impl Outcome {
    /// The name that the window shows, in the player's language.
    pub(crate) fn label(self) -> Phrase {
        [
            say!("outcome-playing"),
            say!("outcome-won"),
            say!("outcome-caught"),
            say!("outcome-wrecked"),
        ][self as usize]
    }

    pub(crate) fn is_lost(self) -> bool {
        matches!(self, Self::Caught | Self::Wrecked)
    }

    /// The name that `trace` prints.
    pub(crate) fn name(self) -> &'static str {
        ["playing", "won", "caught", "wrecked"][self as usize]
    }
}

/// How a game was lost, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loss {
    pub(crate) outcome: Outcome,
    /// The cell on which the player or the robot was reached.
    pub(crate) scene: Cell,
}

/// What destroyed a crazy Arduino.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demise {
    /// The robot drove over it.
    Rammed,
    /// It stepped onto the robot while the robot was docked.
    Shield,
    /// It ended its step on the same cell as another crazy Arduino.
    Collision,
    /// It stepped onto a wreck.
    Wreck,
    /// The player pushed a crate or a wreck onto it.
    Crushed,
    /// A gate shut on it.
    Gate,
}

/// What was in the way of a move. A move that is refused takes no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The edge of the board.
    Edge,
    Wall,
    /// A wreck, in a level in which wrecks cannot be pushed.
    Wreck,
    Robot,
    /// A shut gate.
    Gate,
    /// A piece that could be pushed if there were room behind it.
    Stuck(Kind),
}

impl Refusal {
    /// The message for the move that the player has just tried.
    pub(crate) fn of_this_move(self) -> Phrase {
        match self {
            Self::Edge => say!("refusal-edge"),
            Self::Wall => say!("refusal-wall"),
            Self::Wreck => say!("refusal-wreck"),
            Self::Robot => say!("refusal-robot"),
            Self::Gate => say!("refusal-gate"),
            Self::Stuck(Kind::Wreck) => say!("refusal-stuck-wreck"),
            Self::Stuck(_) => say!("refusal-stuck-crate"),
        }
    }

    /// The message for a move in a file's list. `number` counts from 1.
    pub(crate) fn of_move(self, number: usize) -> Words {
        match self {
            Self::Edge => say!("refusal-numbered-edge", number),
            Self::Wall => say!("refusal-numbered-wall", number),
            Self::Wreck => say!("refusal-numbered-wreck", number),
            Self::Robot => say!("refusal-numbered-robot", number),
            Self::Gate => say!("refusal-numbered-gate", number),
            Self::Stuck(Kind::Wreck) => say!("refusal-numbered-stuck-wreck", number),
            Self::Stuck(_) => say!("refusal-numbered-stuck-crate", number),
        }
    }
}

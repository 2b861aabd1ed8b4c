//! What can come of a move: it is refused, the game is won or lost, or pieces are destroyed.

use super::{Cell, Kind};
use crate::localization::{LocalizedText, MessageId, tr};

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
    pub(crate) fn label(self) -> MessageId {
        [tr!("outcome-playing"), tr!("outcome-won"), tr!("outcome-caught"), tr!("outcome-wrecked")]
            [self as usize]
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
    pub(crate) cell: Cell,
}

/// What destroyed a crazy Arduino.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DestroyedBy {
    /// The robot drove over it.
    Ram,
    /// It stepped onto the robot while the robot was on its dock or its siding.
    Shield,
    /// It ended its step on the same cell as another crazy Arduino.
    Collision,
    /// It stepped onto a wreck, alone or with others.
    Wreck,
    /// The player pushed a crate or a wreck onto it.
    Crush,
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
    pub(crate) fn message(self) -> MessageId {
        match self {
            Self::Edge => tr!("refusal-edge"),
            Self::Wall => tr!("refusal-wall"),
            Self::Wreck => tr!("refusal-wreck"),
            Self::Robot => tr!("refusal-robot"),
            Self::Gate => tr!("refusal-gate"),
            Self::Stuck(Kind::Wreck) => tr!("refusal-stuck-wreck"),
            Self::Stuck(_) => tr!("refusal-stuck-crate"),
        }
    }

    /// The message for a move in a file's list. `number` counts from 1.
    pub(crate) fn numbered_message(self, number: usize) -> LocalizedText {
        match self {
            Self::Edge => tr!("refusal-numbered-edge", number),
            Self::Wall => tr!("refusal-numbered-wall", number),
            Self::Wreck => tr!("refusal-numbered-wreck", number),
            Self::Robot => tr!("refusal-numbered-robot", number),
            Self::Gate => tr!("refusal-numbered-gate", number),
            Self::Stuck(Kind::Wreck) => tr!("refusal-numbered-stuck-wreck", number),
            Self::Stuck(_) => tr!("refusal-numbered-stuck-crate", number),
        }
    }
}

//! A level: a board, who starts where, and what to call it.

use super::{Board, Distances, Pose, Position};

/// The most rows, and the most columns.
pub(crate) const MAX_SIDE: i16 = 2048;
pub(crate) const MAX_CRAZIES: usize = 1_000_000;
pub(crate) const MAX_MOVES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub(crate) name: Option<String>,
    /// A line of advice, shown beside the board.
    pub(crate) tip: Option<String>,
    /// The fewest turns that win, as the level's file claims it.
    pub(crate) par: Option<u32>,
    pub(crate) board: Board,
    pub(crate) start: Position,
    pub(crate) dock: Option<Pose>,
    pub(crate) wreck_rule: bool,
}

impl Level {
    /// A nameless level with nobody on it yet.
    pub(crate) fn on(board: Board) -> Self {
        Self {
            name: None,
            tip: None,
            par: None,
            board,
            start: Position::default(),
            dock: None,
            wreck_rule: false,
        }
    }

    /// Searches the robot's routes, if there is a dock.
    pub(crate) fn distances(&self) -> Option<Distances> {
        self.dock.map(|dock| Distances::search(&self.board, dock))
    }

    /// Why the actors do not make a level that can be played, if they do not.
    pub(crate) fn flaw(&self) -> Option<&'static str> {
        let Position { player, robot, pieces } = &self.start;
        let crazies = pieces.crazies();
        if robot.is_some() && self.dock.is_none() {
            Some("the robot needs a dock")
        } else if robot.is_none() && self.dock.is_some() {
            Some("the dock needs a robot")
        } else if player.is_none() && !crazies.is_empty() {
            Some("crazy Arduinos need a player to chase")
        } else if player.is_none() && robot.is_none() {
            Some("a level needs a player, a robot or both")
        } else if self.wreck_rule && robot.is_some() {
            Some("a level with the wreck rule cannot have a robot")
        } else if !self.wreck_rule && !pieces.obstacles().is_empty() {
            Some("wrecks on the map need the wreck rule")
        } else if crazies.len() > MAX_CRAZIES {
            Some("there are more than 1,000,000 crazy Arduinos")
        } else {
            None
        }
    }
}

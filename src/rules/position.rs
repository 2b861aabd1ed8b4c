//! A copy of where everyone stands.

use super::{Cell, Pieces, Pose};

/// Everything that turns change.
///
/// A running game lives in the ECS. This is its value at one moment: a level's start, a checkpoint
/// for undo, or a state in a search.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(crate) player: Option<Cell>,
    pub(crate) robot: Option<Pose>,
    pub(crate) pieces: Pieces,
}

impl Position {
    /// How many crazy Arduinos of all kinds there are.
    #[inline]
    pub(crate) fn crazies_left(&self) -> usize {
        self.pieces.crazies().len()
    }

    /// The cells of the pieces that are walls to all but the player, which are the crates.
    #[inline]
    pub(crate) fn crates(&self) -> impl Iterator<Item = Cell> {
        let obstacles = self.pieces.obstacles().iter();
        obstacles.filter(|piece| piece.kind.properties().blocks).map(|piece| piece.cell)
    }

    /// Whether the player, the robot or a piece is on `cell`.
    pub(crate) fn is_taken(&self, cell: Cell) -> bool {
        self.player == Some(cell)
            || self.robot.is_some_and(|robot| robot.cell == cell)
            || self.pieces.kind_on(cell).is_some()
    }
}

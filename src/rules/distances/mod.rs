//! The robot's breadth-first search over (cell, facing).
//!
//! It runs backwards from the dock, so one search serves every pose that the robot may end up in.
//! A wave of the search is all the poses at one distance. There are two implementations with the
//! same results: `by_tiles` is several times quicker where the waves are broad, and `by_cells` in
//! mazes, where they are thin.

mod by_cells;
mod by_tiles;

use super::{BestCommands, Board, Pose, RobotCommand};
use crate::task::{IGNORE_PROGRESS, ProgressCallback};
use by_cells::ByCells;
use by_tiles::ByTiles;

/// A board of up to so many cells is always searched by cells. On it the solver spends more time
/// looking distances up than finding them, and a look-up is quicker by cells.
const MAX_SMALL_CELLS: usize = 32 * 32;

/// The fewest commands from every pose to the dock's pose, looking at the walls of one board only.
#[derive(Clone, Debug)]
pub(crate) struct Distances(Implementation);

/// The result of whichever implementation did the search.
#[derive(Clone, Debug)]
enum Implementation {
    Cells(ByCells),
    Tiles(ByTiles),
}

/// Evaluates the same expression for either implementation.
macro_rules! delegate {
    ($distances:expr, $found:ident => $answer:expr) => {
        match &$distances.0 {
            Implementation::Cells($found) => $answer,
            Implementation::Tiles($found) => $answer,
        }
    };
}

impl Distances {
    /// Finds the distance from every pose of `board` to `dock`.
    pub(crate) fn search(board: &Board, dock: Pose) -> Self {
        Self::search_unless(board, dock, IGNORE_PROGRESS).expect("nobody called it off")
    }

    /// Returns `None` if `on_progress` calls the search off.
    pub(crate) fn search_unless(
        board: &Board,
        dock: Pose,
        on_progress: ProgressCallback,
    ) -> Option<Self> {
        if board.rows() as usize * board.cols() as usize > MAX_SMALL_CELLS
            && let Some(found) = ByTiles::search_unless(board, dock, on_progress)
        {
            return Some(Self(Implementation::Tiles(found)));
        }
        ByCells::search_unless(board, dock, on_progress)
            .map(|found| Self(Implementation::Cells(found)))
    }

    /// The memory that the result takes.
    pub(super) fn bytes(&self) -> usize {
        delegate!(self, found => found.bytes())
    }

    /// The fewest commands from `pose`, or `None` if there is no route.
    #[inline]
    pub(crate) fn get(&self, pose: Pose) -> Option<u32> {
        delegate!(self, found => found.get(pose))
    }

    /// The commands that lower [`Distances::get`] by one.
    #[inline]
    pub(crate) fn best_commands(&self, from: Pose) -> BestCommands {
        delegate!(self, found => found.best_commands(from))
    }

    /// The commands of a drive to the dock with no player in the way, each with the pose that it
    /// leads to. It is empty if there is no route.
    pub(crate) fn route(&self, from: Pose) -> Box<dyn Iterator<Item = (RobotCommand, Pose)> + '_> {
        delegate!(self, found => Box::new(found.route(from)))
    }

    /// For each distance up to the greatest, how many poses lie at most that far from the dock.
    pub(crate) fn counts_within(&self) -> Vec<u32> {
        delegate!(self, found => found.counts_within())
    }

    /// Calls `visit` with every pose that has a route, and its distance, in no particular order.
    pub(crate) fn for_each(&self, visit: impl FnMut(Pose, u32)) {
        delegate!(self, found => found.for_each(visit))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{Cell, Facing};
    use crate::testing::{RandomLevel, any_level, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn both_ways_agree_on_every_pose(level in any_level(&[RandomLevel::Contest1726], 30, 0)) {
            let (robot, dock) = level.start.robot.zip(level.dock).unwrap();
            let tiles = ByTiles::search_unless(&level.board, dock, IGNORE_PROGRESS);
            prop_assume!(tiles.is_some());
            let tiles = tiles.unwrap();
            let cells = ByCells::search_unless(&level.board, dock, IGNORE_PROGRESS).unwrap();
            for pose in level.board.cells().flat_map(|cell| Facing::ALL.map(|facing| Pose::new(cell, facing))) {
                prop_assert_eq!((tiles.get(pose), tiles.best_commands(pose).0), (cells.get(pose), cells.best_commands(pose).0));
            }
            prop_assert!(tiles.route(robot).eq(cells.route(robot)) && tiles.counts_within() == cells.counts_within());
        }
    }

    #[test]
    fn an_open_board_goes_by_tiles_and_a_corridor_by_cells() {
        let mut board = Board::open(99, 99);
        let dock = Pose::new(Cell::new(0, 0), Facing::East);
        assert!(matches!(Distances::search(&board, dock).0, Implementation::Tiles(_)));
        board.cells().for_each(|cell| {
            board.set_wall(cell, cell.row % 2 == 1 && cell.col != 98 * (cell.row / 2 % 2))
        });
        assert!(matches!(Distances::search(&board, dock).0, Implementation::Cells(_)));
    }
}

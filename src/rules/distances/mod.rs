//! The breadth-first search over (cell, facing).
//!
//! It runs backwards from the dock, so one search serves every pose that the robot may be pushed into.
//! There are two ways to run it, and each is several times quicker than the other on its sort of board.

mod by_cells;
mod by_tiles;

use super::{BestCommands, Board, Command, Pose};
use crate::task::{Pulse, UNWATCHED};
use by_cells::ByCells;
use by_tiles::ByTiles;

/// Up to so many cells, looking a distance up costs more than finding it, and that is quicker by cells.
const SMALL: usize = 32 * 32;

/// The fewest commands from every pose to the dock's pose, looking at the walls of one board only.
#[derive(Clone, Debug)]
pub(crate) struct Distances(Found);

#[derive(Clone, Debug)]
enum Found {
    Cells(ByCells),
    Tiles(ByTiles),
}

/// The same expression for either way.
macro_rules! either {
    ($distances:expr, $found:ident => $answer:expr) => {
        match &$distances.0 {
            Found::Cells($found) => $answer,
            Found::Tiles($found) => $answer,
        }
    };
}

impl Distances {
    pub(crate) fn search(board: &Board, dock: Pose) -> Self {
        Self::search_unless(board, dock, UNWATCHED).expect("nobody called it off")
    }

    /// Returns `None` if `pulse` calls the search off.
    pub(crate) fn search_unless(board: &Board, dock: Pose, pulse: Pulse) -> Option<Self> {
        let is_large = board.rows() as usize * board.cols() as usize > SMALL;
        let by_tiles = is_large.then(|| ByTiles::search_unless(board, dock, pulse)).flatten();
        by_tiles
            .map(Found::Tiles)
            .or_else(|| ByCells::search_unless(board, dock, pulse).map(Found::Cells))
            .map(Self)
    }

    pub(super) fn bytes(&self) -> usize {
        either!(self, found => found.bytes())
    }

    /// The fewest commands from `pose`, or `None` if there is no route.
    #[inline]
    pub(crate) fn get(&self, pose: Pose) -> Option<u32> {
        either!(self, found => found.get(pose))
    }

    /// The commands that lower [`Distances::get`] by one.
    #[inline]
    pub(crate) fn choices(&self, from: Pose) -> BestCommands {
        either!(self, found => found.choices(from))
    }

    /// The commands of an undisturbed drive to the dock, each with the pose that it leads to.
    pub(crate) fn route(&self, from: Pose) -> Box<dyn Iterator<Item = (Command, Pose)> + '_> {
        either!(self, found => Box::new(found.route(from)))
    }

    /// For each distance up to the greatest, how many poses lie at most that far from the dock.
    pub(crate) fn counts_within(&self) -> Vec<u32> {
        either!(self, found => found.counts_within())
    }

    /// Calls `visit` with every pose that has a route, and its distance, in no particular order.
    pub(crate) fn for_each(&self, visit: impl FnMut(Pose, u32)) {
        either!(self, found => found.for_each(visit))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{Cell, Facing};
    use crate::testing::{Deal, any_level, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn both_ways_agree_on_every_pose(level in any_level(&[Deal::Contest1726], 30, 0)) {
            let (robot, dock) = level.start.robot.zip(level.dock).unwrap();
            let tiles = ByTiles::search_unless(&level.board, dock, UNWATCHED);
            prop_assume!(tiles.is_some());
            let (tiles, cells) = (tiles.unwrap(), ByCells::search_unless(&level.board, dock, UNWATCHED).unwrap());
            for pose in level.board.cells().flat_map(|cell| Facing::ALL.map(|facing| Pose::new(cell, facing))) {
                prop_assert_eq!((tiles.get(pose), tiles.choices(pose).0), (cells.get(pose), cells.choices(pose).0));
            }
            prop_assert!(tiles.route(robot).eq(cells.route(robot)) && tiles.counts_within() == cells.counts_within());
        }
    }

    #[test]
    fn an_open_board_goes_by_tiles_and_a_corridor_by_cells() {
        let (mut board, dock) = (Board::open(99, 99), Pose::new(Cell::new(0, 0), Facing::East));
        assert!(matches!(Distances::search(&board, dock).0, Found::Tiles(_)));
        board.cells().for_each(|cell| {
            board.set_wall(cell, cell.row % 2 == 1 && cell.col != 98 * (cell.row / 2 % 2))
        });
        assert!(matches!(Distances::search(&board, dock).0, Found::Cells(_)));
    }
}

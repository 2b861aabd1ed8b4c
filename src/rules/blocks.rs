//! Shut gates and crates: walls that come and go, and the robot's search for each way that they stand.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Board, Cell, Distances, Pose};

/// When the kept searches take more than this, they are all dropped.
const MOST_BYTES: usize = 64 << 20;

/// The board as the robot and the crazy Arduinos meet it.
#[derive(Clone, Debug)]
pub(crate) struct Passable {
    board: Board,
    /// Sorted.
    blocks: Vec<Cell>,
}

impl Passable {
    pub(crate) fn new(walls: Board) -> Self {
        Self { board: walls, blocks: Vec::new() }
    }

    #[inline]
    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn blocks(&self) -> &[Cell] {
        &self.blocks
    }

    /// Takes `blocks`, which are sorted and on floor, in place of the last ones.
    pub(crate) fn block(&mut self, blocks: &[Cell]) {
        self.blocks.drain(..).for_each(|cell| self.board.set_wall(cell, false));
        self.blocks.extend(blocks);
        blocks.iter().for_each(|&cell| self.board.set_wall(cell, true));
    }
}

/// The searches of one level. Gates and crates stand in few ways, and come back to each.
#[derive(Default)]
pub(crate) struct Searches {
    kept: FxHashMap<Box<[Cell]>, Arc<Distances>>,
    bytes: usize,
}

impl Searches {
    pub(crate) fn get(&mut self, passable: &Passable, dock: Pose) -> Arc<Distances> {
        if let Some(known) = self.kept.get(passable.blocks()) {
            return known.clone();
        }
        if self.bytes > MOST_BYTES {
            *self = Self::default();
        }
        let found = Arc::new(Distances::search(passable.board(), dock));
        self.bytes += found.bytes() + size_of_val(passable.blocks());
        self.kept.insert(passable.blocks().into(), found.clone());
        found
    }
}

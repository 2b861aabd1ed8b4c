//! Finds the cells on which crazy Arduinos have landed, and those on which several have.

use super::{Board, Buffer, Cell};

/// The size of the filter. It fits the CPU's fastest cache, which the bits of a large board do not.
const FILTER_WORDS: usize = 512;

/// Clearing this many words in one sweep costs about as much as clearing one word by itself.
const WORDS_PER_VISIT: usize = 16;

/// Working memory for one round of collisions, with a bit for each cell of the board.
///
/// A round calls [`CollisionGrid::mark`], [`CollisionGrid::keep_only_collisions`] and
/// [`CollisionGrid::drain_collisions`] in this order, which leaves the grid empty again. The cost
/// depends on the number of crazy Arduinos, and not on the board's area.
#[derive(Clone, Debug)]
pub(crate) struct CollisionGrid {
    /// The bits of the cells, row by row.
    words: Buffer<u64>,
    /// The bits of the collisions once more, folded into a small array. A cell whose bit is clear
    /// here has no collision, which spares most cells a look at `words`.
    filter: Box<[u64; FILTER_WORDS]>,
    /// The bits in one row.
    row_length: usize,
    /// A cell is here once for each crazy Arduino on it after the first.
    collisions: Vec<Cell>,
}

/// The index of the word that holds a cell, and the cell's bit in that word.
#[inline]
fn locate(cell: Cell, row_length: usize) -> (usize, u64) {
    let index = usize::from(cell.row as u16) * row_length + usize::from(cell.col as u16);
    (index / 64, 1 << (index % 64))
}

impl CollisionGrid {
    pub(crate) fn new(board: &Board) -> Self {
        // An odd length keeps the cells of one column from sharing bits in the filter.
        let row_length = board.cols() as usize | 1;
        let words = Buffer::filled(0, (board.rows() as usize * row_length).div_ceil(64));
        Self { words, filter: Box::new([0; FILTER_WORDS]), row_length, collisions: Vec::new() }
    }

    /// Marks each of `cells`. A cell that is marked more than once has a collision.
    #[inline(always)]
    pub(super) fn mark(&mut self, cells: impl Iterator<Item = Cell>) {
        // With these in locals, the compiler need not load them again after each push.
        let words = &mut self.words[..];
        let row_length = self.row_length;
        for cell in cells {
            let (index, bit) = locate(cell, row_length);
            if words[index] & bit != 0 {
                self.collisions.push(cell);
            }
            words[index] |= bit;
        }
    }

    /// Whether `cell` was marked. Ask before [`CollisionGrid::keep_only_collisions`].
    #[inline]
    pub(super) fn is_marked(&self, cell: Cell) -> bool {
        let (index, bit) = locate(cell, self.row_length);
        self.words[index] & bit != 0
    }

    #[inline]
    pub(super) fn has_collisions(&self) -> bool {
        !self.collisions.is_empty()
    }

    /// Clears the cells that were marked only once. `marked` is every cell that was marked.
    #[inline(always)]
    pub(super) fn keep_only_collisions(&mut self, marked: impl ExactSizeIterator<Item = Cell>) {
        if self.words.len() <= marked.len() * WORDS_PER_VISIT {
            self.words.fill(0);
        } else {
            marked.for_each(|cell| self.words[locate(cell, self.row_length).0] = 0);
        }
        for &cell in &self.collisions {
            let (index, bit) = locate(cell, self.row_length);
            self.words[index] |= bit;
            self.filter[index % FILTER_WORDS] |= bit;
        }
    }

    /// Whether `cell` was marked more than once. Ask after [`CollisionGrid::keep_only_collisions`].
    #[inline]
    pub(super) fn is_collision(&self, cell: Cell) -> bool {
        let (index, bit) = locate(cell, self.row_length);
        self.filter[index % FILTER_WORDS] & bit != 0 && self.words[index] & bit != 0
    }

    /// Empties the grid, and calls `visit` at least once with every cell that has a collision.
    #[inline(always)]
    pub(super) fn drain_collisions(&mut self, mut visit: impl FnMut(Cell)) {
        for cell in self.collisions.drain(..) {
            let (index, _) = locate(cell, self.row_length);
            self.words[index] = 0;
            self.filter[index % FILTER_WORDS] = 0;
            visit(cell);
        }
    }
}

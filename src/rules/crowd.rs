//! Who stands where after the chase.

use super::{Board, Buffer, Cell};

/// The words of the sieve. It fits the fastest cache, which a large board's bits do not.
const SIEVE_WORDS: usize = 512;

/// Wiping this many words at once costs no more than visiting one.
const WORDS_PER_VISIT: usize = 16;

/// Finds the cells that hold a crazy Arduino, and then those that hold several.
///
/// A turn calls [`Crowd::enter`], [`Crowd::keep_collisions`] and [`Crowd::settle`] in this order, and
/// leaves it empty. All that costs by the actors, and not by the board's area.
#[derive(Clone, Debug)]
pub(crate) struct Crowd {
    /// A bit for each cell.
    words: Buffer<u64>,
    /// The bits of the collisions again, folded up. A clear bit here settles the matter.
    sieve: Box<[u64; SIEVE_WORDS]>,
    cols: usize,
    /// A cell is here once for each crazy Arduino after its first.
    collisions: Vec<Cell>,
}

/// The word of a cell, and its bit in it.
#[inline]
fn locate(cell: Cell, cols: usize) -> (usize, u64) {
    let index: usize = usize::from(cell.row as u16) * cols + usize::from(cell.col as u16);
    (index / 64, 1 << (index % 64))
}

impl Crowd {
    pub(crate) fn new(board: &Board) -> Self {
        // An odd width keeps the cells of one column from sharing places in the sieve.
        let cols: usize = board.cols() as usize | 1;
        let words = Buffer::filled(0, (board.rows() as usize * cols).div_ceil(64));
        Self { words, sieve: Box::new([0; SIEVE_WORDS]), cols, collisions: Vec::new() }
    }

    #[inline]
    pub(crate) fn enter(&mut self, cells: impl Iterator<Item = Cell>) {
        let (words, cols): (&mut [u64], usize) = (&mut self.words, self.cols);
        for cell in cells {
            let (index, bit) = locate(cell, cols);
            if words[index] & bit != 0 {
                self.collisions.push(cell);
            }
            words[index] |= bit;
        }
    }

    /// Whether anyone entered `cell`.
    pub(super) fn is_on(&self, cell: Cell) -> bool {
        let (index, bit) = locate(cell, self.cols);
        self.words[index] & bit != 0
    }

    #[inline]
    pub(super) fn has_collisions(&self) -> bool {
        !self.collisions.is_empty()
    }

    /// Forgets all but the collisions. `entered` is every cell that was entered.
    #[inline]
    pub(crate) fn keep_collisions(&mut self, entered: impl ExactSizeIterator<Item = Cell>) {
        if self.words.len() <= entered.len() * WORDS_PER_VISIT {
            self.words.fill(0);
        } else {
            entered.for_each(|cell| self.words[locate(cell, self.cols).0] = 0);
        }
        for &cell in &self.collisions {
            let (index, bit) = locate(cell, self.cols);
            self.words[index] |= bit;
            self.sieve[index % SIEVE_WORDS] |= bit;
        }
    }

    /// Whether several entered `cell`.
    #[inline]
    pub(super) fn is_shared(&self, cell: Cell) -> bool {
        let (index, bit) = locate(cell, self.cols);
        self.sieve[index % SIEVE_WORDS] & bit != 0 && self.words[index] & bit != 0
    }

    /// Ends the turn, and calls `each` at least once for every cell with a collision.
    pub(crate) fn settle(&mut self, mut each: impl FnMut(Cell)) {
        for cell in self.collisions.drain(..) {
            let (index, _) = locate(cell, self.cols);
            (self.words[index], self.sieve[index % SIEVE_WORDS]) = (0, 0);
            each(cell);
        }
    }
}

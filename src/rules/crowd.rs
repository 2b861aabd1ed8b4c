//! Who stands where after the chase.

use super::{Board, Cell};

const OCCUPIED: u32 = 1;
const SHARED: u32 = 2;

/// Which cells hold a crazy Arduino, and which hold several: two bits for each cell.
///
/// It is emptied entry by entry, so a turn costs by the actors and not by the board's area.
#[derive(Clone, Debug)]
pub(crate) struct Crowd {
    words: Vec<u32>,
    cols: usize,
    collisions: Vec<Cell>,
}

/// The word of a cell's bits, and their shift in it.
#[inline]
fn locate(cell: Cell, cols: usize) -> (usize, usize) {
    let index: usize = usize::from(cell.row as u16) * cols + usize::from(cell.col as u16);
    (index / 16, index % 16 * 2)
}

impl Crowd {
    pub(crate) fn new(board: &Board) -> Self {
        let cols = board.cols() as usize;
        Self {
            words: vec![0; (board.rows() as usize * cols).div_ceil(16)],
            cols,
            collisions: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn enter(&mut self, cells: impl Iterator<Item = Cell>) {
        let (words, cols): (&mut [u32], usize) = (&mut self.words, self.cols);
        for cell in cells {
            let (index, shift) = locate(cell, cols);
            let before: u32 = words[index];
            words[index] = before | OCCUPIED << shift;
            if before >> shift & (OCCUPIED | SHARED) == OCCUPIED {
                words[index] |= SHARED << shift;
                self.collisions.push(cell);
            }
        }
    }

    pub(super) fn is_on(&self, cell: Cell) -> bool {
        let (index, shift) = locate(cell, self.cols);
        self.words[index] >> shift & OCCUPIED != 0
    }

    /// Takes everyone off again. `each` hears of them in turn: the place among `cells`, the cell,
    /// and whether it was shared.
    #[inline]
    pub(crate) fn leave(
        &mut self,
        cells: impl Iterator<Item = Cell>,
        mut each: impl FnMut(usize, Cell, bool),
    ) {
        let (words, cols): (&mut [u32], usize) = (&mut self.words, self.cols);
        for (place, cell) in cells.enumerate() {
            let (index, shift) = locate(cell, cols);
            let before: u32 = words[index];
            words[index] = before & !(OCCUPIED << shift);
            each(place, cell, before >> shift & SHARED != 0);
        }
    }

    /// Ends the turn, once everyone has left, and calls `each` for every cell with a collision.
    pub(crate) fn settle(&mut self, mut each: impl FnMut(Cell)) {
        for cell in self.collisions.drain(..) {
            let (index, shift) = locate(cell, self.cols);
            self.words[index] &= !(SHARED << shift);
            each(cell);
        }
    }
}

//! A set of cells, one bit each.

use super::{Buffer, Cell};

/// The side of a tile: 8 x 8 cells fill one `u64`, a byte to a row.
pub(super) const TILE: i16 = 8;

/// A set of the cells of one board, stored in square tiles so that a search can move 64 cells with
/// one shift.
///
/// A ring of empty tiles surrounds the board. Asking about a cell up to 8 steps outside it is
/// therefore allowed, and no step needs a bounds test of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CellSet {
    tiles: Buffer<u64>,
    tiles_per_row: usize,
}

impl CellSet {
    /// An empty set for a board of this size.
    pub(crate) fn new(rows: i16, cols: i16) -> Self {
        let with_ring = |cells: i16| (cells as usize).div_ceil(TILE as usize) + 2;
        Self {
            tiles: Buffer::filled(0, with_ring(rows) * with_ring(cols)),
            tiles_per_row: with_ring(cols),
        }
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        let (tile, bit) = locate(cell, self.tiles_per_row);
        self.tiles[tile] & bit != 0
    }

    /// Adds a cell, and returns whether it was new.
    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) -> bool {
        let (tile, bit) = locate(cell, self.tiles_per_row);
        let before = self.tiles[tile];
        self.tiles[tile] = before | bit;
        before & bit == 0
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: Cell) {
        let (tile, bit) = locate(cell, self.tiles_per_row);
        self.tiles[tile] &= !bit;
    }

    /// Adds the cells of `row` for which `flag` is true. `cells` has one item for each column.
    pub(super) fn insert_row<T>(&mut self, row: i16, cells: &[T], flag: impl Fn(&T) -> bool) {
        let (first, _) = locate(Cell::new(row, 0), self.tiles_per_row);
        for (tile, eight) in self.tiles[first..].iter_mut().zip(cells.chunks(8)) {
            let byte = eight.iter().rev().fold(0, |byte, cell| byte << 1 | u64::from(flag(cell)));
            *tile |= byte << (row % TILE * TILE);
        }
    }

    /// The bits of `row`, eight cells to a byte. It goes on past the row's end, so the caller must
    /// stop.
    pub(super) fn row(&self, row: i16) -> impl Iterator<Item = u8> {
        let (first, _) = locate(Cell::new(row, 0), self.tiles_per_row);
        self.tiles[first..].iter().map(move |tile| (tile >> (row % TILE * TILE)) as u8)
    }

    /// The tiles row by row, the surrounding ring included.
    pub(super) fn tiles(&self) -> &[u64] {
        &self.tiles
    }

    pub(super) fn tiles_per_row(&self) -> usize {
        self.tiles_per_row
    }
}

/// The tile that holds a cell, and the cell's bit in it.
#[inline]
pub(super) fn locate(cell: Cell, tiles_per_row: usize) -> (usize, u64) {
    let row = (cell.row + TILE) as u16 as usize;
    let col = (cell.col + TILE) as u16 as usize;
    (row / 8 * tiles_per_row + col / 8, 1 << (row % 8 * 8 + col % 8))
}

/// The cell of each set bit in a tile. This is the inverse of [`locate`].
pub(super) fn cells_of(
    tile: usize,
    mut bits: u64,
    tiles_per_row: usize,
) -> impl Iterator<Item = Cell> {
    let corner = Cell::new(
        (tile / tiles_per_row) as i16 * TILE - TILE,
        (tile % tiles_per_row) as i16 * TILE - TILE,
    );
    std::iter::from_fn(move || {
        let index = bits.trailing_zeros() as i16;
        (bits != 0).then(|| {
            bits &= bits - 1;
            corner.offset(index / TILE, index % TILE)
        })
    })
}

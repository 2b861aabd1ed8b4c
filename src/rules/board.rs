//! Floor and walls.

use super::{Buffer, Cell, CellSet};

/// The part of a level that no turn changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    rows: i16,
    cols: i16,
    floor: CellSet,
    walls: usize,
}

impl Board {
    /// A board without walls.
    pub(crate) fn open(rows: i16, cols: i16) -> Self {
        let mut board = Self::solid(rows, cols);
        let cells: Vec<()> = vec![(); cols as usize];
        for row in 0..rows {
            board.carve_row(row, &cells, |()| true);
        }
        board
    }

    /// A board of walls only, to be carved.
    pub(crate) fn solid(rows: i16, cols: i16) -> Self {
        Self { rows, cols, floor: CellSet::new(rows, cols), walls: rows as usize * cols as usize }
    }

    /// Lays the floor of a row that is still solid.
    pub(crate) fn carve_row<T>(&mut self, row: i16, cells: &[T], is_floor: impl Fn(&T) -> bool) {
        self.walls -= cells.iter().filter(|cell| is_floor(cell)).count();
        self.floor.insert_row(row, cells, is_floor);
    }

    pub(crate) fn set_wall(&mut self, cell: Cell, wall: bool) {
        if !self.contains(cell) || self.is_floor(cell) != wall {
            return;
        }
        if wall {
            self.floor.remove(cell);
            self.walls += 1;
        } else {
            self.floor.insert(cell);
            self.walls -= 1;
        }
    }

    pub(crate) fn rows(&self) -> i16 {
        self.rows
    }

    pub(crate) fn cols(&self) -> i16 {
        self.cols
    }

    pub(crate) fn has_walls(&self) -> bool {
        self.walls > 0
    }

    /// Whether work on all its cells could hold up a frame.
    pub(crate) fn is_large(&self) -> bool {
        self.rows as usize * self.cols as usize > 200 * 200
    }

    /// A byte for each cell, row by row, with `line_end` after each row. The vector's memory comes
    /// from the pool, and `Buffer::from` gives it back.
    pub(crate) fn to_bytes(&self, floor: u8, wall: u8, line_end: &[u8]) -> Vec<u8> {
        let cols = self.cols as usize;
        let mut bytes = Buffer::with_capacity(self.rows as usize * (cols + line_end.len()) + 8);
        let spread = |byte: u8| u64::from_le_bytes([byte; 8]);
        for row in 0..self.rows {
            let end = bytes.len() + cols;
            for eight in self.floor.row(row).take(cols.div_ceil(8)) {
                // Each bit becomes a byte of ones or zeros.
                let ones =
                    ((spread(eight) & 0x8040_2010_0804_0201) + spread(0x7f)) >> 7 & spread(1);
                let mask = ones * 0xff;
                bytes.extend((spread(floor) & mask | spread(wall) & !mask).to_le_bytes());
            }
            bytes.truncate(end);
            bytes.extend(line_end);
        }
        bytes.into_vec()
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        (0..self.rows).contains(&cell.row) && (0..self.cols).contains(&cell.col)
    }

    /// False for a wall, and for a cell up to 8 steps off the board.
    #[inline]
    pub(crate) fn is_floor(&self, cell: Cell) -> bool {
        self.floor.contains(cell)
    }

    /// Every cell, by row and then column.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols: i16 = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// A cell's place in [`Board::cells`].
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    pub(super) fn floor(&self) -> &CellSet {
        &self.floor
    }
}

//! The board: which cells are floor and which are walls.

use super::{Buffer, Cell, CellSet};

/// A rectangle of floor and wall cells. No turn changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    rows: i16,
    cols: i16,
    floor: CellSet,
    /// How many of the cells are walls.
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

    /// A board of walls only, in which a reader or a generator then lays the floor.
    pub(crate) fn solid(rows: i16, cols: i16) -> Self {
        Self { rows, cols, floor: CellSet::new(rows, cols), walls: rows as usize * cols as usize }
    }

    /// Lays the floor of a row that is still all wall. `cells` has one item for each column.
    pub(crate) fn carve_row<T>(&mut self, row: i16, cells: &[T], is_floor: impl Fn(&T) -> bool) {
        self.walls -= cells.iter().filter(|cell| is_floor(cell)).count();
        self.floor.insert_row(row, cells, is_floor);
    }

    /// Makes a cell a wall or floor. A cell off the board is ignored.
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

    /// Whether the board is so large that work on all its cells could hold up a frame.
    pub(crate) fn is_large(&self) -> bool {
        self.rows as usize * self.cols as usize > 200 * 200
    }

    /// A byte for each cell, row by row, with `line_end` after each row. The vector's memory comes
    /// from the pool, and `Buffer::from` gives it back.
    pub(crate) fn to_bytes(&self, floor: u8, wall: u8, line_end: &[u8]) -> Vec<u8> {
        let cols = self.cols as usize;
        let mut bytes = Buffer::with_capacity(self.rows as usize * (cols + line_end.len()) + 8);
        let repeated = |byte: u8| u64::from_le_bytes([byte; 8]);
        for row in 0..self.rows {
            let end = bytes.len() + cols;
            for eight_cells in self.floor.row(row).take(cols.div_ceil(8)) {
                // Byte n keeps bit n of the eight. Adding 0x7f carries that bit to the top of its
                // byte, and from there it is spread into a mask of all ones or all zeros.
                let one_bit_each = repeated(eight_cells) & 0x8040_2010_0804_0201;
                let mask = ((one_bit_each + repeated(0x7f)) >> 7 & repeated(1)) * 0xff;
                bytes.extend((repeated(floor) & mask | repeated(wall) & !mask).to_le_bytes());
            }
            bytes.truncate(end);
            bytes.extend(line_end);
        }
        bytes.into_vec()
    }

    /// Whether `cell` lies on the board, as floor or as a wall.
    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        (0..self.rows).contains(&cell.row) && (0..self.cols).contains(&cell.col)
    }

    /// Whether `cell` is floor. It may lie up to 8 steps off the board, and then it is not.
    #[inline]
    pub(crate) fn is_floor(&self, cell: Cell) -> bool {
        self.floor.contains(cell)
    }

    /// Every cell, by row and then column.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// A cell's place in [`Board::cells`].
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    pub(super) fn floor(&self) -> &CellSet {
        &self.floor
    }
}

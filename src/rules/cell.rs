//! A place on the board.

use std::fmt;

use crate::localization::{LocalizedText, ToLocalizedText, tr};

/// A cell, counted from 0 at the top left. Cells sort by row, then column.
///
/// People count from 1, so anything they read goes through [`Cell::one_based`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell {
    pub(crate) row: i16,
    pub(crate) col: i16,
}

impl Cell {
    pub(crate) const fn new(row: i16, col: i16) -> Self {
        Self { row, col }
    }

    /// The cell `rows` further down and `cols` further right.
    #[inline]
    pub(crate) const fn offset(self, rows: i16, cols: i16) -> Self {
        Self::new(self.row + rows, self.col + cols)
    }

    /// The row and the column counted from 1, as files, messages and outputs give them.
    pub(crate) const fn one_based(self) -> (i16, i16) {
        (self.row + 1, self.col + 1)
    }

    /// The cell in the low 24 bits of a word. Words sort as their cells do. It must lie on a board.
    #[inline]
    pub(crate) const fn pack(self) -> u32 {
        (self.row as u16 as u32) << 12 | self.col as u16 as u32
    }

    /// The inverse of [`Cell::pack`]. The top 8 bits are ignored, so a caller can keep more in
    /// them.
    #[inline]
    pub(crate) const fn unpack(word: u32) -> Self {
        Self::new((word >> 12 & 0xfff) as i16, (word & 0xfff) as i16)
    }

    /// The keypad steps between two cells on an open board.
    #[inline]
    pub(crate) fn steps_to(self, other: Self) -> i16 {
        (self.row - other.row).abs().max((self.col - other.col).abs())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, col) = self.one_based();
        write!(f, "row {row}, column {col}")
    }
}

impl ToLocalizedText for Cell {
    fn to_text(&self) -> LocalizedText {
        let (row, column) = self.one_based();
        tr!("cell-position", row, column)
    }
}

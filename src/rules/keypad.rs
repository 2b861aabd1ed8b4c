//! The player's nine moves.

use super::Cell;

/// A key of the numeric keypad, as the step it stands for. The discriminant is its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Keypad {
    DownLeft = 1,
    Down,
    DownRight,
    Left,
    Stay,
    Right,
    UpLeft,
    Up,
    UpRight,
}

impl Keypad {
    /// The keys from 1 to 9.
    pub(crate) const ALL: [Self; 9] = [
        Self::DownLeft,
        Self::Down,
        Self::DownRight,
        Self::Left,
        Self::Stay,
        Self::Right,
        Self::UpLeft,
        Self::Up,
        Self::UpRight,
    ];

    /// The keys as they lie on a keypad, row by row from the top: 7 8 9, 4 5 6, 1 2 3.
    pub(crate) const AS_LAID_OUT: [Self; 9] = {
        let [one, two, three, four, five, six, seven, eight, nine] = Self::ALL;
        [seven, eight, nine, four, five, six, one, two, three]
    };

    pub(crate) fn from_digit(digit: char) -> Option<Self> {
        let index = digit.to_digit(10)?.checked_sub(1)?;
        Some(Self::ALL[index as usize])
    }

    pub(crate) fn digit(self) -> char {
        char::from(b'0' + self as u8)
    }

    /// The keys as a line of digits.
    pub(crate) fn digits(keys: &[Self]) -> String {
        keys.iter().map(|key| key.digit()).collect()
    }

    /// Where this key leads from `cell`, whatever is there.
    #[inline]
    pub(crate) fn step_from(self, cell: Cell) -> Cell {
        let index = self as i16 - 1;
        cell.offset(1 - index / 3, index % 3 - 1)
    }

    /// The key whose direction is nearest to that from one cell to another.
    pub(crate) fn towards(from: Cell, to: Cell) -> Self {
        let rows = i32::from(to.row - from.row);
        let cols = i32::from(to.col - from.col);
        // The slope 5/12 is very near that of 22.5 degrees, which lies halfway between two keys.
        let step = |this: i32, other: i32| {
            if 12 * this.abs() >= 5 * other.abs() { this.signum() } else { 0 }
        };
        Self::ALL[((1 - step(rows, cols)) * 3 + 1 + step(cols, rows)) as usize]
    }

    /// The key that leads from one cell to the other, if they are neighbours or the same.
    pub(crate) fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|key| key.step_from(from) == to)
    }
}

//! Words for places and directions, and for the shape of the walls.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crate::localization::{LocalizedText, MessageId, ToLocalizedText, tr};
use crate::rules::{Board, Cell, Facing};

/// Walls that take more runs of cells than this to list are left to the look mode.
const MAX_RUNS: usize = 60;

/// A facing in the words of the keypad, so that no compass has to be kept in mind.
pub(crate) fn direction(facing: Facing) -> MessageId {
    [tr!("spoken-up"), tr!("spoken-right"), tr!("spoken-down"), tr!("spoken-left")][facing as usize]
}

/// The way from one cell to another, as in "2 up, 3 left".
pub(super) fn offset(from: Cell, to: Cell) -> LocalizedText {
    let part = |gap: i16, [less, more]: [Facing; 2]| {
        let facing = match gap.cmp(&0) {
            Ordering::Less => less,
            Ordering::Equal => return None,
            Ordering::Greater => more,
        };
        Some(tr!("spoken-cells-away", cells = gap.abs(), direction = direction(facing)))
    };
    let rows = part(to.row - from.row, [Facing::North, Facing::South]);
    let columns = part(to.col - from.col, [Facing::West, Facing::East]);
    LocalizedText::list(rows.into_iter().chain(columns), ", ")
}

/// A cell by its row and column and, if it is another, by the way to it from `origin`.
pub(super) fn place(cell: Cell, origin: Cell) -> LocalizedText {
    if cell == origin {
        return cell.to_text();
    }
    tr!("spoken-place", cell, offset = offset(origin, cell))
}

/// The walls row by row, or the floor if that is shorter to say.
pub(super) fn walls(board: &Board) -> LocalizedText {
    if !board.has_walls() {
        return tr!("spoken-no-walls").into();
    }
    if board.is_large() {
        return tr!("spoken-many-walls").into();
    }
    let [walls, floor] = [false, true].map(|is_floor| bands(board, is_floor));
    let length = |bands: &[Band]| bands.iter().map(|band| band.columns.len()).sum::<usize>();
    let list = |bands: &[Band]| LocalizedText::list(bands.iter().map(Band::words), " ");
    if length(&walls).min(length(&floor)) > MAX_RUNS {
        tr!("spoken-many-walls").into()
    } else if length(&walls) <= length(&floor) {
        tr!("spoken-walls", rows = list(&walls))
    } else {
        tr!("spoken-floor", rows = list(&floor))
    }
}

/// Neighbouring rows that are alike, and their runs of cells. Both count from 1.
struct Band {
    rows: RangeInclusive<i16>,
    columns: Vec<RangeInclusive<i16>>,
}

impl Band {
    fn words(&self) -> LocalizedText {
        let span = |range: &RangeInclusive<i16>| match (*range.start(), *range.end()) {
            (first, last) if first == last => first.to_text(),
            (first, last) => tr!("spoken-span", first, last),
        };
        let columns = LocalizedText::list(self.columns.iter().map(span), ", ");
        tr!("spoken-band", rows = span(&self.rows), columns)
    }
}

/// The floor of a board, or its walls.
fn bands(board: &Board, is_floor: bool) -> Vec<Band> {
    let mut bands: Vec<Band> = Vec::new();
    for row in 1..=board.rows() {
        let is_wanted = |&col: &i16| board.is_floor(Cell::new(row - 1, col - 1)) == is_floor;
        let wanted: Vec<_> = (1..=board.cols()).filter(is_wanted).collect();
        let columns: Vec<_> =
            wanted.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..=run[run.len() - 1]).collect();
        match bands.last_mut() {
            Some(band) if band.columns == columns && *band.rows.end() == row - 1 => {
                band.rows = *band.rows.start()..=row
            }
            _ if columns.is_empty() => {}
            _ => bands.push(Band { rows: row..=row, columns }),
        }
    }
    bands
}

//! The inputs of Baekjoon 8972 and 1726.

use super::document::Parsed;
use super::error::Fault;
use super::grid::{Layout, Legend, floor_cell, read_moves, read_rows, side};
use super::scan::Span;
use crate::rules::{Board, Facing, Level, Pose};

const CHASE: Legend =
    Legend { expected: "`.`, `I` or `R`", walls: b"", floors: b".", actors: b"IR", later: b"" };
const ROBOT: Legend = Legend {
    expected: "`0` (floor) or `1` (wall)",
    walls: b"1",
    floors: b"0",
    actors: b"",
    later: b"",
};

/// Problem 1726 numbers them from 1 in this order.
pub(super) const FACINGS: [Facing; 4] = [Facing::East, Facing::West, Facing::South, Facing::North];

pub(super) fn read(body: Span) -> Result<Parsed, Fault> {
    let mut rest: Span = body;
    let (rows_at, rows) = rest.next_number("the size is missing", "`ROWS COLS`")?;
    let (cols_at, cols) = rest.next_number("the number of columns is missing", "`ROWS COLS`")?;
    let size: (i16, i16) = (side(rows_at, rows, "rows")?, side(cols_at, cols, "columns")?);
    let split_header: bool = body.text[..cols_at - body.start].contains('\n');
    if split_header && rest.text.split('\n').next().is_some_and(|line| !line.trim().is_empty()) {
        let cause: &str = "this number could be the rows, a title or a count of cases";
        return Err(Fault::new(
            rows_at,
            cause,
            "`ROWS COLS` together on one line; remove anything before them",
        ));
    }
    let Some((board_at, first)) = rest.first_symbol() else {
        return Err(Fault::new(rest.start, format!("the board has 0 rows, not {rows}"), "row 1"));
    };
    let layout: Layout = layout_of(rest, board_at, size, split_header);
    if first.is_ascii_digit() {
        let level: Level = read_rows(&mut rest, size, &ROBOT, layout)?;
        return read_poses(level, rest).map(Parsed::from);
    }
    let level: Level = read_rows(&mut rest, size, &CHASE, layout)?;
    if level.start.player.is_none() {
        return Err(Fault::new(board_at, "there is no `I` on the board", "one `I`, the player"));
    }
    Ok(Parsed { level, moves: read_moves(rest)?, moves_at: rest.start, level_format: None })
}

/// Rows are held to their lines wherever the input has lines, so that a short row is caught where
/// it is and does not shift all the others.
fn layout_of(rest: Span, board_at: usize, (rows, cols): (i16, i16), split_header: bool) -> Layout {
    let on_header_line: bool = !rest.text[..board_at - rest.start].contains('\n');
    let first_row: usize = { rest }.next_line().map_or(0, |line| line.symbols().count());
    let all_on_one_line: bool = rows > 1 && first_row >= rows as usize * cols as usize;
    if on_header_line || all_on_one_line || (split_header && first_row == 1) {
        Layout::Flowing
    } else {
        Layout::RowPerLine
    }
}

fn read_poses(mut level: Level, mut rest: Span) -> Result<Level, Fault> {
    let mut counted: Span = rest;
    let words: usize = std::iter::from_fn(|| counted.next_word()).take(7).count();
    if let Some(line) = { rest }.next_line().filter(|line| words > 6 && is_row(*line, &level.board))
    {
        return Err(Fault::new(
            line.start,
            "the board has more rows than its first line says",
            "the robot's `ROW COL FACING`",
        ));
    }
    level.start.robot = Some(read_pose(&mut rest, &level.board, "robot")?);
    level.dock = Some(read_pose(&mut rest, &level.board, "dock")?);
    rest.expect_end("the end after the dock's line; leave out the answer")?;
    Ok(level)
}

fn is_row(line: Span, board: &Board) -> bool {
    line.symbols().count() == board.cols() as usize
        && line.symbols().all(|(_, c)| c == '0' || c == '1')
        && line.symbols().any(|(_, c)| c == '0')
}

fn read_pose(rest: &mut Span, board: &Board, who: &str) -> Result<Pose, Fault> {
    let expected: String = format!("the {who}'s `ROW COL FACING`");
    let mut number = |part: &str| {
        let (at, value) = rest.next_number(&format!("the {who}'s {part} is missing"), &expected)?;
        Ok::<(usize, i64), Fault>((at, i64::try_from(value).unwrap_or(i64::MAX)))
    };
    let (row, col, (at, facing)) = (number("line")?, number("column")?, number("facing")?);
    let cell = floor_cell(board, who, row, col)?;
    match facing {
        1..=4 => Ok(Pose::new(cell, FACINGS[facing as usize - 1])),
        _ => Err(Fault::new(
            at,
            format!("the {who} faces {facing}, but facings are 1 to 4"),
            "1 (east), 2 (west), 3 (south) or 4 (north)",
        )),
    }
}

//! The inputs of Baekjoon 8972 and 1726.

use super::error::Fault;
use super::grid::{Axis, Layout, Legend, floor_cell, read_rows, side};
use super::scan::Span;
use crate::rules::{Board, Facing, Level, Pose};
use crate::words::{Phrase, Words, say};

const CHASE: Legend =
    Legend { expected: say!("error-i-or-r"), walls: b"", floors: b".", actors: b"IR", later: b"" };
const ROBOT: Legend = Legend {
    expected: say!("error-0-floor-or"),
    walls: b"1",
    floors: b"0",
    actors: b"",
    later: b"",
};

/// Problem 1726 numbers them from 1 in this order.
pub(crate) const FACINGS: [Facing; 4] = [Facing::East, Facing::West, Facing::South, Facing::North];

/// A board, with its poses if it is one of 1726. `rest` is what follows.
pub(super) struct Body<'a> {
    pub(super) level: Level,
    pub(super) rest: Span<'a>,
    /// The fault to give if something is left over.
    pub(super) extra_row: Option<Fault>,
    /// Whether each number has a line to itself.
    pub(super) is_one_column: bool,
}

/// Reads from `ROWS COLS` up to the moves or past the dock.
pub(super) fn read_body(body: Span) -> Result<Body, Fault> {
    let mut rest: Span = body;
    let (rows_at, rows) = rest.next_number(say!("error-size-missing"), say!("error-rows-cols"))?;
    let (cols_at, cols) =
        rest.next_number(say!("error-number-columns-missing"), say!("error-rows-cols"))?;
    let size: (i16, i16) = (side(rows_at, rows, Axis::Rows)?, side(cols_at, cols, Axis::Columns)?);
    let split_header: bool = body.text[..cols_at - body.start].contains('\n');
    if split_header && rest.text.split('\n').next().is_some_and(|line| !line.trim().is_empty()) {
        let cause = say!("error-number-could-be");
        return Err(Fault::new(rows_at, cause, say!("error-rows-cols-together")));
    }
    let Some((board_at, first)) = rest.first_symbol() else {
        return Err(Fault::new(rest.start, say!("error-board-has-0", rows), say!("error-row-1")));
    };
    let layout: Layout = layout_of(rest, board_at, size, split_header);
    let is_one_column = split_header && layout == Layout::Flowing;
    if first.is_ascii_digit() {
        let mut level: Level = read_rows(&mut rest, size, &ROBOT, layout)?;
        let extra_row = extra_row(rest, &level.board);
        let robot = read_pose(&mut rest, &level.board, say!("error-robot"));
        match robot
            .and_then(|robot| Ok((robot, read_pose(&mut rest, &level.board, say!("error-dock"))?)))
        {
            Ok((robot, dock)) => (level.start.robot, level.dock) = (Some(robot), Some(dock)),
            Err(fault) => return Err(extra_row.unwrap_or(fault)),
        }
        return Ok(Body { level, rest, extra_row, is_one_column });
    }
    let level: Level = read_rows(&mut rest, size, &CHASE, layout)?;
    if level.start.player.is_none() {
        return Err(Fault::new(board_at, say!("error-there-no-i"), say!("error-one-i-player")));
    }
    Ok(Body { level, rest, extra_row: None, is_one_column })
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

/// If what follows the board could be another row, with both poses after it.
fn extra_row(rest: Span, board: &Board) -> Option<Fault> {
    let line = rest.lines().next().filter(|&line| is_row(line, board))?;
    let cause = say!("error-board-has-more");
    let has_more = rest.words().nth(6).is_some();
    has_more.then(|| Fault::new(line.start, cause, say!("error-robot-row-col")))
}

fn is_row(line: Span, board: &Board) -> bool {
    line.symbols().count() == board.cols() as usize
        && line.symbols().all(|(_, c)| c == '0' || c == '1')
        && line.symbols().any(|(_, c)| c == '0')
}

fn read_pose(rest: &mut Span, board: &Board, who: Phrase) -> Result<Pose, Fault> {
    let expected = say!("error-row-col-facing", who);
    let mut number = |missing: Words| {
        let (at, value) = rest.next_number(missing, &expected)?;
        Ok::<(usize, i64), Fault>((at, i64::try_from(value).unwrap_or(i64::MAX)))
    };
    let (row, col) =
        (number(say!("error-line-missing", who))?, number(say!("error-column-missing", who))?);
    // A comment's closing bracket may follow the last number without a space.
    let word = rest.words().next().filter(|word| word.number().is_none());
    let closing =
        word.and_then(|word| word.symbols().nth(1)).filter(|&(_, c)| c.is_ascii_punctuation());
    let mut last = closing.map_or(*rest, |(at, _)| rest.take_until(at));
    let (at, facing) = last.next_number(say!("error-facing-missing", who), &expected)?;
    if closing.is_none() {
        *rest = last;
    }
    let cell = floor_cell(board, who, row, col)?;
    match facing {
        1..=4 => Ok(Pose::new(cell, FACINGS[facing as usize - 1])),
        _ => Err(Fault::new(
            at,
            say!("error-faces-but-facings", who, facing),
            say!("error-1-east-2"),
        )),
    }
}

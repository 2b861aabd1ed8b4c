//! The inputs of Baekjoon 8972 and 1726.

use super::error::ParseError;
use super::grid::{Layout, Legend, check_side, extra_row, floor_cell, parse_rows};
use super::span::Span;
use crate::localization::{MessageId, tr};
use crate::rules::{Board, Facing, Level, Pose};

pub(super) const LEGEND_8972: Legend =
    Legend { cells: ".RI", walls: b"", expected: tr!("expected-8972-cell") };
pub(super) const LEGEND_1726: Legend =
    Legend { cells: "01", walls: b"1", expected: tr!("expected-1726-cell") };

/// Problem 1726 numbers the facings from 1 in this order.
pub(crate) const FACINGS: [Facing; 4] = [Facing::East, Facing::West, Facing::South, Facing::North];

/// Cuts an input off `rest`, from `ROWS COLS` to the last row of 8972 or to the dock of 1726.
pub(super) fn parse_contest_board(rest: &mut Span) -> Result<Level, ParseError> {
    let header = *rest;
    let rows = rest.next_number(tr!("error-number-missing"), tr!("expected-size"))?;
    let cols = rest.next_number(tr!("error-number-missing"), tr!("expected-size"))?;
    let size = (check_side(rows)?, check_side(cols)?);
    let first_row = rest.lines().next().unwrap_or(*rest);
    // Rows are held to their lines wherever the input has lines, so that a short row is caught where
    // it is and does not shift all the others.
    let has_more_than = |cells: usize| first_row.symbols().nth(cells).is_some();
    let is_on_size_line = first_row.start == rest.start;
    let is_one_line = size.0 > 1 && has_more_than(size.0 as usize * size.1 as usize - 1);
    let is_one_column = header.before(cols.0).contains('\n') && !has_more_than(1);
    let is_flowing = is_on_size_line || is_one_line || is_one_column;
    let layout = if is_flowing { Layout::Flowing } else { Layout::RowPerLine };

    if !first_row.trimmed().starts_with(|c: char| c.is_ascii_digit()) {
        let level = parse_rows(rest, size, &LEGEND_8972, layout)?;
        if level.start.player.is_none() {
            let at = first_row.trimmed().start;
            return Err(ParseError::new(at, tr!("error-no-player"), tr!("expected-one-player")));
        }
        return Ok(level);
    }
    let mut level = parse_rows(rest, size, &LEGEND_1726, layout)?;
    // A pose can look like a row, so a row counts as one too many only with both poses after it.
    let extra = rest.words().nth(6).and_then(|_| extra_row(*rest, size.1, &LEGEND_1726));
    let robot = parse_contest_pose(rest, &level.board, tr!("actor-robot"));
    level.start.robot = Some(robot.map_err(|error| extra.unwrap_or(error))?);
    level.dock = Some(parse_contest_pose(rest, &level.board, tr!("actor-dock"))?);
    Ok(level)
}

fn parse_contest_pose(rest: &mut Span, board: &Board, who: MessageId) -> Result<Pose, ParseError> {
    let mut next_number = |missing| rest.next_number(missing, tr!("expected-pose", who));
    let row = next_number(tr!("error-pose-missing", who))?;
    let col = next_number(tr!("error-pose-incomplete", who))?;
    let (at, facing) = next_number(tr!("error-pose-incomplete", who))?;
    let cell = floor_cell(board, who, row, col)?;
    if !(1..=4).contains(&facing) {
        let cause = tr!("error-facing-number", who, facing);
        return Err(ParseError::new(at, cause, tr!("expected-facing-number")));
    }
    Ok(Pose::new(cell, FACINGS[facing as usize - 1]))
}

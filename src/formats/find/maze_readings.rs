//! Lists the ways to take a maze's cells, and refuses a maze whose answer depends on the choice.
//! Spaces around it may be floor or only indentation, for instance.

use std::cell::LazyCell;
use std::ops::Range;

use super::maze_borders::doubt_about_row;
use crate::formats::error::ParseError;
use crate::formats::maze::{MazeGrid, Selection, Style, wall_of};
use crate::formats::options::ReadOptions;
use crate::localization::tr;

/// The ways to take these rows from this column on: the plain one first, and then any others.
pub(super) fn readings_of(maze: &MazeGrid, rows: Range<usize>, first_col: usize) -> Vec<Selection> {
    let cells = &maze.cells[rows.clone()];
    let width = cells.iter().map(Vec::len).max().unwrap_or(0);
    let whole = Selection { rows: rows.clone().collect(), cols: (first_col..width).collect() };
    let has_columns = maze.style == Style::Columns;
    let mut used = whole.clone();
    used.rows.retain(|&row| !maze.is_all(b' ', &[row], &whole.cols));
    used.cols.retain(|&col| !maze.is_all(b' ', &whole.rows, &[col]));
    let (&[top, .., bottom], &[left, .., right]) = (&used.rows[..], &used.cols[..]) else {
        // So few walls do not show whether spaces part the cells.
        let cols = whole.cols.iter().copied().step_by(if has_columns { 2 } else { 1 }).collect();
        return vec![whole.clone(), Selection { cols, ..whole }];
    };
    let visible = Selection { rows: (top..=bottom).collect(), cols: (left..=right).collect() };
    let unindented = Selection { cols: (left..width).collect(), ..whole.clone() };
    let is_wall = |rows: &[usize], col| maze.is_all(b'#', rows, &[col]);
    // Spaces that make all lines equally long were put there as cells.
    let is_padded = cells.iter().all(|row| row.len() == width) && !is_wall(&whole.rows, right);
    let plain = match maze.style {
        _ if maze.has_drawn_floor() => &visible,
        Style::Columns if is_padded => &unindented,
        Style::Columns => &visible,
        _ => &whole,
    };
    let mut readings = vec![plain.clone()];
    // Blank margins may be floor, where any floor is blank.
    if !maze.has_drawn_floor() || cells.iter().any(|row| row.trim_ascii().contains(&b' ')) {
        readings.push(if is_wall(&whole.rows, left) { &unindented } else { &whole }.clone());
    }
    // Blank columns may only part the cells.
    let is_pitch = |pitch: &usize| used.cols.iter().all(|col| (col - left) % pitch == 0);
    for pitch in (2..=used.cols[1] - left).filter(is_pitch).filter(|_| has_columns) {
        let cols = plain.cols.iter().copied().step_by(pitch).collect();
        readings.push(Selection { cols, ..plain.clone() });
    }
    // A wall down the left may be a comment's mark, unless it is the single side of a frame.
    let is_framed = is_wall(&[top, bottom], right) && !is_wall(&used.rows, left + 1);
    let mark_width = match maze.style {
        Style::Columns if used.cols[1] > left + 1 => 2,
        Style::Spaced if !is_framed && wall_of(maze.rows) != Some('1') => 1,
        _ => 0,
    };
    if mark_width > 0 && first_col == 0 && is_wall(&used.rows, left) {
        readings.extend(readings_of(maze, rows, left + mark_width));
    }
    readings.extend(maze.has_drawn_floor().then_some(used));
    readings.dedup();
    readings
}

/// Refuses a maze if another reading gives another answer than the first of `readings` does.
pub(super) fn check_readings(
    maze: &MazeGrid,
    readings: &[Selection],
    options: ReadOptions,
) -> Result<(), ParseError> {
    let answer = |reading: &Selection| {
        let level = maze.level(reading, ReadOptions { choose_missing: false, ..options }).ok()?;
        Some(level.distances()?.get(level.start.robot?))
    };
    let (rows, plain) = (maze.rows, &readings[0]);
    let plain_answer = LazyCell::new(|| answer(plain));
    // A reading that loses the start or the goal is no maze, and without poses there is no answer.
    let any_differs = |readings: &[Selection]| {
        let mut answers =
            readings.iter().map(answer).filter(|other| other.is_some() || options.has_poses());
        answers.any(|other| plain_answer.is_some() && other != *plain_answer)
    };
    // An empty line between rows may have been a row of spaces, unless a wall runs past it.
    let has_empty_lines = rows[1].line.start > rows[0].line.end() + 1 && !maze.has_drawn_floor();
    let has_left_wall = rows.len() > 2 && maze.is_all(b'#', &plain.rows, &plain.cols[..1]);
    if (has_empty_lines && !has_left_wall) || any_differs(&readings[1..]) {
        let expected = tr!("expected-drawn-floor");
        return Err(ParseError::new(rows[0].line.start, tr!("doubt-maze-blanks"), expected));
    }
    // A first or last row that is unlike the others may be a heading or a rule.
    let [first, inner @ .., last] = &maze.cells[..] else { return Ok(()) };
    let [top, bottom] = [first, last].map(|edge| usize::from(is_unlike(edge, inner)));
    for (top, bottom) in [(top, 0), (0, bottom), (top, bottom)] {
        if top + bottom > 0 && any_differs(&readings_of(maze, top..rows.len() - bottom, 0)) {
            return Err(doubt_about_row(rows[if top > 0 { 0 } else { rows.len() - 1 }].line.start));
        }
    }
    Ok(())
}

/// Whether an outer row has the only walls, or its own length among even rows, or a mark beside
/// ragged ones.
fn is_unlike(edge: &[u8], inner: &[Vec<u8>]) -> bool {
    let Some(length) = inner.first().map(Vec::len) else { return false };
    let is_rule =
        edge.iter().all(|&cell| cell == b'#') && inner.iter().all(|row| !row.contains(&b'#'));
    let is_even = inner.iter().all(|row| row.len() == length);
    is_rule || if is_even { edge.len() != length } else { edge.iter().any(u8::is_ascii_alphabetic) }
}

//! Finds mazes, and reads one if nothing around it could change its answer.

use super::contest::size_on;
use super::input::{FoundInput, MAX_INPUTS, Surroundings};
use super::maze_borders::{check_neighbours, doubt_about_row};
use super::maze_readings::{check_readings, readings_of};
use super::maze_rows::mazes_in;
use crate::formats::document::Document;
use crate::formats::error::ParseError;
use crate::formats::maze::{GOALS, MazeGrid, Row, STARTS, Selection, Style, wall_of};
use crate::formats::options::ReadOptions;
use crate::formats::span::Span;
use crate::localization::tr;
use crate::rules::Level;

pub(super) fn find(text: Span, options: ReadOptions) -> Vec<FoundInput> {
    let range_of = |rows: Vec<Row>| rows[0].line.start..rows[rows.len() - 1].line.end();
    let mut ranges: Vec<_> = mazes_in(text).take(MAX_INPUTS).map(range_of).collect();
    let read = move |around| read_maze(text.slice(around), options);
    // A damaged row parts a maze in two. That row is then what to name, and not their number.
    if let ([first, second, ..], None) = (&ranges[..], options.case)
        && read(text.start..second.end).is_err_and(|error| error.at == first.end + 1)
    {
        ranges.truncate(1);
    }
    let parse = move |around: Surroundings| {
        read(around.before.start..around.after.end()).map(Document::new)
    };
    let input = |range| FoundInput { takes_poses: true, ..FoundInput::new(range, parse) };
    ranges.into_iter().map(input).collect()
}

/// Reads the first maze in `text`.
fn read_maze(text: Span, options: ReadOptions) -> Result<Level, ParseError> {
    let all_rows = mazes_in(text).next().ok_or_else(|| doubt_about_row(text.start))?;
    let rows = &all_rows[usize::from(starts_with_title(&all_rows))..];
    let above = text.before(rows[0].line.start);
    let below = text.after(rows[rows.len() - 1].line.end());
    let line_above = above.lines().next_back().unwrap_or(above);
    let maze = MazeGrid::parse(rows)?;
    let readings = readings_of(&maze, 0..rows.len(), 0);
    let plain = &readings[0];

    // Rows of 0 and 1 also make up an input of 1726, and a program's array, which may be wrapped.
    let is_pose = |line: Span| line.words().map_while(Span::number).count() == 3;
    if wall_of(rows) == Some('1') && below.lines().next().is_some_and(is_pose) {
        let cause = tr!("error-size-line-missing");
        return Err(ParseError::new(above.end(), cause, tr!("expected-size")).with_formats());
    } else if wall_of(rows) == Some('1') && line_above.trim_end().ends_with(['[', '{']) {
        return Err(doubt_about_row(line_above.start));
    }
    // Rows beyond a solid wall change nothing, except that those above it shift the flags' cells.
    let is_closed_above = maze.is_all(b'#', &plain.rows[..1], &plain.cols);
    let is_closed_below = maze.is_all(b'#', &plain.rows[plain.rows.len() - 1..], &plain.cols);
    if !is_closed_below {
        check_neighbours(&maze, below.all_lines().skip(1))?;
    }
    if let Some(size) = size_line(line_above) {
        let has_size = |Selection { rows, cols }: &&Selection| {
            size == [rows.len(), cols.len()] || size == [cols.len(), rows.len()]
        };
        if let Some(reading) = readings.iter().find(has_size) {
            return maze.level(reading, options);
        } else if maze.style != Style::Micromouse && !(is_closed_above && is_closed_below) {
            let cause = tr!("error-maze-size", rows = plain.rows.len(), cols = plain.cols.len());
            return Err(ParseError::new(line_above.start, cause, tr!("expected-size")));
        }
    } else if !is_closed_above || options.has_poses() {
        check_neighbours(&maze, above.all_lines().rev().skip(1))?;
    }
    let level = maze.level(plain, options)?;
    check_readings(&maze, &readings, options)?;
    Ok(level)
}

fn size_line(line: Span) -> Option<[usize; 2]> {
    let (size, values) = size_on(line)?;
    (size.text == line.trim()).then_some(values.map(|value| value as usize))
}

/// Whether the first row only has a maze's symbols by chance: it is the size, as `10 10` can be, or
/// it stands outside the wall of a rectangle with its own marks, as `## B` can.
fn starts_with_title(rows: &[Row]) -> bool {
    let [first, wall, others @ ..] = rows else { return false };
    let is_size = size_line(first.line).is_some_and(|size| size.contains(&(rows.len() - 1)));
    let is_wall = wall.text.trim_matches(' ').chars().all(|c| Some(c) == wall.wall);
    let is_rectangle = others.iter().all(|row| row.length() == wall.length());
    let has_marks = [&STARTS[..], &GOALS]
        .iter()
        .all(|&marks| others.iter().any(|row| row.text.contains(marks)));
    let is_outside = is_wall && is_rectangle && has_marks && first.length() != wall.length();
    !others.is_empty() && (is_size || is_outside)
}

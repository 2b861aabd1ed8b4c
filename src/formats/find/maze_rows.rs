//! Groups a text's lines into mazes: rows that have only floor, marks and one kind of wall.

use crate::formats::maze::{GOALS, Row, STARTS, wall_of};
use crate::formats::span::{QUOTES, SEPARATORS, Span};
use crate::rules::MAX_SIDE;

/// More lines than a maze at the limit has, with its size and its title.
const MAX_LINES: usize = MAX_SIDE as usize + 3;

/// The rows of each maze.
pub(super) fn mazes_in(text: Span<'_>) -> impl Iterator<Item = Vec<Row<'_>>> {
    let mut rest = text;
    let next_run = move || {
        let first = rest.all_lines().filter(|line| !line.trim().is_empty()).find_map(Row::parse)?;
        let mut rows = rows_from(first, rest);
        let end = rows[rows.len() - 1].line.end();
        rows.splice(..0, rows_above(&rows, rest));
        // The rest of a maze that is too large must not count as further ones.
        rest = rest.after(if rows.len() < MAX_LINES { end } else { rest.end() });
        Some(rows)
    };
    std::iter::from_fn(next_run).filter(|rows| is_maze(rows))
}

/// A row and those that follow it. A blank line ends them, unless there is one after every row.
fn rows_from<'a>(first: Row<'a>, text: Span<'a>) -> Vec<Row<'a>> {
    let mut lines = text.after(first.line.end()).all_lines().skip(1);
    let is_gap = |line: Span| line.trim().is_empty() && next_row(line, &first).is_none();
    let is_double_spaced = lines.clone().step_by(2).take(2).all(is_gap);
    let mut wall = first.wall;
    let mut rows = vec![first];
    while let Some(last) = rows.last()
        && rows.len() < MAX_LINES
        && !text.after(last.line.end()).starts_with(QUOTES)
        && (!is_double_spaced || lines.next().is_some_and(|line| line.trim().is_empty()))
        && let Some(row) = lines.next().and_then(|line| next_row(line, last))
        && row.fits(wall)
    {
        wall = wall.or(row.wall);
        rows.push(row);
    }
    rows
}

/// The rows above `rows` that only their length gives away: blank ones, and one after an opening quote.
fn rows_above<'a>(rows: &[Row], text: Span<'a>) -> Vec<Row<'a>> {
    let delimiters = |row: &Row| row.text.matches([',', ';', '\t']).count();
    let is_as_long = |row: &Row| match delimiters(&rows[0]) {
        0 => row.length() == rows[0].length(),
        count => delimiters(row) == count,
    };
    let lines = text.before(rows[0].line.start).all_lines().rev().skip(1).take(MAX_LINES);
    let above = lines.map_while(|line| Row::parse(line.part(line.text.rsplit(QUOTES).next()?)));
    let mut above: Vec<_> =
        above.take_while(|row| row.fits(wall_of(rows)) && is_as_long(row)).collect();
    above.reverse();
    above
}

/// A line as far as a closing quote. A line of spaces is a row if it is as long as the one above.
fn next_row<'a>(line: Span<'a>, above: &Row) -> Option<Row<'a>> {
    let row =
        Row::parse(line).or_else(|| Row::parse(line.part(line.text.split(QUOTES).next()?)))?;
    let visible = if above.text.trim().is_empty() { &above.text } else { above.text.trim_end() };
    let is_full = row.length() >= visible.chars().count().max(1)
        || (visible.trim().contains('\t') && line.contains('\t'));
    (is_full || !row.text.trim().is_empty()).then_some(row)
}

/// Rules, ellipses and a program's closing brackets are rows too, but they have no inside.
fn is_maze(rows: &[Row]) -> bool {
    let has = |symbols: &[char]| rows.iter().any(|row| row.text.trim().contains(symbols));
    let has_inside = match wall_of(rows) {
        // `I` and `R` are the pieces of a board of 8972.
        None | Some('I' | 'R' | 'i' | 'r') => has(&STARTS) && has(&GOALS),
        Some(_) => has(&SEPARATORS) || has(&['.', '0']) || has(&STARTS) || has(&GOALS),
    };
    has_inside
        && rows.iter().filter(|row| row.length() > 1 && !row.text.trim().is_empty()).count() > 1
}

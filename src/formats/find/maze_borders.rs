//! Looks at the lines beside a maze. A maze does not say where it ends, so they could be its rows.

use crate::formats::error::ParseError;
use crate::formats::maze::{MazeGrid, Row, Style, is_mark, wall_for, wall_of, with_plain_cells};
use crate::formats::span::{QUOTES, Span};
use crate::localization::tr;

pub(super) fn doubt_about_row(at: usize) -> ParseError {
    ParseError::new(at, tr!("doubt-maze-row"), tr!("expected-row-or-nothing")).with_formats()
}

/// Refuses the first of `lines` that could be a row. They lead away from the maze.
pub(super) fn check_neighbours<'a>(
    maze: &MazeGrid,
    lines: impl Iterator<Item = Span<'a>>,
) -> Result<(), ParseError> {
    let MazeGrid { rows, style, cells } = maze;
    let (wall, has_drawn_floor) = (wall_of(rows), maze.has_drawn_floor());
    let has_blank_floor = *style == Style::Columns || !has_drawn_floor;
    let is_drawn = |c: char| match wall_for(c) {
        None => c == '.' && has_drawn_floor && wall != Some('1'),
        its_wall => its_wall == wall,
    };
    // Marks and blanks may be cells too, but they are also in prose.
    let is_cell =
        |c| is_drawn(c) || (is_mark(c) && c.is_uppercase()) || (c == ' ' && has_blank_floor);
    let indent = rows.iter().filter_map(|row| row.text.find(|c| c != ' ')).min().unwrap_or(0);
    let indent = " ".repeat(indent);
    let split =
        |line: &str| style.split(&with_plain_cells(line.strip_prefix(&indent).unwrap_or(line)));
    let length = |line: &str| split(line).chars().count();
    let is_ragged = !has_drawn_floor && cells.iter().any(|row| row.len() != cells[0].len());
    let widest = rows.iter().map(|row| &*row.text).max_by_key(|row| row.trim().len()).unwrap_or("");
    let width = length(if is_ragged { widest.trim_end() } else { widest });

    let could_be_row = |line: Span, is_nearest: bool, is_touching: bool| {
        let (symbols, length) = (split(&line), length(&line));
        let has_cells =
            symbols.contains(is_drawn) || (line.is_blank() && symbols.contains(is_cell));
        let is_row = has_cells && Row::parse(line).is_some_and(|row| row.fits(wall));
        let runs: Vec<_> = symbols.split(|c| !is_cell(c)).map(|run| run.chars().count()).collect();
        // A label or a remark may stand beside a row, and one of its cells may be wrong.
        let holds_row = runs[0] >= width || runs.windows(2).any(|two| two[0] + 1 + two[1] >= width);
        let is_phrase = *style == Style::Packed && symbols.contains(' ');
        // The rows' indentation may be floor, which another row need not have.
        let is_as_long = length == width || (has_blank_floor && length == width + indent.len());
        let is_damaged_row = has_cells && (is_ragged || (is_as_long && !is_phrase));
        match is_nearest {
            true if is_touching => holds_row || is_row || is_damaged_row,
            true => holds_row || (is_row && is_ragged),
            // Further away, only a whole row counts.
            false => is_row && (is_as_long || (is_ragged && length > width)),
        }
    };
    let is_double_spaced = rows[1].line.start > rows[0].line.end() + 1;
    let is_skipped = |line: &str| {
        (line.trim().is_empty() && length(line) < width) || line.trim().starts_with("```")
    };
    let lines = lines.enumerate().filter(|(_, line)| !is_skipped(line));
    for (index, (distance, line)) in lines.enumerate() {
        let is_touching = distance <= usize::from(is_double_spaced);
        // A string's closing quote may follow a row.
        let in_string = line.before(line.position(|c| QUOTES.contains(&c)));
        if [line, in_string].into_iter().any(|part| could_be_row(part, index == 0, is_touching)) {
            return Err(doubt_about_row(line.start));
        }
    }
    Ok(())
}

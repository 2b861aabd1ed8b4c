//! Looks at the lines beside a maze. A maze does not say where it ends, so they could be its rows.

use crate::formats::error::ParseError;
use crate::formats::maze::{MazeGrid, Row, Style, is_mark, wall_of};
use crate::formats::micromouse;
use crate::formats::span::{QUOTES, Span};
use crate::localization::tr;

pub(super) fn doubt_about_row(at: usize) -> ParseError {
    ParseError::new(at, tr!("doubt-maze-row"), tr!("expected-row-or-nothing")).with_formats()
}

/// What stands on a line in the place of one cell.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    /// The maze's wall, or its drawn floor.
    Drawn,
    /// A mark or a blank, which prose has too.
    Possible,
    Wrong,
}

/// Refuses the first of `lines` that could be a row. They lead away from the maze.
pub(super) fn check_neighbours<'a>(
    maze: &MazeGrid,
    lines: impl Iterator<Item = Span<'a>>,
) -> Result<(), ParseError> {
    let rows = maze.rows;
    let slots_of = slot_reader(maze);
    let is_ragged =
        !maze.has_drawn_floor() && maze.cells.iter().any(|row| row.len() != maze.cells[0].len());
    let width_of =
        |row: &Row| slots_of(if is_ragged { row.text.trim_end() } else { &row.text }).len();
    let width = rows.iter().max_by_key(|row| row.text.trim().len()).map_or(0, width_of);
    let is_double_spaced = rows[1].line.start > rows[0].line.end() + 1;
    let is_skipped = |line: &Span| {
        (line.trim().is_empty() && slots_of(line).len() < width) || line.trim().starts_with("```")
    };
    let could_be_row = |line: Span, is_nearest: bool, is_touching: bool| {
        let slots = slots_of(&line);
        let is_blank_row = line.is_blank() && slots.contains(&Slot::Possible);
        let has_cells = slots.contains(&Slot::Drawn) || is_blank_row;
        let is_row = has_cells && Row::parse(line).is_some_and(|row| row.fits(wall_of(rows)));
        let runs: Vec<_> = slots.split(|&slot| slot == Slot::Wrong).map(<[_]>::len).collect();
        // A label or a remark may stand beside a row, and one of its cells may be wrong.
        let holds_row = runs[0] >= width || runs.windows(2).any(|two| two[0] + 1 + two[1] >= width);
        let is_phrase = maze.style == Style::Symbols
            && line.trim().contains(' ')
            && !rows[0].text.trim().contains(' ');
        let is_damaged_row = has_cells && (is_ragged || (slots.len() == width && !is_phrase));
        match is_nearest {
            true if is_touching => holds_row || is_row || is_damaged_row,
            true => holds_row || (is_row && is_ragged),
            // Further away, only a whole row counts.
            false => is_row && (slots.len() == width || (is_ragged && slots.len() > width)),
        }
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

/// Returns the function that parts a line into cells, as this maze's rows are parted.
fn slot_reader(maze: &MazeGrid) -> impl Fn(&str) -> Vec<Slot> {
    let &MazeGrid { rows, style, .. } = maze;
    let wall = wall_of(rows);
    let has_drawn_floor = maze.has_drawn_floor();
    let is_spaced = rows[0].text.trim().contains(' ');
    let indent = rows.iter().filter_map(|row| row.text.find(|c| c != ' ')).min().unwrap_or(0);
    let of_char = move |c: char| match c {
        '0' if wall == Some('1') => Slot::Drawn,
        '.' if wall != Some('1') && has_drawn_floor => Slot::Drawn,
        _ if Some(c) == wall => Slot::Drawn,
        _ if wall == Some('+') && micromouse::SYMBOLS.contains(c) => Slot::Drawn,
        ' ' if style == Style::Columns || !has_drawn_floor => Slot::Possible,
        _ if is_mark(c) && c.is_ascii_uppercase() => Slot::Possible,
        _ => Slot::Wrong,
    };
    let of_word = move |word: &str| match Row::parse(Span::new(word.trim())) {
        Some(row) if row.length() <= 1 => of_char(row.text.chars().next().unwrap_or(' ')),
        _ => Slot::Wrong,
    };
    move |line| match style {
        Style::Delimited(delimiter) => line.split(delimiter).map(of_word).collect(),
        Style::Symbols if is_spaced => line.split_whitespace().map(of_word).collect(),
        Style::Symbols => line.trim().chars().map(of_char).collect(),
        Style::Columns | Style::Micromouse => {
            let spaces = line.bytes().take(indent).take_while(|&byte| byte == b' ').count();
            line[spaces..].chars().map(of_char).collect()
        }
    }
}

//! Mazes as other programs write them: drawn with one character for the walls, listed as 0 and 1,
//! saved from a spreadsheet, or in micromouse lines.

use std::borrow::Cow;

use regex::regex;

use super::error::ParseError;
use super::grid::{check_side, uneven_row};
use super::micromouse;
use super::options::ReadOptions;
use super::span::{QUOTES, SEPARATORS, Span};
use crate::localization::tr;
use crate::rules::{Board, Cell, Level};

pub(super) const STARTS: [char; 4] = ['A', 'S', 'a', 's'];
pub(super) const GOALS: [char; 8] = ['B', 'E', 'F', 'G', 'b', 'e', 'f', 'g'];
pub(super) const FLOORS: [char; 2] = ['.', '0'];

pub(super) fn is_mark(symbol: char) -> bool {
    STARTS.contains(&symbol) || GOALS.contains(&symbol)
}

/// A line that has only the symbols of a maze.
pub(super) struct Row<'a> {
    pub(super) line: Span<'a>,
    /// The line with one character for each cell.
    pub(super) text: Cow<'a, str>,
    /// The wall that goes with its symbols: `1` for a `0` too, and `+` for any of micromouse's.
    pub(super) wall: Option<char>,
}

impl<'a> Row<'a> {
    pub(super) fn parse(line: Span<'a>) -> Option<Self> {
        // NumPy and spreadsheets write 1 as `1.0` or `1.000e+00`, and may put any cell in quotes.
        let text = regex!(r#""([^"]?)"|([01])(?:\.0+(?:[eE]\+0+)?|[eE]\+0+)"#)
            .replace_all(line.text, "$1$2");
        let mut wall = None;
        let mut goal = None;
        for symbol in text.chars().filter(|c| !SEPARATORS.contains(c) && !STARTS.contains(c)) {
            let (seen, value) = match symbol {
                '.' => continue,
                '0' => (&mut wall, '1'),
                _ if GOALS.contains(&symbol) => (&mut goal, symbol.to_ascii_uppercase()),
                _ if micromouse::SYMBOLS.contains(symbol) => (&mut wall, '+'),
                _ if QUOTES.contains(&symbol) || symbol.is_control() || symbol == '\u{fffd}' => {
                    return None;
                }
                _ => (&mut wall, symbol),
            };
            if *seen.get_or_insert(value) != value {
                return None;
            }
        }
        let is_word = regex!("[A-Za-z][abefgs]").is_match(&text);
        (!is_word).then_some(Self { line, text, wall })
    }

    /// Whether it can be a row of a maze that has this wall, or none so far.
    pub(super) fn fits(&self, wall: Option<char>) -> bool {
        self.wall.zip(wall).is_none_or(|(ours, theirs)| ours == theirs)
    }

    pub(super) fn length(&self) -> usize {
        self.text.chars().count()
    }
}

pub(super) fn wall_of(rows: &[Row]) -> Option<char> {
    rows.iter().find_map(|row| row.wall)
}

/// How the cells of a row are told apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// Every character is a cell, and a space is floor.
    Columns,
    /// The floor is drawn, so spaces mean nothing.
    Symbols,
    /// This character parts the cells, and an empty one is floor.
    Delimited(char),
    Micromouse,
}

/// A maze's cells, with all the blank ones around them.
pub(super) struct MazeGrid<'a> {
    pub(super) rows: &'a [Row<'a>],
    pub(super) style: Style,
    /// `#` is a wall, `.` drawn floor, a space blank floor, and a capital a mark. A row may be short.
    pub(super) cells: Vec<Vec<u8>>,
}

/// The rows and the columns of a [`MazeGrid`] that count.
#[derive(Clone, PartialEq)]
pub(super) struct Selection {
    pub(super) rows: Vec<usize>,
    pub(super) cols: Vec<usize>,
}

impl<'a> MazeGrid<'a> {
    pub(super) fn parse(rows: &'a [Row]) -> Result<Self, ParseError> {
        // A cell takes a few characters at most, so the limits can be checked before any work.
        for (count, row) in (1..).zip(rows) {
            check_side((row.line.start, count.max(row.text.len() / 16)))?;
        }
        let style = style_of(rows)?;
        let split = |row: &Row| match style {
            Style::Delimited(delimiter) => row
                .text
                .split(delimiter)
                .map(|cell| cell.trim().chars().next().unwrap_or(' '))
                .collect(),
            Style::Symbols => row.text.replace(SEPARATORS, ""),
            _ => row.text.to_string(),
        };
        let mut lines: Vec<String> = rows.iter().map(split).collect();
        if style == Style::Micromouse {
            let place = |index: usize| rows[index].line.start;
            lines = micromouse::parse_drawing(&lines).map_err(|error| error.moved_to(place))?;
        }
        let cell = |symbol: char| match symbol {
            ' ' | '\t' => b' ',
            _ if FLOORS.contains(&symbol) => b'.',
            _ if is_mark(symbol) => symbol.to_ascii_uppercase() as u8,
            _ => b'#',
        };
        let cells = lines.iter().map(|line| line.chars().map(cell).collect()).collect();
        Ok(Self { rows, style, cells })
    }

    pub(super) fn cell(&self, row: usize, col: usize) -> u8 {
        self.cells[row].get(col).copied().unwrap_or(b' ')
    }

    pub(super) fn is_wall(&self, rows: &[usize], cols: &[usize]) -> bool {
        rows.iter().all(|&row| cols.iter().all(|&col| self.cell(row, col) == b'#'))
    }

    pub(super) fn has_drawn_floor(&self) -> bool {
        self.cells.iter().any(|row| row.contains(&b'.'))
    }

    pub(super) fn level(
        &self,
        Selection { rows, cols }: &Selection,
        options: ReadOptions,
    ) -> Result<Level, ParseError> {
        let at = self.rows[rows.first().copied().unwrap_or(0)].line.start;
        let mut board = Board::solid(check_side((at, rows.len()))?, check_side((at, cols.len()))?);
        let may_end_early = self.style == Style::Columns || !self.has_drawn_floor();
        let mut start = None;
        let mut goal = None;
        for (index, &row) in rows.iter().enumerate() {
            let at = self.rows[row].line.start;
            let length = |row: usize| cols.partition_point(|&col| col < self.cells[row].len());
            if !may_end_early && length(row) != length(rows[0]) {
                return Err(uneven_row(at, index, length(row), length(rows[0])));
            }
            let cells: Vec<_> = cols.iter().map(|&col| self.cell(row, col)).collect();
            board.carve_row(index as i16, &cells, |&cell| cell != b'#');
            for (col, &mark) in (0..).zip(&cells).filter(|(_, cell)| cell.is_ascii_alphabetic()) {
                let cell = Cell::new(index as i16, col);
                let is_start = STARTS.contains(&mark.into());
                let (found, given) =
                    if is_start { (&mut start, options.from) } else { (&mut goal, options.to) };
                // Micromouse marks all four rooms of its goal, and the first is taken.
                let &mut (first, letter) = found.get_or_insert((cell, mark));
                if first != cell && given.is_none() && (is_start || letter != mark) {
                    let cause = match is_start {
                        true => tr!("error-second-start", first),
                        false => tr!("error-second-goal", first),
                    };
                    return Err(ParseError::new(at, cause, tr!("expected-one-of-each-mark")));
                }
            }
        }
        options.place_robot(board, [start, goal].map(|mark| mark.map(|(cell, _)| cell)), at)
    }
}

fn style_of(rows: &[Row]) -> Result<Style, ParseError> {
    let has = |symbol: char| rows.iter().any(|row| row.text.contains(symbol));
    let has_zeros = has('0');
    // MATLAB ends each row of digits with a semicolon.
    let is_padding = |c: char| c.is_whitespace() || (has_zeros && c == ';');
    let has_inside =
        |symbol: char| rows.iter().any(|row| row.text.trim_matches(is_padding).contains(symbol));
    let is_parted_by = |row: &Row, delimiter: char| {
        row.text.split(delimiter).all(|cell| cell.trim().chars().nth(1).is_none())
    };
    let is_spaced = || !has_inside(' ') || rows.iter().all(|row| is_parted_by(row, ' '));
    let style = match [';', ',', '\t'].into_iter().find(|&delimiter| has_inside(delimiter)) {
        _ if micromouse::SYMBOLS.chars().filter(|&symbol| has(symbol)).count() > 1 => {
            Style::Micromouse
        }
        Some(delimiter) => Style::Delimited(delimiter),
        None if has_zeros || (has('.') && is_spaced()) => Style::Symbols,
        None => Style::Columns,
    };
    // Some fonts draw a wall such as `■` as wide as two spaces.
    let may_be_wide = wall_of(rows).is_some_and(|wall| !wall.is_ascii() && wall != '█');
    let is_unclear = |row: &&Row| match style {
        _ if has_zeros && row.text.contains('.') => true,
        Style::Delimited(delimiter) => !is_parted_by(row, delimiter),
        Style::Columns => may_be_wide && row.length() != rows[0].length(),
        Style::Symbols | Style::Micromouse => false,
    };
    let Some(row) = rows.iter().find(is_unclear) else { return Ok(style) };
    let expected = tr!("expected-one-character-cells");
    Err(ParseError::new(row.line.start, tr!("error-cells-unclear"), expected).with_formats())
}

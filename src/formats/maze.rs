//! Mazes as other programs write them: drawn with one character for the walls, listed as 0 and 1,
//! saved from a spreadsheet, or in micromouse lines.

use std::borrow::Cow;

use regex::regex;

use super::error::ParseError;
use super::grid::{check_side, uneven_row};
use super::micromouse;
use super::options::ReadOptions;
use super::span::{SEPARATORS, Span};
use crate::localization::tr;
use crate::rules::{Board, Cell, Level};

pub(super) const STARTS: [char; 4] = ['A', 'S', 'a', 's'];
pub(super) const GOALS: [char; 8] = ['B', 'E', 'F', 'G', 'b', 'e', 'f', 'g'];
/// Stands for a cell that is written with several characters.
const UNCLEAR: char = char::REPLACEMENT_CHARACTER;

pub(super) fn is_mark(symbol: char) -> bool {
    STARTS.contains(&symbol) || GOALS.contains(&symbol)
}

/// The wall of the mazes that have this symbol. Dots, marks and separators go with any wall.
pub(super) fn wall_for(symbol: char) -> Option<char> {
    match symbol {
        '.' | ' ' | '\t' | ',' | ';' => None,
        '0' | '1' => Some('1'),
        _ if micromouse::SYMBOLS.contains(symbol) => Some('+'),
        _ => (!is_mark(symbol)).then_some(symbol),
    }
}

/// NumPy and spreadsheets write 1 as `1.0` or `1.000e+00`, and may put any cell in quotes.
pub(super) fn with_plain_cells(line: &str) -> Cow<'_, str> {
    regex!(r#""([^"]?)"|([01])(?:\.0+(?:[eE]\+0+)?|[eE]\+0+)"#).replace_all(line, "$1$2")
}

/// A line that has only the symbols of a maze.
pub(super) struct Row<'a> {
    pub(super) line: Span<'a>,
    /// The line with one character for each cell.
    pub(super) text: Cow<'a, str>,
    pub(super) wall: Option<char>,
}

impl<'a> Row<'a> {
    pub(super) fn parse(line: Span<'a>) -> Option<Self> {
        let text = with_plain_cells(line.text);
        let wall = text.chars().find_map(wall_for);
        let fits = |c| Some(c) == wall || wall_for(c).is_none_or(|its_wall| Some(its_wall) == wall);
        // No row has a quotation mark, a damaged character, or a word such as `See` or `e.g.`.
        let other = regex!(r#"["'`\x00-\x08\x0b-\x1f\x7f]|[A-Za-z][abefgs]|^ *e\.g\."#);
        let is_row = text.chars().all(fits) && wall != Some(UNCLEAR) && !other.is_match(&text);
        is_row.then_some(Self { line, text, wall })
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
    /// Every character is a cell. The floor is drawn, so spaces around a row mean nothing.
    Packed,
    /// The floor is drawn, and spaces part the cells.
    Spaced,
    /// This character parts the cells, and an empty one is floor.
    Delimited(char),
    Micromouse,
}

impl Style {
    fn of(rows: &[Row]) -> Self {
        let has = |symbol: char| rows.iter().any(|row| row.text.contains(symbol));
        let has_zeros = has('0');
        // MATLAB ends each row of digits with a semicolon.
        let is_padding = |c: char| c.is_whitespace() || (has_zeros && c == ';');
        let has_inside =
            |symbol| rows.iter().any(|row| row.text.trim_matches(is_padding).contains(symbol));
        let is_spaced = |row: &Row| !Self::Spaced.split(&row.text).contains(UNCLEAR);
        match [';', ',', '\t'].into_iter().find(|&delimiter| has_inside(delimiter)) {
            _ if micromouse::SYMBOLS.chars().filter(|&c| has(c)).count() > 1 => Self::Micromouse,
            Some(delimiter) => Self::Delimited(delimiter),
            None if (has_zeros || has('.')) && !has_inside(' ') => Self::Packed,
            None if has_zeros || (has('.') && rows.iter().all(is_spaced)) => Self::Spaced,
            None => Self::Columns,
        }
    }

    /// A line with one character for each cell.
    pub(super) fn split(self, line: &str) -> String {
        let cell = |text: &str| match text.trim() {
            "" => ' ',
            text => text.parse().unwrap_or(UNCLEAR),
        };
        match self {
            Self::Columns | Self::Micromouse => line.into(),
            Self::Packed => line.trim_matches(SEPARATORS).into(),
            Self::Spaced => line.trim_matches(SEPARATORS).split_whitespace().map(cell).collect(),
            Self::Delimited(delimiter) => line.split(delimiter).map(cell).collect(),
        }
    }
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
        let style = Style::of(rows);
        let mut lines: Vec<_> = rows.iter().map(|row| style.split(&row.text)).collect();
        let wall = wall_of(rows).unwrap_or('#');
        // Some fonts draw a wall such as `■` as wide as two spaces.
        let may_be_wide = style == Style::Columns && !wall.is_ascii() && wall != '█';
        let has_zeros = lines.iter().any(|line| line.contains('0'));
        let comment_mark = format!("{wall} ");
        let is_unclear = |(row, line): &(&Row, &String)| {
            // A space after the first cell alone makes that cell look like a comment's mark.
            let rest = row.text.trim_matches(' ').strip_prefix(&comment_mark);
            let is_marked = matches!(style, Style::Delimited(_))
                && rest.is_some_and(|rest| !rest.contains(' '));
            is_marked
                || line.contains(UNCLEAR)
                || (has_zeros && line.contains('.'))
                || (may_be_wide && row.length() != rows[0].length())
        };
        if let Some((row, _)) = rows.iter().zip(&lines).find(is_unclear) {
            let (cause, expected) =
                (tr!("error-cells-unclear"), tr!("expected-one-character-cells"));
            return Err(ParseError::new(row.line.start, cause, expected).with_formats());
        }
        if style == Style::Micromouse {
            let place = |index: usize| rows[index].line.start;
            lines = micromouse::parse_drawing(&lines).map_err(|error| error.moved_to(place))?;
        }
        let cell = |symbol: char| match symbol {
            ' ' | '\t' => b' ',
            '.' | '0' => b'.',
            _ if is_mark(symbol) => symbol.to_ascii_uppercase() as u8,
            _ => b'#',
        };
        let cells = lines.iter().map(|line| line.chars().map(cell).collect()).collect();
        Ok(Self { rows, style, cells })
    }

    pub(super) fn cell(&self, row: usize, col: usize) -> u8 {
        self.cells[row].get(col).copied().unwrap_or(b' ')
    }

    /// Whether these rows have nothing but `symbol` in these columns.
    pub(super) fn is_all(&self, symbol: u8, rows: &[usize], cols: &[usize]) -> bool {
        rows.iter().all(|&row| cols.iter().all(|&col| self.cell(row, col) == symbol))
    }

    pub(super) fn has_drawn_floor(&self) -> bool {
        self.cells.iter().any(|row| row.contains(&b'.'))
    }

    pub(super) fn level(
        &self,
        Selection { rows, cols }: &Selection,
        options: ReadOptions,
    ) -> Result<Level, ParseError> {
        let at = self.rows[rows[0]].line.start;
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

//! Mazes as other programs write them: drawn in `#` or blocks, listed as 0 and 1, or in micromouse lines.

use super::document::Parsed;
use super::error::Fault;
use super::grid::{Axis, side, uneven_row};
use super::inputs::Inputs;
use super::micromouse;
use super::options::ReadOptions;
use super::scan::{Span, is_invisible, plain};
use crate::rules::{Board, Cell, Level, MAX_SIDE};
use crate::words::say;

const STARTS: &str = "AS";
const GOALS: &str = "BEG";

/// A row's symbols, each with its offset: `#` is a wall, a letter a mark, and anything else floor.
type Row = Vec<(usize, char)>;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Drawn,
    Digits,
    Lines,
}

impl Style {
    /// Its walls and floors, and what may stand between them.
    fn alphabet(self) -> (&'static str, &'static str) {
        match self {
            Self::Drawn => ("#█.", ""),
            Self::Digits => ("01", ";\""),
            Self::Lines => ("O+-|", ""),
        }
    }

    fn cells<'a>(self, line: Span<'a>) -> impl Iterator<Item = (usize, char)> {
        // NumPy and spreadsheets write 1 as `1.0` or `1.000e+00`.
        let has_decimals = self == Self::Digits
            && line.head().next_word().is_some_and(|word| word.text.get(1..3) == Some(".0"));
        let is_whole = |word: &Span| {
            word.text.get(1..).is_some_and(|rest| {
                rest.starts_with('.') && rest.chars().all(|c| ".0e+".contains(c))
            })
        };
        let shortened = move |word: Span<'a>| {
            if is_whole(&word) { Span { text: &word.text[..1], ..word } } else { word }
        };
        let parts = has_decimals
            .then(|| line.words().map(shortened))
            .into_iter()
            .flatten()
            .chain((!has_decimals).then_some(line));
        let symbols = parts.flat_map(Span::symbols).map(|(at, c)| (at, c.to_ascii_uppercase()));
        symbols.filter(move |&(_, c)| !self.alphabet().1.contains(c))
    }

    fn knows(self, symbol: char) -> bool {
        self.alphabet().0.contains(symbol) || STARTS.contains(symbol) || GOALS.contains(symbol)
    }

    /// The share of a line's first symbols that are its walls and floors.
    fn share(self, line: Span) -> f32 {
        let cells = || self.cells(line.head());
        cells().filter(|&(_, c)| self.alphabet().0.contains(c)).count() as f32
            / cells().count().max(1) as f32
    }

    /// Whether a maze can begin with this line.
    fn opens(self, line: Span) -> bool {
        let is_clean =
            self.share(line) > 0.0 && self.cells(line.head()).all(|(_, c)| self.knows(c));
        is_clean && (self != Self::Lines || micromouse::is_posts(line))
    }

    /// Whether a line that touches a maze is a row of it, even a damaged one.
    fn continues(self, line: Span) -> bool {
        let is_marks = self.cells(line).nth(2).is_none() || self.share(line) > 0.0;
        let is_clean = is_marks && self.cells(line.head()).all(|(_, c)| self.knows(c));
        is_clean || (self.share(line) > 0.5 && self.cells(line).nth(2).is_some())
    }
}

pub(super) fn find_mazes(text: &str, options: ReadOptions, inputs: &mut Inputs) {
    let (mut rest, mut before) = (Span::from(text, 0), None);
    while let Some(first) = rest.next_line().filter(|_| !inputs.is_full()) {
        let above = before.replace(first).filter(|&above: &Span| !has_gap(text, above, first));
        let styles = [Style::Drawn, Style::Digits, Style::Lines];
        let Some(style) = styles.into_iter().find(|style| style.opens(first)) else { continue };
        let mut lines: Vec<_> = above.filter(|&above| style.continues(above)).into_iter().collect();
        let is_spread = rest.lines().next().is_some_and(|next| has_gap(text, first, next));
        lines.push(first);
        while let Some(line) = rest.lines().next().filter(|_| lines.len() <= MAX_SIDE as usize) {
            // Blank lines part two mazes, unless there is one after every row.
            if !style.continues(line) || (has_gap(text, lines[lines.len() - 1], line) && !is_spread)
            {
                break;
            }
            lines.push(line);
            before = rest.next_line();
        }
        // The rows of an array in a program would pass for a maze, and so would a lone `...`.
        let is_code = above.is_some_and(|above| above.text.trim_end().ends_with(['[', '{']));
        let has_walls = lines.iter().any(|line| line.text.contains(['#', '█']));
        if lines.len() >= 2 && !is_code && (style != Style::Drawn || has_walls) {
            inputs.add(lines[0].start, || read(style, &lines, rest, options));
        }
        if lines.len() > MAX_SIDE as usize {
            return;
        }
    }
}

fn has_gap(text: &str, above: Span, below: Span) -> bool {
    text[above.end()..below.start].matches('\n').nth(1).is_some()
}

fn read(style: Style, lines: &[Span], after: Span, options: ReadOptions) -> Result<Parsed, Fault> {
    let (next, is_last) =
        (after.lines().next(), after.lines().nth(1).is_none_or(|line| !style.opens(line)));
    side(lines[0].start, lines.len() as u64, Axis::Rows)?;
    for &line in lines {
        // Micromouse lines take up to four characters for two cells.
        side(
            line.start,
            (style.cells(line).take(5 * MAX_SIDE as usize).count() as u64).div_ceil(4).max(1),
            Axis::Columns,
        )?;
        if let Some((at, symbol)) = style.cells(line).find(|&(_, c)| !style.knows(c)) {
            let expected = say!("error-one-start-or", cells = style.alphabet().0);
            return Err(Fault::new(at, say!("error-not-cell-maze", symbol), expected));
        }
    }
    let is_pose = |line: &Span| {
        line.head().words().map(Span::number).take_while(Option::is_some).count() == 3
    };
    // A last row after a blank line would be dropped without a word.
    if let Some(next) =
        next.filter(|&next| is_last && style.opens(next) && style.cells(next).count() > 2)
    {
        let expected = say!("error-no-blank-line");
        return Err(Fault::new(next.start, say!("error-row-cut-off"), expected));
    }
    if style == Style::Digits && next.as_ref().is_some_and(is_pose) {
        let cause = say!("error-looks-like-input");
        return Err(Fault::new(lines[0].start, cause, say!("error-rows-cols")));
    }
    let is_spaced = lines.iter().any(|line| line.text.contains('.'))
        && lines.iter().all(|&line| style.cells(line).count() == style.cells(lines[0]).count());
    let has_spaces = lines.iter().any(|line| line.text.trim().contains(char::is_whitespace));
    let is_dotted = lines.iter().any(|line| line.text.contains(['.', '…'])) && !has_spaces;
    let (rows, may_end_early) = match style {
        Style::Lines => (micromouse::cells(&in_columns(lines))?, true),
        Style::Drawn if !is_spaced && !is_dotted => (in_columns(lines), true),
        _ => (lines.iter().map(|&line| style.cells(line).collect()).collect(), false),
    };
    build(&rows, may_end_early, lines, options).map(Parsed::from)
}

/// The characters by their columns, spaces too, without the indentation that all lines share.
fn in_columns(lines: &[Span]) -> Vec<Row> {
    let shown = |line: &Span| -> Row {
        let chars = line.text.trim_end().char_indices().filter(|&(_, c)| !is_invisible(c));
        chars
            .map(|(at, c)| (line.start + at, plain(c).to_ascii_uppercase()))
            .take(8 * MAX_SIDE as usize)
            .collect()
    };
    let mut rows: Vec<_> = lines.iter().map(shown).collect();
    let indents = rows.iter().map(|row| row.iter().take_while(|&&(_, c)| c == ' ').count());
    let indent = indents.min().unwrap_or(0);
    rows.iter_mut().for_each(|row| drop(row.drain(..indent)));
    rows
}

fn build(
    rows: &[Row],
    may_end_early: bool,
    lines: &[Span],
    options: ReadOptions,
) -> Result<Level, Fault> {
    let widths = rows.iter().map(Vec::len);
    let width = if may_end_early { widths.max().unwrap_or(0) } else { rows[0].len() };
    let mut board =
        Board::open(rows.len() as i16, side(lines[0].start, width as u64, Axis::Columns)?);
    let (mut start, mut goal) = (None, None);
    for ((index, row), line) in (0..).zip(rows).zip(lines) {
        if row.len() != width && !may_end_early {
            let at = row.get(width).map_or(line.trimmed_end(), |&(at, _)| at);
            return Err(uneven_row(at, index, row.len(), width));
        }
        for (col, &(at, symbol)) in (0..).zip(row) {
            let cell = Cell::new(index, col);
            if matches!(symbol, '#' | '█' | '1') {
                board.set_wall(cell, true);
            } else if GOALS.contains(symbol) {
                goal.get_or_insert(cell);
            } else if STARTS.contains(symbol)
                && let Some(first) = start.replace(cell).filter(|_| options.from.is_none())
            {
                let cause = say!("error-second-start-first", first);
                return Err(Fault::new(at, cause, say!("error-one-start-or-from")));
            }
        }
    }
    options.furnish(board, [start, goal], lines[0].start)
}

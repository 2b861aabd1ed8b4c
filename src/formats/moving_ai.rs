//! Benchmark maps in the format of the Moving AI Lab.

use super::error::ParseError;
use super::grid::{Layout, Legend, check_side, extra_row, parse_rows};
use super::span::Span;
use crate::localization::tr;
use crate::rules::Board;

const LEGEND: Legend =
    Legend { cells: ".@TGSOW", walls: b"@OTW", expected: tr!("expected-map-cell") };

/// Whether `line` is `type octile`, or a variant such as `type octile-corner`.
pub(super) fn opens_map(line: Span) -> bool {
    line.symbols().map(|(_, c)| c.to_ascii_uppercase()).take(10).eq("TYPEOCTILE".chars())
}

/// Cuts a map off `rest`, which starts at its `type` line.
pub(super) fn parse_map(rest: &mut Span) -> Result<Board, ParseError> {
    let expected = tr!("expected-map-header");
    let mut rows = None;
    let mut cols = None;
    rest.next_line();
    let size = loop {
        let Some(word) = rest.words().next() else {
            return Err(ParseError::new(rest.start, tr!("error-map-missing"), expected));
        };
        *rest = rest.after(word.end());
        let mut next_side = || check_side(rest.next_number(tr!("error-number-missing"), expected)?);
        match (word.to_ascii_lowercase().as_str(), rows, cols) {
            ("height", None, _) => rows = Some(next_side()?),
            ("width", _, None) => cols = Some(next_side()?),
            ("map", Some(rows), Some(cols)) => break (rows, cols),
            (other, ..) => {
                let cause = tr!("error-word-out-of-place", other);
                return Err(ParseError::new(word.start, cause, expected));
            }
        }
    };
    let board = parse_rows(rest, size, &LEGEND, Layout::RowPerLine)?.board;
    extra_row(*rest, size.1, &LEGEND).map_or(Ok(board), Err)
}

//! Benchmark maps in the format of the Moving AI Lab.

use super::document::Parsed;
use super::error::Fault;
use super::grid::{Axis, Layout, Legend, read_rows, side};
use super::options::ReadOptions;
use super::scan::Span;
use crate::words::say;

const LEGEND: Legend = Legend {
    expected: say!("error-g-or-floor"),
    walls: b"@OTW",
    floors: b".GS",
    actors: b"",
    later: b"",
};

/// Whether `line` is `type octile`, or a variant such as `type octile-corner`.
pub(super) fn opens_map(mut line: Span) -> bool {
    let mut word = || line.next_word().map(|word| word.word().to_ascii_lowercase());
    word().is_some_and(|first| first == "type")
        && word().is_some_and(|kind| kind.starts_with("octile"))
}

pub(super) fn read(body: Span, options: ReadOptions) -> Result<Parsed, Fault> {
    let mut rest: Span = body;
    rest.next_line();
    let (mut rows, mut cols): (Option<i16>, Option<i16>) = (None, None);
    let size: (i16, i16) = loop {
        let expected = say!("error-height-n-width");
        let word: Span = rest
            .next_word()
            .ok_or_else(|| Fault::new(rest.start, say!("error-map-missing"), expected))?;
        let mut read_side = |what: Axis| {
            let (at, value) = rest.next_number(say!("error-number-missing"), expected)?;
            side(at, value, what).map(Some)
        };
        match (word.word().to_ascii_lowercase().as_str(), rows, cols) {
            ("height", None, _) => rows = read_side(Axis::Rows)?,
            ("width", _, None) => cols = read_side(Axis::Columns)?,
            ("map", Some(rows), Some(cols)) => break (rows, cols),
            (other, ..) => {
                return Err(Fault::new(word.start, say!("error-does-not-belong", other), expected));
            }
        }
    };
    let level = read_rows(&mut rest, size, &LEGEND, Layout::RowPerLine)?;
    rest.expect_end(say!("error-end-after", rows = size.0))?;
    options.furnish(level.board, [None; 2], body.start).map(Parsed::from)
}

//! Finds the input inside its title and code fence, and tells which format it is.

use std::ops::Range;

use super::error::Fault;
use super::level_file::KEYS;
use super::scan::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    /// 8972 or 1726.
    Contest,
    LevelFile,
    MovingAi,
}

const EXPECTED: &str =
    "`ROWS COLS` of a contest input, `format = 1` of a level file or `type octile` of a map";

/// Room for any title or opening comment. Other text is refused without being read to its end.
const MAX_TITLE_LINES: usize = 1000;

/// The format of `text`, and the range that holds the input proper.
pub(super) fn open(text: &str) -> Result<(Format, Range<usize>), Fault> {
    let mut rest = Span::from(text, 0);
    let Some((first, _)) = rest.first_symbol() else {
        return Err(Fault::new(0, "the input is empty", EXPECTED));
    };
    for line in std::iter::from_fn(|| rest.next_line()).take(MAX_TITLE_LINES) {
        if let Some(format) = format_of(line) {
            return Ok((format, line.start..end_of_body(text, line.start)?));
        }
        if !is_fence(line) && !is_title(line) {
            break;
        }
    }
    Err(Fault::new(first, "the input does not begin as any known format does", EXPECTED))
}

fn format_of(line: Span) -> Option<Format> {
    let mut words: Span = line;
    let first: Span = words.next_word()?;
    let second: Option<Span> = words.next_word();
    let is_name = |c: char| c.is_ascii_alphanumeric() || "_-\"'".contains(c);
    let mut symbols = line.symbols().map(|(_, c)| c).peekable();
    let starts_with_name: bool =
        symbols.peek().is_some_and(|&c| c.is_ascii_alphabetic() || c == '"');

    if first.number().is_some() && second.is_none_or(|word| word.number().is_some()) {
        // A problem's number alone on its line is a title.
        let is_problem: bool = second.is_none() && matches!(first.number(), Some(8972 | 1726));
        (!is_problem).then_some(Format::Contest)
    } else if first.word().eq_ignore_ascii_case("type")
        && second.is_some_and(|word| word.word().eq_ignore_ascii_case("octile"))
    {
        Some(Format::MovingAi)
    } else if KEYS.contains(&first.word().as_str())
        || (starts_with_name && symbols.find(|&c| !is_name(c)) == Some('='))
    {
        Some(Format::LevelFile)
    } else {
        None
    }
}

fn is_fence(line: Span) -> bool {
    ['`', '~'].into_iter().any(|mark| line.symbols().map(|(_, c)| c).take(3).eq([mark; 3]))
}

/// Anything that could not be a row of a board.
fn is_title(line: Span) -> bool {
    line.symbols().any(|(_, c)| !matches!(c, '.' | 'I' | 'R' | 'i' | 'r' | '0' | '1'))
}

/// Where the input ends: at a closing fence on the last line, or else with the text.
fn end_of_body(text: &str, from: usize) -> Result<usize, Fault> {
    let mut rest = Span::from(text, from);
    let could_have_fence: bool = rest.text.contains('`') || rest.text.contains('~');
    // A level's name may hold a fence of its own.
    let mut in_string: bool = false;
    while let Some(line) = rest.next_line().filter(|_| could_have_fence) {
        if is_fence(line) && !in_string {
            rest.expect_end("nothing after the closing code fence")?;
            return Ok(line.start);
        }
        let toggles = |marks: &str| {
            line.text.trim_end().ends_with(marks) && line.text.matches(marks).count() == 1
        };
        in_string ^= toggles("\"\"\"") || toggles("'''");
    }
    Ok(text.len())
}

//! Errors that show their place.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::words::{Named, Words, say};

/// The characters shown on each side of the caret. A row may be thousands long.
const CONTEXT: usize = 30;

/// Something wrong at a byte offset of the text being read.
#[derive(Debug)]
pub(super) struct Fault {
    pub(super) at: usize,
    cause: Words,
    expected: Words,
}

impl Fault {
    pub(super) fn new(at: usize, cause: impl Into<Words>, expected: impl Into<Words>) -> Self {
        Self { at, cause: cause.into(), expected: expected.into() }
    }

    pub(super) fn moved_to(self, place: impl FnOnce(usize) -> usize) -> Self {
        Self { at: place(self.at), ..self }
    }
}

/// Decoded input and its name.
#[derive(Debug)]
pub(super) struct Source {
    pub(super) name: String,
    pub(super) text: String,
}

impl Source {
    /// The error for a text whose inputs begin at these offsets, of which `case` is none.
    pub(super) fn ask_which(&self, starts: &[usize], case: Option<usize>) -> ReadError {
        let (mut line, mut counted) = (1, 0);
        let line_of = |&start: &usize| {
            line += self.text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
            line
        };
        let inputs: Vec<_> = starts.iter().map(line_of).collect();
        let (held, lines) = (inputs.len(), Words::list(inputs.iter().take(10), ", "));
        let cause = match case {
            Some(case) => say!("error-there-no-case", case, held),
            None if held > 10 => say!("error-text-holds-inputs", held, lines),
            None => say!("error-text-holds-inputs-from", held, lines),
        };
        ReadError { inputs, ..ReadError::whole(&self.name, cause) }
    }

    pub(super) fn locate(&self, fault: Fault) -> ReadError {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(fault.at));
        let left: &str = before.rsplit('\n').next().unwrap_or_default();
        let right: &str = after.split('\n').next().unwrap_or_default();
        let column: usize = left.chars().count();
        let left: String = left.chars().skip(column.saturating_sub(CONTEXT)).collect();
        let dots = |cut: bool| if cut { "(...)" } else { "" };
        let place = Place {
            line: before.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: column + 1,
            before: format!("{}{}", dots(column > CONTEXT), printable(&left)),
            after: printable(&right.chars().take(CONTEXT).collect::<String>())
                + dots(right.chars().nth(CONTEXT).is_some()),
            expected: fault.expected,
        };
        ReadError { place: Some(Box::new(place)), ..ReadError::whole(&self.name, fault.cause) }
    }
}

#[derive(Clone, Debug)]
struct Place {
    line: usize,
    column: usize,
    before: String,
    after: String,
    expected: Words,
}

/// Why an input was refused.
#[derive(Clone, Debug)]
pub(crate) struct ReadError {
    name: String,
    cause: Words,
    place: Option<Box<Place>>,
    /// The lines on which the inputs begin, if the text was refused for holding several.
    pub(crate) inputs: Vec<usize>,
}

impl ReadError {
    /// An error about the input as a whole.
    pub(crate) fn whole(name: &str, cause: impl Into<Words>) -> Self {
        // A cause may quote the input, so it is cut and escaped like the excerpt.
        let cause =
            cause.into().map_plain(&|text| printable(&text.chars().take(300).collect::<String>()));
        Self { name: printable(name), cause, place: None, inputs: Vec::new() }
    }
}

/// For the window, in whose font a caret would not line up. The place is marked inside the excerpt.
impl Named for ReadError {
    fn words(&self) -> Words {
        let Self { name, cause, place, .. } = self;
        let Some(Place { line, column, before, after, expected }) = place.as_deref() else {
            return say!("error-name-cause", name, cause);
        };
        Words::list(
            [
                say!("error-line-column", name, line, column, cause),
                format!("{before} ▶{after}").into(),
                say!("error-expected", expected),
            ],
            "\n\n",
        )
    }
}

/// For a terminal, with a caret under the place.
impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, cause) = (&self.name, self.cause.english());
        let Some(Place { line, column, before, after, expected }) = self.place.as_deref() else {
            return write!(f, "{name}: {cause}");
        };
        writeln!(f, "{name}, line {line}, column {column}: {cause}")?;
        writeln!(f, "  {line} | {before}{after}")?;
        let (gutter, indent) = (line.to_string().len(), before.width());
        write!(f, "  {:gutter$} | {:indent$}^ expected {}", "", "", expected.english())
    }
}

impl std::error::Error for ReadError {}

/// Escapes control characters and invisible marks, so that text from a file cannot act on a
/// terminal or hide in a message.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        let invisible: bool = matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
        if c.is_control() || invisible {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

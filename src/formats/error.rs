//! Errors that show their place.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::words::count;

/// The characters shown on each side of the caret. A row may be thousands long.
const CONTEXT: usize = 30;

/// Something wrong at a byte offset of the text being read.
#[derive(Debug)]
pub(super) struct Fault {
    pub(super) at: usize,
    cause: String,
    expected: String,
}

impl Fault {
    pub(super) fn new(at: usize, cause: impl Into<String>, expected: impl Into<String>) -> Self {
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
        let held = count(inputs.len(), "input");
        let cause = match case {
            Some(case) => format!("there is no case {case}: the text holds {held}"),
            None => {
                let lines: Vec<_> = inputs.iter().take(10).map(usize::to_string).collect();
                let more = if inputs.len() > lines.len() { " and on" } else { "" };
                let lines = lines.join(", ");
                format!("the text holds {held}, from lines {lines}{more}; --case N picks one")
            }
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
    expected: String,
}

/// Why an input was refused.
#[derive(Clone, Debug)]
pub(crate) struct ReadError {
    name: String,
    cause: String,
    place: Option<Box<Place>>,
    /// The lines on which the inputs begin, if the text was refused for holding several.
    pub(crate) inputs: Vec<usize>,
}

impl ReadError {
    /// An error about the input as a whole.
    pub(crate) fn whole(name: &str, cause: impl Into<String>) -> Self {
        // A cause may quote the input, so it is cut and escaped like the excerpt.
        let cause: String = cause.into().chars().take(300).collect();
        Self { name: printable(name), cause: printable(&cause), place: None, inputs: Vec::new() }
    }
}

/// For a terminal, with a caret under the place. The alternate form `{:#}` marks the place inside
/// the excerpt instead, for a font in which a caret would not line up.
impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, cause, place, .. } = self;
        let Some(Place { line, column, before, after, expected }) = place.as_deref() else {
            return write!(f, "{name}: {cause}");
        };
        let head: String = format!("{name}, line {line}, column {column}");
        if f.alternate() {
            let [cause, expected] = [cause, expected].map(|words| words.replace('`', "\""));
            return write!(f, "{head}: {cause}\n\n{before} ▶{after}\n\nExpected {expected}.");
        }
        writeln!(f, "{head}: {cause}")?;
        writeln!(f, "  {line} | {before}{after}")?;
        let (gutter, indent) = (line.to_string().len(), before.width());
        write!(f, "  {:gutter$} | {:indent$}^ expected {expected}", "", "")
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

//! Errors that show their place.

use std::fmt;

use regex::{Captures, regex};
use unicode_width::UnicodeWidthStr;

use crate::localization::{LocalizedText, ToLocalizedText, tr};

/// The characters shown on each side of the caret. A row may be thousands long.
const CONTEXT: usize = 30;

/// Something wrong at a byte offset of the text that is being read.
#[derive(Debug)]
pub(super) struct ParseError {
    pub(super) at: usize,
    pub(super) cause: LocalizedText,
    /// Boxed, to keep every parser's result small.
    expected: Box<LocalizedText>,
    lists_formats: bool,
}

impl ParseError {
    pub(super) fn new(
        at: usize,
        cause: impl Into<LocalizedText>,
        expected: impl Into<LocalizedText>,
    ) -> Self {
        Self { at, cause: cause.into(), expected: Box::new(expected.into()), lists_formats: false }
    }

    pub(super) fn moved_to(self, place: impl FnOnce(usize) -> usize) -> Self {
        Self { at: place(self.at), ..self }
    }

    /// Adds the list of formats, for a text that may well be in another one.
    pub(super) fn with_formats(self) -> Self {
        Self { lists_formats: true, ..self }
    }

    /// Finds the error's line and column in `text`, which messages call `name`.
    pub(super) fn locate(self, name: &str, text: &str) -> ReadError {
        let (before, after) = text.split_at(text.floor_char_boundary(self.at));
        let left = before.rsplit('\n').next().unwrap_or_default();
        let right = after.split('\n').next().unwrap_or_default();
        let column = left.chars().count();
        let left: String = left.chars().skip(column.saturating_sub(CONTEXT)).collect();
        let dots = |is_cut: bool| if is_cut { "(...)" } else { "" };
        let place = Place {
            line: before.matches('\n').count() + 1,
            column: column + 1,
            before: format!("{}{}", dots(column > CONTEXT), printable(&left)),
            after: printable(&right.chars().take(CONTEXT).collect::<String>())
                + dots(right.chars().nth(CONTEXT).is_some()),
            expected: *self.expected,
        };
        let error = ReadError::whole(name, self.cause);
        ReadError { place: Some(Box::new(place)), lists_formats: self.lists_formats, ..error }
    }
}

/// Where an error is, with the text on both sides of it and what should have stood there.
#[derive(Clone, Debug)]
struct Place {
    line: usize,
    column: usize,
    before: String,
    after: String,
    expected: LocalizedText,
}

/// Why an input was refused.
#[derive(Clone, Debug)]
pub(crate) struct ReadError {
    name: String,
    cause: LocalizedText,
    place: Option<Box<Place>>,
    pub(super) lists_formats: bool,
    /// The lines on which the inputs begin, if the text was refused for holding several.
    pub(crate) input_lines: Vec<usize>,
}

impl ReadError {
    /// An error about the input as a whole.
    pub(crate) fn whole(name: &str, cause: impl Into<LocalizedText>) -> Self {
        // A cause may quote the input, so it is cut and escaped like the excerpt.
        let cause =
            cause.into().map_plain(&|text| printable(&text.chars().take(300).collect::<String>()));
        Self {
            name: printable(name),
            cause,
            place: None,
            lists_formats: false,
            input_lines: Vec::new(),
        }
    }

    fn list_of_formats(&self) -> Option<LocalizedText> {
        self.lists_formats.then(|| tr!("error-list-of-formats").into())
    }
}

/// For the window, in whose font a caret would not line up. The place is marked inside the excerpt.
impl ToLocalizedText for ReadError {
    fn to_text(&self) -> LocalizedText {
        let Self { name, cause, place, .. } = self;
        let paragraphs = match place.as_deref() {
            None => vec![tr!("error-without-place", name, cause)],
            Some(Place { line, column, before, after, expected }) => vec![
                tr!("error-with-place", name, line, column, cause),
                format!("{before} ▶{after}").into(),
                tr!("error-expected", expected),
            ],
        };
        LocalizedText::list(paragraphs.into_iter().chain(self.list_of_formats()), "\n\n")
    }
}

/// For a terminal, with a caret under the place.
impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, cause, place, .. } = self;
        if let Some(Place { line, column, before, after, expected }) = place.as_deref() {
            writeln!(f, "{name}, line {line}, column {column}: {}", cause.english())?;
            writeln!(f, "  {line} | {before}{after}")?;
            let gutter = " ".repeat(line.to_string().len());
            let indent = " ".repeat(before.width());
            write!(f, "  {gutter} | {indent}^ expected {}", expected.english())?;
        } else {
            write!(f, "{name}: {}", cause.english())?;
        }
        self.list_of_formats().map_or(Ok(()), |formats| write!(f, "\n{}", formats.english()))
    }
}

impl std::error::Error for ReadError {}

/// Replaces the characters that could act on a terminal or hide in a message: control characters,
/// marks of direction and other invisible ones.
pub(super) fn escape_hidden(text: &str, escape: impl Fn(char) -> String) -> String {
    let hidden = regex!(r"[\p{Control}\p{Format}\p{Line_Separator}\p{Paragraph_Separator}]");
    hidden.replace_all(text, |found: &Captures| escape(found[0].parse().unwrap_or('?'))).into()
}

/// Makes someone's text safe to print.
pub(crate) fn printable(text: &str) -> String {
    escape_hidden(text, |c| c.escape_default().to_string())
}

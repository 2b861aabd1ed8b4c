//! Errors that show their place.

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
        let (line, column) = (before.matches('\n').count() + 1, left.chars().count() + 1);
        let left = match left.char_indices().nth_back(CONTEXT) {
            Some((at, cut)) => format!("(...){}", printable(&left[at + cut.len_utf8()..])),
            None => printable(left),
        };
        let right = excerpt(right, CONTEXT);
        let (name, cause, expected) =
            (printable(name), printable_cause(self.cause), *self.expected);

        // In the window's font a caret would not line up, so the place is marked inside the line.
        let mut paragraphs = vec![
            tr!("error-with-place", name, line, column, cause),
            format!("{left} ▶{right}").into(),
            tr!("error-expected", expected),
        ];
        let [gutter, indent] = [line.to_string().len(), left.width()].map(|size| " ".repeat(size));
        let mut lines = vec![
            format!("{name}, line {line}, column {column}: {}", cause.english()),
            format!("  {line} | {left}{right}"),
            format!("  {gutter} | {indent}^ expected {}", expected.english()),
        ];
        if self.lists_formats {
            paragraphs.push(tr!("error-list-of-formats").into());
            lines.extend(paragraphs.last().map(LocalizedText::english));
        }
        let for_window = LocalizedText::list(paragraphs, "\n\n");
        ReadError { for_terminal: lines.join("\n"), for_window, input_lines: Vec::new() }
    }
}

/// Why an input was refused.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{for_terminal}")]
pub(crate) struct ReadError {
    for_terminal: String,
    for_window: LocalizedText,
    /// The lines on which the inputs begin, if the text was refused for holding several.
    pub(crate) input_lines: Vec<usize>,
}

impl ReadError {
    /// An error about the input as a whole.
    pub(crate) fn whole(name: &str, cause: impl Into<LocalizedText>) -> Self {
        let (name, cause) = (printable(name), printable_cause(cause.into()));
        let for_window = tr!("error-without-place", name, cause);
        Self { for_terminal: for_window.english(), for_window, input_lines: Vec::new() }
    }
}

impl ToLocalizedText for ReadError {
    fn to_text(&self) -> LocalizedText {
        self.for_window.clone()
    }
}

/// A cause may quote the input, so it is cut and escaped too.
fn printable_cause(cause: LocalizedText) -> LocalizedText {
    cause.map_plain(&|text| excerpt(text, 300))
}

/// At most so many characters from the start of someone's text, safe to print.
fn excerpt(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => printable(&text[..end]) + "(...)",
        None => printable(text),
    }
}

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

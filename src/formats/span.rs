//! Pieces of a text that know where they lie.

use std::ops::{Deref, Range};

use super::error::ParseError;
use crate::localization::{LocalizedText, tr};

/// The characters that open and close a string in a program.
pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];
pub(super) const SEPARATORS: [char; 6] = [' ', '\t', '\r', '\n', ',', ';'];

#[cfg(test)]
thread_local! {
    /// How many symbols have been looked at, for the test that reading takes linear time.
    pub(super) static STEPS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// A piece of a text, with the byte offset at which it starts. All offsets count in the whole text.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
}

impl Deref for Span<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}

impl<'a> Span<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    pub(super) fn end(self) -> usize {
        self.start + self.len()
    }

    pub(super) fn slice(self, Range { start, end }: Range<usize>) -> Self {
        Self { text: &self.text[start - self.start..end - self.start], start }
    }

    pub(super) fn before(self, at: usize) -> Self {
        self.slice(self.start..at)
    }

    pub(super) fn after(self, at: usize) -> Self {
        self.slice(at..self.end())
    }

    /// The place of `part`, which a method of `str` has cut out of this text.
    pub(super) fn part(self, part: &'a str) -> Self {
        Self { text: part, start: self.start + (part.as_ptr().addr() - self.as_ptr().addr()) }
    }

    /// What lies before, between and after `ranges`, which are in the order of the text.
    pub(super) fn gaps(self, ranges: impl Iterator<Item = Range<usize>> + Clone) -> Vec<Self> {
        let starts = [self.start].into_iter().chain(ranges.clone().map(|range| range.end));
        let ends = ranges.map(|range| range.start).chain([self.end()]);
        starts.zip(ends).map(|(start, end)| self.slice(start..end.max(start))).collect()
    }

    /// The characters that are not separators, each with its offset.
    pub(super) fn symbols(self) -> impl Iterator<Item = (usize, char)> + 'a {
        self.text.char_indices().filter_map(move |(offset, c)| {
            #[cfg(test)]
            STEPS.set(STEPS.get() + 1);
            (!SEPARATORS.contains(&c)).then_some((self.start + offset, c))
        })
    }

    /// The offset of the first symbol that passes `test`, or else of the end.
    pub(super) fn position(self, test: impl Fn(char) -> bool) -> usize {
        self.symbols().find(|&(_, c)| test(c)).map_or(self.end(), |(at, _)| at)
    }

    /// The text from its first symbol on.
    pub(super) fn trimmed(self) -> Self {
        self.after(self.position(|_| true))
    }

    pub(super) fn is_blank(self) -> bool {
        self.trimmed().is_empty()
    }

    /// Whether every symbol is one of these capitals, in either case.
    pub(super) fn has_only(self, symbols: &str) -> bool {
        self.symbols().all(|(_, c)| symbols.contains(c.to_ascii_uppercase()))
    }

    /// The offset at which the line that holds `at` starts.
    pub(super) fn line_start(self, at: usize) -> usize {
        self.start + self.before(at).rfind('\n').map_or(0, |offset| offset + 1)
    }

    /// Every line, even a blank one.
    pub(super) fn all_lines(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.text.split('\n').map(move |line| self.part(line))
    }

    /// The lines that are not blank.
    pub(super) fn lines(self) -> impl DoubleEndedIterator<Item = Self> {
        self.all_lines().filter(|line| !line.is_blank())
    }

    /// Cuts off the next line that is not blank.
    pub(super) fn next_line(&mut self) -> Option<Self> {
        let rest = self.after(self.line_start(self.symbols().next()?.0));
        let length = memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len());
        *self = rest.after(rest.start + length);
        Some(rest.before(self.start))
    }

    /// The runs of characters between separators.
    pub(super) fn words(self) -> impl Iterator<Item = Self> {
        self.text.split(SEPARATORS).filter(|word| !word.is_empty()).map(move |word| self.part(word))
    }

    /// A word's value if it is all digits. A huge one saturates.
    pub(super) fn number(self) -> Option<i64> {
        let is_number = !self.is_empty() && self.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| self.parse().unwrap_or(i64::MAX))
    }

    /// Cuts off the next word, which must be a number, and returns its offset and its value. The end
    /// of a string or of a comment may touch it.
    pub(super) fn next_number(
        &mut self,
        missing: impl Into<LocalizedText>,
        expected: impl Into<LocalizedText>,
    ) -> Result<(usize, i64), ParseError> {
        let Some(word) = self.words().next() else {
            return Err(ParseError::new(self.start, missing, expected));
        };
        let tail = word.after(word.position(|c| !c.is_ascii_digit()));
        let is_closing = tail.starts_with(QUOTES) || !tail.contains(char::is_alphanumeric);
        *self = self.after(tail.start);
        let value = word.before(tail.start).number().filter(|_| is_closing);
        value.map(|value| (word.start, value)).ok_or_else(|| {
            ParseError::new(word.start, tr!("error-not-a-number", word = word.text), expected)
        })
    }
}

//! Looks through what pasting does to text: odd spaces, full-width forms and `…`.

use std::ops::Range;

use super::error::Fault;
use crate::words::{Words, say};

/// Takes up no room, and means nothing even inside a number.
pub(super) fn is_invisible(c: char) -> bool {
    // U+001A is the end-of-file mark of old DOS tools.
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{1a}')
}

/// A full-width form as its ASCII character, and any space as the plain one.
pub(super) fn plain(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        _ if c.is_whitespace() && c != '\n' => ' ',
        _ => c,
    }
}

fn is_separator(c: char) -> bool {
    matches!(plain(c), ' ' | '\n' | ',')
}

/// A piece of the input that knows where it lies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
}

impl<'a> Span<'a> {
    pub(super) fn of(whole: &'a str, range: Range<usize>) -> Self {
        Self { start: range.start, text: &whole[range] }
    }

    pub(super) fn from(whole: &'a str, start: usize) -> Self {
        Self::of(whole, whole.floor_char_boundary(start)..whole.len())
    }

    pub(super) fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// Where its last visible character ends.
    pub(super) fn trimmed_end(self) -> usize {
        self.start + self.text.trim_end().len()
    }

    /// Cuts off and returns everything before the offset `at`.
    pub(super) fn take_until(&mut self, at: usize) -> Self {
        let (head, tail) = self.text.split_at(at - self.start);
        let head = Self { text: head, start: self.start };
        *self = Self { text: tail, start: at };
        head
    }

    /// The characters that carry meaning, in plain form, each with its offset.
    pub(super) fn symbols(self) -> impl Iterator<Item = (usize, char)> + 'a {
        self.text.char_indices().flat_map(move |(offset, c)| {
            let (symbol, count) = match c {
                '…' | '⋯' => ('.', 3),
                '‥' => ('.', 2),
                _ => (plain(c), usize::from(!is_separator(c) && !is_invisible(c))),
            };
            std::iter::repeat_n((self.start + offset, symbol), count)
        })
    }

    pub(super) fn first_symbol(self) -> Option<(usize, char)> {
        self.symbols().next()
    }

    /// Replaces `out` by [`Span::symbols`] as upper-case bytes, with 0 for those outside ASCII.
    pub(super) fn squeeze_into(self, out: &mut Vec<u8>) {
        out.clear();
        let bytes: &[u8] = self.text.as_bytes();
        // Clean files take one of two short cuts. Folds, unlike `all`, are vectorised.
        let is_symbol = |byte: u8| byte > b',' && byte < 0x80;
        let pairs = bytes.as_chunks::<2>().0.iter().map(|&pair| u16::from_le_bytes(pair));
        let odd_one: &[u8] = bytes.as_chunks::<2>().1;
        if pairs
            .clone()
            .fold(true, |all, pair| all & is_symbol(pair as u8) & (pair >> 8 == u16::from(b' ')))
            && odd_one.iter().all(|&byte| is_symbol(byte))
        {
            out.extend(pairs.map(|pair| pair as u8));
            out.extend(odd_one);
        } else if bytes.iter().fold(true, |all, &byte| all & (is_symbol(byte) | (byte == b'#'))) {
            out.extend(bytes);
        } else {
            out.extend(self.symbols().map(|(_, c)| if c.is_ascii() { c as u8 } else { 0 }));
        }
        out.make_ascii_uppercase();
    }

    /// Cuts off the next line that is not blank.
    pub(super) fn next_line(&mut self) -> Option<Self> {
        let (first, _) = self.first_symbol()?;
        let blank: &str = &self.text[..first - self.start];
        self.take_until(self.start + blank.rfind('\n').map_or(0, |offset| offset + 1));
        let length = memchr::memchr(b'\n', self.text.as_bytes()).unwrap_or(self.text.len());
        Some(self.take_until(self.start + length))
    }

    /// Those that are not blank.
    pub(super) fn lines(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || self.next_line())
    }

    pub(super) fn words(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || self.next_word())
    }

    /// As much of a line as it takes to tell what it is. A row may be thousands long.
    pub(super) fn head(self) -> Self {
        let indent = self.text.len() - self.text.trim_start().len();
        Self { text: &self.text[..self.text.floor_char_boundary(indent + 200)], ..self }
    }

    pub(super) fn is_fence(self) -> bool {
        ['`', '~'].into_iter().any(|mark| self.symbols().map(|(_, c)| c).take(3).eq([mark; 3]))
    }

    /// Cuts off the next run of characters between separators.
    pub(super) fn next_word(&mut self) -> Option<Self> {
        self.take_until(self.first_symbol()?.0);
        Some(self.take_until(
            self.text.find(is_separator).map_or(self.end(), |offset| self.start + offset),
        ))
    }

    /// The start of a word in plain form, for comparing and quoting.
    pub(super) fn word(self) -> String {
        self.symbols().map(|(_, c)| c).take(24).collect()
    }

    /// A word's value if it is all digits. A huge one saturates.
    pub(super) fn number(self) -> Option<u64> {
        self.symbols().try_fold(0_u64, |value, (_, c)| {
            Some(value.saturating_mul(10).saturating_add(c.to_digit(10)?.into()))
        })
    }

    /// Cuts off the next word, which must be a number: its offset and its value.
    pub(super) fn next_number(
        &mut self,
        missing: impl Into<Words>,
        expected: impl Into<Words>,
    ) -> Result<(usize, u64), Fault> {
        let Some(word) = self.next_word() else {
            return Err(Fault::new(self.start, missing, expected));
        };
        match word.number() {
            Some(value) => Ok((word.start, value)),
            None => Err(Fault::new(
                word.start,
                say!("error-not-whole-number", word = word.word()),
                expected,
            )),
        }
    }

    /// Fails if anything but blanks is left.
    pub(super) fn expect_end(self, expected: Words) -> Result<(), Fault> {
        match self.first_symbol() {
            Some((at, _)) => Err(Fault::new(at, say!("error-not-part-input"), expected)),
            None => Ok(()),
        }
    }
}

//! Undoes what copying does to a text: a web page's markup, a string's `\n`, a mark before every
//! line, unusual spaces, full-width forms and `…`.

use std::borrow::Cow;
use std::ops::Range;

use regex::regex;
use unicode_normalization::UnicodeNormalization;

use crate::formats::maze::Row;
use crate::formats::span::{QUOTES, Span};

/// Stands on a line of its own where a page's box of text ends. No input goes on past it.
pub(super) const END_OF_BOX: char = '\u{1e}';

/// A text in plain form, which can tell where each part of it came from.
pub(super) struct PlainText<'a> {
    pub(super) text: Cow<'a, str>,
    /// For each pass, where its replacements end: in the new text and in the old.
    passes: Vec<Vec<(usize, usize)>>,
}

impl<'a> PlainText<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut plain = Self { text: text.into(), passes: Vec::new() };
        if may_have_markup(text) {
            plain.replace(markup_in(text));
        }
        // A quoted comment has two marks.
        if plain.replace(line_marks_in(Span::new(&plain.text))) {
            plain.replace(line_marks_in(Span::new(&plain.text)));
        }
        plain
    }

    pub(super) fn original_offset(&self, at: usize) -> usize {
        self.passes.iter().rfold(at, |at, ends| {
            let (new, old) = ends[ends.partition_point(|&(new, _)| new <= at) - 1];
            old + (at - new)
        })
    }

    /// Tells whether there was anything to replace.
    fn replace(&mut self, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> bool {
        let mut text = String::new();
        let mut ends = vec![(0, 0)];
        for (range, replacement) in edits {
            text += &self.text[ends[ends.len() - 1].1..range.start];
            text += &replacement;
            ends.push((text.len(), range.end));
        }
        let [_, .., (_, end)] = ends[..] else { return false };
        self.text = (text + &self.text[end..]).into();
        self.passes.push(ends);
        true
    }
}

/// A quick test, which spares clean rows the regular expression.
fn may_have_markup(text: &str) -> bool {
    let has_ascii_markup = memchr::memchr3(b'<', b'&', b'\\', text.as_bytes()).is_some();
    has_ascii_markup || !text.is_ascii() || text.trim_end().ends_with('\u{1a}')
}

fn markup_in(text: &str) -> impl Iterator<Item = (Range<usize>, String)> {
    let markup = regex!(
        r#"(?x)
        (pack|name|author|tip|idea|map) [\s--\n]* = [\s--\n]* ("(\\.|[^"\\\n])*"|'[^'\n]*')  # a level's words
        | </?[A-Za-z][A-Za-z0-9]*([\ /][^<>\n]*)?>\n?   # a tag
        | &\#?[A-Za-z0-9]+;                             # an entity
        | (\\r)?\\n\n?                                  # a line end in a string
        | [\p{Format}\s\x1a\u{fe0e}\u{fe0f}！-～…⋯‥--[\ \t\n]]"#
    );
    let mut block_start = 0;
    let lines = text.split_inclusive('\n').filter(|line| may_have_markup(line));
    lines.flat_map(|line| markup.find_iter(line)).map(move |found| {
        let written = Span::new(text).part(found.as_str());
        let range = written.start..written.end();
        let shown = match written.as_bytes()[0] {
            b'<' => show_tag(text, range.clone(), &mut block_start).into(),
            b'&' => plain_form(&html_escape::decode_html_entities(written.text)),
            b'\\' => "\n".into(),
            _ => {
                let (syntax, string) =
                    written.split_at(written.find(QUOTES).unwrap_or(written.len()));
                plain_form(syntax) + string
            }
        };
        (range, shown)
    })
}

fn plain_form(text: &str) -> String {
    let plain = |c: char| if c.is_whitespace() && c != '\n' { ' ' } else { c };
    let text: String = text.replace('⋯', "…").nfkc().map(plain).collect();
    regex!(r"[\p{Format}\x1a\u{fe0e}\u{fe0f}]").replace_all(&text, "").into()
}

/// What a browser shows for a tag and the line end after it. `block_start` is the end of the last
/// tag of a block or of a table's cell.
fn show_tag(text: &str, range: Range<usize>, block_start: &mut usize) -> &'static str {
    let tag = text[range.clone()].to_ascii_lowercase();
    let name = tag.trim_start_matches(['<', '/']).split([' ', '/', '>']).next().unwrap_or_default();
    let ends_line = tag.ends_with('\n') || name == "br";
    if !regex!("^(p|div|pre|textarea|li|t[rdh]|table|blockquote|h[1-6])$").is_match(name) {
        return if ends_line { "\n" } else { "" };
    }
    let block = &text[std::mem::replace(block_start, range.end)..range.start];
    let has_lines = regex!(r"(?i)\n|<br").is_match(block);
    match (tag.starts_with("</"), name) {
        (false, _) if block.trim().is_empty() && !ends_line => "",
        (true, "p") if has_lines => "\n\n",
        (true, _) if has_lines || name == "pre" => "\n\u{1e}\n",
        // A browser copies a table's row with tabs between its cells.
        (true, "td" | "th") if !ends_line && text[range.end..].starts_with("</") => "",
        (true, "td" | "th") if !ends_line => "\t",
        _ => "\n",
    }
}

/// The mark of a comment or a quotation that `line` starts with, and its place with one space.
fn mark_of(line: Span<'_>) -> Option<(&str, Range<usize>)> {
    let line = line.part(line.text.trim_start());
    // The rows of a large board are not worth a regular expression.
    let first = line.chars().next()?;
    if (first.is_ascii_alphanumeric() || first == '.') && !line.starts_with("REM") {
        return None;
    }
    let mark = regex!(r#"^(>( ?>)*|//+!?|[^\w\s.,;"`]+|REM) ?"#).find(line.text)?.as_str();
    Some((mark.trim_end(), line.start..line.start + mark.len()))
}

/// Removes a mark that several lines in a row have, and puts a blank line after them.
fn line_marks_in(text: Span) -> Vec<(Range<usize>, String)> {
    let mut edits = Vec::new();
    let mut lines = text.all_lines().peekable();
    while let Some(first) = lines.next() {
        let Some((mark, _)) = mark_of(first) else { continue };
        let has_mark = |line: &Span| mark_of(*line).is_some_and(|(other, _)| other == mark);
        let end = std::iter::from_fn(|| lines.next_if(has_mark)).last().unwrap_or(first).end();
        let marked = text.slice(first.start..end);
        // In a maze the mark is a wall, and in a level file `#` begins a comment that is to stay
        // one. So most marks are removed only from lines with a size, a pose or a first key.
        let is_wall = |line: Span| {
            line.trim_start()[mark.len()..].contains(|c| mark.starts_with(c))
                && Row::parse(line).is_some()
        };
        let above = text.before(first.start).all_lines().nth_back(1).unwrap_or(first);
        let sign = regex!(r"(?m)[0-9][ ,\t]+[0-9]+\s*$|octile|^[^#\n]*format *=");
        let has_input =
            || sign.is_match(&marked) || (above.contains("/*") && sign.is_match(&above));
        if end > first.end()
            && !marked.all_lines().any(is_wall)
            && (mark.starts_with('>') || mark.starts_with("//") || has_input())
        {
            edits.extend(
                marked.all_lines().filter_map(mark_of).map(|(_, place)| (place, String::new())),
            );
            edits.push((end..end, "\n".into()));
        }
    }
    edits
}

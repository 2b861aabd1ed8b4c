//! Finds level files and Moving AI maps, which a key word opens, among titles, fences and prose.

use std::ops::Range;

use super::document::Parsed;
use super::error::Fault;
use super::inputs::Inputs;
use super::level_file::{self, KEYS};
use super::moving_ai::{self, opens_map};
use super::options::ReadOptions;
use super::scan::Span;

pub(super) fn find_maps(text: &str, options: ReadOptions, inputs: &mut Inputs) {
    let mut rest = Span::from(text, 0);
    while let Some(first) =
        rest.lines().find(|line| opens_map(line.head())).filter(|_| !inputs.is_full())
    {
        rest = Span::from(text, first.end());
        let next = rest.lines().find(|line| line.is_fence() || opens_map(line.head()));
        let body = Span::of(text, first.start..next.map_or(text.len(), |line| line.start));
        inputs.add(first.start, || moving_ai::read(body, options));
    }
}

pub(super) fn find_level_files(text: &str, _: ReadOptions, inputs: &mut Inputs) {
    let mut rest = Span::from(text, 0);
    while let Some(first) =
        rest.lines().find(|&line| key_of(line).is_some()).filter(|_| !inputs.is_full())
    {
        let (end, is_level) = extent(Span::from(text, first.start));
        rest = Span::from(text, end.max(first.end()));
        if is_level {
            inputs.add(first.start, || read_level_file(text, first.start..end));
        }
    }
}

/// The key that a line begins with: one of a level file's, or any name before `=`.
fn key_of(line: Span) -> Option<String> {
    let mut symbols =
        line.head().symbols().map(|(_, c)| c).filter(|c| !"\"'".contains(*c)).peekable();
    symbols.peek().filter(|first| first.is_ascii_alphabetic())?;
    let is_name = |c: &char| c.is_ascii_alphanumeric() || "_-".contains(*c);
    let name: String = std::iter::from_fn(|| symbols.next_if(is_name)).collect();
    if symbols.next() == Some('=') {
        return Some(name);
    }
    Some(line.head().next_word()?.word()).filter(|word| KEYS.contains(&word.as_str()))
}

/// Where a file ends: at a fence, at the next file's `format` or with the text. And whether it is a
/// level file at all, and not a program's assignments.
fn extent(rest: Span) -> (usize, bool) {
    let (mut in_string, mut has_format, mut has_map) = (false, false, false);
    for line in rest.lines() {
        let key = key_of(line).filter(|_| !in_string && line.text.contains(['=', '＝']));
        let is_format = key.as_deref() == Some("format");
        if (line.is_fence() && !in_string) || (is_format && has_format && has_map) {
            return (line.start, has_format || has_map);
        }
        let toggles = |marks: &str| {
            line.text.trim_end().ends_with(marks) && line.text.matches(marks).count() == 1
        };
        in_string ^= toggles("\"\"\"") || toggles("'''");
        has_format |= is_format;
        let is_string = || {
            line.symbols()
                .skip_while(|&(_, c)| c != '=')
                .nth(1)
                .is_some_and(|(_, c)| "\"'".contains(c))
        };
        has_map |= key.as_deref() == Some("map") && is_string();
    }
    (rest.end(), has_format || has_map)
}

/// Words after the file are left out, if it is whole without them and they hold no key.
fn read_level_file(text: &str, body: Range<usize>) -> Result<Parsed, Fault> {
    level_file::read(text, body.clone()).or_else(|fault| {
        let at = text.floor_char_boundary(fault.at.clamp(body.start, body.end));
        let cut = text[..at].rfind('\n').map_or(0, |end| end + 1).max(body.start);
        let is_keyed = |line: Span| {
            let word = line.head().next_word().map(Span::word).unwrap_or_default();
            line.text.contains('=') || KEYS.contains(&word.trim_end_matches(':'))
        };
        match Span::of(text, cut..body.end).lines().any(is_keyed) {
            true => Err(fault),
            false => level_file::read(text, body.start..cut).map_err(|_| fault),
        }
    })
}

//! Finds level files. One ends at the first line that is not TOML.

use regex::regex;
use toml_parser::lexer::TokenKind;

use super::input::{FoundInput, MAX_INPUTS, Surroundings};
use crate::formats::document::Document;
use crate::formats::error::ParseError;
use crate::formats::level_file::{is_key, parse_playable};
use crate::formats::span::{QUOTES, Span};
use crate::localization::tr;

/// `has_bad_bytes` says that U+FFFD stands for bytes that did not decode.
pub(super) fn find(text: Span<'_>, has_bad_bytes: bool) -> Vec<FoundInput<'_>> {
    let mut files = Vec::new();
    let mut rest = text;
    while files.len() < MAX_INPUTS
        && let Some(offset) = memchr::memchr(b'=', rest.as_bytes())
    {
        rest = rest.after(rest.line_start(rest.start + offset));
        let mut line = rest.next_line().unwrap_or(rest);
        // The file may start in a program's string, right after its opening quote.
        if !key_of(&line).is_some_and(is_key)
            && let Some(quote) = regex!(r#"`|'''|""""#).find(&line)
        {
            line = line.after(line.start + quote.end());
        }
        if key_of(&line).is_some() {
            let (file, keys) = file_at(text.after(line.start));
            rest = text.after(file.end().max(line.end()));
            // A program may use the same names, so this also looks at the values.
            if regex!(r#"(?m)^\s*(format\s*=\s*[0-9]|map\s*=\s*["'])"#).is_match(&file) {
                let is_certain = keys.contains(&"map") && keys.len() > 1;
                let input = FoundInput::new(file.start..file.end(), move |around| {
                    check_neighbours(around, &keys)?;
                    parse_in_place(file, has_bad_bytes)
                });
                files.push(FoundInput { is_certain, ..input });
            }
        }
    }
    files
}

fn parse_in_place(file: Span, has_bad_bytes: bool) -> Result<Document, ParseError> {
    // A level's words would be garbled by bytes that did not decode.
    if has_bad_bytes && let Some(offset) = file.find(char::REPLACEMENT_CHARACTER) {
        let cause = tr!("error-level-not-utf-8");
        return Err(ParseError::new(file.start + offset, cause, tr!("expected-utf-8")));
    }
    let document = parse_playable(&file).map_err(|error| error.moved_to(|at| file.start + at))?;
    Ok(document.moved_to(|at| file.start + at))
}

fn key_of(line: &str) -> Option<&str> {
    Some(regex!(r#"^[ \t]*["']?([A-Za-z0-9_.-]+)["']?[ \t]*="#).captures(line)?.get(1)?.as_str())
}

/// The file with which `text` starts, and which of a level's keys it has.
fn file_at(text: Span<'_>) -> (Span<'_>, Vec<&str>) {
    let mut keys = Vec::new();
    let mut depth = 0;
    let mut previous = TokenKind::Newline;
    for token in toml_parser::Source::new(&text).lex() {
        let rest = text.after(text.start + token.span().start());
        let starts_line = previous == TokenKind::Newline && depth == 0;
        let key = starts_line.then(|| key_of(rest.text));
        let awaits_map = keys.contains(&"format") && !keys.contains(&"map");
        let is_at_end = match (token.kind(), key) {
            (TokenKind::Whitespace | TokenKind::Comment, _) => continue,
            (TokenKind::Newline, _) => false,
            (_, Some(Some(key))) => key == "format" && keys.contains(&key),
            // A stray line between `format` and `map` is left for the parser to name.
            (_, Some(None)) if awaits_map => rest.starts_with('`'),
            (_, Some(None)) => !regex!(r"^\[+[a-z]+\]+\s").is_match(&rest),
            // The program's string that holds the file ends here.
            (_, None) => previous != TokenKind::Equals && depth == 0 && rest.starts_with(QUOTES),
        };
        if is_at_end {
            return (text.before(rest.start), keys);
        }
        keys.extend(key.flatten().filter(|key| is_key(key) && !keys.contains(key)));
        depth += match token.kind() {
            TokenKind::LeftCurlyBracket => 1,
            TokenKind::RightCurlyBracket => -1,
            // A square bracket counts only in a value, where it belongs to a list.
            TokenKind::LeftSquareBracket if depth > 0 || previous == TokenKind::Equals => 1,
            TokenKind::RightSquareBracket if depth > 0 => -1,
            _ => 0,
        };
        previous = token.kind();
    }
    (text, keys)
}

/// Refuses a line outside the file that gives a value to a key that is not among its `keys`.
fn check_neighbours(around: Surroundings, keys: &[&str]) -> Result<(), ParseError> {
    // `key =` or `key: value` anywhere, or `key value` at the start.
    let pairs = regex!(r#"([A-Za-z_]+)\W{0,2}(?:=|:\W*?[0-9"'{])|^\W*([A-Za-z_]+) +[0-9"'{]"#);
    for line in around.before.lines().chain(around.after.lines()) {
        let mut names =
            pairs.captures_iter(&line).map(|pair| pair.extract::<1>().1[0].to_lowercase());
        if !line.starts_with('#') && names.any(|name| is_key(&name) && !keys.contains(&&*name)) {
            let expected = tr!("expected-keys-together");
            return Err(ParseError::new(line.start, tr!("doubt-level-key"), expected));
        }
    }
    Ok(())
}

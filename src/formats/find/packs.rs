//! Finds a pack, as TOML or as a code. A text that holds one holds no other input.

use regex::regex;

use super::plain_text::PlainText;
use crate::formats::code::{codes_in, pack_codes_in, parse_code, unpack_pack_code};
use crate::formats::document::Document;
use crate::formats::error::{ParseError, ReadError};
use crate::formats::level_file::{is_key, parse_playable};
use crate::formats::pack_file::{
    MAX_PACK_BYTES, MAX_PACK_LEVELS, PackFile, parse_pack, parse_pack_within,
};
use crate::formats::span::Span;
use crate::formats::write::write_level;
use crate::localization::tr;

/// Reads the pack in a user's text, or returns `None` if there is none.
pub(in crate::formats) fn find_pack(name: &str, text: &str) -> Option<Result<PackFile, ReadError>> {
    // Every pack has the letter, and no large board has.
    memchr::memchr3(b'k', b'K', b'[', text.as_bytes())?;
    regex!(r"(?i)\[\[ *level *\]\]|pack").find(text)?;
    let toml = toml_in(Span::new(text));
    let as_given = toml.map(|pack| parse_pack_within(name, text, pack, |at| at));
    if toml.is_some_and(|pack| pack.len() > MAX_PACK_BYTES) {
        return as_given;
    }
    // A level's words may be anything.
    if parse_playable(text).is_ok() {
        return None;
    }
    let damage = |pack: &Result<PackFile, _>| {
        pack.as_ref().map_or(usize::MAX, |pack| pack.entries.len() - pack.levels().count())
    };
    if as_given.as_ref().is_some_and(|pack| damage(pack) == 0) {
        return as_given;
    }
    let plain = PlainText::new(text);
    let cleaned = toml_in(Span::new(&plain.text))
        .map(|pack| parse_pack_within(name, text, pack, |at| plain.original_offset(at)));
    as_given.into_iter().chain(cleaned).min_by_key(damage).or_else(|| find_code(name, text, &plain))
}

/// The text from a pack's first key to the last line that could belong to its last level.
fn toml_in(text: Span<'_>) -> Option<Span<'_>> {
    let has = |pattern: &regex::Regex| pattern.is_match(&text);
    let has_level = has(regex!(r"(?m)^[ \t]*\[\[ *level *\]\]"));
    let has_head = has(regex!(r#"(?m)^[ \t]*pack[ \t]*=[ \t]*["']"#))
        && has(regex!(r"(?m)^[ \t]*format[ \t]*=[ \t]*[0-9]"));
    let opening = regex!(r"(?m)^[ \t]*((format|pack|author|id)[ \t]*=|\[\[ *level *\]\])");
    let pack = text.after(opening.find(&text).filter(|_| has_level || has_head)?.start());
    // A fence of Markdown ends it, unless more levels follow.
    let last_level = pack.rfind("[[level]]").unwrap_or(0);
    let fence = pack[last_level..].find("\n```").map_or(pack.len(), |at| last_level + at);
    let is_toml = |line: &Span| {
        let named = regex!(r#"^\s*(\w+)\W+([0-9"'{]|true)"#).captures(line);
        regex!(r#"^\s*([\w.]+\s*=|[\]}]|\[\[|[.#*0-9A-Z]+\s*$)|"""|'''"#).is_match(line)
            || named.is_some_and(|found| is_key(&found[1]))
    };
    Some(pack.before(pack.before(pack.start + fence).lines().rfind(is_toml)?.end()))
}

fn find_code(name: &str, text: &str, plain: &PlainText) -> Option<Result<PackFile, ReadError>> {
    let cleaned = Span::new(&plain.text);
    let mut codes = pack_codes_in(cleaned);
    let code = codes.next()?;
    if codes.chain(codes_in(cleaned)).next().is_some() {
        return Some(Err(ReadError::whole(name, tr!("error-pack-among-codes"))));
    }
    Some(match unpack_pack_code(code) {
        Ok(file) => parse_pack(name, &file),
        Err(error) => Err(error.moved_to(|_| plain.original_offset(code.start)).locate(name, text)),
    })
}

/// Reads each level code in a text, for as long as a pack would have room for their levels.
pub(in crate::formats) fn find_each_code(
    name: &str,
    text: &str,
) -> Vec<Result<Document, ReadError>> {
    let plain = PlainText::new(text);
    let locate =
        |error: ParseError| error.moved_to(|at| plain.original_offset(at)).locate(name, text);
    let mut bytes = 0;
    let has_room = |code: &Result<Document, _>| {
        bytes += code.as_ref().map_or(0, |document| write_level(&document.level, None).len());
        bytes <= MAX_PACK_BYTES
    };
    let codes = codes_in(Span::new(&plain.text)).take(MAX_PACK_LEVELS);
    codes.map(|code| parse_code(code).map_err(locate)).take_while(has_room).collect()
}

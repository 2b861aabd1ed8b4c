//! A pack: a name, and an ordered set of levels, in one TOML file.
//!
//! The text is cut at each `[[level]]` line and every part is parsed alone, so that a damaged level
//! takes no other with it. A part keeps its text, and is written back as it came.

use std::sync::Arc;

use regex::{Captures, regex};
use serde::Deserialize;
use toml::Spanned;

use super::document::Document;
use super::error::{ParseError, ReadError};
use super::level_file::{FORMAT, parse_playable};
use super::span::Span;
use super::write::{quoted, write_level};
use crate::localization::tr;
use crate::rules::Level;

/// The most levels in a pack.
pub(super) const MAX_PACK_LEVELS: usize = 500;
/// The longest text of a pack, in bytes.
pub(super) const MAX_PACK_BYTES: usize = 2 << 20;

/// What a pack's file holds.
#[derive(Clone, Debug, Default)]
pub(crate) struct PackFile {
    pub(crate) name: String,
    pub(crate) author: Option<String>,
    /// Any text that all copies of this pack share, and no other pack has.
    pub(crate) id: Option<String>,
    pub(crate) entries: Vec<PackEntry>,
}

/// One `[[level]]` of a pack.
#[derive(Clone, Debug)]
pub(crate) struct PackEntry {
    /// Its level, or what is wrong with it.
    pub(crate) level: Result<Arc<Level>, ReadError>,
    /// The comment on its `[[level]]` line.
    pub(crate) comment: Option<String>,
    /// Its `[[level]]` line, which may be misspelt, without the comment.
    header: String,
    /// The lines below that one.
    body: String,
    /// The line of the file on which it begins, from 1.
    line: usize,
}

/// The keys above the first level.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PackHead {
    #[serde(rename = "format")]
    _format: i64,
    pack: String,
    author: Option<String>,
    id: Option<String>,
}

/// The key that is read first, because a newer file may have any others.
#[derive(Deserialize)]
struct FormatKey {
    format: Spanned<i64>,
}

/// Parses a text that is one pack and nothing else. `name` is what errors call it.
pub(crate) fn parse_pack(name: &str, text: &str) -> Result<PackFile, ReadError> {
    parse_pack_within(name, text, Span::new(text), |at| at)
}

/// Parses `pack`, each of whose offsets `original_offset` turns into one of the user's `text`.
pub(super) fn parse_pack_within(
    name: &str,
    text: &str,
    pack: Span,
    original_offset: impl Fn(usize) -> usize,
) -> Result<PackFile, ReadError> {
    let too_large = || ReadError::whole(name, tr!("error-pack-too-large", most = MAX_PACK_LEVELS));
    if pack.len() > MAX_PACK_BYTES {
        return Err(too_large());
    }
    // A misspelt line counts too, or its level would spoil the one above.
    let headers = regex!(r"(?mi)^[ \t]*\[+[ \t]*l[a-z]*[ \t]*\]*[ \t]*(#.*)?$").find_iter(&pack);
    let starts: Vec<_> =
        headers.take(MAX_PACK_LEVELS + 1).map(|found| pack.start + found.start()).collect();
    if starts.len() > MAX_PACK_LEVELS {
        return Err(too_large());
    }
    let parts = pack.gaps(starts.iter().map(|&start| start..start));
    let locate = |error: ParseError| error.moved_to(|at| original_offset(pack.start + at));
    let head = parse_head(&parts[0]).map_err(|error| locate(error).locate(name, text))?;
    let mut line_ends = memchr::memchr_iter(b'\n', text.as_bytes()).peekable();
    let mut line = 1;
    let entry = |part: &Span| {
        let start = original_offset(part.start);
        line += std::iter::from_fn(|| line_ends.next_if(|&end| end < start)).count();
        PackEntry::parse(name, line, part)
    };
    let entries = parts[1..].iter().map(entry).collect();
    Ok(PackFile { name: head.pack, author: head.author, id: head.id, entries })
}

fn parse_head(text: &str) -> Result<PackHead, ParseError> {
    let invalid = |error: toml::de::Error| {
        let at = error.span().map_or(0, |span| span.start);
        ParseError::new(at, error.message(), tr!("expected-pack-keys"))
    };
    refuse_bad_bytes(text)?;
    let at_format = toml::from_str::<FormatKey>(text).map_err(invalid)?.format;
    let cause = match *at_format.get_ref() {
        1..=FORMAT => return toml::from_str(text).map_err(invalid),
        format @ ..=0 => tr!("error-unknown-format", format),
        format => tr!("error-newer-format", format),
    };
    let expected = tr!("expected-number-up-to", limit = FORMAT);
    Err(ParseError::new(at_format.span().start, cause, expected))
}

/// U+FFFD stands for bytes that did not decode. [`write_pack`] writes a real one as an escape.
fn refuse_bad_bytes(text: &str) -> Result<(), ParseError> {
    text.find(char::REPLACEMENT_CHARACTER).map_or(Ok(()), |at| {
        Err(ParseError::new(at, tr!("error-level-not-utf-8"), tr!("expected-utf-8")))
    })
}

fn escape_bad_bytes(toml: &str) -> String {
    toml.replace(char::REPLACEMENT_CHARACTER, "\\uFFFD")
}

impl PackEntry {
    pub(crate) fn new(level: Arc<Level>) -> Self {
        let file = escape_bad_bytes(&write_level(&level, None));
        let (_format, body) = file.split_once('\n').unwrap_or_default();
        let header = "[[level]]".into();
        Self { level: Ok(level), comment: None, header, body: body.into(), line: 1 }
    }

    fn parse(name: &str, line: usize, text: &str) -> Self {
        let (first_line, body) = text.split_once('\n').unwrap_or((text, ""));
        let (header, comment) = first_line.split_once('#').unwrap_or((first_line, ""));
        let (header, body) = (header.trim_end(), format!("{}\n", body.trim_end()));
        let level = parse_entry(name, line, header, &body).map(|document| document.level.into());
        let comment = Some(comment.trim().to_owned()).filter(|comment| !comment.is_empty());
        Self { level, comment, header: header.into(), body, line }
    }

    /// Its level with any moves, as if it were a file of its own that errors call `name`.
    fn document(&self, name: &str) -> Result<Document, ReadError> {
        parse_entry(name, self.line, &self.header, &self.body)
    }

    /// Its keys as a level file, which is as damaged as the entry is.
    pub(crate) fn to_level_file(&self) -> String {
        format!("format = {FORMAT}\n{}", without_level_prefix(&self.body))
    }
}

/// Turns `[level.robot]` into `[      robot]`, which has the same length.
fn without_level_prefix(body: &str) -> String {
    let blank = |found: &Captures| format!("{}      ", &found[1]);
    regex!(r"(?m)^([ \t]*\[+)level\.").replace_all(body, blank).into()
}

fn parse_entry(name: &str, line: usize, header: &str, body: &str) -> Result<Document, ReadError> {
    // Blank lines give the text the line numbers that it has in the pack.
    let above = "\n".repeat(line - 1);
    let text = format!("{above}{header}\n{body}");
    let parse = || {
        if header.replace([' ', '\t'], "") != "[[level]]" {
            return Err(ParseError::new(
                0,
                tr!("error-not-a-level-line"),
                "`[[level]]`".to_owned(),
            ));
        }
        // It becomes a level file in which everything stays at its offset.
        let format = format!("format={FORMAT}");
        let file = format!("{format:0$}\n{1}", header.len(), without_level_prefix(body));
        refuse_bad_bytes(&file).and_then(|()| parse_playable(&file))
    };
    let place = |at| above.len() + at;
    let document = parse().map_err(|error| error.moved_to(place).locate(name, &text))?;
    Ok(Document { name: name.into(), text, ..document.moved_to(place) })
}

impl PackFile {
    /// The levels that are not damaged.
    pub(crate) fn levels(&self) -> impl Iterator<Item = &Arc<Level>> {
        self.entries.iter().flat_map(|entry| &entry.level)
    }

    /// The level that `case` picks, from 1. A pack of one level needs no choice.
    pub(super) fn pick(&self, name: &str, case: Option<usize>) -> Result<Document, ReadError> {
        let held = self.entries.len();
        let cause = match case.or((held == 1).then_some(1)) {
            Some(case) if (1..=held).contains(&case) => {
                return self.entries[case - 1].document(name);
            }
            _ if held == 0 => tr!("error-empty-pack").into(),
            Some(case) => tr!("error-no-such-case", case, held),
            None => tr!("error-pack-needs-case", held),
        };
        Err(ReadError::whole(name, cause))
    }
}

/// The text of a pack's file.
pub(crate) fn write_pack(pack: &PackFile) -> String {
    let mut text = format!("format = {FORMAT}\n");
    let keys =
        [("pack", Some(&pack.name)), ("author", pack.author.as_ref()), ("id", pack.id.as_ref())];
    for (key, value) in keys.into_iter().filter_map(|(key, value)| Some((key, value?))) {
        text += &format!("{key} = {}\n", escape_bad_bytes(&quoted(value)));
    }
    for PackEntry { header, comment, body, .. } in &pack.entries {
        let comment = comment.as_ref().map(|comment| format!(" # {comment}")).unwrap_or_default();
        text += &format!("\n{header}{comment}\n{body}");
    }
    text
}

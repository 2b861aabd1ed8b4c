//! The ways in: files, streams and pasted text from users.

use std::borrow::Cow;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use regex::regex;

use super::document::Document;
use super::error::ReadError;
use super::find::{find_each_code, find_input, find_pack};
use super::options::ReadOptions;
use super::pack_file::PackFile;
use crate::localization::tr;

/// The largest input, in bytes.
const MAX_BYTES: usize = 32 << 20;

/// What a user's text holds.
pub(crate) enum Contents {
    Input(Box<Document>),
    Pack(PackFile),
}

impl Contents {
    /// The one input. A pack of several levels is refused, in an error that calls it `name`.
    pub(crate) fn into_input(self, name: &str) -> Result<Document, ReadError> {
        match self {
            Self::Input(document) => Ok(*document),
            Self::Pack(pack) => pack.pick(name, None),
        }
    }
}

/// Reads a user's input in any of the formats, recognised by content. `name` is what errors call it.
pub(crate) fn read(
    name: &str,
    bytes: Vec<u8>,
    options: ReadOptions,
) -> Result<Document, ReadError> {
    read_contents(name, &bytes, options)?.into_input(name)
}

/// Like [`read`], but a pack is returned whole unless `options` picks one of its levels.
pub(crate) fn read_contents(
    name: &str,
    bytes: &[u8],
    options: ReadOptions,
) -> Result<Contents, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::whole(name, tr!("error-input-too-large")));
    }
    let (decoded, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    let text = with_plain_line_ends(decoded);
    let mut document = match find_pack(name, &text).transpose()? {
        Some(_) if options.has_poses() => {
            return Err(ReadError::whole(name, tr!("error-poses-not-taken")));
        }
        Some(pack) if options.case.is_none() => return Ok(Contents::Pack(pack)),
        Some(pack) => return Ok(Contents::Input(pack.pick(name, options.case)?.into())),
        None => find_input(name, &text, has_bad_bytes, options)?,
    };
    document.name = name.into();
    // Only an error about a move shows the text again, and a large map is not worth copying.
    if !document.moves.is_empty() {
        document.text = text.into_owned();
    }
    Ok(Contents::Input(document.into()))
}

/// Reads each level code of a text, but no more of them than a pack has room for.
pub(crate) fn read_codes(name: &str, bytes: &[u8]) -> Vec<Result<Document, ReadError>> {
    find_each_code(name, &with_plain_line_ends(encoding_rs::UTF_8.decode(bytes).0))
}

fn with_plain_line_ends(text: Cow<str>) -> Cow<str> {
    // These bytes begin the other line ends in UTF-8.
    if memchr::memchr3(b'\r', 0xc2, 0xe2, text.as_bytes()).is_none() {
        return text;
    }
    regex!(r"\r\n?|[\u{85}\u{2028}\u{2029}]").replace_all(&text, "\n").into_owned().into()
}

/// The bytes of a stream, but never many more of them than the limit.
pub(crate) fn stream_bytes(name: &str, stream: impl Read) -> Result<Vec<u8>, ReadError> {
    // Pages that are never filled cost nothing, and a buffer that never grows is never copied.
    let mut bytes = Vec::with_capacity(MAX_BYTES + 1);
    match stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes) {
        Ok(_) => Ok(bytes),
        Err(error) => Err(ReadError::whole(name, tr!("error-cannot-read", error))),
    }
}

pub(crate) fn read_file(path: &Path, options: ReadOptions) -> Result<Document, ReadError> {
    read(&path.display().to_string(), file_bytes(path)?, options)
}

pub(crate) fn file_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let name = path.display().to_string();
    let cause = match File::open(path) {
        _ if path.is_dir() => tr!("error-is-a-folder").into(),
        Ok(file) => return stream_bytes(&name, file),
        Err(error) if error.kind() == ErrorKind::NotFound => tr!("error-no-such-file").into(),
        Err(error) => tr!("error-cannot-open", error),
    };
    Err(ReadError::whole(&name, cause))
}

/// Reads a user's text that is already in memory, for tests and benchmarks.
#[cfg(any(test, feature = "internals"))]
pub(crate) fn read_text(name: &str, text: &str) -> Result<Document, ReadError> {
    read(name, text.into(), ReadOptions::default())
}

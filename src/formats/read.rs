//! The one way in for every file, stream and pasted text.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use super::document::{Document, Parsed};
use super::envelope::{self, Format};
use super::error::{Fault, ReadError, Source};
use super::moving_ai::{self, Trip};
use super::{contest, decode, level_file, scan};

/// The largest input, in bytes.
const MAX_BYTES: usize = 32 << 20;

/// Reads any of the formats, recognised by content. `name` is what errors call the input.
pub(crate) fn read(name: &str, bytes: Vec<u8>, trip: Trip) -> Result<Document, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::whole(name, "the input is larger than the limit of 32 MiB"));
    }
    // A title may begin as a picture does, so this only gives a refusal better words.
    let picture = infer::is_image(&bytes).then(|| {
        ReadError::whole(
            name,
            "this is a picture, not text; copy the input itself into a text file",
        )
    });
    let refuse = |error| picture.clone().unwrap_or(error);
    let text = decode::to_text(bytes).map_err(|cause| refuse(ReadError::whole(name, cause)))?;
    let mut source = Source { name: name.to_owned(), text };
    let (format, body) =
        envelope::open(&source.text).map_err(|fault| refuse(source.locate(fault)))?;
    if format != Format::MovingAi && trip.is_given() {
        return Err(ReadError::whole(
            name,
            "--from and --to are for Moving AI maps, and this is not one",
        ));
    }
    let parsed: Result<Parsed, Fault> = match format {
        Format::Contest => contest::read(scan::Span::of(&source.text, body)),
        Format::MovingAi => moving_ai::read(scan::Span::of(&source.text, body), trip),
        Format::LevelFile => {
            source.text =
                level_file::plain_toml(&source.text, body).map_err(|fault| source.locate(fault))?;
            level_file::read(&source.text)
        }
    };
    let Parsed { level, moves, moves_at, level_format } =
        parsed.map_err(|fault| source.locate(fault))?;
    Ok(Document { level, moves, level_format, source, moves_at })
}

/// Reads a stream, but never much more of it than the limit.
pub(crate) fn read_stream(
    name: &str,
    stream: impl Read,
    trip: Trip,
) -> Result<Document, ReadError> {
    // Pages that are never filled cost nothing, and a buffer that never grows is never copied.
    let mut bytes: Vec<u8> = Vec::with_capacity(MAX_BYTES + 1);
    match stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes) {
        Ok(_) => read(name, bytes, trip),
        Err(error) => Err(ReadError::whole(name, format!("it cannot be read: {error}"))),
    }
}

pub(crate) fn read_file(path: &Path, trip: Trip) -> Result<Document, ReadError> {
    let name: String = path.display().to_string();
    if path.is_dir() {
        return Err(ReadError::whole(&name, "this is a folder; name a file in it"));
    }
    match File::open(path) {
        Ok(file) => read_stream(&name, file, trip),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(ReadError::whole(&name, "there is no such file"))
        }
        Err(error) => Err(ReadError::whole(&name, format!("it cannot be opened: {error}"))),
    }
}

/// Reads text that is already in memory.
pub(crate) fn read_text(name: &str, text: &str) -> Result<Document, ReadError> {
    read(name, text.into(), Trip::default())
}

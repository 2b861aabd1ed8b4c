//! Text to levels and back. Every command and the window read through [`read`].

mod contest;
mod decode;
mod envelope;
mod error;
mod grid;
mod level_file;
mod moving_ai;
mod scan;
#[cfg(test)]
mod tests;
mod write;

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use crate::rules::{Keypad, Level, Refusal};
use envelope::Format;
pub(crate) use error::ReadError;
use error::{Fault, Source};
pub(crate) use moving_ai::{Trip, parse_pose};
pub(crate) use write::{Problem, write_contest, write_level, write_map};

/// The largest input, in bytes.
const MAX_BYTES: usize = 32 << 20;

/// A level and the moves that came with it.
#[derive(Debug)]
pub(crate) struct Document {
    pub(crate) level: Level,
    pub(crate) moves: Vec<Keypad>,
    /// Whether it was a level file, and not one of the formats from elsewhere.
    pub(crate) is_level_file: bool,
    source: Source,
    /// Where in the source the moves begin.
    moves_at: usize,
}

impl Document {
    /// The level, called by its file's name if it has none of its own.
    pub(crate) fn into_named_level(self) -> Level {
        let file = Path::new(&self.source.name)
            .file_name()
            .map(|name| name.to_string_lossy().into_owned());
        Level { name: self.level.name.or(file), ..self.level }
    }

    /// The error for the move at `index`, which the game reached and refused.
    pub(crate) fn refused(&self, index: usize, refusal: Refusal) -> ReadError {
        let rest = scan::Span::from(&self.source.text, self.moves_at);
        let mut digits = rest.symbols().filter(|(_, symbol)| symbol.is_ascii_digit());
        let at: usize = digits.nth(index).map_or(self.moves_at, |(at, _)| at);
        let cause: String = format!("move {} {refusal}", index + 1);
        self.source.locate(Fault::new(at, cause, "a step onto free floor, or 5 to stay"))
    }
}

/// What each format's reader finds.
struct Parsed {
    level: Level,
    moves: Vec<Keypad>,
    moves_at: usize,
}

impl From<Level> for Parsed {
    fn from(level: Level) -> Self {
        Self { level, moves: Vec::new(), moves_at: 0 }
    }
}

/// Reads any of the formats, recognised by content. `name` is what errors call the input.
pub(crate) fn read(name: &str, bytes: Vec<u8>, trip: Trip) -> Result<Document, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::whole(name, "the input is larger than the limit of 32 MiB"));
    }
    let text: String = decode::to_text(bytes).map_err(|cause| ReadError::whole(name, cause))?;
    let mut source = Source { name: name.to_owned(), text };
    let (format, body) = envelope::open(&source.text).map_err(|fault| source.locate(fault))?;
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
    let Parsed { level, moves, moves_at } = parsed.map_err(|fault| source.locate(fault))?;
    Ok(Document { level, moves, is_level_file: format == Format::LevelFile, source, moves_at })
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

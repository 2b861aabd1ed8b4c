//! The one way in for every file, stream and pasted text.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use super::document::{Document, Parsed};
use super::error::{Fault, ReadError, Source};
use super::inputs::Inputs;
use super::options::ReadOptions;
use super::scan::Span;
use super::{code, decode, keyed, maze, pasted, quoting};
use crate::words::{Phrase, say};

const FORMATS: Phrase = say!("error-input-8972-or");

/// The largest input, in bytes.
const MAX_BYTES: usize = 32 << 20;

/// Reads any of the formats, recognised by content. `name` is what errors call the input.
pub(crate) fn read(
    name: &str,
    bytes: Vec<u8>,
    options: ReadOptions,
) -> Result<Document, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::whole(name, say!("error-input-larger-than")));
    }
    // A title may begin as a picture does, so this only gives a refusal better words.
    let picture =
        infer::is_image(&bytes).then(|| ReadError::whole(name, say!("error-picture-not-text")));
    let refuse = |error| picture.clone().unwrap_or(error);
    let text = decode::to_text(bytes).map_err(|cause| refuse(ReadError::whole(name, cause)))?;
    let mut source = Source { name: name.to_owned(), text };
    quoting::unquote(&mut source.text);
    let (takes_poses, inputs) =
        find_inputs(&source.text, options).map_err(|fault| refuse(source.locate(fault)))?;
    let is_clear = inputs.starts.len() == 1 || options.case.is_some();
    let Some(parsed) = inputs.chosen.filter(|_| is_clear) else {
        return Err(source.ask_which(&inputs.starts, options.case));
    };
    if options.has_poses() && !takes_poses {
        let cause = say!("error-from-are-for");
        return Err(ReadError::whole(name, cause));
    }
    let Parsed { level, moves, moves_at, level_format, pasted_answer } =
        parsed.map_err(|fault| source.locate(fault))?;
    Ok(Document { level, moves, level_format, pasted_answer, source, moves_at })
}

/// The inputs of the first format that reads the text, or else of the first that recognises it, and
/// whether that format takes poses. What surrounds an input can look like another, so each has its try.
fn find_inputs(text: &str, options: ReadOptions) -> Result<(bool, Inputs), Fault> {
    type Reader = fn(&str, ReadOptions, &mut Inputs);
    const READERS: [(Reader, bool); 5] = [
        (keyed::find_level_files, false),
        (keyed::find_maps, true),
        (pasted::find_contest_inputs, false),
        (code::find_codes, false),
        (maze::find_mazes, true),
    ];
    let mut recognised = None;
    for (reader, takes_poses) in READERS {
        // A damaged input of another format must not pass for a maze, as its rows alone would.
        if recognised.is_some() && takes_poses {
            continue;
        }
        let mut inputs = Inputs::wanting(options.case);
        reader(text, options, &mut inputs);
        if inputs.are_readable() {
            return Ok((takes_poses, inputs));
        } else if !inputs.starts.is_empty() {
            recognised.get_or_insert((takes_poses, inputs));
        }
    }
    recognised.ok_or_else(|| match Span::from(text, 0).first_symbol() {
        None => Fault::new(0, say!("error-input-empty"), FORMATS),
        Some((first, _)) => pasted::explain_near_miss(text)
            .unwrap_or_else(|| Fault::new(first, say!("error-none-known-formats"), FORMATS)),
    })
}

/// Reads a stream, but never much more of it than the limit.
pub(crate) fn read_stream(
    name: &str,
    stream: impl Read,
    options: ReadOptions,
) -> Result<Document, ReadError> {
    // Pages that are never filled cost nothing, and a buffer that never grows is never copied.
    let mut bytes: Vec<u8> = Vec::with_capacity(MAX_BYTES + 1);
    match stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes) {
        Ok(_) => read(name, bytes, options),
        Err(error) => Err(ReadError::whole(name, say!("error-cannot-be-read", error))),
    }
}

pub(crate) fn read_file(path: &Path, options: ReadOptions) -> Result<Document, ReadError> {
    let name: String = path.display().to_string();
    if path.is_dir() {
        return Err(ReadError::whole(&name, say!("error-folder-name-file")));
    }
    match File::open(path) {
        Ok(file) => read_stream(&name, file, options),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(ReadError::whole(&name, say!("error-there-no-such")))
        }
        Err(error) => Err(ReadError::whole(&name, say!("error-cannot-be-opened", error))),
    }
}

/// Reads text that is already in memory.
pub(crate) fn read_text(name: &str, text: &str) -> Result<Document, ReadError> {
    read(name, text.into(), ReadOptions::default())
}

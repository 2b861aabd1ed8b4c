//! Reads the file that a command names, or standard input.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::args::InputArgs;
use crate::formats::{self, Contents, Document, ReadError, ReadOptions};
use crate::localization::{ToLocalizedText, tr};

pub(super) fn read_input(input: &InputArgs) -> Result<Document, ReadError> {
    read(path_of(input), input.reading.options())
}

/// For the commands that ignore the moves. It accepts a text in which it is unclear where the moves
/// end.
pub(super) fn read_without_moves(input: &InputArgs) -> Result<Document, ReadError> {
    read(path_of(input), ReadOptions { ignores_moves: true, ..input.reading.options() })
}

/// Like [`read_without_moves`], but a pack is returned whole. It comes with what errors call it.
pub(super) fn read_level_or_pack(input: &InputArgs) -> Result<(String, Contents), ReadError> {
    let (name, bytes) = load(path_of(input))?;
    let options = ReadOptions { ignores_moves: true, ..input.reading.options() };
    formats::read_contents(&name, &bytes, options).map(|contents| (name, contents))
}

fn path_of(input: &InputArgs) -> &Path {
    input.file.as_deref().unwrap_or(Path::new("-"))
}

pub(super) fn read(path: &Path, options: ReadOptions) -> Result<Document, ReadError> {
    let (name, bytes) = load(path)?;
    formats::read(&name, bytes, options)
}

/// What errors call the input, and its bytes.
pub(super) fn load(path: &Path) -> Result<(String, Vec<u8>), ReadError> {
    // A level code, which is a whole level packed into one word, may stand in the place of a file.
    if let Some(code) =
        path.to_str().filter(|text| formats::contains_level_code(text) && !path.exists())
    {
        return Ok((tr!("name-level-code").to_text().english(), code.into()));
    }
    if path != Path::new("-") {
        return Ok((path.display().to_string(), formats::file_bytes(path)?));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        let _ = writeln!(
            io::stderr(),
            "Waiting for input: type or paste it, then press {end} on a new line."
        );
    }
    let name = tr!("name-standard-input").to_text().english();
    let bytes = formats::stream_bytes(&name, io::stdin().lock())?;
    Ok((name, bytes))
}

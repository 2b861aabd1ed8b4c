//! Reads the file that a command names, or standard input.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::args::InputArgs;
use crate::formats::{self, Document, ReadError, ReadOptions};

pub(super) fn read_input(input: &InputArgs) -> Result<Document, ReadError> {
    read(path_of(input), input.reading.options())
}

/// For the commands that ignore the moves. It accepts a text in which it is unclear where the moves
/// end.
pub(super) fn read_without_moves(input: &InputArgs) -> Result<Document, ReadError> {
    read(path_of(input), ReadOptions { ignores_moves: true, ..input.reading.options() })
}

fn path_of(input: &InputArgs) -> &Path {
    input.file.as_deref().unwrap_or(Path::new("-"))
}

pub(super) fn read(path: &Path, options: ReadOptions) -> Result<Document, ReadError> {
    // A level code, which is a whole level packed into one word, may stand in the place of a file.
    if let Some(code) =
        path.to_str().filter(|text| formats::contains_level_code(text) && !path.exists())
    {
        return formats::read("the level code", code.into(), options);
    }
    if path != Path::new("-") {
        return formats::read_file(path, options);
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        let _ = writeln!(
            io::stderr(),
            "Waiting for input: type or paste it, then press {end} on a new line."
        );
    }
    formats::read_stream("standard input", io::stdin().lock(), options)
}

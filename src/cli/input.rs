//! Reads the file that a command names, or standard input.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::args::Input;
use crate::formats::{self, Document, ReadError, Trip};

pub(super) fn read_input(input: &Input) -> Result<Document, ReadError> {
    read(input.file.as_deref().unwrap_or(Path::new("-")), input.poses.trip(false))
}

pub(super) fn read(path: &Path, trip: Trip) -> Result<Document, ReadError> {
    if path != Path::new("-") {
        return formats::read_file(path, trip);
    }
    if io::stdin().is_terminal() {
        let end: &str = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        let _ = writeln!(
            io::stderr(),
            "Waiting for input: type or paste it, then press {end} on a new line."
        );
    }
    formats::read_stream("standard input", io::stdin().lock(), trip)
}

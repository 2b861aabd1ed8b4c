//! The ways in which a command ends badly.

use std::io;

use thiserror::Error;

use crate::formats::ReadError;

/// Why a command did not succeed. `cli::run` turns it into a message and an exit status.
#[derive(Debug, Error)]
pub(super) enum Failure {
    #[error("{0}")]
    BadInput(#[from] ReadError),
    #[error("the search ran out of its budget; --max-states sets another")]
    OutOfBudget,
    #[error("{0}")]
    Usage(String),
    /// `check` found an input on which the solution fails, and has printed it.
    #[error("the solution fails")]
    SolutionFails,
    /// A signal ended the command. This is its number.
    #[error("interrupted")]
    Interrupted(u8),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

/// Takes it as no error that whoever read the output has seen enough, as in `trace | head`.
pub(super) fn allow_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    written.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

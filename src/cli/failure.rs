//! The ways in which a command ends badly.

use std::io;

use thiserror::Error;

use crate::formats::ReadError;

/// Why a command has no answer.
#[derive(Debug, Error)]
pub(super) enum Failure {
    #[error("{0}")]
    BadInput(#[from] ReadError),
    #[error("the search ran out of its budget; --max-states sets another")]
    Unknown,
    #[error("{0}")]
    Usage(String),
    /// `check` has said all that there is to say.
    #[error("the solution fails")]
    Found,
    #[error("interrupted")]
    Interrupted,
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

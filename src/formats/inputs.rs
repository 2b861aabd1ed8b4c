//! The inputs that one reader finds in a text. Only the one that is asked for is kept.

use super::document::Parsed;
use super::error::Fault;

/// A text of more is not searched further.
const MOST_INPUTS: usize = 10_000;

pub(super) struct Inputs {
    /// Where each begins.
    pub(super) starts: Vec<usize>,
    wanted: usize,
    pub(super) chosen: Option<Result<Parsed, Fault>>,
}

impl Inputs {
    /// `case` counts from 1.
    pub(super) fn wanting(case: Option<usize>) -> Self {
        Self { starts: Vec::new(), wanted: case.unwrap_or(1), chosen: None }
    }

    /// Counts an input, and reads it if it is the one.
    pub(super) fn add(&mut self, start: usize, read: impl FnOnce() -> Result<Parsed, Fault>) {
        self.starts.push(start);
        if self.starts.len() == self.wanted {
            self.chosen = Some(read());
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.starts.len() >= MOST_INPUTS
    }

    pub(super) fn are_readable(&self) -> bool {
        matches!(self.chosen, Some(Ok(_))) || (self.chosen.is_none() && !self.starts.is_empty())
    }
}

//! What reading gives.

use std::path::Path;

use super::error::{Fault, ReadError, Source};
use super::scan;
use crate::rules::{Keypad, Level, Refusal};
use crate::words::say;

/// A level and the moves that came with it.
#[derive(Debug)]
pub(crate) struct Document {
    pub(crate) level: Level,
    pub(crate) moves: Vec<Keypad>,
    /// The version that it declares, if it is a level file and not one of the formats from elsewhere.
    pub(crate) level_format: Option<i64>,
    /// What stood after a contest input and looks like its answer, as `judge` would print it.
    pub(crate) pasted_answer: Option<String>,
    pub(super) source: Source,
    /// Where in the source the moves begin.
    pub(super) moves_at: usize,
}

impl Document {
    /// The level's name, or else its file's.
    pub(crate) fn title(&self) -> Option<String> {
        let file = Path::new(&self.source.name)
            .file_name()
            .map(|name| name.to_string_lossy().into_owned());
        self.level.name.clone().or(file)
    }

    pub(crate) fn into_named_level(self) -> Level {
        Level { name: self.title(), ..self.level }
    }

    /// An error about the input as a whole.
    pub(crate) fn refused_whole(&self, cause: &str) -> ReadError {
        ReadError::whole(&self.source.name, cause)
    }

    /// The error for the move at `index`, which the game reached and refused.
    pub(crate) fn refused(&self, index: usize, refusal: Refusal) -> ReadError {
        let rest = scan::Span::from(&self.source.text, self.moves_at);
        let mut digits = rest.symbols().filter(|(_, symbol)| symbol.is_ascii_digit());
        let at: usize = digits.nth(index).map_or(self.moves_at, |(at, _)| at);
        let cause = refusal.of_move(index + 1);
        let expected = match self.level.start.player {
            Some(_) => say!("error-step-onto-free"),
            None => say!("error-go-over-free"),
        };
        self.source.locate(Fault::new(at, cause, expected))
    }
}

/// What each format's reader finds.
pub(super) struct Parsed {
    pub(super) level: Level,
    pub(super) moves: Vec<Keypad>,
    pub(super) moves_at: usize,
    pub(super) level_format: Option<i64>,
    pub(super) pasted_answer: Option<String>,
}

impl From<Level> for Parsed {
    fn from(level: Level) -> Self {
        Self { level, moves: Vec::new(), moves_at: 0, level_format: None, pasted_answer: None }
    }
}

//! What reading gives.

use std::path::Path;

use super::error::{ParseError, ReadError};
use super::grid::parse_moves;
use super::span::Span;
use crate::localization::tr;
use crate::rules::{Keypad, Level, Refusal, RobotCommand};

/// A level and the moves that came with it.
#[derive(Debug)]
pub(crate) struct Document {
    pub(crate) level: Level,
    pub(crate) moves: Vec<Keypad>,
    /// What stood after a contest input and looks like its answer, as `judge` would print it.
    pub(crate) pasted_answer: Option<String>,
    /// The offset of each move in `text`.
    pub(super) move_offsets: Vec<u32>,
    /// What messages call the text.
    pub(super) name: String,
    pub(super) text: String,
}

impl Document {
    /// A document without moves. It gets its name and its text when the reading is done.
    pub(super) fn new(level: Level) -> Self {
        Self {
            level,
            moves: Vec::new(),
            pasted_answer: None,
            move_offsets: Vec::new(),
            name: String::new(),
            text: String::new(),
        }
    }

    /// A document with all of `digits` as its moves. Without a player they are the robot's commands.
    pub(super) fn with_moves(level: Level, digits: Span) -> Result<Self, ParseError> {
        let (moves, move_offsets) = parse_moves(digits)?;
        let is_wrong =
            |&key: &_| level.start.player.is_none() && RobotCommand::from_key(key).is_none();
        let Some(index) = moves.iter().position(is_wrong) else {
            return Ok(Self { moves, move_offsets, ..Self::new(level) });
        };
        let cause = tr!("error-not-a-command", number = index + 1);
        Err(ParseError::new(move_offsets[index] as usize, cause, tr!("expected-command")))
    }

    /// Changes the offsets to those of another text.
    pub(super) fn moved_to(mut self, place: impl Fn(usize) -> usize) -> Self {
        self.move_offsets.iter_mut().for_each(|at| *at = place(*at as usize) as u32);
        self
    }

    /// The level's name, or else its file's.
    pub(crate) fn title(&self) -> Option<String> {
        let file = Path::new(&self.name).file_name().map(|name| name.to_string_lossy().into());
        self.level.name.clone().or(file)
    }

    pub(crate) fn into_named_level(self) -> Level {
        Level { name: self.title(), ..self.level }
    }

    /// An error about the input as a whole.
    pub(crate) fn refused_whole(&self, cause: &str) -> ReadError {
        ReadError::whole(&self.name, cause)
    }

    /// The error for the move at `index`, which the game reached and refused.
    pub(crate) fn refused(&self, index: usize, refusal: Refusal) -> ReadError {
        let at = self.move_offsets.get(index).map_or(0, |&at| at as usize);
        let expected = match self.level.start.player {
            Some(_) => tr!("expected-free-step"),
            None => tr!("expected-free-command"),
        };
        ParseError::new(at, refusal.numbered_message(index + 1), expected)
            .locate(&self.name, &self.text)
    }
}

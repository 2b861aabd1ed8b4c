//! One event for each screen, which opens that screen.

use std::sync::Arc;

use bevy::prelude::*;

use super::replay::Replay;
use crate::arcade::Variant;
use crate::check::{CheckFinding, PupilWork};
use crate::formats::{Document, ReadError};
use crate::game::levels::LevelWithOrigin;
use crate::rules::{Keypad, Level};
use crate::sim::Order;
use crate::storage::{LevelFile, SavedRun};

/// Opens the title screen.
#[derive(Event, Clone)]
pub(crate) struct OpenTitle;

/// Opens a level to be played.
#[derive(Event, Clone)]
pub(crate) struct OpenLevel {
    pub(crate) level: LevelWithOrigin,
    /// Whether to start at turn 0 even if an attempt is saved. That attempt stays saved until the
    /// first move, and is then discarded.
    pub(crate) from_start: bool,
}

impl OpenLevel {
    /// Opens the level where the player left it.
    pub(crate) fn new(level: LevelWithOrigin) -> Self {
        Self { level, from_start: false }
    }
}

/// Opens Arcade.
#[derive(Event, Clone)]
pub(crate) struct OpenArcade {
    /// The run so far.
    pub(crate) run: SavedRun,
    /// The run's key among the unfinished work. A new run has none yet.
    pub(crate) key: Option<String>,
    /// Whether the autoplayer plays from the start.
    pub(crate) autoplay: bool,
}

impl OpenArcade {
    pub(crate) fn new_run(game: Variant, seed: String, rush: bool) -> Self {
        let run = SavedRun { game, seed, rush, aided: false, actions: String::new() };
        Self { run, key: None, autoplay: false }
    }

    /// Lets the autoplayer play, which counts as help.
    pub(crate) fn with_autoplay(mut self) -> Self {
        self.autoplay = true;
        self.run.aided = true;
        self
    }
}

/// Opens the screen that shows the robot's autopilot or a replay.
#[derive(Event, Clone)]
pub(crate) enum OpenWatch {
    /// The autopilot as a show, maze after maze and without its instruments.
    Show,
    /// The autopilot in the game's first maze. A tour is a show that ends when any key is pressed.
    FirstMaze { tour: bool },
    /// The autopilot in a level that holds only a robot and walls.
    Maze(LevelWithOrigin),
    /// Such a level, with what a student's program made of it.
    PupilMaze(LevelWithOrigin, PupilWork),
    /// The moves of an input of problem 8972, with what `check` found on it.
    PupilGame(Arc<Replay>, Arc<CheckFinding>),
    /// The moves of a file, paused at the start.
    File(Arc<Replay>),
    /// The moves of a level's record, as keypad digits.
    Record { level: LevelWithOrigin, moves: String },
    /// Every wave of a run of Arcade.
    Run(SavedRun),
}

impl OpenWatch {
    /// Replays a file's moves, or shows its robot's autopilot if it has none.
    ///
    /// A refused move is an error here, unless the replay is so long that it is checked in the
    /// background. Then the window reports it.
    pub(crate) fn document(document: Document) -> Result<Self, ReadError> {
        let level = Level { name: document.title(), ..document.level.clone() };
        if document.moves.is_empty() && level.start.robot.is_some() {
            return Ok(Self::Maze(LevelWithOrigin::from_file(level.robot_alone())));
        }
        let orders = document.moves.iter().filter_map(|&key| Order::for_key(&level, key)).collect();
        let explain = move |index, refusal| document.refused(index, refusal);
        let replay = Replay::new(LevelWithOrigin::from_file(level), orders, explain);
        match replay.result.result().and_then(|result| result.refused.clone()) {
            Some(error) => Err(error),
            None => Ok(Self::File(replay.into())),
        }
    }
}

/// Opens the editor. If that would replace a draft which is not saved, the editor asks first.
#[derive(Event, Clone)]
pub(crate) enum OpenEditor {
    /// With the draft that it had.
    CurrentDraft,
    /// With the draft that it had, which takes the walls, the robot and the dock of `maze`. That
    /// is the autopilot's copy of the draft, and has this `key` among the unfinished work.
    Redrawn { maze: Arc<Level>, key: String },
    /// With the unfinished draft that has this key.
    UnfinishedDraft(String),
    /// With this level as a new draft.
    Level {
        level: Arc<Level>,
        /// The file that the level was read from.
        file: Option<LevelFile>,
        /// The moves that came with the level, which an export as contest input keeps.
        moves: Arc<[Keypad]>,
    },
}

impl OpenEditor {
    /// Edits a level that has no file of its own.
    pub(crate) fn copy_of(level: Arc<Level>, moves: Vec<Keypad>) -> Self {
        Self::Level { level, file: None, moves: moves.into() }
    }
}

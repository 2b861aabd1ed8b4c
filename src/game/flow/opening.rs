//! What to put on the board, whether the command line, a menu or a dropped file asks for it.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::reel::Reel;
use crate::arcade::Variant;
use crate::formats::{Document, ReadError, write_level};
use crate::rules::{Keypad, Level};
use crate::search::{self, LevelId, stable_hash};
use crate::sim::Order;
use crate::storage::{KeptRun, SavedDraft, SavedLevel, SavedRun};

/// The event that changes the screen. Each screen observes it for its own kinds.
#[derive(Event, Clone)]
pub(crate) enum Opening {
    Title,
    /// The title, and then this file as if it were dropped on it.
    File(PathBuf),
    /// The next level of the campaign that is not won yet.
    Campaign,
    /// The level of the campaign with this index.
    Stage(usize),
    /// `key` is the level's name in the records.
    Play {
        level: Arc<Level>,
        key: String,
    },
    /// The same from its start, even if an attempt is kept. That stays until a move is made.
    PlayAfresh {
        level: Arc<Level>,
        key: String,
    },
    /// The editor's level, to be played without a record.
    Trial(Arc<Level>),
    ResumeLevel(SavedLevel),
    BuiltInMaze,
    /// Maze after maze, until a key is pressed.
    Tour,
    Autopilot(Arc<Level>),
    /// A file's moves. They wait to be stepped through.
    Replay(Arc<[Reel]>),
    /// A level's record, which plays at once.
    Record {
        level: Arc<Level>,
        moves: String,
    },
    Arcade {
        game: Variant,
        seed: String,
        rush: bool,
        autoplay: bool,
    },
    ResumeRun(KeptRun),
    WatchRun(SavedRun),
    /// The editor, with the draft that it had.
    Editor,
    ResumeDraft(SavedDraft),
    /// The editor, on another level. Saving will go to `path`, or else to a new file. An export keeps `moves`.
    Edit {
        level: Arc<Level>,
        path: Option<PathBuf>,
        moves: Arc<[Keypad]>,
    },
}

impl Opening {
    pub(crate) fn generated(id: &LevelId) -> Self {
        Self::by_id(id, search::generate(id).into())
    }

    pub(super) fn by_id(id: &LevelId, level: Arc<Level>) -> Self {
        Self::Play { level, key: format!("id/{id}") }
    }

    pub(crate) fn afresh(self) -> Self {
        if let Self::Play { level, key } = self { Self::PlayAfresh { level, key } } else { self }
    }

    pub(crate) fn play(document: Document) -> Self {
        Self::play_by_content(document.into_named_level().into())
    }

    /// Plays a level that is known by nothing but its content.
    pub(in crate::game) fn play_by_content(level: Arc<Level>) -> Self {
        let bare = level.bare();
        Self::Play { level, key: format!("board/{:016x}", stable_hash(&write_level(&bare, None))) }
    }

    /// Replays a file's moves, or else shows its robot alone, among the walls. A refused move is an error here,
    /// unless the replay is so long that it is found only once the window shows.
    pub(crate) fn watch(document: Document) -> Result<Self, ReadError> {
        if document.moves.is_empty() && document.level.start.robot.is_some() {
            return Ok(Self::autopilot(document.into_named_level()));
        }
        let level = Level { name: document.title(), ..document.level.clone() };
        let orders = document.moves.iter().filter_map(|&key| Order::for_key(&level, key)).collect();
        let reel = Reel::new(level.into(), orders, move |index, why| document.refused(index, why));
        match reel.run_through.result().and_then(|done| done.refused.clone()) {
            Some(error) => Err(error),
            None => Ok(Self::Replay([reel].into())),
        }
    }

    /// Whichever of playing and watching suits the file.
    pub(super) fn suited_to(document: Document) -> Result<Self, ReadError> {
        if document.moves.is_empty() && document.level.start.player.is_some() {
            Ok(Self::play(document))
        } else {
            Self::watch(document)
        }
    }

    pub(super) fn edit(document: Document, path: Option<PathBuf>) -> Self {
        // Saving over a replay or a file in another format would lose what a level file does not hold.
        let path = path.filter(|_| document.level_format.is_some() && document.moves.is_empty());
        Self::Edit { level: document.level.into(), path, moves: document.moves.into() }
    }

    /// Edits a level that has no file of its own.
    pub(in crate::game) fn edit_copy(level: Arc<Level>, moves: Vec<Keypad>) -> Self {
        Self::Edit { level, path: None, moves: moves.into() }
    }

    pub(in crate::game) fn autopilot(level: Level) -> Self {
        Self::Autopilot(level.robot_alone().into())
    }
}

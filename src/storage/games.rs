//! The games in hand: one level and one Arcade run.

use std::sync::Arc;

use bevy::prelude::Resource;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Stored;
use crate::arcade::Action;
use crate::formats;
use crate::rules::Keypad;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Games {
    /// Whether the run was played later than the level.
    pub(crate) run_is_latest: bool,
    pub(crate) level: Option<SavedLevel>,
    pub(crate) run: Option<SavedRun>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedLevel {
    /// Its name in [`super::Progress`].
    pub(crate) key: String,
    /// Every key played, also those that were undone and can be redone.
    pub(crate) moves: String,
    /// How many of them stand.
    pub(crate) turn: usize,
    pub(crate) aided: bool,
    /// The level file. It is shared, so that a turn does not copy the board.
    #[serde(serialize_with = "write_shared", deserialize_with = "read_shared")]
    pub(crate) file: Arc<str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    pub(crate) seed: String,
    pub(crate) rush: bool,
    pub(crate) aided: bool,
    /// One [`Action::symbol`] a turn.
    pub(crate) actions: String,
}

impl Stored for Games {
    const FILE: &str = "games.toml";

    fn check(&self) -> Result<(), String> {
        if let Some(level) = &self.level {
            formats::read_text("its level", &level.file).map_err(|_| "its level cannot be read")?;
            if level.turn > level.moves.len()
                || !level.moves.chars().all(|digit| Keypad::from_digit(digit).is_some())
            {
                return Err("its moves cannot be read".into());
            }
        }
        match &self.run {
            Some(run)
                if !run.actions.chars().all(|symbol| Action::from_symbol(symbol).is_some()) =>
            {
                Err("its run cannot be read".into())
            }
            _ => Ok(()),
        }
    }
}

fn write_shared<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(text)
}

fn read_shared<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<str>, D::Error> {
    String::deserialize(deserializer).map(Arc::from)
}

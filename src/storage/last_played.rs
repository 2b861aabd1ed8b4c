//! The game that "Continue" goes back to.

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::stored::Stored;

/// The level or the run of Arcade that was on the board last.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LastPlayed {
    /// The level's record key, or the run's key. It is empty before the first game.
    pub(crate) key: String,
    /// The level's name, so that the title screen need not read the level.
    pub(crate) name: Option<String>,
    /// Whether it is a level that was left before it was won, even if no move was made.
    pub(crate) is_unfinished_level: bool,
}

impl Stored for LastPlayed {
    const FILE: &str = "last-played.toml";
}

//! What the player has chosen.

use std::collections::BTreeMap;

use bevy::prelude::{KeyCode, Resource};
use serde::{Deserialize, Serialize};

use super::Stored;
use crate::words::{Words, say};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// From 0 to 10.
    pub(crate) volume: u8,
    /// The same for the music.
    pub(crate) music: u8,
    pub(crate) muted: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) full_screen: bool,
    pub(crate) mark_losing_moves: bool,
    pub(crate) show_next_steps: bool,
    pub(crate) preview_moves: bool,
    pub(crate) dead_end_notice: bool,
    /// In Arcade, whether a move that loses at once is refused.
    pub(crate) move_guard: bool,
    pub(crate) all_worlds_open: bool,
    /// A folder of `assets/languages`. `None` follows the system.
    pub(crate) language: Option<String>,
    /// In percent.
    pub(crate) text_size: u8,
    pub(crate) high_contrast: bool,
    /// The keys of each control, by physical place. A control that is not listed has its default.
    pub(crate) keys: BTreeMap<String, Vec<KeyCode>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 7,
            music: 5,
            language: None,
            text_size: 100,
            high_contrast: false,
            all_worlds_open: false,
            muted: false,
            reduced_motion: false,
            full_screen: false,
            mark_losing_moves: true,
            show_next_steps: true,
            preview_moves: true,
            dead_end_notice: true,
            move_guard: true,
            keys: BTreeMap::new(),
        }
    }
}

impl Stored for Settings {
    const FILE: &str = "settings.toml";
    const FORMAT: i64 = 2;

    fn check(&self) -> Result<(), Words> {
        if self.volume.max(self.music) <= 10 {
            Ok(())
        } else {
            Err(say!("saves-volume-not-from").into())
        }
    }
}

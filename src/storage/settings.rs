//! What the player has chosen.

use std::collections::BTreeMap;

use bevy::prelude::{KeyCode, Resource};
use serde::{Deserialize, Serialize};

use super::data_folder::from_toml;
use super::stored::Stored;
use crate::localization::{LocalizedText, tr};

/// The player's settings. The fields' names are the keys of `settings.toml`.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// The volume of sound effects, from 0 to [`Settings::MAX_VOLUME`].
    pub(crate) volume: u8,
    /// The volume of the music, on the same scale.
    pub(crate) music: u8,
    pub(crate) muted: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) full_screen: bool,
    /// Whether every level shows the keypad and the robot's commands, and not only the first few.
    pub(crate) show_keypad: bool,
    /// Whether the moves that lose at once are marked on the board.
    pub(crate) mark_losing_moves: bool,
    /// Whether the board shows where the other pieces will step next.
    pub(crate) show_next_steps: bool,
    /// Whether the board previews the move that the mouse or a gamepad points at.
    pub(crate) preview_moves: bool,
    /// Whether the game says so when a level can no longer be won.
    pub(crate) dead_end_notice: bool,
    /// In Arcade, whether a move that loses at once is refused.
    pub(crate) move_guard: bool,
    /// In Arcade, whether the whole board is shown, and not the part around the player.
    pub(crate) arcade_whole_board: bool,
    /// Whether every world can be played without winning levels of the one before it.
    pub(crate) all_worlds_open: bool,
    /// A folder of `assets/languages`. `None` follows the system.
    pub(crate) language: Option<String>,
    /// The size of text, in percent.
    pub(crate) text_size: u8,
    pub(crate) high_contrast: bool,
    /// The keys of each control, by physical place. A control that is not listed has its default.
    pub(crate) keys: StoredKeys,
    /// The player's own keys, if a preset has replaced them.
    pub(crate) keys_before_preset: Option<StoredKeys>,
}

/// Keys by the name of their control.
pub(crate) type StoredKeys = BTreeMap<String, Vec<KeyCode>>;

impl Settings {
    /// The highest setting of a volume.
    pub(crate) const MAX_VOLUME: u8 = 10;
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
            show_keypad: false,
            mark_losing_moves: true,
            show_next_steps: true,
            preview_moves: true,
            dead_end_notice: true,
            move_guard: true,
            arcade_whole_board: false,
            keys: StoredKeys::new(),
            keys_before_preset: None,
        }
    }
}

impl Stored for Settings {
    const FILE: &str = "settings.toml";

    fn parse(format: i64, bytes: &[u8]) -> Result<Self, LocalizedText> {
        let mut settings = from_toml::<Self>(bytes)?;
        if settings.volume.max(settings.music) > Self::MAX_VOLUME {
            return Err(tr!("saves-bad-volume").into());
        }
        if format <= 2 {
            split_shared_controls(&mut settings.keys);
        }
        Ok(settings)
    }
}

/// Up to format 2 one control did different things on different screens. Each row names a control
/// that has one of those jobs now, and the old controls whose keys did that job.
const SPLIT_CONTROLS: [(&str, &[&str]); 15] = [
    ("preview", &["preview", "teleport"]),
    ("arcade_preview", &["preview"]),
    ("use_tool", &["move_5"]),
    ("next_tool", &["hint"]),
    ("try_level", &["autoplay"]),
    ("hide_panel", &["hint"]),
    ("timeline_back_ten", &["move_1"]),
    ("timeline_slower", &["move_2"]),
    ("timeline_forward_ten", &["move_3"]),
    ("timeline_back", &["move_4"]),
    ("timeline_play", &["move_5", "autoplay"]),
    ("timeline_step", &["move_6"]),
    ("timeline_start", &["move_7", "restart"]),
    ("timeline_faster", &["move_8"]),
    ("timeline_skip", &["move_9"]),
];

/// Gives the new controls the keys that the player chose for the old ones.
fn split_shared_controls(keys: &mut StoredKeys) {
    use KeyCode::*;
    let chosen = keys.clone();
    let keys_of = |control: &&str| {
        // Only a control that shares a row with another needs its default keys here.
        let mut defaults = match *control {
            "preview" => vec![KeyV, Tab],
            "teleport" => vec![KeyT, Numpad0, Digit0],
            "move_5" => vec![KeyS, Numpad5, Digit5, Space],
            "autoplay" => vec![KeyP],
            "move_7" => vec![KeyQ, Numpad7, Digit7, Home],
            "restart" => vec![KeyR],
            _ => Vec::new(),
        };
        defaults.retain(|key| !chosen.values().flatten().any(|taken| taken == key));
        chosen.get(*control).cloned().unwrap_or(defaults)
    };
    for (new, old) in SPLIT_CONTROLS {
        if old.iter().any(|&control| chosen.contains_key(control)) {
            keys.insert(new.to_owned(), old.iter().flat_map(keys_of).collect());
        }
    }
}

//! The window's size, as the player left it.

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::stored::Stored;

/// The size and the state with which the window opens.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct WindowPlacement {
    /// The size in logical pixels, from when the window was last neither maximised nor full screen.
    pub(crate) width: u16,
    pub(crate) height: u16,
    pub(crate) maximised: bool,
}

impl Default for WindowPlacement {
    fn default() -> Self {
        Self { width: 1280, height: 720, maximised: false }
    }
}

impl Stored for WindowPlacement {
    const FILE: &str = "window.toml";
}

//! How the window was left.

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::Stored;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Placement {
    /// In logical pixels, when it was last neither maximised nor full screen.
    pub(crate) width: u16,
    pub(crate) height: u16,
    pub(crate) maximised: bool,
}

impl Default for Placement {
    fn default() -> Self {
        Self { width: 1280, height: 720, maximised: false }
    }
}

impl Stored for Placement {
    const FILE: &str = "window.toml";
    const FORMAT: i64 = 2;
}

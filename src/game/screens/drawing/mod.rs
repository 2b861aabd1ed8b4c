//! Drawing a level. The editor and the autopilot's maze share the draft, its tools and its saving.

mod draft;
mod saving;
mod strokes;
mod tools;

use bevy::prelude::*;

pub(crate) use draft::Draft;
pub(crate) use saving::{SaveDraft, SaveTarget};
pub(crate) use strokes::{Stroke, apply_tool};
pub(crate) use tools::{Hindrance, Tool, count_limited, parse_size};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((draft::plugin, saving::plugin));
}

//! The autopilot and replays, on one timeline: first the waves of the search, then the turns. It
//! runs in the watch screen and behind the title.

mod ending;
mod plan;
mod state;
mod timeline;

use bevy::prelude::*;

pub(super) use plan::{Teaching, cells_of};
pub(super) use state::{Playback, Programme};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(timeline::plugin);
}

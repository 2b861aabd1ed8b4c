//! Arcade in the window.

mod open;
mod panel;
mod result;
mod state;
mod turns;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((open::plugin, turns::plugin, result::plugin, panel::plugin));
}

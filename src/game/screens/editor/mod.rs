//! The level editor.

mod actions;
mod analysis;
mod details;
mod finder;
mod open;
mod panel;
mod saving;
mod state;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        open::plugin,
        state::plugin,
        analysis::plugin,
        actions::plugin,
        details::plugin,
        finder::plugin,
        saving::plugin,
        panel::plugin,
    ));
}

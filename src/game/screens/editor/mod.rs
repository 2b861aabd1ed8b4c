//! The level editor.

mod actions;
mod check;
mod details;
mod draft;
mod finder;
mod open;
mod panel;
mod saving;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        open::plugin,
        check::plugin,
        actions::plugin,
        details::plugin,
        finder::plugin,
        saving::plugin,
        panel::plugin,
    ));
}

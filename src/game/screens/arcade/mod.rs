//! The Arcade screen, which plays a run of waves by the rules in `crate::arcade`.

mod bar;
mod open;
mod result;
mod signs;
mod state;
mod turns;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((open::plugin, turns::plugin, result::plugin, bar::plugin, signs::plugin));
}

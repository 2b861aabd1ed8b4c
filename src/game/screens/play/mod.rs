//! Playing a level. In one without a player, the keys drive the robot in a race against its search.

mod advisor;
mod footer;
mod help;
mod homing;
mod keeping;
mod menu;
mod open;
mod panel;
mod race;
mod result;
mod session;
mod turns;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        open::plugin,
        turns::plugin,
        advisor::plugin,
        help::plugin,
        homing::plugin,
        keeping::plugin,
        result::plugin,
        panel::plugin,
        menu::plugin,
    ));
}

//! Playing a level. In one without a player, the keys drive the robot in a race against its search.

mod background_solver;
mod bar;
mod drive_home;
mod help;
mod menu;
mod open;
mod race;
mod race_routes;
mod result;
mod saving;
mod session;
mod sharing;
mod speech;
mod turns;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use background_solver::BackgroundSolver;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        open::plugin,
        turns::plugin,
        background_solver::plugin,
        help::plugin,
        drive_home::plugin,
        saving::plugin,
        result::plugin,
        bar::plugin,
        race_routes::plugin,
        speech::plugin,
        menu::plugin,
        sharing::plugin,
    ));
}

//! Watching the robot's autopilot or a replay.

mod actions;
mod autopilot;
mod autopilot_panel;
mod controls;
mod drawing;
mod lesson;
mod mazes;
mod numbers;
mod open;
mod panel;
mod picture;
mod replay_panel;
mod route_plan;
mod toolbar;
mod turn_summary;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        open::plugin,
        autopilot::plugin,
        actions::plugin,
        controls::plugin,
        drawing::plugin,
        autopilot_panel::plugin,
        replay_panel::plugin,
        toolbar::plugin,
        lesson::plugin,
        numbers::plugin,
        mazes::plugin,
        picture::plugin,
        turn_summary::plugin,
    ));
}

//! Watching the robot's autopilot or a replay.

mod actions;
mod autopilot;
mod autopilot_panel;
mod controls;
mod drawing;
mod layout;
mod lesson;
mod marks;
mod mazes;
mod numbers;
mod open;
mod panel;
mod picture;
mod planning;
mod program_drive;
mod replay_panel;
mod route_plan;
mod show;
mod strip;
mod toolbar;
mod turn_summary;
mod wrong_answer;
mod wrong_search;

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
    app.add_plugins((
        planning::plugin,
        layout::plugin,
        show::plugin,
        marks::plugin,
        wrong_search::plugin,
        wrong_answer::plugin,
        program_drive::plugin,
    ));
}

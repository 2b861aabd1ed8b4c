//! What the autopilot draws on the board: the state just taken from the queue, and the routes.

use bevy::prelude::*;

use super::autopilot::Autopilot;
use super::lesson::trial_look;
use crate::game::art::Art;
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::screens::playback::Timeline;
use crate::game::screens::route_lines::RoutePen;
use crate::game::ui::theme::{ACCENT, BACKGROUND, INFO, ROUTE};
use crate::game::view::{Depth, Overlay, Overlays, centre, facing_angle};
use crate::sim::GameStatus;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (mark_step, draw_routes)
            .in_set(GameSystems::Describe)
            .in_set(OnScreen(Screen::Watch))
            .run_if(resource_exists::<Autopilot>),
    );
}

/// Frames the state just taken, and points at those that its commands lead to.
fn mark_step(autopilot: Res<Autopilot>, timeline: Res<Timeline>, mut overlays: ResMut<Overlays>) {
    if !autopilot.display.by_state || !autopilot.shows_search(&timeline) {
        return;
    }
    let lesson = autopilot.lesson(&timeline);
    let Some((visit, trials)) = lesson.and_then(|(lesson, step)| lesson.taken_at(step)) else {
        return;
    };
    overlays
        .push(Overlay::new(Art::Target, centre(visit.pose.cell), 1.1, Depth::Over).tinted(ACCENT));
    let tried = trials
        .into_iter()
        .map(|(_, trial)| trial_look(trial))
        .filter_map(|look| Some((look.pose?, look.colour)));
    for (pose, tint) in tried.chain([(visit.pose, ACCENT)]) {
        let at = centre(pose.cell).lerp(centre(pose.ahead(1)), 0.33);
        let pointer = |size, depth| {
            Overlay::new(Art::Chevron, at, size, depth).turned(facing_angle(pose.facing))
        };
        overlays.extend([
            pointer(0.56, Depth::Over).tinted(BACKGROUND),
            pointer(0.42, Depth::Effect).tinted(tint),
        ]);
    }
}

/// The view draws the way that the robot has still to go. This adds the way that it has come, and
/// the routes that it is compared with.
fn draw_routes(
    autopilot: Res<Autopilot>,
    timeline: Res<Timeline>,
    status: Res<GameStatus>,
    mut pen: RoutePen,
) {
    let Some(plan) = autopilot.plan().filter(|_| !autopilot.shows_search(&timeline)) else {
        return;
    };
    match &plan.program {
        Some(program) => {
            pen.draw_beside(&plan.shortest.stops, ROUTE);
            pen.draw(program.until(status.turn), INFO);
        }
        None => pen.draw(plan.shortest.until(status.turn), ROUTE),
    }
    if let Some(line) = &plan.fewest_cells {
        pen.draw_beside(&line.stops, plan.colour_of_fewest_cells());
    }
}

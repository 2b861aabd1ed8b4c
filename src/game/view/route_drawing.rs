//! Draws the robot's route as a copper trace, with its commands numbered.

use bevy::prelude::*;

use super::cell_labels::{centred_on, speech_bubble};
use super::options::ViewOptions;
use super::overlays::{Depth, Overlay, Overlays};
use super::reroute::{Reroute, RerouteStage};
use super::route::RobotRoute;
use super::space::centre;
use super::viewport::BoardViewport;
use crate::game::art::Art;
use crate::game::art::palette::{COPPER, GOLD};
use crate::game::frame::GameSystems;
use crate::game::ui::theme::{ACCENT, TEXT};
use crate::game::ui::{Layer, Ui, label, laid_part};
use crate::localization::tr;
use crate::rules::{Outcome, RobotCommand};
use crate::sim::{FixtureKind, GameStatus, GridPosition, Robot, SidingMarker};

/// How many of the coming commands are numbered.
const NUMBERED_COMMANDS: usize = 40;
/// On cells smaller than this, in logical pixels, the route is a bare line.
const MIN_CELL_SIZE_FOR_DETAIL: f32 = 12.0;
/// On cells smaller than this, in UI units, the commands are not numbered.
const MIN_CELL_SIZE_FOR_NUMBERS: f32 = 34.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_route, (draw_stops, say_no_route).run_if(route_is_laid))
            .in_set(GameSystems::Describe),
    );
}

fn draw_route(
    route: Res<RobotRoute>,
    reroute: Reroute,
    view_options: Res<ViewOptions>,
    viewport: Res<BoardViewport>,
    robot: Single<&Transform, With<Robot>>,
    mut overlays: ResMut<Overlays>,
) {
    let (route, opacity, laid_share) = match (reroute.stage(), &reroute.abandoned.0) {
        (RerouteStage::Waiting, Some(old)) => (old, 1.0, 1.0),
        (RerouteStage::Searching(life), Some(old)) => (old, (1.0 - life).powi(3), 1.0),
        (RerouteStage::Laying(life), _) => (&*route, 1.0, life),
        _ => (&*route, 1.0, 1.0),
    };
    if !view_options.shows_route || route.commands.is_empty() {
        return;
    }
    let visible = viewport.visible();
    let thickness = viewport.at_least(2.0, 0.085);
    let copper = if view_options.is_route_faded { COPPER.darker(0.25) } else { COPPER };
    // The first piece reaches back to the sprite, which may still be on its way.
    let legs: Vec<_> = [(robot.translation.xy(), centre(route.poses[0].cell))]
        .into_iter()
        .chain(route.legs())
        .collect();
    let (laid, tip) = laid_part(legs, laid_share);
    overlays.extend(tip.map(|tip| Overlay::new(Art::Spark, tip, 0.9, Depth::Effect).tinted(GOLD)));
    for (from, to) in laid {
        if from != to && !Rect::from_corners(from, to).inflate(0.1).intersect(visible).is_empty() {
            overlays.push(
                Overlay::line(from, to, thickness, Depth::Trace).tinted(copper.with_alpha(opacity)),
            );
            let glow = Overlay::line(from, to, 0.22, Depth::Glow)
                .tinted(COPPER.with_alpha(0.05 * opacity));
            if viewport.cell_size() >= MIN_CELL_SIZE_FOR_DETAIL {
                overlays.push(glow);
            }
        }
    }
}

fn route_is_laid(reroute: Reroute) -> bool {
    reroute.stage() == RerouteStage::Done
}

/// Draws a ring where each `go` ends, and a round arrow for each turn on the spot. On cells that
/// are large enough, each has a number that says in how many turns the robot does it.
fn draw_stops(
    route: Res<RobotRoute>,
    view_options: Res<ViewOptions>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    covered_cells: Query<&GridPosition, Or<(With<Sprite>, With<SidingMarker>, With<FixtureKind>)>>,
    mut overlays: ResMut<Overlays>,
    mut ui: ResMut<Ui>,
) {
    if !view_options.shows_route
        || view_options.is_route_faded
        || viewport.cell_size() < MIN_CELL_SIZE_FOR_DETAIL
    {
        return;
    }
    let has_numbers = viewport.cell_size() >= MIN_CELL_SIZE_FOR_NUMBERS * scale.0
        && view_options.search.is_none();
    let visible = viewport.visible();
    let mut turns_here = 0.0;
    for (turn, (command, cell)) in
        (1..).zip(route.stops()).filter(|(_, (_, cell))| visible.contains(centre(*cell)))
    {
        let is_numbered = has_numbers && turn <= NUMBERED_COMMANDS;
        let size = if is_numbered { viewport.at_least(21.0 * scale.0, 0.3) } else { 0.3 };
        let is_covered = is_numbered && covered_cells.iter().any(|at| **at == cell);
        // Arrows are stacked in one corner of the cell. A ring moves to another corner if an
        // actor would cover its number.
        let (art, offset, depth) = match command {
            RobotCommand::Left | RobotCommand::Right if !is_numbered => continue,
            RobotCommand::Left | RobotCommand::Right => {
                let art =
                    if command == RobotCommand::Left { Art::TurnLeft } else { Art::TurnRight };
                (art, Vec2::new(0.46, 1.15 * size * turns_here - 0.42), Depth::Effect)
            }
            _ if is_covered => (Art::Stop, Vec2::splat(-0.42), Depth::Effect),
            _ => (Art::Stop, Vec2::ZERO, Depth::Stop),
        };
        turns_here = if art == Art::Stop { 0.0 } else { turns_here + 1.0 };
        let at = centre(cell) + offset;
        overlays.push(Overlay::new(art, at, size * if is_numbered { 1.15 } else { 1.0 }, depth));
        if is_numbered && !view_options.is_backdrop {
            let colour = if art == Art::Stop { TEXT } else { ACCENT };
            let number =
                label(turn.to_string(), if turn < 10 { 11.0 } else { 10.0 }).bold().colour(colour);
            ui.show(
                Layer::Board,
                centred_on(viewport.to_window(at) / scale.0, Vec2::splat(24.0), number),
            );
        }
    }
}

fn say_no_route(
    route: Res<RobotRoute>,
    view_options: Res<ViewOptions>,
    status: Res<GameStatus>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    mut ui: ResMut<Ui>,
) {
    let is_wanted = route.is_stranded
        && view_options.shows_route
        && !view_options.is_route_faded
        && view_options.search.is_none();
    if is_wanted
        && status.outcome == Outcome::Playing
        && let Some(robot) = route.poses.first()
        && viewport.shows(robot.cell)
    {
        ui.show(Layer::Board, speech_bubble(tr!("board-no-route"), robot.cell, &viewport, &scale));
    }
}

//! The robot's route, as a copper trace with its turns numbered.

use bevy::prelude::*;

use super::options::ViewOptions;
use super::overlays::{Depth, Overlay, Overlays};
use super::space::centre;
use super::viewport::BoardViewport;
use crate::game::art::Art;
use crate::game::art::palette::{COPPER, CORAL};
use crate::game::frame::{GameSystems, PerScreen};
use crate::game::ui::theme::{ACCENT, BACKGROUND, TEXT};
use crate::game::ui::{Layer, Ui, Widget, label, row};
use crate::rules::{Cell, Command, Distances, Outcome, Pose};
use crate::sim::{Actors, GridPosition, Pathfinder, Robot, Status};
use crate::words::{Phrase, say};

/// How many commands ahead the route is known and drawn, and how many are numbered.
const HORIZON: usize = 4096;
const NUMBERED: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<RobotRoute>().add_message::<Rerouted>();
    let is_stale = resource_changed::<Status>.or_eager(resource_changed::<Pathfinder>);
    app.add_systems(
        Update,
        (
            trace_route.in_set(GameSystems::Observe).run_if(is_stale),
            (draw_route, draw_stops, say_no_route).in_set(GameSystems::Describe),
        ),
    );
}

/// What the robot will do if nobody gets in its way. It is empty without a robot.
#[derive(Resource, Default)]
pub(crate) struct RobotRoute {
    pub(crate) commands: Vec<Command>,
    /// The pose before each command, and after the last.
    poses: Vec<Pose>,
    pub(crate) is_lost: bool,
}

/// A turn has given the robot another route, or taken its route away.
#[derive(Message)]
pub(super) struct Rerouted;

impl RobotRoute {
    pub(crate) fn new(distances: &Distances, robot: Pose) -> Self {
        Self {
            is_lost: distances.get(robot).is_none(),
            ..Self::along(robot, distances.route(robot))
        }
    }

    /// Each step is a command and the pose that it leads to.
    pub(crate) fn along(robot: Pose, steps: impl Iterator<Item = (Command, Pose)>) -> Self {
        let (commands, poses): (_, Vec<_>) = steps.take(HORIZON).unzip();
        Self { commands, poses: [vec![robot], poses].concat(), is_lost: false }
    }

    /// Whether it leaves the cells of `earlier`, or only one of the two leads anywhere.
    pub(crate) fn departs_from(&self, earlier: &Self) -> bool {
        let corners = |route: &Self| {
            route
                .poses
                .iter()
                .zip(&route.commands)
                .filter(|(_, command)| command.length() == 0)
                .map(|(&pose, _)| pose)
                .collect::<Vec<_>>()
        };
        let is_whole = earlier.commands.len() < HORIZON;
        self.is_lost != earlier.is_lost || (is_whole && !corners(earlier).ends_with(&corners(self)))
    }

    /// Its straight pieces.
    pub(crate) fn legs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let runs = self.poses.chunk_by(|a, b| a.facing == b.facing);
        runs.map(|run| (centre(run[0].cell), centre(run[run.len() - 1].cell)))
            .filter(|(from, to)| from != to)
    }

    /// The cell on which each command ends.
    pub(crate) fn stops(&self) -> impl Iterator<Item = (Command, Cell)> {
        self.commands.iter().copied().zip(self.poses.iter().skip(1).map(|pose| pose.cell))
    }
}

fn trace_route(
    mut route: ResMut<RobotRoute>,
    pathfinder: Res<Pathfinder>,
    status: Res<Status>,
    actors: Actors,
    mut last_turn: Local<usize>,
    mut rerouted: MessageWriter<Rerouted>,
) {
    let trip = pathfinder.distances().zip(actors.robot());
    let new = trip.map(|(distances, robot)| RobotRoute::new(distances, robot)).unwrap_or_default();
    let has_advanced = std::mem::replace(&mut *last_turn, status.turn) < status.turn;
    if has_advanced
        && !route.poses.is_empty()
        && actors.player().is_some()
        && new.departs_from(&route)
    {
        rerouted.write(Rerouted);
    }
    *route = new;
}

fn draw_route(
    route: Res<RobotRoute>,
    view_options: Res<ViewOptions>,
    viewport: Res<BoardViewport>,
    robot: Single<&Transform, With<Robot>>,
    mut overlays: ResMut<Overlays>,
) {
    if !view_options.route || route.commands.is_empty() {
        return;
    }
    let (visible, thickness) = (viewport.visible(), viewport.at_least(2.0, 0.085));
    let copper = if view_options.route_is_doubted { COPPER.darker(0.25) } else { COPPER };
    // The first piece reaches back to the sprite, which may still be on its way.
    for (from, to) in route.legs().chain([(robot.translation.xy(), centre(route.poses[0].cell))]) {
        if from != to && !Rect::from_corners(from, to).inflate(0.1).intersect(visible).is_empty() {
            overlays.push(Overlay::line(from, to, thickness, Depth::Trace).tinted(copper));
            let glow = Overlay::line(from, to, 0.22, Depth::Glow).tinted(COPPER.with_alpha(0.05));
            overlays.extend((viewport.cell_size() >= 12.0).then_some(glow));
        }
    }
}

/// A ring where each `go` ends, and a round arrow for each turn on the spot. On cells large enough
/// they tell how many turns from now that is.
fn draw_stops(
    route: Res<RobotRoute>,
    view_options: Res<ViewOptions>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    pack_progress: Query<&GridPosition, With<Sprite>>,
    mut overlays: ResMut<Overlays>,
    mut ui: ResMut<Ui>,
) {
    if !view_options.route || view_options.route_is_doubted || viewport.cell_size() < 12.0 {
        return;
    }
    let has_numbers = viewport.cell_size() >= 34.0 * scale.0 && view_options.search.is_none();
    let (visible, mut turns_here) = (viewport.visible(), 0.0);
    for (turn, (command, cell)) in
        (1..).zip(route.stops()).filter(|(_, (_, cell))| visible.contains(centre(*cell)))
    {
        let is_numbered = has_numbers && turn <= NUMBERED;
        let size = if is_numbered { viewport.at_least(21.0 * scale.0, 0.3) } else { 0.3 };
        let is_covered = is_numbered && pack_progress.iter().any(|at| **at == cell);
        let (art, offset, depth) = match command {
            Command::Left | Command::Right if !is_numbered => continue,
            Command::Left | Command::Right => {
                let art = if command == Command::Left { Art::TurnLeft } else { Art::TurnRight };
                (art, Vec2::new(0.32, 1.15 * size * turns_here - 0.32), Depth::Effect)
            }
            _ if is_covered => (Art::Stop, Vec2::new(-0.32, -0.32), Depth::Effect),
            _ => (Art::Stop, Vec2::ZERO, Depth::Stop),
        };
        turns_here = if art == Art::Stop { 0.0 } else { turns_here + 1.0 };
        let at = centre(cell) + offset;
        overlays.push(Overlay::new(art, at, size * if is_numbered { 1.15 } else { 1.0 }, depth));
        if is_numbered && !view_options.backdrop {
            let number = label(turn.to_string(), 11.0).bold().ink(if art == Art::Stop {
                TEXT
            } else {
                ACCENT
            });
            ui.show(
                Layer::Board,
                centred_on(viewport.to_window(at) / scale.0, Vec2::splat(24.0), number),
            );
        }
    }
}

/// `point` is in the units of the widgets. `widget` must fit in `room`.
pub(crate) fn centred_on(point: Vec2, room: Vec2, widget: Widget) -> Widget {
    row(0.0).centred().size(room.x, room.y).at((point - room / 2.0).max(Vec2::ZERO)).child(widget)
}

/// A speech bubble over a cell.
pub(crate) fn bubble(
    words: Phrase,
    cell: Cell,
    viewport: &BoardViewport,
    scale: &UiScale,
) -> Widget {
    let above = viewport.to_window(centre(cell) + Vec2::Y * 0.5) / scale.0 - Vec2::Y * 6.0;
    let words = label(words, 13.0).bold().ink(BACKGROUND);
    centred_on(
        above,
        Vec2::new(110.0, 28.0),
        row(0.0).pad(7.0, 3.0).fill(CORAL.lighter(0.15), 8.0).child(words),
    )
}

fn say_no_route(
    route: Res<RobotRoute>,
    view_options: Res<ViewOptions>,
    status: Res<Status>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    mut ui: ResMut<Ui>,
) {
    let speaks = route.is_lost
        && view_options.route
        && !view_options.route_is_doubted
        && view_options.search.is_none();
    if let Some(robot) = route
        .poses
        .first()
        .filter(|robot| speaks && status.outcome == Outcome::Playing && viewport.shows(robot.cell))
    {
        ui.show(Layer::Board, bubble(say!("common-no-route"), robot.cell, &viewport, &scale));
    }
}

//! The robot's route, as a copper trace.

use bevy::prelude::*;

use super::framing::Framing;
use super::marks::{Depth, Mark, Marks};
use super::overlays::Overlays;
use super::space::centre;
use crate::game::base::{Art, GameSystems};
use crate::game::ui::theme::COPPER;
use crate::rules::{Command, Pose};
use crate::sim::{Actors, Pathfinder, Robot, Status, Terrain};

/// How many commands ahead the route is known and drawn.
const HORIZON: usize = 4096;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RobotRoute>();
    app.add_systems(
        Update,
        (
            trace_route
                .in_set(GameSystems::Animate)
                .run_if(resource_changed::<Status>.or_eager(resource_changed::<Pathfinder>)),
            draw_route.in_set(GameSystems::Describe),
        ),
    );
}

/// What the robot will do if nobody gets in its way.
#[derive(Resource, Default)]
pub(in crate::game) struct RobotRoute {
    pub(in crate::game) commands: Vec<Command>,
    /// The pose before each command, and after the last.
    poses: Vec<Pose>,
}

fn trace_route(
    mut route: ResMut<RobotRoute>,
    pathfinder: Res<Pathfinder>,
    terrain: Res<Terrain>,
    actors: Actors,
) {
    *route = RobotRoute::default();
    if let Some((distances, robot)) = pathfinder.distances().zip(actors.robot()) {
        (route.commands, route.poses) = distances.route(&terrain, robot).take(HORIZON).unzip();
        route.poses.insert(0, robot);
    }
}

fn draw_route(
    route: Res<RobotRoute>,
    overlays: Res<Overlays>,
    framing: Res<Framing>,
    robot: Single<&Transform, With<Robot>>,
    mut marks: ResMut<Marks>,
) {
    if !overlays.route || route.commands.is_empty() {
        return;
    }
    let visible: Rect = framing.visible();
    let thickness: f32 = framing.at_least(2.0, 0.085);
    let has_detail: bool = framing.cell_size() >= 12.0;
    let mut line = |from: Vec2, to: Vec2| {
        if from != to && !Rect::from_corners(from, to).inflate(0.1).intersect(visible).is_empty() {
            marks.push(Mark::line(from, to, thickness, Depth::Trace).tinted(COPPER));
            marks.extend(
                has_detail.then(|| {
                    Mark::line(from, to, 0.22, Depth::Glow).tinted(COPPER.with_alpha(0.05))
                }),
            );
        }
    };
    // The first piece reaches back to the sprite, which may still be on its way.
    line(robot.translation.xy(), centre(route.poses[0].cell));
    for run in route.poses.chunk_by(|a, b| a.facing == b.facing) {
        line(centre(run[0].cell), centre(run[run.len() - 1].cell));
    }
    let stops =
        route.poses.chunk_by(|a, b| a.cell == b.cell).skip(1).map(|stay| centre(stay[0].cell));
    marks.extend(
        stops
            .filter(|&at| has_detail && visible.contains(at))
            .map(|at| Mark::new(Art::Stop, at, 0.3, Depth::Stop)),
    );
}

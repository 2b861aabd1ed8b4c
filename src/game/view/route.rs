//! The route that the robot is going to take, kept up to date after every turn.

use bevy::prelude::*;

use super::space::centre;
use crate::game::frame::{GameSystems, PerScreen};
use crate::rules::{Cell, Distances, Pose, RobotCommand};
use crate::sim::{Actors, GameStatus, Pathfinder};

/// How many commands ahead the route is known and drawn.
const HORIZON: usize = 4096;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<RobotRoute>().init_per_screen::<AbandonedRoute>();
    let is_stale = resource_changed::<GameStatus>.or_eager(resource_changed::<Pathfinder>);
    app.add_systems(Update, update_route.in_set(GameSystems::Observe).run_if(is_stale));
}

/// What the robot will do if nobody gets in its way. It is empty without a robot.
#[derive(Resource, Default)]
pub(crate) struct RobotRoute {
    pub(crate) commands: Vec<RobotCommand>,
    /// The pose before each command, and after the last.
    pub(super) poses: Vec<Pose>,
    /// Whether the robot has no way to its goal.
    pub(crate) is_stranded: bool,
}

/// The route that the robot had before the last turn, if that turn gave it another or took it away.
#[derive(Resource, Default)]
pub(crate) struct AbandonedRoute(pub(crate) Option<RobotRoute>);

impl RobotRoute {
    /// The shortest route from `robot` to the goal of the search.
    pub(crate) fn new(distances: &Distances, robot: Pose) -> Self {
        Self {
            is_stranded: distances.get(robot).is_none(),
            ..Self::along(robot, distances.route(robot))
        }
    }

    /// The route that starts at `robot`. Each step is a command and the pose that it leads to.
    pub(crate) fn along(robot: Pose, steps: impl Iterator<Item = (RobotCommand, Pose)>) -> Self {
        let (commands, poses): (_, Vec<_>) = steps.take(HORIZON).unzip();
        Self { commands, poses: [vec![robot], poses].concat(), is_stranded: false }
    }

    /// Whether it leaves the cells of `earlier`, has another goal, or is the only one of the two that
    /// leads anywhere.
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
        let is_rest_of_earlier = || {
            self.poses.last() == earlier.poses.last() && corners(earlier).ends_with(&corners(self))
        };
        self.is_stranded != earlier.is_stranded || (is_whole && !is_rest_of_earlier())
    }

    /// The start and the end of each straight piece, in world units.
    pub(crate) fn legs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let runs = self.poses.chunk_by(|a, b| a.facing == b.facing);
        runs.map(|run| (centre(run[0].cell), centre(run[run.len() - 1].cell)))
            .filter(|(from, to)| from != to)
    }

    /// The cell on which each command ends.
    pub(crate) fn stops(&self) -> impl Iterator<Item = (RobotCommand, Cell)> {
        self.commands.iter().copied().zip(self.poses.iter().skip(1).map(|pose| pose.cell))
    }
}

fn update_route(
    mut route: ResMut<RobotRoute>,
    pathfinder: Res<Pathfinder>,
    status: Res<GameStatus>,
    actors: Actors,
    mut last_turn: Local<usize>,
    mut abandoned: ResMut<AbandonedRoute>,
) {
    let trip = pathfinder.distances().zip(actors.robot());
    let new = trip.map(|(distances, robot)| RobotRoute::new(distances, robot)).unwrap_or_default();
    let has_advanced = status.turn > *last_turn;
    *last_turn = status.turn;
    let is_rerouted = has_advanced
        && !route.poses.is_empty()
        && actors.player().is_some()
        && new.departs_from(&route);
    let mut old = std::mem::replace(&mut *route, new);
    if is_rerouted && old.poses.get(1) == route.poses.first() {
        // The robot has just run this command.
        old.poses.remove(0);
        old.commands.remove(0);
    }
    abandoned.0 = is_rerouted.then_some(old);
}

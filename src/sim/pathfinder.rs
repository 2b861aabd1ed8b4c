//! The resource that drives the robot.

use std::sync::Arc;

use bevy::prelude::*;

use super::actors::Actors;
use super::schedule::TurnSystems;
use super::terrain::Terrain;
use crate::rules::{Board, Cell, Command, Distances, Pose};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pathfinder>();
    app.add_systems(FixedUpdate, plan_routes.in_set(TurnSystems::Plan));
}

/// The breadth-first search over (cell, facing) for the level on the board.
///
/// It holds the distance from every pose, so neither the robot's moves nor undo make it search
/// again: only a change of the walls or of the dock does.
#[derive(Resource, Default)]
pub(crate) struct Pathfinder(Option<Arc<Distances>>);

impl Pathfinder {
    /// The search, if the level has a dock. A background task may keep a clone.
    pub(crate) fn distances(&self) -> Option<&Arc<Distances>> {
        self.0.as_ref()
    }

    /// The fewest commands from `pose` to the dock, if there is a route.
    pub(crate) fn commands_left(&self, pose: Pose) -> Option<u32> {
        self.0.as_ref()?.get(pose)
    }

    /// What the robot does next, with the player on the given cell.
    pub(crate) fn command(&self, board: &Board, robot: Pose, player: Option<Cell>) -> Command {
        self.0
            .as_ref()
            .map_or(Command::Wait, |distances| distances.choices(board, robot).pick(robot, player))
    }
}

fn plan_routes(terrain: Res<Terrain>, actors: Actors, mut pathfinder: ResMut<Pathfinder>) {
    let dock = actors.dock();
    if terrain.is_changed() || dock != pathfinder.distances().map(|distances| distances.dock()) {
        // The old search goes first: on the largest boards the two would not fit side by side.
        pathfinder.0 = None;
        pathfinder.0 = dock.map(|dock| Arc::new(Distances::search(&terrain, dock)));
    }
}

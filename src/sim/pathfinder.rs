//! The resource that drives the robot.

use std::sync::Arc;

use bevy::prelude::*;

use super::actors::Actors;
use super::schedule::TurnSystems;
use super::terrain::Terrain;
use super::turn::Responsive;
use crate::rules::{Board, Cell, Command, Distances, Pose};
use crate::task::Task;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pathfinder>();
    app.add_systems(FixedUpdate, plan_routes.in_set(TurnSystems::Plan));
}

/// The breadth-first search over (cell, facing) for the level on the board.
///
/// It holds the distance from every pose, so neither the robot's moves nor undo make it search
/// again: only a change of the walls or of the dock does.
#[derive(Resource, Default)]
pub(crate) struct Pathfinder {
    dock: Option<Pose>,
    distances: Option<Arc<Distances>>,
    /// The search of a large board, while it runs. No turn is played meanwhile.
    running: Option<Task<Arc<Distances>>>,
}

impl Pathfinder {
    /// The search, if the level has a dock and it is done. A background task may keep a clone.
    pub(crate) fn distances(&self) -> Option<&Arc<Distances>> {
        self.distances.as_ref()
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.running.is_some()
    }

    /// The fewest commands from `pose` to the dock, if there is a route.
    pub(crate) fn commands_left(&self, pose: Pose) -> Option<u32> {
        self.distances()?.get(pose)
    }

    /// What the robot does next, with the player on the given cell.
    pub(crate) fn command(&self, board: &Board, robot: Pose, player: Option<Cell>) -> Command {
        let choices = self.distances().map(|distances| distances.choices(board, robot));
        choices.unwrap_or_default().pick(robot, player)
    }
}

fn plan_routes(
    terrain: Res<Terrain>,
    actors: Actors,
    responsive: Option<Res<Responsive>>,
    mut pathfinder: ResMut<Pathfinder>,
) {
    let dock = actors.dock();
    if terrain.is_changed() || dock != pathfinder.dock {
        // The old search goes first: on the largest boards the two would not fit side by side.
        *pathfinder = Pathfinder { dock, ..default() };
        pathfinder.running = dock.map(|dock| {
            let board = Board::clone(&terrain);
            let is_long = responsive.is_some() && board.is_large();
            Task::spawn_if(
                is_long,
                move |pulse| Distances::search_unless(&board, dock, pulse).map(Arc::new),
                || {},
            )
        });
    }
    if let Some(distances) = pathfinder.running.as_ref().and_then(Task::result).cloned() {
        *pathfinder = Pathfinder { dock, distances: Some(distances), running: None };
    }
}

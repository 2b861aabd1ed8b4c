//! The resource that drives the robot.

use std::sync::Arc;

use bevy::prelude::*;

use super::actors::{Blocks, Dock, GridPosition, Heading};
use super::schedule::TurnSystems;
use super::terrain::{Obstacles, Passable, Terrain};
use super::turn::Responsive;
use crate::rules::{Board, Cell, Command, Distances, Pose, Searches};
use crate::task::{Pulse, Task};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pathfinder>();
    let reroute = || reroute.in_set(TurnSystems::OnlyWithParts);
    app.add_systems(
        FixedUpdate,
        (
            (plan_routes, reroute()).chain().in_set(TurnSystems::Plan),
            reroute().in_set(TurnSystems::Reroute),
            reroute().after(TurnSystems::Gates).before(TurnSystems::Conclude),
        ),
    );
}

/// The breadth-first search over (cell, facing) for the level on the board.
///
/// It holds the distance from every pose, so the robot's own moves never make it search again. A
/// change of the walls or of the dock does, and so does a gate or a crate that stands as it never has.
#[derive(Resource, Default)]
pub(crate) struct Pathfinder {
    dock: Option<Pose>,
    /// With every gate open and no crate.
    open: Option<Arc<Distances>>,
    /// The same on a large board, while it runs. No turn is played meanwhile.
    running: Option<Task<Arc<Distances>>>,
    /// As gates and crates stand now, if any is in the way.
    blocked: Option<Arc<Distances>>,
    searches: Searches,
}

impl Pathfinder {
    /// The search that the robot follows, if the level has a dock and it is done.
    pub(crate) fn distances(&self) -> Option<&Arc<Distances>> {
        self.blocked.as_ref().or(self.open.as_ref())
    }

    /// The search that looks at walls only, from which the solver takes its estimate.
    pub(crate) fn open(&self) -> Option<&Arc<Distances>> {
        self.open.as_ref()
    }

    pub(super) fn unblock(&mut self) {
        self.blocked = None;
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.running.is_some()
    }

    /// The fewest commands from `pose` to the dock, if there is a route.
    pub(crate) fn commands_left(&self, pose: Pose) -> Option<u32> {
        self.distances()?.get(pose)
    }

    /// What the robot does next, with the player on the given cell.
    pub(crate) fn command(&self, robot: Pose, player: Option<Cell>) -> Command {
        let choices = self.distances().map(|distances| distances.choices(robot));
        choices.unwrap_or_default().pick(robot, player)
    }
}

fn plan_routes(
    terrain: Res<Terrain>,
    dock: Query<(&GridPosition, &Heading), With<Dock>>,
    responsive: Option<Res<Responsive>>,
    mut pathfinder: ResMut<Pathfinder>,
) {
    let dock = dock.iter().next().map(|(position, heading)| Pose::new(position.0, heading.0));
    if terrain.is_changed() || dock != pathfinder.dock {
        // The old search goes first: on the largest boards the two would not fit side by side.
        *pathfinder = Pathfinder { dock, ..default() };
        pathfinder.running = dock.map(|dock| {
            let board = Board::clone(&terrain);
            let is_long = responsive.is_some() && board.is_large();
            let search =
                move |pulse: Pulse| Distances::search_unless(&board, dock, pulse).map(Arc::new);
            Task::spawn_if(is_long, search, || {})
        });
    }
    if let Some(open) = pathfinder.running.as_ref().and_then(Task::result).cloned() {
        (pathfinder.open, pathfinder.running) = (Some(open), None);
    }
}

/// Makes walls of the shut gates and the crates as they stand now, and searches among them.
fn reroute(
    blocks: Blocks,
    mut obstacles: ResMut<Obstacles>,
    mut passable: ResMut<Passable>,
    mut pathfinder: ResMut<Pathfinder>,
) {
    if !std::mem::take(&mut obstacles.have_moved) {
        return;
    }
    passable.block(&blocks.sorted());
    // The editor can show a board that is past the limit for a robot among gates and crates.
    let is_blocked = !passable.blocks().is_empty() && !passable.board().is_large();
    let dock = pathfinder.dock.filter(|_| is_blocked);
    pathfinder.blocked = dock.map(|dock| pathfinder.searches.get(&passable, dock));
}

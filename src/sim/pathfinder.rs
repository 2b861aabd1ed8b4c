//! The resource that knows the robot's way, and the systems that keep it up to date.

use std::sync::Arc;

use bevy::prelude::*;

use super::actors::{Crazy, Dock, GridPosition, Heading, PieceKind, SidingMarker};
use super::level::{LevelParts, LoadedLevel, Terrain};
use super::schedule::TurnSystems;
use super::turn::BackgroundWork;
use crate::rules::turn::DrivePlan;
use crate::rules::{
    BestCommands, Board, Cell, Distances, Goal, Piece, Pose, RobotCommand, SearchCache,
};
use crate::task::{ProgressCallback, Task};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pathfinder>();
    app.add_systems(FixedUpdate, plan_routes.in_set(TurnSystems::Plan));
    for step in [TurnSystems::Reroute, TurnSystems::RerouteAgain] {
        app.add_systems(FixedUpdate, reroute.in_set(step).in_set(TurnSystems::OnlyWithParts));
    }
}

/// The result of the breadth-first search over (cell, facing) for the level on the board.
///
/// It holds the distance from every pose, so the robot's own moves never make it search again. A
/// change of the walls or of the dock does, and so does a new arrangement of gates and crates. It
/// aims at whichever goal is live: the siding while that one's button is held, or else the dock.
#[derive(Resource, Default)]
pub(crate) struct Pathfinder {
    dock: Option<Pose>,
    siding: Option<Pose>,
    /// The goal that is live.
    goal: Goal,
    /// The search to the dock with every gate open and no crate.
    open: Option<Arc<Distances>>,
    /// That same search while it runs on another thread. No turn is played meanwhile.
    running: Option<Task<Arc<Distances>>>,
    /// The search to the siding with every gate open and no crate, by which a detour is told.
    open_to_siding: Option<Distances>,
    /// The search to the live goal around the shut gates and the crates as they stand now. It is
    /// `None` where `open` is that search.
    around_parts: Option<Arc<Distances>>,
    dock_cache: SearchCache,
    siding_cache: SearchCache,
}

impl Pathfinder {
    /// What the robot aims at in the next turn.
    pub(crate) fn goal(&self) -> Goal {
        self.goal
    }

    /// The search that the robot follows, to the live goal. It is `None` without a dock, and while
    /// the search runs.
    pub(crate) fn distances(&self) -> Option<&Arc<Distances>> {
        match self.goal {
            Goal::Dock => self.around_parts.as_ref().or(self.open.as_ref()),
            Goal::Siding => self.around_parts.as_ref(),
        }
    }

    /// The search to the dock that looks at walls only, from which the solver takes its estimate.
    pub(crate) fn open_distances(&self) -> Option<&Arc<Distances>> {
        self.open.as_ref()
    }

    /// Forgets where the gates and the crates stood, and any call. The searches stay in the caches.
    pub(super) fn forget_parts(&mut self) {
        self.goal = Goal::Dock;
        self.around_parts = None;
    }

    /// Whether a search is running on another thread.
    pub(crate) fn is_searching(&self) -> bool {
        self.running.is_some()
    }

    /// The fewest commands from `pose` to the live goal, if there is a route.
    pub(crate) fn commands_left(&self, pose: Pose) -> Option<u32> {
        self.distances()?.get(pose)
    }

    /// The commands that bring the robot one command nearer to the live goal.
    fn best_commands(&self, robot: Pose) -> BestCommands {
        self.distances().map(|distances| distances.best_commands(robot)).unwrap_or_default()
    }

    /// The plan for the robot's next command. Only with `tells_detours` is it complete.
    pub(super) fn plan(&self, robot: Pose, tells_detours: bool) -> DrivePlan {
        let open = match self.goal {
            _ if !tells_detours => None,
            Goal::Dock => self.open.as_deref(),
            Goal::Siding => self.open_to_siding.as_ref(),
        };
        DrivePlan {
            goal: self.goal,
            best: self.best_commands(robot),
            best_if_open: open.map(|open| open.best_commands(robot)),
        }
    }

    /// What the robot would do next, with the player on the given cell.
    pub(crate) fn command(&self, robot: Pose, player: Option<Cell>) -> RobotCommand {
        self.best_commands(robot).pick(robot, player)
    }
}

/// Starts a search when the walls or the dock have changed, and takes its result once it is done.
fn plan_routes(
    terrain: Res<Terrain>,
    dock: Query<(&GridPosition, &Heading), With<Dock>>,
    siding: Query<(&GridPosition, &Heading), With<SidingMarker>>,
    in_background: Option<Res<BackgroundWork>>,
    mut pathfinder: ResMut<Pathfinder>,
) {
    let pose = |(position, heading): (&GridPosition, &Heading)| Pose::new(position.0, heading.0);
    let dock = dock.iter().next().map(pose);
    let siding = siding.iter().next().map(pose);
    if terrain.is_changed() || dock != pathfinder.dock {
        // The old search is dropped first, so that the new one can reuse its memory.
        *pathfinder = Pathfinder { dock, ..default() };
        pathfinder.running = dock.map(|dock| {
            let board = Board::clone(&terrain);
            let is_long = in_background.is_some() && board.is_large();
            let search = move |on_progress: ProgressCallback| {
                Distances::search_unless(&board, dock, on_progress).map(Arc::new)
            };
            Task::spawn_if(is_long, search, || {})
        });
    }
    if siding != pathfinder.siding {
        pathfinder.siding = siding;
        pathfinder.siding_cache = default();
        pathfinder.open_to_siding = match siding {
            Some(siding) if !terrain.is_large() => Some(Distances::search(&terrain, siding)),
            _ => None,
        };
    }
    if let Some(open) = pathfinder.running.as_ref().and_then(Task::result).cloned() {
        pathfinder.open = Some(open);
        pathfinder.running = None;
    }
}

/// Makes walls of the shut gates and the crates as they stand now, and searches among them for the
/// goal that is live.
fn reroute(
    level: Res<LoadedLevel>,
    obstacles: Query<(&PieceKind, &GridPosition), Without<Crazy>>,
    siding: Query<&SidingMarker>,
    mut parts: ResMut<LevelParts>,
    mut pathfinder: ResMut<Pathfinder>,
) {
    let Some(parts) = &mut parts.0 else { return };
    let obstacles = obstacles.iter().map(|(kind, position)| Piece::new(kind.0, position.0));
    let has_board_changed = parts.update_board(&level.circuit, obstacles);
    let goal = parts.goal(siding.iter().next().map(|siding| siding.wire));
    if !has_board_changed && goal == pathfinder.goal {
        return;
    }
    let pathfinder = &mut *pathfinder;
    pathfinder.goal = goal;
    pathfinder.around_parts = match goal {
        // The editor can show a board that is past the limit for a robot that may be rerouted.
        _ if parts.board().is_large() => None,
        Goal::Dock if parts.blocked_cells().is_empty() => None,
        Goal::Dock => pathfinder.dock.map(|dock| pathfinder.dock_cache.get_or_search(parts, dock)),
        Goal::Siding => {
            pathfinder.siding.map(|siding| pathfinder.siding_cache.get_or_search(parts, siding))
        }
    };
}

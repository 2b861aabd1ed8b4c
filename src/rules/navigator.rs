//! The robot's searches, for turns that are played without the ECS.

use std::sync::Arc;

use super::turn::DrivePlan;
use super::{BestCommands, Distances, Goal, Level, PartsState, Pose, SearchCache};

/// Looks up the robot's best commands. It is to a `Lookahead` what the `Pathfinder` is to the
/// systems, but it searches only when the robot asks.
#[derive(Default)]
pub(super) struct Navigator<'a> {
    /// The search to the dock with every gate open and no crate.
    open: Option<&'a Distances>,
    /// The same search to the siding, once a detour on the way there has had to be told.
    open_to_siding: Option<Distances>,
    /// The goal that the two fields below are about.
    goal: Goal,
    /// The search around the gates and the crates as they stand now, once the robot has needed it.
    around_parts: Option<Arc<Distances>>,
    /// The last question and its answer. The solver tries nine keys from each pose of the robot.
    last_answer: Option<(Pose, BestCommands)>,
    /// The searches to the dock, and those to the siding.
    caches: [SearchCache; 2],
}

impl<'a> Navigator<'a> {
    /// `open` is the result of [`Level::distances`].
    pub(super) fn new(open: Option<&'a Distances>) -> Self {
        Self { open, ..Self::default() }
    }

    /// The search to the dock with every gate open and no crate.
    #[inline]
    pub(super) fn open(&self) -> Option<&'a Distances> {
        self.open
    }

    /// Forgets all that depends on where the gates and the crates stood.
    #[inline]
    pub(super) fn forget_board(&mut self) {
        self.around_parts = None;
        self.last_answer = None;
    }

    /// Sets the goal of the answers that follow.
    #[inline]
    pub(super) fn aim_at(&mut self, goal: Goal) {
        if goal != self.goal {
            self.goal = goal;
            self.forget_board();
        }
    }

    /// The search to the goal on the board of `parts`, if the level has that goal.
    pub(super) fn search_around(
        &mut self,
        level: &Level,
        parts: &PartsState,
    ) -> Option<&Arc<Distances>> {
        let pose = level.pose_of(self.goal)?;
        let cache = &mut self.caches[self.goal as usize];
        Some(self.around_parts.get_or_insert_with(|| cache.get_or_search(parts, pose)))
    }

    /// The plan for the robot's next command. Only with `tells_detours` is it complete.
    #[inline(always)]
    pub(super) fn plan(
        &mut self,
        level: &Level,
        parts: Option<&PartsState>,
        robot: Pose,
        tells_detours: bool,
    ) -> DrivePlan {
        let best = self.best_commands(level, parts, robot);
        let mut best_if_open = None;
        if tells_detours && parts.is_some_and(|parts| !parts.blocked_cells().is_empty()) {
            best_if_open = self.open_to_goal(level).map(|open| open.best_commands(robot));
        }
        DrivePlan { goal: self.goal, best, best_if_open }
    }

    /// The search to the goal with every gate open and no crate.
    #[inline]
    fn open_to_goal(&mut self, level: &Level) -> Option<&Distances> {
        match self.goal {
            Goal::Dock => self.open,
            Goal::Siding => {
                let siding = level.siding?.pose;
                Some(
                    self.open_to_siding
                        .get_or_insert_with(|| Distances::search(&level.board, siding)),
                )
            }
        }
    }

    /// The commands that bring the robot one command nearer to its goal.
    #[inline(always)]
    fn best_commands(
        &mut self,
        level: &Level,
        parts: Option<&PartsState>,
        robot: Pose,
    ) -> BestCommands {
        if let Some((pose, best)) = self.last_answer
            && pose == robot
        {
            return best;
        }
        let distances = match parts {
            Some(parts) if self.goal == Goal::Siding || !parts.blocked_cells().is_empty() => {
                self.search_around(level, parts).map(|search| &**search)
            }
            _ => self.open,
        };
        let best = distances.map(|distances| distances.best_commands(robot)).unwrap_or_default();
        self.last_answer = Some((robot, best));
        best
    }
}

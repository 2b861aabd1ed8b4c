//! What the timeline needs of the robot's search, and the searches that are shown beside it.

use std::sync::Arc;

use crate::rules::{Distances, Level, Pose, RobotCommand};
use crate::search::{Lesson, SearchMethod, fewest_cells};
use crate::task::ProgressCallback;

/// How the viewer wants the search shown.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct SearchDisplay {
    pub(super) method: SearchMethod,
    /// Whether a step of the timeline is one state of the search, and not a whole wave of states.
    pub(super) by_state: bool,
    /// Whether the cells show their distances.
    pub(super) numbers: bool,
    /// Whether the route with the fewest cells is shown beside the one with the fewest commands.
    pub(super) fewest_cells: bool,
}

/// The robot's route through a maze, and the figures of the searches that find it.
pub(super) struct RoutePlan {
    /// The route. It is empty if there is none, or if the robot starts docked.
    pub(super) commands: Vec<RobotCommand>,
    /// The number of cells that the robot crosses on the route.
    pub(super) cells: usize,
    /// For each wave of the search, the number of states reached up to it.
    pub(super) states: Vec<u32>,
    /// The chosen method's search, step by step. A board that is too large has none.
    pub(super) lesson: Option<Arc<Lesson>>,
    /// The number of states that each method visits in all. It is empty without a lesson.
    pub(super) visited: Vec<(SearchMethod, usize)>,
    /// The route with the fewest cells, if it was asked for and there is a lesson.
    pub(super) fewest_cells: Option<Vec<(RobotCommand, Pose)>>,
}

/// The number of cells of the level's board.
pub(super) fn cells_of(level: &Level) -> usize {
    level.board.rows() as usize * level.board.cols() as usize
}

impl RoutePlan {
    /// Returns `None` if `on_progress` cancels the work, or if the level lacks a robot or a dock.
    pub(super) fn make(
        level: &Level,
        distances: &Distances,
        display: SearchDisplay,
        on_progress: ProgressCallback,
    ) -> Option<Self> {
        let (robot, dock) = level.start.robot.zip(level.dock)?;
        let commands = distances
            .route(robot)
            .map(|(command, _)| on_progress(0).continue_value().map(|()| command));
        let commands = commands.collect::<Option<Vec<_>>>()?;
        let states = distances.counts_within();
        let mut plan = Self {
            cells: commands.iter().map(|command| command.length() as usize).sum(),
            commands,
            states,
            lesson: None,
            visited: Vec::new(),
            fewest_cells: None,
        };
        if cells_of(level) <= Lesson::MAX_CELLS {
            for method in SearchMethod::ALL {
                let lesson = Lesson::search(method, &level.board, robot, dock, on_progress)?;
                plan.visited.push((method, lesson.visited(lesson.last_step())));
                if method == display.method {
                    plan.lesson = Some(lesson.into());
                }
            }
            if display.fewest_cells {
                plan.fewest_cells = fewest_cells(&level.board, robot, dock, on_progress);
            }
        }
        Some(plan)
    }

    /// The steps of the timeline before the drive.
    pub(super) fn steps(&self, display: SearchDisplay) -> usize {
        match &self.lesson {
            Some(lesson) if display.by_state => lesson.last_step() + 1,
            Some(lesson) => lesson.waves.len(),
            None => self.states.len(),
        }
    }
}

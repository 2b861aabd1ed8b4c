//! What the timeline needs of the robot's search, and the searches that are shown beside it.

use std::sync::Arc;

use crate::check::{PupilWork, SearchComparison};
use crate::game::screens::route_lines::RouteLine;
use crate::game::ui::theme::{INFO, SUCCESS, UiColor};
use crate::rules::{Distances, Level, RobotCommand};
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

impl SearchDisplay {
    /// The search as a contest solution does it, with all there is to see.
    pub(super) const AS_IN_A_SOLUTION: Self = Self {
        method: SearchMethod::FromRobot,
        by_state: true,
        numbers: true,
        fewest_cells: false,
    };
}

/// The robot's route through a maze, and the figures of the searches that find it.
pub(super) struct RoutePlan {
    /// What the robot drives by: a program's commands, or else the shortest route. That is empty
    /// if there is none, or if the robot starts docked.
    pub(super) commands: Vec<RobotCommand>,
    pub(super) shortest: RouteLine,
    /// The route of a student's program, if one drives.
    pub(super) program: Option<RouteLine>,
    /// The greatest distance that the chosen search finds.
    pub(super) greatest_distance: u32,
    /// For each wave of the search, the number of states reached up to it.
    pub(super) states: Vec<u32>,
    /// The chosen method's search, step by step. A board that is too large has none.
    pub(super) lesson: Option<Arc<Lesson>>,
    /// The number of states that each method visits in all. It is empty without a lesson.
    pub(super) visited: Vec<(SearchMethod, usize)>,
    /// The route with the fewest cells, if it was asked for and there is a lesson.
    pub(super) fewest_cells: Option<RouteLine>,
    /// The search with a student's mistake, if the lesson is the one that it compares with.
    pub(super) comparison: Option<SearchComparison>,
    /// A shortest route to the state at which those two part.
    pub(super) way_to_parting: Option<RouteLine>,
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
        pupil: Option<&PupilWork>,
        on_progress: ProgressCallback,
    ) -> Option<Self> {
        let (robot, dock) = level.start.robot.zip(level.dock)?;
        let commands = distances
            .route(robot)
            .map(|(command, _)| on_progress(0).continue_value().map(|()| command));
        let commands = commands.collect::<Option<Vec<_>>>()?;
        let states = distances.counts_within();
        let mut plan = Self {
            shortest: RouteLine::new(robot, commands.iter().copied()),
            program: None,
            greatest_distance: states.len().saturating_sub(1) as u32,
            commands,
            states,
            lesson: None,
            visited: Vec::new(),
            fewest_cells: None,
            comparison: None,
            way_to_parting: None,
        };
        if let Some(PupilWork::Drive(drive)) = pupil {
            plan.commands.clone_from(&drive.commands);
            plan.program = Some(RouteLine::new(robot, drive.commands.iter().copied()));
        }
        if cells_of(level) <= Lesson::MAX_CELLS {
            for method in SearchMethod::ALL {
                let lesson = Lesson::search(method, &level.board, robot, dock, on_progress)?;
                plan.visited.push((method, lesson.visited(lesson.last_step())));
                if method == display.method {
                    let distances =
                        lesson.visits(lesson.last_step()).iter().map(|visit| visit.distance);
                    plan.greatest_distance = distances.max().unwrap_or(0);
                    plan.lesson = Some(lesson.into());
                }
            }
            if display.fewest_cells {
                plan.fewest_cells =
                    fewest_cells(&level.board, robot, dock, on_progress).map(|route| {
                        RouteLine::new(robot, route.into_iter().map(|(command, _)| command))
                    });
            }
            if let (Some(PupilWork::Finding(finding)), SearchMethod::FromRobot) =
                (pupil, display.method)
            {
                plan.comparison =
                    SearchComparison::new(finding, &level.board, [robot, dock], on_progress);
                let parting = plan.comparison.as_ref().and_then(|search| search.parting.as_ref());
                plan.way_to_parting = parting.map(|parting| {
                    let distances = Distances::search(&level.board, parting.pose);
                    RouteLine::new(robot, distances.route(robot).map(|(command, _)| command))
                });
            }
        }
        Some(plan)
    }

    /// That route is blue, unless a program's is.
    pub(super) fn colour_of_fewest_cells(&self) -> UiColor {
        if self.program.is_some() { SUCCESS } else { INFO }
    }

    /// The steps of the timeline before the drive.
    pub(super) fn steps(&self, display: SearchDisplay) -> usize {
        match &self.lesson {
            Some(lesson) if display.by_state => {
                let wrong = self.comparison.as_ref().map_or(0, SearchComparison::last_step);
                lesson.last_step().max(wrong) + 1
            }
            Some(lesson) => lesson.waves.len(),
            None => self.states.len(),
        }
    }
}

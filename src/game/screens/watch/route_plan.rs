//! What the timeline needs of the robot's search, and the searches that are shown beside it.

use std::sync::Arc;

use crate::rules::{Command, Distances, Level, Pose};
use crate::search::{Lesson, Method, fewest_cells};
use crate::task::Pulse;

/// How the viewer wants the search shown.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct SearchDisplay {
    pub(super) method: Method,
    /// Whether a step is one state, and not one wave.
    pub(super) by_state: bool,
    pub(super) numbers: bool,
    pub(super) fewest_cells: bool,
}

pub(super) struct RoutePlan {
    pub(super) commands: Vec<Command>,
    /// Those that the commands cross.
    pub(super) cells: usize,
    /// For each wave, the states reached up to it.
    pub(super) states: Vec<u32>,
    /// The rest is missing on a board that is too large for a lesson.
    pub(super) lesson: Option<Arc<Lesson>>,
    /// The states that each method visits in all.
    pub(super) visited: Vec<(Method, usize)>,
    /// Only if it was asked for.
    pub(super) fewest_cells: Option<Vec<(Command, Pose)>>,
}

pub(super) fn cells_of(level: &Level) -> usize {
    level.board.rows() as usize * level.board.cols() as usize
}

impl RoutePlan {
    /// `None` if `pulse` calls it off.
    pub(super) fn make(
        level: &Level,
        distances: &Distances,
        display: SearchDisplay,
        pulse: Pulse,
    ) -> Option<Self> {
        let (robot, dock) = level.start.robot.zip(level.dock)?;
        let commands =
            distances.route(robot).map(|(command, _)| pulse(0).continue_value().map(|()| command));
        let (commands, states): (Vec<_>, _) =
            (commands.collect::<Option<_>>()?, distances.counts_within());
        let mut plan = Self {
            cells: commands.iter().map(|command| command.length() as usize).sum(),
            commands,
            states,
            lesson: None,
            visited: Vec::new(),
            fewest_cells: None,
        };
        if cells_of(level) <= Lesson::MOST_CELLS {
            for method in Method::ALL {
                let lesson = Lesson::search(method, &level.board, robot, dock, pulse)?;
                plan.visited.push((method, lesson.visited(lesson.last_step())));
                plan.lesson = plan.lesson.or((method == display.method).then(|| lesson.into()));
            }
            plan.fewest_cells = display
                .fewest_cells
                .then(|| fewest_cells(&level.board, robot, dock, pulse))
                .flatten();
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

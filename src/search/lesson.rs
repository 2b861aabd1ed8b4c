//! The robot's search as a student would write it, one state at a time, with every step kept so
//! that the window can show it. A state is a pose. The robot itself never drives by these searches.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::localization::{MessageId, tr};
use crate::rules::{Board, Buffer, Pose, RobotCommand};
use crate::task::ProgressCallback;

/// Stands for a step that does not come, and for the index of a visit that does not exist.
const NEVER: u32 = u32::MAX;
/// The commands in the order in which a contest solution tries them.
const COMMANDS: [RobotCommand; 5] = [
    RobotCommand::Go1,
    RobotCommand::Go2,
    RobotCommand::Go3,
    RobotCommand::Left,
    RobotCommand::Right,
];

/// A way to search that a lesson can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SearchMethod {
    /// Breadth first and backwards from the dock, through every state, as the `Pathfinder` does it.
    #[default]
    FromDock,
    /// Breadth first from the robot, until the dock is taken from the queue.
    FromRobot,
    /// A* from the robot: the state whose distance and estimate add up to the least is taken first.
    AStar,
}

impl SearchMethod {
    pub(crate) const ALL: [Self; 3] = [Self::FromDock, Self::FromRobot, Self::AStar];

    /// The name that the window shows, in the player's language.
    pub(crate) fn name(self) -> MessageId {
        [tr!("search-from-dock"), tr!("search-from-robot"), tr!("search-a-star")][self as usize]
    }

    /// The pose that `command` leads to, or in a backward search the pose that it came from. It is
    /// `None` if a wall is in the way.
    fn follow(self, board: &Board, command: RobotCommand, pose: Pose) -> Option<Pose> {
        match (self, command) {
            (Self::FromDock, RobotCommand::Left) => Some(RobotCommand::Right.apply(pose)),
            (Self::FromDock, RobotCommand::Right) => Some(RobotCommand::Left.apply(pose)),
            (Self::FromDock, _) => {
                Self::FromRobot.follow(board, command, pose.reversed()).map(Pose::reversed)
            }
            _ => command.fits(board, pose).then(|| command.apply(pose)),
        }
    }
}

/// What came of trying a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CommandResult {
    /// It leads to a state that had not been seen.
    New(Pose),
    /// It leads to a state that had been seen, but only by a longer way. Only A* meets this.
    Shorter(Pose),
    /// It leads to a state that is known by a way as short.
    Seen(Pose),
    /// A wall or the board's edge is in the way.
    Blocked,
}

/// One stay of a state in the queue. Step `n` is the moment at which `n` states have been taken.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    pub(crate) pose: Pose,
    pub(crate) distance: u32,
    /// The step that put it in the queue.
    added: u32,
    /// The step that took it from the queue or found a shorter way to its state, or [`NEVER`].
    removed: u32,
    /// The index of the same state's visit by a longer way, or [`NEVER`].
    earlier: u32,
}

impl Visit {
    pub(crate) fn is_queued_at(&self, step: usize) -> bool {
        (self.added..self.removed).contains(&(step as u32))
    }
}

/// A finished search, which can be asked how it stood at any of its steps.
pub(crate) struct Lesson {
    pub(crate) method: SearchMethod,
    board: Board,
    dock: Pose,
    /// Every visit, in the order in which they were added.
    visits: Buffer<Visit>,
    /// For each state, the index of its last visit.
    latest: Buffer<u32>,
    /// For each step, the index of the visit that it took from the queue.
    taken: Buffer<u32>,
    /// For each wave, the step at which it begins. A wave is the states of one distance, or for A*
    /// of one sum of distance and estimate.
    pub(crate) waves: Vec<usize>,
}

/// A pose's place in a table that has an entry for every state.
fn index(board: &Board, pose: Pose) -> usize {
    board.index(pose.cell) * 4 + pose.facing as usize
}

impl Lesson {
    /// The most cells of a board on which a lesson is offered.
    pub(crate) const MAX_CELLS: usize = 512 * 512;

    /// Runs the whole search. Returns `None` if `on_progress` calls it off.
    pub(crate) fn search(
        method: SearchMethod,
        board: &Board,
        robot: Pose,
        dock: Pose,
        on_progress: ProgressCallback,
    ) -> Option<Self> {
        let poses = board.rows() as usize * board.cols() as usize * 4;
        let mut lesson = Self {
            method,
            board: board.clone(),
            dock,
            visits: Buffer::with_capacity(poses),
            latest: Buffer::filled(NEVER, poses),
            taken: Buffer::with_capacity(poses),
            waves: Vec::new(),
        };
        lesson.add(if method == SearchMethod::FromDock { dock } else { robot }, 0);
        let mut queue = BinaryHeap::from([Reverse(lesson.rank(0))]);
        let mut wave = None;
        while let Some(Reverse((sum, _, id))) = queue.pop() {
            // A visit that a shorter way has replaced is still in the heap, and is skipped here.
            let Visit { pose, distance, removed: NEVER, .. } = lesson.visits[id as usize] else {
                continue;
            };
            if wave.replace(sum) != Some(sum) {
                on_progress(lesson.taken.len()).continue_value()?;
                lesson.waves.push(lesson.taken.len());
            }
            lesson.taken.push(id);
            lesson.visits[id as usize].removed = lesson.taken.len() as u32;
            if lesson.ends_at(pose) {
                break;
            }
            for to in COMMANDS.into_iter().filter_map(|command| method.follow(board, command, pose))
            {
                if let Some(id) = lesson.add(to, distance + 1) {
                    queue.push(Reverse(lesson.rank(id)));
                }
            }
        }
        // A* ends in the middle of a wave, so its last step is marked as one more.
        if method == SearchMethod::AStar {
            lesson.waves.push(lesson.taken.len());
        }
        Some(lesson)
    }

    /// Whether the search stops when it takes this state.
    fn ends_at(&self, pose: Pose) -> bool {
        self.method != SearchMethod::FromDock && pose == self.dock
    }

    /// Adds a visit and returns its index, unless the state is known by a way as short.
    fn add(&mut self, pose: Pose, distance: u32) -> Option<u32> {
        let latest = &mut self.latest[index(&self.board, pose)];
        let added = self.taken.len() as u32;
        match self.visits.get_mut(*latest as usize) {
            Some(known) if known.distance <= distance => return None,
            Some(known) => known.removed = added,
            None => {}
        }
        let earlier = std::mem::replace(latest, self.visits.len() as u32);
        self.visits.push(Visit { pose, distance, added, removed: NEVER, earlier });
        Some(*latest)
    }

    /// The key of a visit in the heap, where the least is taken first. Without an estimate that is
    /// the oldest visit, so the heap acts as the plain queue of a breadth-first search.
    fn rank(&self, id: u32) -> (u32, u32, u32) {
        let Visit { pose, distance, .. } = self.visits[id as usize];
        let estimate = self.estimate(pose).unwrap_or(0);
        (distance + estimate, estimate, id)
    }

    /// The commands that A* expects a state still to need. The other searches have no estimate.
    pub(crate) fn estimate(&self, pose: Pose) -> Option<u32> {
        let commands = |from: i16, to: i16| u32::from(from.abs_diff(to).div_ceil(3));
        let (from, to) = (pose.cell, self.dock.cell);
        (self.method == SearchMethod::AStar)
            .then(|| commands(from.row, to.row) + commands(from.col, to.col))
    }

    /// What the states of the wave at `step` have in common: their distance, or for A* the sum of
    /// distance and estimate.
    pub(crate) fn depth_at(&self, step: usize) -> u32 {
        self.taken.get(step).or(self.taken.last()).map_or(0, |&id| self.rank(id).0)
    }

    pub(crate) fn last_step(&self) -> usize {
        self.taken.len()
    }

    /// The number of the wave that `step` lies in.
    pub(crate) fn wave_at(&self, step: usize) -> usize {
        self.waves.partition_point(|&start| start <= step) - 1
    }

    /// Every visit up to `step`. A later visit of a state replaces an earlier one.
    pub(crate) fn visits(&self, step: usize) -> &[Visit] {
        &self.visits[..self.visits.partition_point(|visit| visit.added as usize <= step)]
    }

    /// How many states have been seen up to `step`.
    pub(crate) fn visited(&self, step: usize) -> usize {
        self.visits(step).iter().filter(|visit| visit.earlier == NEVER).count()
    }

    /// The latest visit of a state up to `step`.
    fn visit_of(&self, pose: Pose, step: usize) -> Option<&Visit> {
        let latest = self.visits.get(self.latest[index(&self.board, pose)] as usize);
        std::iter::successors(latest, |visit| self.visits.get(visit.earlier as usize))
            .find(|visit| visit.added as usize <= step)
    }

    /// The distance of a state as it is known at `step`.
    pub(crate) fn distance(&self, pose: Pose, step: usize) -> Option<u32> {
        self.visit_of(pose, step).map(|visit| visit.distance)
    }

    /// The visits that are in the queue at `step`. The next to be taken comes first.
    pub(crate) fn queue(&self, step: usize) -> Vec<Visit> {
        let waiting = (0..).zip(self.visits(step)).filter(|(_, visit)| visit.is_queued_at(step));
        let mut ranks: Vec<_> = waiting.map(|(id, _)| self.rank(id)).collect();
        ranks.sort_unstable();
        ranks.into_iter().map(|(.., id)| self.visits[id as usize]).collect()
    }

    /// The visit that `step` took, and what came of each command from it. None is tried from the
    /// goal.
    pub(crate) fn taken_at(
        &self,
        step: usize,
    ) -> Option<(Visit, Vec<(RobotCommand, CommandResult)>)> {
        let visit = self.visits[*self.taken.get(step.checked_sub(1)?)? as usize];
        let trial = |command: RobotCommand| match self
            .method
            .follow(&self.board, command, visit.pose)
            .and_then(|to| self.visit_of(to, step))
        {
            None => CommandResult::Blocked,
            Some(to) if (to.added as usize) < step => CommandResult::Seen(to.pose),
            Some(to) if to.earlier == NEVER => CommandResult::New(to.pose),
            Some(to) => CommandResult::Shorter(to.pose),
        };
        if self.ends_at(visit.pose) {
            return Some((visit, Vec::new()));
        }
        Some((visit, COMMANDS.map(|command| (command, trial(command))).to_vec()))
    }
}

/// The route that crosses the fewest cells, and of those the one of the fewest commands. `None` if
/// there is none, or `on_progress` calls the search off.
pub(crate) fn fewest_cells(
    board: &Board,
    robot: Pose,
    dock: Pose,
    on_progress: ProgressCallback,
) -> Option<Vec<(RobotCommand, Pose)>> {
    // This is Dijkstra's search. It runs backwards from the dock, so that each state that is
    // settled keeps the command that leads on from it.
    let mut onward = Buffer::filled(None, board.rows() as usize * board.cols() as usize * 4);
    let mut found = vec![(dock, RobotCommand::Wait)];
    // An entry is the cells and the commands to the dock, and an index into `found`.
    let mut queue = BinaryHeap::from([Reverse((0_u32, 0_u32, 0))]);
    while onward[index(board, robot)].is_none() {
        let Reverse((cells, commands, id)) = queue.pop()?;
        let (pose, command) = found[id];
        if onward[index(board, pose)].is_some() {
            continue;
        }
        onward[index(board, pose)] = Some(command);
        on_progress(id).continue_value()?;
        for command in COMMANDS {
            if let Some(from) = SearchMethod::FromDock.follow(board, command, pose)
                && onward[index(board, from)].is_none()
            {
                queue.push(Reverse((cells + command.length() as u32, commands + 1, found.len())));
                found.push((from, command));
            }
        }
    }
    let mut route = Vec::new();
    let mut pose = robot;
    while pose != dock {
        let command = onward[index(board, pose)]?;
        pose = command.apply(pose);
        route.push((command, pose));
    }
    Some(route)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Distances;
    use crate::task::IGNORE_PROGRESS;
    use crate::testing::{RandomLevel, any_level, seeded};

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn each_method_finds_the_pathfinders_answer_and_takes_the_head_of_its_queue(level in any_level(&[RandomLevel::Contest1726], 7, 0)) {
            let (robot, dock) = level.start.robot.zip(level.dock).unwrap();
            let distances = Distances::search(&level.board, dock);
            let [back, forth, guided] = SearchMethod::ALL.map(|method| Lesson::search(method, &level.board, robot, dock, IGNORE_PROGRESS).unwrap());
            for (lesson, goal) in [(&back, robot), (&forth, dock), (&guided, dock)] {
                prop_assert_eq!(lesson.distance(goal, lesson.last_step()), distances.get(robot));
                for step in 1..=lesson.last_step() {
                    let (taken, trials) = lesson.taken_at(step).unwrap();
                    prop_assert_eq!(taken.pose, lesson.queue(step - 1)[0].pose);
                    let new = trials.iter().filter(|(_, trial)| matches!(trial, CommandResult::New(_))).count();
                    prop_assert_eq!(lesson.visited(step), lesson.visited(step - 1) + new);
                }
            }
            prop_assert!(guided.last_step() <= forth.last_step());
            let by_wave: Vec<_> = back.waves.iter().map(|&step| back.visited(step) as u32).collect();
            prop_assert_eq!(by_wave, distances.counts_within());
        }

        #[test]
        fn the_route_of_the_fewest_cells_is_as_long_as_a_plain_walk(level in any_level(&[RandomLevel::Contest1726], 9, 0)) {
            let (robot, dock) = level.start.robot.zip(level.dock).unwrap();
            let beside = |cell: &crate::rules::Cell| [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(rows, cols)| cell.offset(rows, cols)).into_iter().filter(|&to| level.board.is_floor(to));
            let walk = pathfinding::prelude::bfs(&robot.cell, beside, |&cell| cell == dock.cell);
            let route = fewest_cells(&level.board, robot, dock, IGNORE_PROGRESS);
            let cells = route.as_ref().map(|route| route.iter().map(|(command, _)| command.length() as usize).sum());
            prop_assert_eq!(cells, walk.map(|walk| walk.len() - 1));
            prop_assert!(route.is_none_or(|route| route.last().map_or(robot, |step| step.1) == dock));
        }
    }
}

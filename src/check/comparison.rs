//! Runs a search that has a known mistake, and finds where it parts from the correct search.

use rustc_hash::FxHashMap;

use super::finding::CheckFinding;
use super::mistakes::Mistake;
use super::search_recipe::{QueueEntry, SearchRecipe, TurnOrder, Turning};
use super::wrong_solutions::searches;
use crate::rules::{Board, Cell, Distances, Pose, RobotCommand};
use crate::task::ProgressCallback;

/// Left, right and then back. A lesson's search tries the first two in this order too.
const LESSON_ORDER: TurnOrder = TurnOrder::Relative([0, 3, 1, 2]);

/// What the wrong search does with the state at which the two part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PartingCause {
    /// It counts so many commands to the state.
    Cost(u32),
    /// It does not queue the state, though one command leads there.
    LeftOut,
    /// It has counted rightly so far, but ends with this answer. The state is the dock.
    Answer(Option<u32>),
}

/// The first state that the wrong search gets wrong.
#[derive(Debug)]
pub(crate) struct Parting {
    /// The step of the wrong search at which that happens.
    pub(crate) step: usize,
    pub(crate) pose: Pose,
    pub(crate) cause: PartingCause,
    /// The fewest commands to the state, if it can be reached.
    pub(crate) correct: Option<u32>,
    /// The cells on which the wrong search's way there stops.
    pub(crate) wrong_way: Vec<Cell>,
}

/// A wrong search with all its steps. Step `n` is the moment at which `n` states have been taken.
pub(crate) struct SearchComparison {
    /// Whatever was queued, in order. The queue is a plain one, so step `n + 1` takes entry `n`.
    entries: Vec<QueueEntry>,
    /// For each step from 0, how many entries there are after it.
    queued: Vec<usize>,
    /// What each step from 1 took. Its cost may have been read from a table.
    taken: Vec<QueueEntry>,
    /// It is `None` if the mistake does no harm on this input.
    pub(crate) parting: Option<Parting>,
}

impl SearchComparison {
    /// Returns `None` if the finding has no mistake of a search, or `on_progress` calls it off.
    pub(crate) fn new(
        finding: &CheckFinding,
        board: &Board,
        [robot, dock]: [Pose; 2],
        on_progress: ProgressCallback,
    ) -> Option<Self> {
        let to_robot = Distances::search(board, robot.reversed());
        let correct = |pose: Pose| to_robot.get(pose.reversed());
        let recipe = choose_form(finding, board, [robot, dock], correct(dock), on_progress)?;
        let entries = vec![QueueEntry { pose: robot, cost: 0 }];
        let mut search = Self { entries, queued: vec![1], taken: Vec::new(), parting: None };
        let answer = recipe.run(board, robot, dock, |taken, added| {
            search.taken.push(taken);
            search.entries.extend(added);
            search.queued.push(search.entries.len());
        });
        let at_end = (answer != correct(dock)).then(|| {
            search.parting_at(search.last_step(), dock, PartingCause::Answer(answer), None)
        });
        // A search that turns and drives in one step never queues the state between the two.
        let left_out = (recipe.turning != Turning::WithDrive)
            .then(|| search.first_left_out(board, dock, &correct))
            .flatten();
        let partings = [search.first_miscounted(&correct), left_out, at_end];
        let first = partings.into_iter().flatten().min_by_key(|parting| parting.step);
        search.parting = first.map(|parting| Parting { correct: correct(parting.pose), ..parting });
        Some(search)
    }

    pub(crate) fn last_step(&self) -> usize {
        self.taken.len()
    }

    /// The queue at `step`, or at the last step if that is later. The next to be taken is first.
    pub(crate) fn queue(&self, step: usize) -> &[QueueEntry] {
        let step = step.min(self.last_step());
        &self.entries[step..self.queued[step]]
    }

    /// The state that `step` took, and those that it added to the queue.
    pub(crate) fn taken_at(&self, step: usize) -> Option<(QueueEntry, &[QueueEntry])> {
        let taken = *self.taken.get(step.checked_sub(1)?)?;
        Some((taken, &self.entries[self.queued[step - 1]..self.queued[step]]))
    }

    /// The step that queued an entry.
    fn step_of(&self, entry: usize) -> usize {
        self.queued.partition_point(|&entries| entries <= entry)
    }

    /// A parting, with the way to the entry `reached` if the wrong search has one.
    fn parting_at(
        &self,
        step: usize,
        pose: Pose,
        cause: PartingCause,
        reached: Option<usize>,
    ) -> Parting {
        let way = std::iter::successors(reached, |&entry| self.step_of(entry).checked_sub(1));
        let wrong_way = way.map(|entry| self.entries[entry].pose.cell).collect();
        Parting { step, pose, cause, correct: None, wrong_way }
    }

    /// The first state that is taken at a wrong cost. It counts from when it is queued at one.
    fn first_miscounted(&self, correct: &impl Fn(Pose) -> Option<u32>) -> Option<Parting> {
        let is_wrong = |entry: &QueueEntry| correct(entry.pose) != Some(entry.cost);
        let miscounted = (0..self.last_step()).filter(|&entry| is_wrong(&self.taken[entry]));
        let (step, entry, QueueEntry { pose, cost }) = miscounted
            .map(|entry| match self.entries[entry] {
                queued if is_wrong(&queued) => (self.step_of(entry), entry, queued),
                _ => (entry + 1, entry, self.taken[entry]),
            })
            .min_by_key(|&(step, ..)| step)?;
        Some(self.parting_at(step, pose, PartingCause::Cost(cost), Some(entry)))
    }

    /// The first state that a step should queue, and that the search never queues at that cost.
    fn first_left_out(
        &self,
        board: &Board,
        dock: Pose,
        correct: &impl Fn(Pose) -> Option<u32>,
    ) -> Option<Parting> {
        let first_costs: FxHashMap<_, _> =
            self.entries.iter().rev().map(|entry| (entry.pose, entry.cost)).collect();
        let steps = (1..).zip(&self.taken).filter(|(_, taken)| taken.pose.cell != dock.cell);
        let mut offered = steps.flat_map(|(step, &QueueEntry { pose, cost })| {
            let commands = RobotCommand::PREFERRED.into_iter();
            let fitting = commands.filter(move |command| command.fits(board, pose));
            fitting.map(move |command| (step, command.apply(pose), cost + 1))
        });
        let (step, pose, _) = offered.find(|&(_, pose, cost)| {
            correct(pose) == Some(cost) && first_costs.get(&pose) != Some(&cost)
        })?;
        Some(self.parting_at(step, pose, PartingCause::LeftOut, None))
    }
}

/// A form of the mistake that gives the program's answer, or else any wrong answer. Of several, it
/// takes the one whose order is most like the lesson's, so that the two queues look alike.
fn choose_form(
    finding: &CheckFinding,
    board: &Board,
    [robot, dock]: [Pose; 2],
    correct: Option<u32>,
    on_progress: ProgressCallback,
) -> Option<SearchRecipe> {
    let printed = finding.answer.as_ref().and_then(|answer| answer.parse::<u32>().ok());
    if finding.mistake? == Mistake::SmallInfinity {
        // Such a program mostly prints its infinity. Otherwise `check` has cut the route down to it.
        let is_infinity = |&printed: &u32| printed > 0 && Some(printed) < correct;
        let infinity = printed.filter(is_infinity).or(correct)?.max(1);
        return Some(SearchRecipe { infinity, order: LESSON_ORDER, ..SearchRecipe::CORRECT });
    }
    let mut forms = searches(finding.mistake?);
    if let [only] = &mut forms[..] {
        only.order = LESSON_ORDER;
    }
    forms.sort_by_key(|form| (form.turns_first, form.order != LESSON_ORDER));
    let mut first_wrong = None;
    for &form in &forms {
        on_progress(0).continue_value()?;
        let answer = form.run(board, robot, dock, |_, _| {});
        if answer != correct && (printed.is_none() || answer == printed) {
            return Some(form);
        }
        first_wrong = first_wrong.or((answer != correct).then_some(form));
    }
    first_wrong.or(forms.first().copied())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::case::Case;
    use crate::check::wrong_solutions::WrongSolution;
    use crate::formats::{Problem, read_text};
    use crate::rules::Facing;
    use crate::search::Dice;
    use crate::task::IGNORE_PROGRESS;

    fn compared(case: &Case, answer: &str, mistake: Mistake) -> SearchComparison {
        let finding = CheckFinding::new(case, Some(answer), Some(mistake));
        let poses = [case.level.start.robot.unwrap(), case.level.dock.unwrap()];
        SearchComparison::new(&finding, &case.level.board, poses, IGNORE_PROGRESS).unwrap()
    }

    #[test]
    fn the_searches_part_where_the_mistake_is_made() {
        use Mistake::*;
        use PartingCause::*;
        let row = "1 5\n0 0 0 0 0\n1 1 1\n1 5 2";
        let walled = "2 3\n0 1 0\n0 0 0\n1 1 1\n1 3 1";
        for (input, answer, mistake, step, column, facing, cause) in [
            (row, "3", HalfTurnCostsOne, 1, 0, Facing::West, Cost(1)),
            (row, "3", GoesAnyLength, 1, 4, Facing::East, Cost(1)),
            (row, "2", SmallInfinity, 2, 4, Facing::East, LeftOut),
            (row, "2", AnyFacing, 7, 4, Facing::West, Answer(Some(2))),
            (walled, "1", JumpsWalls, 1, 2, Facing::East, Cost(1)),
        ] {
            let case = Case { level: read_text("test", input).unwrap().level, moves: Vec::new() };
            let parting = compared(&case, answer, mistake).parting.unwrap();
            let pose = Pose::new(Cell::new(0, column), facing);
            assert_eq!((parting.step, parting.pose, parting.cause), (step, pose, cause));
        }
    }

    #[test]
    fn a_wrong_answer_always_has_a_parting_and_each_step_takes_the_head_of_the_queue() {
        let mut dice = Dice::new("comparison");
        let all = WrongSolution::all(Problem::Robot).into_iter().step_by(27);
        for solution in all.chain(WrongSolution::plainest(Problem::Robot)) {
            let mut drawn = (0..10_000).map(|_| solution.likely_failure(&mut dice));
            let case = drawn.find(|case| solution.is_wrong_on(case)).unwrap();
            let search = compared(&case, &solution.answer(&case), solution.mistake);
            let parting = search.parting.as_ref().unwrap();
            assert!((1..=search.last_step()).contains(&parting.step));
            if let PartingCause::Cost(cost) = parting.cause {
                assert_ne!(Some(cost), parting.correct);
                assert_eq!(parting.wrong_way.first(), Some(&parting.pose.cell));
                assert_eq!(
                    parting.wrong_way.last().copied(),
                    case.level.start.robot.map(|robot| robot.cell)
                );
            }
            for step in 1..=search.last_step() {
                assert_eq!(search.taken_at(step).unwrap().0.pose, search.queue(step - 1)[0].pose);
            }
        }
    }
}

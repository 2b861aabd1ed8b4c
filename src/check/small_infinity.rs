//! Recognises a search of problem 1726 whose infinity is too small.
//!
//! Its infinity may be any number, so it has no list of forms. Such a program is right on every
//! route up to some length, and prints one and the same thing for every longer one.

use super::case::{Case, significant_lines};
use super::program::CheckError;
use super::trial::{CheckVerdict, JudgedRun, RunSolution};
use super::worst_cases::worst_cases;
use crate::formats::Problem;
use crate::rules::{Level, Pose};
use crate::search::Dice;

/// Nobody takes a smaller number than this for infinity.
const LEAST_INFINITY: usize = 20;
/// A program that adds the last turns after its search may go either way this near to its limit.
const MARGIN: usize = 3;
/// How many routes are tried on each side of the limit.
const ROUTES_EACH_SIDE: usize = 12;

/// A shortest route. Any part of it is a shortest route too, and so an input of a known length.
struct LongRoute {
    level: Level,
    /// The start, and the pose after each command.
    poses: Vec<Pose>,
}

impl LongRoute {
    fn of(case: &Case) -> Option<Self> {
        let later = case.route()?.into_iter().map(|(_, pose)| pose);
        let poses = case.level.start.robot.into_iter().chain(later).collect();
        Some(Self { level: case.level.clone(), poses })
    }

    fn commands(&self) -> usize {
        self.poses.len() - 1
    }

    fn part(&self, first: usize, commands: usize) -> Case {
        let mut level = Level { dock: Some(self.poses[first + commands]), ..self.level.clone() };
        level.start.robot = Some(self.poses[first]);
        Case { level, moves: Vec::new() }
    }

    /// A part of at least `least` commands and at most `most`, as far as the route has so many.
    fn random_part(&self, least: usize, most: usize, dice: &mut Dice) -> Case {
        let most = most.min(self.commands());
        let commands = most - dice.below(most.saturating_sub(least) + 1);
        self.part(dice.below(self.commands() - commands + 1), commands)
    }
}

/// If the program has this mistake, returns its failure on the shortest part of the route.
pub(super) fn find_small_infinity(
    failure: &JudgedRun,
    solution: RunSolution,
) -> Result<Option<JudgedRun>, CheckError> {
    let route = LongRoute::of(&failure.case).filter(|route| route.commands() >= LEAST_INFINITY);
    let Some((route, output)) = route.zip(failure.answer()) else { return Ok(None) };
    let fails_alike = |trial: &JudgedRun| {
        trial.answer().is_some_and(|got| significant_lines(got) == significant_lines(output))
    };

    // A bisection finds the length at which the program begins to fail.
    let (mut right, mut wrong) = (0, route.commands());
    let mut shortest = failure.clone();
    while wrong - right > 1 {
        let middle = right.midpoint(wrong);
        let trial = JudgedRun::patient(&route.part(0, middle), solution)?;
        if trial.verdict == CheckVerdict::Passed {
            right = middle;
        } else if fails_alike(&trial) {
            (wrong, shortest) = (middle, trial);
        } else {
            return Ok(None);
        }
    }
    if wrong < LEAST_INFINITY {
        return Ok(None);
    }

    // The length alone must decide, on other boards too. The open boards among these have short
    // routes and full queues, which rules out a queue that is too short.
    let mut dice = Dice::new("infinity");
    let worst = worst_cases(Problem::Robot, &mut dice);
    let routes: Vec<_> = worst.iter().filter_map(LongRoute::of).chain([route]).collect();
    for route in routes.iter().cycle().take(ROUTES_EACH_SIDE) {
        let short = route.random_part(wrong * 3 / 4, wrong - MARGIN, &mut dice);
        if JudgedRun::patient(&short, solution)?.verdict != CheckVerdict::Passed {
            return Ok(None);
        }
    }
    let long_routes = routes.iter().filter(|route| route.commands() >= wrong);
    for route in long_routes.cycle().take(ROUTES_EACH_SIDE) {
        let long = route.random_part(wrong + MARGIN, usize::MAX, &mut dice);
        if !fails_alike(&JudgedRun::patient(&long, solution)?) {
            return Ok(None);
        }
    }
    Ok(Some(shortest))
}

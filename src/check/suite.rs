//! A set of inputs for any judge, which together expose every known mistake.

use std::convert::Infallible;

use super::case::Case;
use super::random_cases::random_case_at;
use super::shrink::shrink;
use super::traps::traps;
use super::worst_cases::worst_cases;
use super::wrong_solutions::WrongSolution;
use crate::formats::Problem;
use crate::search::Dice;

/// How many of the inputs are random ones, of all sizes.
const RANDOM_CASES: usize = 24;
/// How many random inputs are looked through for one that exposes a mistake. A hundred mostly do.
const MAX_DRAWS: usize = 10_000;

/// The inputs, from the smallest board to the largest. No two are the same.
pub(crate) fn test_suite(problem: Problem, seed: &str) -> Vec<Case> {
    let dice = &mut Dice::new(seed);
    let mut suite = [traps(problem), worst_cases(problem, dice)].concat();
    let mut done = 0;
    while done < RANDOM_CASES {
        let case = random_case_at(problem, done as f32 / (RANDOM_CASES - 1) as f32, dice);
        done += usize::from(insert(&mut suite, case));
    }
    // Each mistake gets an input that is small enough to be worked through on paper.
    for solution in WrongSolution::plainest(problem) {
        let draws = if solution.needs_large_board() { 0 } else { MAX_DRAWS };
        let mut drawn = (0..draws).map(|_| solution.likely_failure(dice));
        if let Some(failure) = drawn.find(|case| solution.is_wrong_on(case)) {
            let is_wrong = |case: &Case| Ok::<_, Infallible>(Some(solution.is_wrong_on(case)));
            let Ok(least) = shrink(failure, is_wrong);
            insert(&mut suite, least);
        }
    }
    suite
}

/// Puts a case in its place by size, and returns whether it is new.
fn insert(suite: &mut Vec<Case>, case: Case) -> bool {
    let is_new = !suite.contains(&case);
    if is_new {
        suite.push(case);
        suite.sort_by_key(|case| case.level.board.rows() * case.level.board.cols());
    }
    is_new
}

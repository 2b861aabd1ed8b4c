//! Tests someone's solution of a contest problem, and finds a small input on which it fails.

mod case;
mod deal;
mod mistakes;
mod program;
mod shrink;
#[cfg(test)]
mod tests;

pub(crate) use case::{Case, tidy};
pub(crate) use deal::{deal, deal_any};
pub(crate) use mistakes::suspects;
pub(crate) use program::{Ending, Halt, Program, Run};

use std::time::{Duration, Instant};

use crate::formats::Problem;
use crate::search::Dice;

/// Shrinking ends after so many runs that were too slow, since each takes the whole time limit.
const MOST_TIMEOUTS: usize = 10;
/// It also ends after this long. Only a failure that needs a large input comes near it.
const MOST_SHRINKING: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Passed,
    WrongAnswer,
    Crashed,
    TooSlow,
}

impl Verdict {
    fn of(run: &Run, case: &Case) -> Self {
        match run.ending {
            Ending::Exited(status) if !status.success() => Self::Crashed,
            Ending::Exited(_) if tidy(&run.output) == tidy(&case.answer()) => Self::Passed,
            Ending::Exited(_) | Ending::Flooded => Self::WrongAnswer,
            Ending::TimedOut => Self::TooSlow,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        ["passed", "wrong answer", "crashed", "too slow"][self as usize]
    }
}

/// An input on which the program fails.
pub(crate) struct Finding {
    pub(crate) verdict: Verdict,
    /// The inputs that were dealt, the one that failed included.
    pub(crate) runs: usize,
    pub(crate) case: Case,
    pub(crate) run: Run,
    /// Whether shrinking went on until nothing could go.
    pub(crate) is_least: bool,
}

/// What a check is doing.
pub(crate) enum Stage<'a> {
    /// After so many inputs.
    Dealing(usize),
    Shrinking(&'a Case),
}

/// Runs `program` on `runs` inputs, and shrinks the first on which it fails.
pub(crate) fn check(
    program: &Program,
    problem: Problem,
    seed: &str,
    runs: usize,
    tell: impl Fn(Stage),
) -> Result<Option<Finding>, Halt> {
    let mut dice = Dice::new(seed);
    for done in 0..runs {
        tell(Stage::Dealing(done));
        let case = deal(problem, done as f32 / runs as f32, &mut dice);
        let mut run = program.run(&case.input())?;
        let verdict = Verdict::of(&run, &case);
        if verdict == Verdict::Passed {
            continue;
        }
        let (mut timeouts, mut is_least, began) = (0, true, Instant::now());
        let case = shrink::shrink(case, |smaller| {
            is_least &= timeouts < MOST_TIMEOUTS && began.elapsed() < MOST_SHRINKING;
            if !is_least {
                return Ok(false);
            }
            tell(Stage::Shrinking(smaller));
            let again = program.run(&smaller.input())?;
            timeouts += usize::from(again.ending == Ending::TimedOut);
            let is_alike = Verdict::of(&again, smaller) == verdict;
            if is_alike {
                run = again;
            }
            Ok::<_, Halt>(is_alike)
        })?;
        return Ok(Some(Finding { verdict, runs: done + 1, case, run, is_least }));
    }
    Ok(None)
}

//! Tests someone's solution of a contest problem, and finds a small input on which it fails.

mod case;
mod mistakes;
mod program;
mod random_cases;
mod shrink;
#[cfg(test)]
mod tests;

pub(crate) use case::{Case, significant_lines};
pub(crate) use mistakes::matching_mistakes;
pub(crate) use program::{CheckError, Program, ProgramEnd, ProgramRun};
pub(crate) use random_cases::{random_case, random_case_at};

use std::time::{Duration, Instant};

use crate::formats::Problem;
use crate::search::Dice;

/// Shrinking ends after so many runs that were too slow, since each takes the whole time limit.
const MAX_TIMEOUTS: usize = 10;
/// Shrinking also ends after this long. Only a failure that needs a large input comes near it.
const MAX_SHRINKING_TIME: Duration = Duration::from_secs(30);

/// How a program did on one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckVerdict {
    Passed,
    WrongAnswer,
    Crashed,
    TooSlow,
}

impl CheckVerdict {
    fn of(run: &ProgramRun, case: &Case) -> Self {
        match run.ending {
            ProgramEnd::Exited(status) if !status.success() => Self::Crashed,
            ProgramEnd::Exited(_)
                if significant_lines(&run.output) == significant_lines(&case.answer()) =>
            {
                Self::Passed
            }
            ProgramEnd::Exited(_) | ProgramEnd::Flooded => Self::WrongAnswer,
            ProgramEnd::TimedOut => Self::TooSlow,
        }
    }

    /// The words for it in the output of `check --json`.
    pub(crate) fn name(self) -> &'static str {
        ["passed", "wrong answer", "crashed", "too slow"][self as usize]
    }
}

/// An input on which the program fails, and what the program did with it.
pub(crate) struct Counterexample {
    pub(crate) verdict: CheckVerdict,
    /// How many random inputs were tried, the one that failed included.
    pub(crate) runs: usize,
    pub(crate) case: Case,
    pub(crate) run: ProgramRun,
    /// Whether shrinking went on until nothing more could be taken away.
    pub(crate) is_minimal: bool,
}

/// What a check is doing, for the progress bar.
pub(crate) enum CheckProgress<'a> {
    /// It is trying random inputs, and so many have passed.
    Trying(usize),
    /// It has found a failure, and is trying this smaller input.
    Shrinking(&'a Case),
}

/// Runs `program` on `runs` random inputs, and shrinks the first on which it fails. Returns `None`
/// if it passes them all.
pub(crate) fn check(
    program: &Program,
    problem: Problem,
    seed: &str,
    runs: usize,
    report_progress: impl Fn(CheckProgress),
) -> Result<Option<Counterexample>, CheckError> {
    let mut dice = Dice::new(seed);
    for done in 0..runs {
        report_progress(CheckProgress::Trying(done));
        let case = random_case_at(problem, done as f32 / runs as f32, &mut dice);
        let mut run = program.run(&case.input())?;
        let verdict = CheckVerdict::of(&run, &case);
        if verdict == CheckVerdict::Passed {
            continue;
        }
        let began = Instant::now();
        let mut timeouts = 0;
        let mut is_minimal = true;
        let case = shrink::shrink(case, |smaller| {
            is_minimal &= timeouts < MAX_TIMEOUTS && began.elapsed() < MAX_SHRINKING_TIME;
            if !is_minimal {
                return Ok(false);
            }
            report_progress(CheckProgress::Shrinking(smaller));
            let again = program.run(&smaller.input())?;
            timeouts += usize::from(again.ending == ProgramEnd::TimedOut);
            let fails_the_same_way = CheckVerdict::of(&again, smaller) == verdict;
            if fails_the_same_way {
                run = again;
            }
            Ok::<_, CheckError>(fails_the_same_way)
        })?;
        return Ok(Some(Counterexample { verdict, runs: done + 1, case, run, is_minimal }));
    }
    Ok(None)
}

//! The course of a check: try inputs, make sure of a failure, shrink it, and look for its cause.

use std::time::{Duration, Instant};

use super::case::Case;
use super::diagnosis::{ignores_input, matching_mistake};
use super::mistakes::Mistake;
use super::program::CheckError;
use super::random_cases::random_case_at;
use super::shrink::shrink;
use super::small_infinity::find_small_infinity;
use super::traps::traps;
use super::trial::{CheckVerdict, JudgedRun, RunSolution};
use super::worst_cases::worst_cases;
use crate::formats::Problem;
use crate::search::Dice;

/// How often an input that gave a wrong answer or a crash is run again. One that was too slow is
/// run once again, since each of its runs takes the whole time limit.
const REPEATS: usize = 5;
/// Shrinking ends after so many runs that were too slow.
const MAX_TIMEOUTS: usize = 10;
/// Shrinking also ends after this long. Only a failure that needs a large input comes near it.
const MAX_SHRINKING_TIME: Duration = Duration::from_secs(30);
/// The same for a failure whose cause is known to be the length of the route.
const SHORT_SHRINKING_TIME: Duration = Duration::from_secs(3);

/// How a check ended.
pub(crate) enum CheckResult {
    /// No failure happened twice. These are the wrong answer and the crash that happened once.
    Passed(Vec<Lapse>),
    Failed(Box<Counterexample>),
}

/// A failure that did not happen again on the same input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lapse {
    pub(crate) verdict: CheckVerdict,
    /// The number of the input, from 1.
    pub(crate) run: usize,
}

/// How far a failing input was shrunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shrinkage {
    /// Nothing more could be taken away.
    Minimal,
    /// Shrinking ran out of time, or was misled by a run that did not repeat.
    Partial,
    /// The program also passes this input at times, so shrinking cannot tell what matters.
    Intermittent,
}

/// An input on which the program fails, and what is known about the failure.
pub(crate) struct Counterexample {
    pub(crate) trial: JudgedRun,
    /// How many inputs were dealt, the one that failed included.
    pub(crate) runs: usize,
    pub(crate) shrinkage: Shrinkage,
    /// The known mistake that the program behaves as, on this input and on many others.
    pub(crate) mistake: Option<Mistake>,
}

/// What a check is doing, for the progress bar.
pub(crate) enum CheckProgress<'a> {
    /// It is trying inputs, and so many have passed.
    Trying(usize),
    /// It has found a failure, and is trying this smaller input.
    Shrinking(&'a Case),
    /// It is comparing the program with the known mistakes.
    Diagnosing,
}

/// The inputs of a check: random ones from tiny to large, and last the traps and the worst cases.
/// Those get at most a quarter of the runs.
pub(super) fn deal(problem: Problem, seed: &str, runs: usize) -> impl Iterator<Item = Case> {
    let mut dice = Dice::new(seed);
    let mut worst = worst_cases(problem, &mut Dice::new(seed));
    worst.truncate(runs / 4);
    let mut traps = traps(problem);
    traps.truncate(runs / 4 - worst.len());
    let random = runs - traps.len() - worst.len();
    (0..random)
        .map(move |done| random_case_at(problem, done as f32 / random as f32, &mut dice))
        .chain(traps)
        .chain(worst)
}

/// Runs `solution` on `runs` inputs, up to the first failure that happens again.
pub(crate) fn check(
    solution: RunSolution,
    problem: Problem,
    seed: &str,
    runs: usize,
    report_progress: &dyn Fn(CheckProgress),
) -> Result<CheckResult, CheckError> {
    let mut lapses: Vec<Lapse> = Vec::new();
    for (run, case) in (1..).zip(deal(problem, seed, runs)) {
        report_progress(CheckProgress::Trying(run - 1));
        let mut trial = JudgedRun::once(&case, solution)?;
        if trial.verdict == CheckVerdict::Passed {
            continue;
        }
        let mut again = repeat(&trial, solution)?;
        // A stall may have hidden a wrong answer or a crash.
        if let [other] = &again[..]
            && ![CheckVerdict::Passed, trial.verdict].contains(&other.verdict)
        {
            trial = other.clone();
            again = repeat(&trial, solution)?;
        }
        let verdict = trial.verdict;
        let failures = again.iter().filter(|trial| trial.verdict != CheckVerdict::Passed).count();
        let counterexample = if failures == again.len() {
            investigate(trial, run, solution, report_progress)?
        } else if failures > 0 || lapses.iter().any(|lapse| lapse.verdict == verdict) {
            Counterexample { trial, runs: run, shrinkage: Shrinkage::Intermittent, mistake: None }
        } else {
            lapses.push(Lapse { verdict, run });
            continue;
        };
        return Ok(CheckResult::Failed(counterexample.into()));
    }
    // A single stall says more about the machine than about the program.
    lapses.retain(|lapse| lapse.verdict != CheckVerdict::TooSlow);
    Ok(CheckResult::Passed(lapses))
}

/// Runs the input of a failure again.
fn repeat(failure: &JudgedRun, solution: RunSolution) -> Result<Vec<JudgedRun>, CheckError> {
    if failure.verdict == CheckVerdict::TooSlow {
        return Ok(vec![JudgedRun::once(&failure.case, solution)?]);
    }
    (0..REPEATS).map(|_| JudgedRun::patient(&failure.case, solution)).collect()
}

fn fails_every_time(failure: &JudgedRun, solution: RunSolution) -> Result<bool, CheckError> {
    Ok(repeat(failure, solution)?.iter().all(|trial| trial.verdict != CheckVerdict::Passed))
}

/// Shrinks a failure that has happened each time so far, and looks for its cause.
fn investigate(
    first: JudgedRun,
    runs: usize,
    solution: RunSolution,
    report_progress: &dyn Fn(CheckProgress),
) -> Result<Counterexample, CheckError> {
    report_progress(CheckProgress::Diagnosing);
    let (first, mistake, time) = match find_small_infinity(&first, solution)? {
        Some(shortest) => (shortest, Some(Mistake::SmallInfinity), SHORT_SHRINKING_TIME),
        None => (first, None, MAX_SHRINKING_TIME),
    };
    let (trial, shrinkage) = shrink_failure(first.clone(), time, solution, report_progress)?;
    let (trial, shrinkage) = if fails_every_time(&trial, solution)? {
        (trial, shrinkage)
    } else if trial.verdict != CheckVerdict::TooSlow {
        (trial, Shrinkage::Intermittent)
    } else if trial.case != first.case && fails_every_time(&first, solution)? {
        // Shrinking was misled by a stall, or ended on an input that takes just the time limit.
        (first, Shrinkage::Partial)
    } else {
        (first, Shrinkage::Intermittent)
    };
    report_progress(CheckProgress::Diagnosing);
    let mistake = match mistake {
        _ if shrinkage == Shrinkage::Intermittent => None,
        Some(mistake) => Some(mistake),
        None if ignores_input(&trial, solution)? => Some(Mistake::IgnoresInput),
        None => matching_mistake(&trial, solution)?,
    };
    Ok(Counterexample { trial, runs, shrinkage, mistake })
}

/// The smallest input that was found, within `time`, to get the same verdict.
fn shrink_failure(
    mut failure: JudgedRun,
    time: Duration,
    solution: RunSolution,
    report_progress: &dyn Fn(CheckProgress),
) -> Result<(JudgedRun, Shrinkage), CheckError> {
    let began = Instant::now();
    let mut timeouts = 0;
    let mut shrinkage = Shrinkage::Minimal;
    let run =
        if failure.verdict == CheckVerdict::TooSlow { JudgedRun::once } else { JudgedRun::patient };
    shrink(failure.case.clone(), |smaller| {
        if timeouts >= MAX_TIMEOUTS || began.elapsed() >= time {
            shrinkage = Shrinkage::Partial;
            return Ok(None);
        }
        report_progress(CheckProgress::Shrinking(smaller));
        let trial = run(smaller, solution)?;
        timeouts += usize::from(trial.verdict == CheckVerdict::TooSlow);
        let fails_the_same_way = trial.verdict == failure.verdict;
        if fails_the_same_way {
            failure = trial;
        }
        Ok::<_, CheckError>(Some(fails_the_same_way))
    })?;
    Ok((failure, shrinkage))
}

//! One run of a solution on one input, and the verdict on it.

use super::case::{Case, significant_lines};
use super::program::{CheckError, ProgramEnd, ProgramRun};

/// Runs the solution that is being checked on one input.
pub(crate) type RunSolution<'a> = &'a dyn Fn(&Case) -> Result<ProgramRun, CheckError>;

/// How a program did on one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckVerdict {
    Passed,
    WrongAnswer,
    Crashed,
    TooSlow,
}

impl CheckVerdict {
    /// The words for it in the output of `check --json`.
    pub(crate) fn name(self) -> &'static str {
        ["passed", "wrong answer", "crashed", "too slow"][self as usize]
    }
}

/// An input, what the program did with it, and the verdict.
#[derive(Clone)]
pub(crate) struct JudgedRun {
    pub(crate) case: Case,
    pub(crate) run: ProgramRun,
    pub(crate) verdict: CheckVerdict,
}

impl JudgedRun {
    pub(super) fn once(case: &Case, solution: RunSolution) -> Result<Self, CheckError> {
        let run = solution(case)?;
        let verdict = match run.ending {
            ProgramEnd::Exited(status) if !status.success() => CheckVerdict::Crashed,
            ProgramEnd::Exited(_)
                if significant_lines(&run.output) == significant_lines(&case.answer()) =>
            {
                CheckVerdict::Passed
            }
            ProgramEnd::Exited(_) | ProgramEnd::Flooded => CheckVerdict::WrongAnswer,
            ProgramEnd::TimedOut => CheckVerdict::TooSlow,
        };
        Ok(Self { case: case.clone(), run, verdict })
    }

    /// Runs the program a second time if the first is too slow, as the machine may have stalled.
    pub(super) fn patient(case: &Case, solution: RunSolution) -> Result<Self, CheckError> {
        let first = Self::once(case, solution)?;
        if first.verdict == CheckVerdict::TooSlow { Self::once(case, solution) } else { Ok(first) }
    }

    /// The program's answer, right or wrong. It has none unless it ended by itself and without error.
    pub(crate) fn answer(&self) -> Option<&str> {
        matches!(self.run.ending, ProgramEnd::Exited(status) if status.success())
            .then_some(&self.run.output)
    }
}

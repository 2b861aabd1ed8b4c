//! Tests someone's solution of a contest problem, and finds a small input on which it fails.

mod case;
mod checking;
mod comparison;
mod diagnosis;
mod drive;
mod finding;
mod mistakes;
mod program;
mod random_cases;
mod search_recipe;
mod shrink;
mod small_infinity;
mod suite;
#[cfg(test)]
mod tests;
mod traps;
mod trial;
mod worst_cases;
mod wrong_chase;
mod wrong_solutions;

pub(crate) use case::{Case, significant_lines};
pub(crate) use checking::{CheckProgress, CheckResult, Counterexample, Lapse, Shrinkage, check};
pub(crate) use comparison::{Parting, PartingCause, SearchComparison};
pub(crate) use drive::{DriveEnd, ProgramDrive};
pub(crate) use finding::{CheckFinding, PupilWork};
pub(crate) use mistakes::Mistake;
pub(crate) use program::{CheckError, Program, ProgramEnd};
pub(crate) use random_cases::random_case;
pub(crate) use search_recipe::QueueEntry;
pub(crate) use suite::test_suite;
pub(crate) use trial::{CheckVerdict, JudgedRun};

#[cfg(test)]
pub(crate) use program::ProgramRun;

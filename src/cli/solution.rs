//! Runs the program that the user gave after `--`.

use std::ffi::OsString;
use std::time::Duration;

use super::failure::Failure;
use super::interruption::Interruption;
use crate::check::{CheckError, Program};
use crate::formats::printable;
use crate::localization::{Language, system_languages, tr};

/// The language of what students are told in the terminal.
pub(super) fn students_language() -> &'static Language {
    Language::choose(system_languages().iter().map(String::as_str))
}

/// Lets `work` run the program. A signal stops the program before it ends this process.
pub(super) fn with_solution<T>(
    command: &[OsString],
    time_limit: Duration,
    work: impl FnOnce(&Program) -> Result<T, CheckError>,
) -> Result<T, Failure> {
    let interruption = Interruption::catch().map_err(|error| Failure::Other(error.to_string()))?;
    let program = Program { command, time_limit, interrupted: &interruption.flag };
    work(&program).map_err(|error| match error {
        CheckError::Interrupted => Failure::Interrupted(interruption.signal()),
        CheckError::CannotRun(error) => {
            let program = printable(&command[0].to_string_lossy());
            Failure::Usage(students_language().text(&tr!("check-cannot-start", program, error)))
        }
    })
}

//! `check`: tests a contest solution, shows the progress, and prints the verdict.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::args::CheckArgs;
use super::explanation::{explain_failure, explain_pass, is_short};
use super::failure::{Failure, allow_closed_pipe};
use super::solution::{students_language, with_solution};
use crate::check::{self, Case, CheckProgress, CheckResult, CheckVerdict, Shrinkage};
use crate::formats::printable;
use crate::localization::{Language, tr};

pub(super) fn check(options: &CheckArgs, out: &mut impl Write) -> Result<(), Failure> {
    let language = students_language();
    let result = run_check(options, language)?;
    let mut end = Ok(());
    let mut saved = None;
    if let CheckResult::Failed(failure) = &result {
        let case = &failure.trial.case;
        end = Err(Failure::SolutionFails);
        if let Some(path) = &options.save {
            match fs::write(path, case.input()) {
                Ok(()) => saved = Some(path.clone()),
                Err(error) => {
                    let path = printable(&path.to_string_lossy());
                    end =
                        Err(Failure::Other(language.text(&tr!("check-cannot-save", path, error))));
                }
            }
        }
        if saved.is_none() && !options.json && !is_short(case) {
            let folders = [PathBuf::new(), std::env::temp_dir()];
            saved = folders.iter().find_map(|folder| save_as_new_file(case, folder));
        }
    }
    let report = match &result {
        _ if options.json => as_json(&result, options.runs.get()),
        CheckResult::Passed(lapses) => {
            language.text(&explain_pass(options.problem, options.runs.get(), lapses))
        }
        CheckResult::Failed(failure) => {
            explain_failure(failure, options.time_limit, saved.as_deref(), language)
        }
    };
    allow_closed_pipe(writeln!(out, "{report}"))?;
    end
}

/// Runs the check, with a progress bar on a terminal.
fn run_check(options: &CheckArgs, language: &Language) -> Result<CheckResult, Failure> {
    let runs = options.runs.get();
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("the template is valid");
    let bar = ProgressBar::new(runs as u64).with_style(style);
    let show = |progress: CheckProgress| match progress {
        CheckProgress::Trying(done) => bar.set_position(done as u64),
        CheckProgress::Shrinking(case) => {
            let (rows, columns) = (case.level.board.rows(), case.level.board.cols());
            bar.set_message(language.text(&tr!("check-shrinking", rows, columns)));
        }
        CheckProgress::Diagnosing => {
            bar.set_message(language.text(&tr!("check-diagnosing").into()))
        }
    };
    let result = with_solution(&options.command, options.time_limit, |program| {
        let solution = |case: &Case| program.run(&case.input());
        check::check(&solution, options.problem, &options.seed, runs, &show)
    });
    bar.finish_and_clear();
    result
}

/// Writes the input into `folder`, under the first name that is free.
fn save_as_new_file(case: &Case, folder: &Path) -> Option<PathBuf> {
    for number in 1.. {
        let path = folder.join(format!("failed-{}-{number}.txt", case.problem().number()));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(_) => break,
            Ok(mut file) => {
                if file.write_all(case.input().as_bytes()).is_ok() {
                    return Some(path);
                }
                drop(file);
                let _ = fs::remove_file(path);
                break;
            }
        }
    }
    None
}

/// The result for `--json`, on one line. It is the same in every language.
fn as_json(result: &CheckResult, runs: usize) -> String {
    let object = match result {
        CheckResult::Passed(lapses) => json!({
            "verdict": CheckVerdict::Passed.name(),
            "runs": runs,
            "mistake": null,
            "intermittent": !lapses.is_empty(),
        }),
        CheckResult::Failed(failure) => json!({
            "verdict": failure.trial.verdict.name(),
            "runs": failure.runs,
            "input": failure.trial.case.input(),
            "expected": failure.trial.case.answer(),
            "got": failure.trial.run.output,
            "mistake": failure.mistake.map(|mistake| mistake.name()),
            "intermittent": failure.shrinkage == Shrinkage::Intermittent,
        }),
    };
    // JSON lets some control characters stand as they are, and a terminal would act on them.
    let escaped = |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() };
    object.to_string().chars().map(escaped).collect()
}

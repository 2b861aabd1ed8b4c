//! `check`: tests a contest solution, shows the progress, and prints the verdict.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::args::CheckArgs;
use super::explanation::explain;
use super::failure::Failure;
use crate::check::{self, CheckError, CheckProgress, CheckVerdict, Counterexample, Program};
use crate::formats::printable;
use crate::localization::count;

/// Is set by Ctrl+C or a signal to end.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) fn check(options: &CheckArgs, out: &mut impl Write) -> Result<(), Failure> {
    let Some(counterexample) = find_counterexample(options)? else {
        let runs = options.runs.get();
        if options.json {
            writeln!(out, "{}", json!({ "verdict": CheckVerdict::Passed.name(), "runs": runs }))?;
        } else {
            let inputs = count(runs, "input");
            let problem = options.problem.number();
            writeln!(out, "Passed: the right answer to {inputs} of problem {problem}.")?;
        }
        return Ok(());
    };
    let saving = options
        .save
        .as_deref()
        .map(|path| (path, std::fs::write(path, counterexample.case.input())));
    if options.json {
        writeln!(out, "{}", as_json(&counterexample))?;
    } else {
        let saved = saving.as_ref().filter(|(_, done)| done.is_ok()).map(|&(path, _)| path);
        out.write_all(explain(&counterexample, options.time_limit, saved).as_bytes())?;
    }
    match saving {
        Some((path, Err(error))) => {
            let path = printable(&path.to_string_lossy());
            Err(Failure::Other(format!("cannot save {path}: {error}")))
        }
        _ => Err(Failure::SolutionFails),
    }
}

/// Runs the check, with a progress bar on a terminal.
fn find_counterexample(options: &CheckArgs) -> Result<Option<Counterexample>, Failure> {
    // The solution runs in a process group of its own, which Ctrl+C does not reach. So the signal
    // is caught here, and the check stops the solution.
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
        .map_err(|error| Failure::Other(error.to_string()))?;
    let program = Program {
        command: &options.command,
        time_limit: options.time_limit,
        interrupted: &INTERRUPTED,
    };
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("the template is valid");
    let bar = ProgressBar::new(options.runs.get() as u64).with_style(style);
    let found =
        check::check(&program, options.problem, &options.seed, options.runs.get(), |progress| {
            match progress {
                CheckProgress::Trying(done) => bar.set_position(done as u64),
                CheckProgress::Shrinking(case) => bar.set_message(format!(
                    "failed; shrinking, at {} x {}",
                    case.level.board.rows(),
                    case.level.board.cols()
                )),
            }
        });
    bar.finish_and_clear();
    found.map_err(|error| match error {
        CheckError::Interrupted => Failure::Interrupted,
        CheckError::CannotRun(error) => Failure::Usage(format!(
            "cannot start `{}`: {error}\nGive the program and its arguments as separate words, as in `-- python3 main.py` or `-- ./main`.",
            printable(&options.command[0].to_string_lossy())
        )),
    })
}

/// The result for `--json`, on one line.
fn as_json(Counterexample { verdict, runs, case, run, .. }: &Counterexample) -> String {
    let object = json!({ "verdict": verdict.name(), "runs": runs, "input": case.input(), "expected": case.answer(), "got": run.output });
    // JSON lets some control characters stand as they are, and a terminal would act on them.
    let escaped = |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() };
    object.to_string().chars().map(escaped).collect()
}

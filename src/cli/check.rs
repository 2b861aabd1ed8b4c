//! `check`: runs the test of a solution, with its progress, and gives the verdict.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::args::Check;
use super::failure::Failure;
use super::finding::explain;
use crate::check::{self, Finding, Halt, Program, Stage, Verdict};
use crate::formats::printable;
use crate::words::count;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) fn check(options: &Check, out: &mut impl Write) -> Result<(), Failure> {
    let Some(finding) = search(options)? else {
        let runs = options.runs.get();
        if options.json {
            return Ok(writeln!(
                out,
                "{}",
                json!({ "verdict": Verdict::Passed.name(), "runs": runs })
            )?);
        }
        return Ok(writeln!(
            out,
            "Passed: the right answer to {} of problem {}.",
            count(runs, "input"),
            options.problem.number()
        )?);
    };
    let saving =
        options.save.as_deref().map(|path| (path, std::fs::write(path, finding.case.input())));
    if options.json {
        writeln!(out, "{}", as_json(&finding))?;
    } else {
        let saved = saving.as_ref().filter(|(_, done)| done.is_ok()).map(|&(path, _)| path);
        out.write_all(explain(&finding, options.time_limit, saved).as_bytes())?;
    }
    match saving {
        Some((path, Err(error))) => {
            Err(Failure::Other(format!("cannot save {}: {error}", path.display())))
        }
        _ => Err(Failure::Found),
    }
}

fn search(options: &Check) -> Result<Option<Finding>, Failure> {
    // The program runs in a group of its own, which Ctrl+C does not reach.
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
        check::check(&program, options.problem, &options.seed, options.runs.get(), |stage| {
            match stage {
                Stage::Dealing(done) => bar.set_position(done as u64),
                Stage::Shrinking(case) => bar.set_message(format!(
                    "failed; shrinking, at {} x {}",
                    case.level.board.rows(),
                    case.level.board.cols()
                )),
            }
        });
    bar.finish_and_clear();
    found.map_err(|halt| match halt {
        Halt::Interrupted => Failure::Interrupted,
        Halt::CannotRun(error) => Failure::Usage(format!(
            "cannot start `{}`: {error}\nGive the program and its arguments as separate words, as in `-- python3 main.py` or `-- ./main`.",
            printable(&options.command[0].to_string_lossy())
        )),
    })
}

fn as_json(Finding { verdict, runs, case, run, .. }: &Finding) -> String {
    let object = json!({ "verdict": verdict.name(), "runs": runs, "input": case.input(), "expected": case.answer(), "got": run.output });
    // JSON lets some control characters stand as they are, and a terminal would act on them.
    let escaped = |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() };
    object.to_string().chars().map(escaped).collect()
}

//! The text with which `check` tells a student how their solution did. It fits on a screen.

use std::path::Path;
use std::time::Duration;

use super::excerpts::{MapWindow, end_of, first_difference, start_of};
use crate::check::{Case, CheckVerdict, Counterexample, JudgedRun, Lapse, ProgramEnd, Shrinkage};
use crate::formats::{Problem, printable};
use crate::localization::{Language, LocalizedText, tr};
use crate::rules::Pose;

/// An input with more lines or more characters than this goes into a file, and is not printed.
const MAX_INPUT_LINES: usize = 10;
const MAX_INPUT_LENGTH: usize = 200;
/// A route of up to so many commands gets a line for each, with the pose that it leads to.
const MAX_COMMANDS_WITH_POSES: usize = 7;
/// Of a longer route so many commands are listed.
const MAX_COMMANDS_LISTED: usize = 24;
/// The longest answer that is passed on to the window.
const MAX_ANSWER_LENGTH: usize = 150;
/// The lines that are shown of an output.
const OUTPUT_LINES: usize = 3;
/// The lines that are shown of standard error, after a crash and otherwise.
const CRASH_LINES: usize = 10;
const ERROR_LINES: usize = 2;

/// Whether the input is short enough to stand in the report.
pub(super) fn is_short(case: &Case) -> bool {
    let input = case.input();
    input.len() <= MAX_INPUT_LENGTH && input.lines().count() <= MAX_INPUT_LINES
}

pub(super) fn explain_pass(problem: Problem, runs: usize, lapses: &[Lapse]) -> LocalizedText {
    let warning = |&Lapse { verdict, run }: &Lapse| match verdict {
        CheckVerdict::Crashed => tr!("check-crashed-once", run),
        _ => tr!("check-wrong-once", run),
    };
    let passed = tr!("check-passed", runs, problem = problem.number().to_string());
    LocalizedText::list([passed].into_iter().chain(lapses.iter().map(warning)), "\n")
}

/// The whole explanation. `saved` is the file that the input was written to, if there is one.
pub(super) fn explain_failure(
    failure: &Counterexample,
    time_limit: Duration,
    saved: Option<&Path>,
    language: &Language,
) -> String {
    let JudgedRun { case, run, verdict } = &failure.trial;
    let mut paragraphs = vec![headline(failure, time_limit), describe_input(case, saved)];
    match describe_maps(failure, language) {
        Some(maps) => paragraphs.push(maps),
        None => {
            let [expected, got] =
                [&case.answer(), &run.output].map(|text| start_of(text, OUTPUT_LINES, language));
            paragraphs.push(titled(tr!("check-expected"), expected));
            paragraphs.push(titled(tr!("check-got"), got));
        }
    }
    if !run.errors.trim().is_empty() {
        let lines = if *verdict == CheckVerdict::Crashed { CRASH_LINES } else { ERROR_LINES };
        paragraphs.push(titled(tr!("check-standard-error"), end_of(&run.errors, lines)));
    }
    if failure.trial.answer().is_some() && run.has_read_input {
        paragraphs.extend(describe_route(case));
    }
    if let Some(mistake) = failure.mistake {
        paragraphs.push(titled(tr!("check-known-mistake"), mistake.explanation()));
    } else if !run.has_read_input {
        paragraphs.push(tr!("check-input-unread").into());
    }
    let command = opening_command(failure, saved);
    paragraphs.extend(command.map(|command| titled(tr!("check-see-it"), command)));
    language.text(&LocalizedText::list(paragraphs, "\n\n"))
}

fn titled(title: impl Into<LocalizedText>, body: impl Into<LocalizedText>) -> LocalizedText {
    LocalizedText::list([title.into(), body.into()], "\n")
}

fn headline(failure: &Counterexample, time_limit: Duration) -> LocalizedText {
    let run = failure.runs;
    let verdict = match failure.trial.run.ending {
        ProgramEnd::Exited(status) if !status.success() => {
            tr!("check-crashed", run, status = status.to_string())
        }
        ProgramEnd::Exited(_) => tr!("check-wrong-answer", run),
        ProgramEnd::Flooded => tr!("check-flooded", run),
        ProgramEnd::TimedOut => {
            tr!("check-too-slow", run, seconds = time_limit.as_secs_f64().to_string())
        }
    };
    verdict.and(Some(match failure.shrinkage {
        Shrinkage::Minimal => tr!("check-shrunk-fully"),
        Shrinkage::Partial => tr!("check-shrunk-partly"),
        Shrinkage::Intermittent => tr!("check-comes-and-goes"),
    }))
}

fn describe_input(case: &Case, saved: Option<&Path>) -> LocalizedText {
    let (rows, columns) = (case.level.board.rows(), case.level.board.cols());
    match saved.map(|path| printable(&path.to_string_lossy())) {
        _ if is_short(case) => titled(tr!("check-input"), case.input().trim_end()),
        Some(path) => tr!("check-input-in-file", rows, columns, path),
        None => tr!("check-input-not-saved", rows, columns),
    }
}

/// For a wrong answer to problem 8972, the maps side by side. Of large ones it shows the part
/// where they first differ.
fn describe_maps(failure: &Counterexample, language: &Language) -> Option<LocalizedText> {
    let case = &failure.trial.case;
    let is_game = case.problem() == Problem::Chase && failure.trial.run.has_read_input;
    let got = failure.trial.answer().filter(|got| is_game && !got.trim().is_empty())?;
    let turn = case.moves.len();
    let (before, expected) = (case.answer_after(turn - 1), case.answer());
    let size = (case.level.board.rows() as usize, case.level.board.cols() as usize);
    let window = MapWindow::around(first_difference(&expected, got), size);
    let are_maps = [&expected[..], got].iter().all(|answer| answer.lines().count() == size.0);
    let mut outputs = vec![(tr!("check-map-expected"), &expected[..]), (tr!("check-map-got"), got)];
    let mut sentences = Vec::new();
    // Shrinking has tried every shorter game, so the last turn is the first that differs.
    if failure.shrinkage == Shrinkage::Minimal {
        sentences.push(tr!("check-first-turn", turn, key = case.moves[turn - 1].digit()));
        outputs.insert(0, (tr!("check-map-before"), &before[..]));
    }
    if !window.covers(size) {
        if !are_maps {
            return None;
        }
        let (row, column) = (window.rows.start + 1, window.columns.start + 1);
        sentences.push(tr!("check-map-part", row, column));
    }
    let outputs: Vec<_> =
        outputs.into_iter().map(|(title, text)| (language.text(&title.into()), text)).collect();
    sentences.push(window.side_by_side(&outputs).into());
    Some(LocalizedText::list(sentences, "\n"))
}

/// The robot's shortest route, in the words of `solve`.
fn describe_route(case: &Case) -> Option<LocalizedText> {
    let (route, robot) = case.route().zip(case.level.start.robot)?;
    let title = tr!("check-route", commands = route.len());
    if route.len() > MAX_COMMANDS_WITH_POSES {
        let listed = route.iter().take(MAX_COMMANDS_LISTED).map(|(command, _)| command.name());
        let rest = (route.len() > MAX_COMMANDS_LISTED).then_some("...");
        return Some(titled(
            title,
            format!("  {}", listed.chain(rest).collect::<Vec<_>>().join(", ")),
        ));
    }
    let line =
        |what: &str, pose: Pose| LocalizedText::from(&format!("  {what:6}")).and(Some(&pose));
    let commands = route.iter().map(|&(command, pose)| line(command.name(), pose));
    Some(LocalizedText::list([title, line("start", robot)].into_iter().chain(commands), "\n"))
}

/// A command that opens the input in the window. It works unchanged in sh, cmd and PowerShell.
fn opening_command(failure: &Counterexample, saved: Option<&Path>) -> Option<String> {
    let case = &failure.trial.case;
    let quoted = |path: &str| match cfg!(windows) {
        true => Some(format!("\"{path}\"")),
        false => shlex::try_quote(path).ok().map(String::from),
    };
    let path = saved
        .and_then(Path::to_str)
        .filter(|path| printable(path) == *path)
        .map(|path| if path.starts_with('-') { format!("./{path}") } else { path.to_owned() });
    let options = watch_options(failure);
    match path.as_deref().and_then(quoted) {
        Some(path) => Some(format!("crazy-arduino watch {path}{options}")),
        None if is_short(case) => {
            let input = case.input().trim_end().replace('\n', " ");
            Some(format!("echo \"{input}\" | crazy-arduino watch -{options}"))
        }
        None => None,
    }
}

/// The options that tell the window what the program answered, and which mistake it has.
fn watch_options(failure: &Counterexample) -> String {
    let words = failure.trial.answer().unwrap_or_default().split_whitespace();
    let answer = words.collect::<Vec<_>>().join(" ");
    // No shell gives any of these characters a meaning.
    let is_safe = answer.chars().all(|c| c.is_ascii_alphanumeric() || " .-".contains(c));
    let mut options = String::new();
    if is_safe && (1..=MAX_ANSWER_LENGTH).contains(&answer.len()) {
        let quote = if answer.contains([' ', '.']) { "\"" } else { "" };
        options += &format!(" --answer {quote}{answer}{quote}");
    }
    if let Some(mistake) = failure.mistake {
        options += &format!(" --mistake {}", mistake.name());
    }
    if options.is_empty() && failure.trial.case.problem() == Problem::Robot {
        options += " --explain";
    }
    options
}

//! The text with which `check` tells a student how their solution failed.

use std::path::Path;
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use crate::check::{
    Case, CheckVerdict, Counterexample, ProgramEnd, matching_mistakes, significant_lines,
};
use crate::formats::{Problem, printable};
use crate::localization::count;
use crate::rules::Pose;

/// The most lines of a program's output that are shown, and the most characters of each.
const MAX_SHOWN: usize = 110;

/// The whole explanation. `saved` is the file that the input was written to, if there is one.
pub(super) fn explain(
    counterexample: &Counterexample,
    time_limit: Duration,
    saved: Option<&Path>,
) -> String {
    let Counterexample { verdict, runs, case, run, is_minimal } = counterexample;
    let headline = match run.ending {
        ProgramEnd::Exited(status) if !status.success() => {
            format!("Crashed on run {runs}, with {status}.")
        }
        ProgramEnd::Exited(_) => format!("Wrong answer on run {runs}."),
        ProgramEnd::Flooded => {
            format!("Wrong answer on run {runs}: it was stopped for printing without end.")
        }
        ProgramEnd::TimedOut => {
            format!("Too slow on run {runs}: it was stopped after {} s.", time_limit.as_secs_f64())
        }
    };
    let shrunk = if *is_minimal { "until nothing could go" } else { "as far as time allowed" };
    let mut paragraphs = vec![
        format!("{headline} The input was shrunk {shrunk}.\n"),
        format!("Input:\n{}", case.input()),
        format!("Expected:\n{}", case.answer()),
        format!("Got:\n{}\n", lines_to_show(&run.output).join("\n")),
    ];
    if !run.errors.trim().is_empty() {
        paragraphs.push(format!("Standard error:\n{}\n", lines_to_show(&run.errors).join("\n")));
    }
    let is_answer = *verdict == CheckVerdict::WrongAnswer && run.ending != ProgramEnd::Flooded;
    match case.problem() {
        Problem::Chase if is_answer && *is_minimal => {
            paragraphs.push(describe_last_turn(case, &run.output))
        }
        Problem::Chase => {}
        Problem::Robot => paragraphs.extend(describe_route(case)),
    }
    let mistakes = if is_answer { matching_mistakes(case, &run.output) } else { Vec::new() };
    if !mistakes.is_empty() {
        let which =
            if mistakes.len() == 1 { "this known mistake" } else { "one of these known mistakes" };
        paragraphs.push(format!(
            "It may be {which}, which would give the same output:\n- {}\n",
            mistakes.join("\n- ")
        ));
    }
    paragraphs.push(format!("See it in the window:\n{}\n", opening_command(case, saved)));
    paragraphs.join("\n")
}

/// An output's lines, cut to size and harmless to a terminal.
fn lines_to_show(output: &str) -> Vec<String> {
    let all = significant_lines(output);
    let cut = |line: &&str| {
        let kept: String = line.chars().take(MAX_SHOWN).collect();
        printable(&kept) + if kept.len() < line.len() { "(...)" } else { "" }
    };
    let mut lines: Vec<_> = all.iter().take(MAX_SHOWN).map(cut).collect();
    if all.is_empty() {
        lines.push("(nothing)".into());
    } else if all.len() > MAX_SHOWN {
        lines.push(format!("(and {})", count(all.len() - MAX_SHOWN, "more line")));
    }
    lines
}

/// The map before the last turn, the right one after it and the program's, side by side. Shrinking
/// has tried every shorter game, so the last turn is the first that differs.
fn describe_last_turn(case: &Case, output: &str) -> String {
    let turn = case.moves.len();
    let columns = [
        ("before", &case.answer_after(turn - 1)[..]),
        ("expected", &case.answer()[..]),
        ("got", output),
    ];
    let columns =
        columns.map(|(title, text)| [vec![title.to_owned()], lines_to_show(text)].concat());
    let widths = columns
        .each_ref()
        .map(|lines| lines.iter().map(|line| line.width()).max().unwrap_or(0) + 4);
    let row = |row: usize| {
        let cells = columns.iter().zip(widths).map(|(lines, width)| {
            let cell = lines.get(row).map_or("", String::as_str);
            cell.to_owned() + &" ".repeat(width - cell.width())
        });
        format!("  {}\n", cells.collect::<String>().trim_end())
    };
    let rows: String = (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(row).collect();
    format!(
        "The first turn that differs is turn {turn}, with the move {}:\n{rows}",
        case.moves[turn - 1].digit()
    )
}

/// The robot's shortest route, a command to a line.
fn describe_route(case: &Case) -> Option<String> {
    let (route, robot) = case.route().zip(case.level.start.robot)?;
    let line = |what: &str, pose: Pose| {
        format!("  {what:6} {}, facing {}\n", pose.cell, pose.facing.name())
    };
    let commands: String =
        route.iter().map(|&(command, pose)| line(command.name(), pose)).collect();
    Some(format!(
        "The shortest route takes {}:\n{}{commands}",
        count(route.len(), "command"),
        line("start", robot)
    ))
}

/// A command that opens the input in the window. It works unchanged in sh, cmd and PowerShell.
fn opening_command(case: &Case, saved: Option<&Path>) -> String {
    let quoted = |path: &str| match cfg!(windows) {
        true => Some(format!("\"{path}\"")),
        false => shlex::try_quote(path).ok().map(String::from),
    };
    match saved
        .and_then(Path::to_str)
        .filter(|path| !path.starts_with('-') && printable(path) == *path)
        .and_then(quoted)
    {
        Some(path) => format!("crazy-arduino watch {path}"),
        None => format!(
            "echo \"{}\" | crazy-arduino watch -",
            case.input().trim_end().replace('\n', " ")
        ),
    }
}

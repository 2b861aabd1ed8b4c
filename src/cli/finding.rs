//! Tells a student how their solution failed.

use std::path::Path;
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use crate::check::{Case, Ending, Finding, Verdict, suspects, tidy};
use crate::formats::{Problem, printable};
use crate::rules::Pose;
use crate::words::count;

/// Of a program's output no more lines than this are shown, and no more characters of each.
const MOST_SHOWN: usize = 110;

/// `saved` is the file that holds the input, if one does.
pub(super) fn explain(finding: &Finding, time_limit: Duration, saved: Option<&Path>) -> String {
    let Finding { verdict, runs, case, run, is_least } = finding;
    let headline = match run.ending {
        Ending::Exited(status) if !status.success() => {
            format!("Crashed on run {runs}, with {status}.")
        }
        Ending::Exited(_) => format!("Wrong answer on run {runs}."),
        Ending::Flooded => {
            format!("Wrong answer on run {runs}: it was stopped for printing without end.")
        }
        Ending::TimedOut => {
            format!("Too slow on run {runs}: it was stopped after {} s.", time_limit.as_secs_f64())
        }
    };
    let shrunk = if *is_least { "until nothing could go" } else { "as far as time allowed" };
    let mut parts = vec![
        format!("{headline} The input was shrunk {shrunk}.\n"),
        format!("Input:\n{}", case.input()),
        format!("Expected:\n{}", case.answer()),
        format!("Got:\n{}\n", shown(&run.output).join("\n")),
    ];
    if !run.errors.trim().is_empty() {
        parts.push(format!("Standard error:\n{}\n", shown(&run.errors).join("\n")));
    }
    let is_answer = *verdict == Verdict::WrongAnswer && run.ending != Ending::Flooded;
    match case.problem() {
        Problem::Chase if is_answer && *is_least => parts.push(last_turn(case, &run.output)),
        Problem::Chase => {}
        Problem::Robot => parts.extend(route(case)),
    }
    let mistakes = if is_answer { suspects(case, &run.output) } else { Vec::new() };
    if !mistakes.is_empty() {
        let which =
            if mistakes.len() == 1 { "this known mistake" } else { "one of these known mistakes" };
        parts.push(format!(
            "It may be {which}, which would give the same output:\n- {}\n",
            mistakes.join("\n- ")
        ));
    }
    parts.push(format!("See it in the window:\n{}\n", opening_command(case, saved)));
    parts.join("\n")
}

/// An output's lines, cut to size and harmless to a terminal.
fn shown(output: &str) -> Vec<String> {
    let all = tidy(output);
    let cut = |line: &&str| {
        let kept: String = line.chars().take(MOST_SHOWN).collect();
        printable(&kept) + if kept.len() < line.len() { "(...)" } else { "" }
    };
    let mut lines: Vec<_> = all.iter().take(MOST_SHOWN).map(cut).collect();
    lines.extend(all.is_empty().then(|| "(nothing)".into()));
    lines.extend(
        (all.len() > MOST_SHOWN)
            .then(|| format!("(and {})", count(all.len() - MOST_SHOWN, "more line"))),
    );
    lines
}

/// Shrinking has tried every shorter game, so the last turn is the first that differs.
fn last_turn(case: &Case, output: &str) -> String {
    let turn = case.moves.len();
    let columns = [
        ("before", &case.answer_after(turn - 1)[..]),
        ("expected", &case.answer()[..]),
        ("got", output),
    ];
    let columns = columns.map(|(title, text)| [vec![title.to_owned()], shown(text)].concat());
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

fn route(case: &Case) -> Option<String> {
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

/// It works as it is in sh, cmd and PowerShell.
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

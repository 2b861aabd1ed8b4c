//! `watch FILE`, with what `check` found on that file or with a program that drives the robot.

use std::io::{self, Write};

use super::args::PupilArgs;
use super::excerpts::end_of;
use super::failure::Failure;
use super::solution::{students_language, with_solution};
use crate::check::{Case, CheckFinding, ProgramDrive, ProgramEnd, PupilWork};
use crate::formats::{Document, Problem};
use crate::game::{LevelWithOrigin, OpenWatch};
use crate::rules::Level;

/// The lines of a program's standard error that are passed on.
const ERROR_LINES: usize = 20;

/// What the window is to open.
pub(super) fn watch(document: Document, pupil: &PupilArgs) -> Result<OpenWatch, Failure> {
    if !pupil.command.is_empty() {
        return drive(&document, pupil);
    }
    if !pupil.explain && pupil.answer.is_none() && pupil.mistake.is_none() {
        return Ok(OpenWatch::document(document)?);
    }
    let is_game =
        !document.moves.is_empty() && Problem::Chase.obstacles(&document.level).is_empty();
    let case = if is_game {
        Case { level: document.level.clone(), moves: document.moves.clone() }
    } else {
        maze_of(&document, "this needs a robot, or an input of problem 8972 with its moves")?
    };
    let finding = CheckFinding::new(&case, pupil.answer.as_deref(), pupil.mistake).into();
    if is_game && let OpenWatch::File(replay) = OpenWatch::document(document)? {
        return Ok(OpenWatch::PupilGame(replay, finding));
    }
    Ok(OpenWatch::PupilMaze(LevelWithOrigin::from_file(case.level), PupilWork::Finding(finding)))
}

/// The walls, the robot and the dock of a document, as an input of problem 1726.
fn maze_of(document: &Document, refusal: &str) -> Result<Case, Failure> {
    let Level { board, start, dock, .. } = &document.level;
    if start.robot.is_none() {
        return Err(document.refused_whole(refusal).into());
    }
    let mut level = Level { name: document.title(), dock: *dock, ..Level::empty(board.clone()) };
    level.start.robot = start.robot;
    Ok(Case { level, moves: Vec::new() })
}

/// Runs the program, and says in the terminal too how its drive ends.
fn drive(document: &Document, pupil: &PupilArgs) -> Result<OpenWatch, Failure> {
    let case = maze_of(document, "there is no robot for the program to drive")?;
    let input = case.input();
    let run = with_solution(&pupil.command, pupil.time_limit, |program| {
        // As in a check, one stall does not count.
        let first = program.run(&input)?;
        if first.ending == ProgramEnd::TimedOut { program.run(&input) } else { Ok(first) }
    })?;
    let poses =
        [case.level.start.robot, case.level.dock].map(|pose| pose.expect("a robot has a dock"));
    let drive = ProgramDrive::new(&case.level.board, poses, &run, pupil.time_limit);
    let report = [end_of(&run.errors, ERROR_LINES), students_language().text(&drive.verdict())];
    let _ = writeln!(io::stderr(), "{}", report.join("\n").trim_start());
    Ok(OpenWatch::PupilMaze(LevelWithOrigin::from_file(case.level), PupilWork::Drive(drive.into())))
}

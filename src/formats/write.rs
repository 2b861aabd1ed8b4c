//! Levels to text.

use std::fmt::Write;

use super::contest::FACINGS;
use super::level_file::FORMAT;
use crate::rules::{Board, Cell, Keypad, Kind, Level, Pose, Position};
use crate::words::{Phrase, say};

/// The board and its actors, a line to a row. The robot is not drawn, and a piece hides the button or
/// gate under it.
pub(crate) fn write_map(level: &Level, position: &Position) -> String {
    let board = &level.board;
    let width: usize = board.cols() as usize + 1;
    let mut map = board.to_bytes(b'.', b'#', b"\n");
    let mut draw =
        |cell: Cell, symbol: u8| map[cell.row as usize * width + cell.col as usize] = symbol;
    level.circuit.fixtures().iter().for_each(|&(cell, fixture)| draw(cell, fixture.glyph()));
    position.pieces.iter().rev().for_each(|piece| draw(piece.cell, piece.kind.traits().glyph));
    position.player.iter().for_each(|&cell| draw(cell, b'I'));
    String::from_utf8(map).expect("the symbols are ASCII")
}

/// A level file. With `moves` it is a replay.
pub(crate) fn write_level(level: &Level, moves: Option<&[Keypad]>) -> String {
    let pose = |pose: Pose| {
        let (row, col) = pose.cell.ordinal();
        format!("{{ row = {row}, col = {col}, facing = \"{}\" }}", pose.facing.name())
    };
    let is_race = level.start.player.is_none();
    let moves = moves.filter(|moves| !is_race || !moves.is_empty());
    let is_newer = level.has_parts()
        || level.author.is_some()
        || level.idea.is_some()
        || (is_race && moves.is_some());
    let entries = [
        ("format", Some(if is_newer { FORMAT } else { 1 }.to_string())),
        ("name", level.name.as_deref().map(quoted)),
        ("author", level.author.as_deref().map(quoted)),
        ("tip", level.tip.as_deref().map(quoted)),
        ("idea", level.idea.as_deref().map(quoted)),
        ("par", level.par.map(|par| par.to_string())),
        ("robot", level.start.robot.map(pose)),
        ("dock", level.dock.map(pose)),
        ("wrecks", level.wreck_rule.then(|| "true".into())),
        ("push_wrecks", level.push_wrecks.then(|| "true".into())),
        ("moves", moves.map(|moves| quoted(&Keypad::digits(moves)))),
        ("map", Some(format!("\"\"\"\n{}\"\"\"", write_map(level, &level.start)))),
    ];
    entries.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?))).collect()
}

/// A game as a level file. It has no use for the hint, which would keep the first release from opening it.
pub(crate) fn write_replay(level: &Level, moves: &[Keypad]) -> String {
    write_level(&Level { idea: None, ..level.clone() }, Some(moves))
}

/// A TOML string on one line. Every kind of line end is escaped, so that no editor or reader that
/// converts line ends can change the text.
fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' | '\n' | '\t' => out.extend(c.escape_default()),
            _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => {
                let _ = write!(out, "\\u{:04X}", c as u32);
            }
            _ => out.push(c),
        }
    }
    out + "\""
}

/// One of the two contest problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    /// Baekjoon 8972.
    Chase,
    /// Baekjoon 1726.
    Robot,
}

impl Problem {
    pub(crate) fn number(self) -> u32 {
        match self {
            Self::Chase => 8972,
            Self::Robot => 1726,
        }
    }

    /// What keeps `level` from being an input of this problem. Empty if nothing does.
    pub(crate) fn obstacles(self, level: &Level) -> Vec<Phrase> {
        let start: &Position = &level.start;
        let checks: [(bool, Phrase); 5] = match self {
            Self::Chase => [
                (start.player.is_none(), say!("error-has-no-player")),
                (level.board.has_walls(), say!("error-has-walls")),
                (start.robot.is_some() || level.dock.is_some(), say!("error-has-robot-or")),
                (level.wreck_rule || level.has(Kind::Wreck), say!("error-has-wrecks")),
                (level.has_parts(), say!("error-has-parts")),
            ],
            Self::Robot => [
                (start.robot.is_none() || level.dock.is_none(), say!("error-lacks-robot-or")),
                (start.player.is_some(), say!("error-has-player")),
                (start.crazies_left() > 0, say!("error-has-crazy-arduinos")),
                (level.wreck_rule || level.has(Kind::Wreck), say!("error-has-wrecks")),
                (level.has_parts(), say!("error-has-parts")),
            ],
        };
        checks.into_iter().filter_map(|(applies, obstacle)| applies.then_some(obstacle)).collect()
    }
}

/// The level as contest input, or what stands in the way.
pub(crate) fn write_contest(
    problem: Problem,
    level: &Level,
    moves: &[Keypad],
) -> Result<String, Vec<Phrase>> {
    let obstacles = problem.obstacles(level);
    if !obstacles.is_empty() {
        return Err(obstacles);
    }
    let board: &Board = &level.board;
    let mut out: String = format!("{} {}\n", board.rows(), board.cols());
    if problem == Problem::Chase {
        return Ok(out + &write_map(level, &level.start) + &Keypad::digits(moves) + "\n");
    }
    for cell in board.cells() {
        out.push(if board.is_floor(cell) { '0' } else { '1' });
        out.push(if cell.col + 1 == board.cols() { '\n' } else { ' ' });
    }
    for pose in level.start.robot.into_iter().chain(level.dock) {
        let (row, col) = pose.cell.ordinal();
        let number: usize = FACINGS.iter().take_while(|&&facing| facing != pose.facing).count() + 1;
        let _ = writeln!(out, "{row} {col} {number}");
    }
    Ok(out)
}

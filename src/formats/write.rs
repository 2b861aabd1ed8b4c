//! Levels to text.

use super::contest::FACINGS;
use super::error::escape_hidden;
use super::level_file::FORMAT;
use crate::localization::{MessageId, tr};
use crate::rules::{Cell, Keypad, Kind, Level, Pose, Position, Siding, Wire};

/// The board and its actors, a line to a row. The robot is not drawn, and a piece hides the button or
/// gate under it.
pub(crate) fn write_map(level: &Level, position: &Position) -> String {
    let board = &level.board;
    let width = board.cols() as usize + 1;
    let mut map = board.to_bytes(b'.', b'#', b"\n");
    let mut draw =
        |cell: Cell, symbol: u8| map[cell.row as usize * width + cell.col as usize] = symbol;
    level.circuit.fixtures().iter().for_each(|&(cell, fixture)| draw(cell, fixture.glyph()));
    position.pieces.iter().rev().for_each(|piece| draw(piece.cell, piece.kind.properties().glyph));
    position.player.iter().for_each(|&cell| draw(cell, b'I'));
    String::from_utf8(map).expect("the symbols are ASCII")
}

/// A level file. With `moves` it is a replay.
pub(crate) fn write_level(level: &Level, moves: Option<&[Keypad]>) -> String {
    let place = |cell: Cell| {
        let (row, col) = cell.one_based();
        format!("row = {row}, col = {col}")
    };
    let pose_keys =
        |pose: Pose| format!("{}, facing = \"{}\"", place(pose.cell), pose.facing.name());
    let pose = |pose: Pose| format!("{{ {} }}", pose_keys(pose));
    let siding =
        |Siding { pose, wire }| format!("{{ {}, button = {} }}", pose_keys(pose), wire.number());
    let button =
        |(cell, wire): (Cell, Wire)| format!("{{ {}, number = {} }}", place(cell), wire.number());
    let digits = |keys: &[Keypad]| quoted(&Keypad::digits(keys));
    let entries = [
        ("format", Some(FORMAT.to_string())),
        ("name", level.name.as_deref().map(quoted)),
        ("author", level.author.as_deref().map(quoted)),
        ("tip", level.tip.as_deref().map(quoted)),
        ("idea", level.idea.as_deref().map(quoted)),
        ("par", level.par.map(|par| par.to_string())),
        ("crux", list(level.crux.names().into_iter().map(quoted))),
        ("solution", (!level.solution.is_empty()).then(|| digits(&level.solution))),
        ("robot", level.start.robot.map(pose)),
        ("dock", level.dock.map(pose)),
        ("siding", level.siding.map(siding)),
        ("buttons", list(level.hidden_buttons().map(button))),
        ("wrecks", level.wreck_rule.then(|| "true".into())),
        ("push_wrecks", level.push_wrecks.then(|| "true".into())),
        ("moves", moves.map(digits)),
        ("map", Some(format!("\"\"\"\n{}\"\"\"", write_map(level, &level.start)))),
    ];
    entries.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?))).collect()
}

/// A game as a level file. A race that has not begun is only its level.
pub(crate) fn write_replay(level: &Level, moves: &[Keypad]) -> String {
    let is_game = level.start.player.is_some() || !moves.is_empty();
    write_level(level, is_game.then_some(moves))
}

/// A TOML array on one line, or `None` if there are no values.
fn list(values: impl Iterator<Item = String>) -> Option<String> {
    let values: Vec<_> = values.collect();
    (!values.is_empty()).then(|| format!("[{}]", values.join(", ")))
}

/// A TOML string on one line. Line ends and invisible marks are escaped, so that no editor can
/// change the text and no terminal acts on it.
pub(super) fn quoted(text: &str) -> String {
    // A string of JSON is one of TOML too.
    escape_hidden(&serde_json::Value::from(text).to_string(), |c| format!("\\U{:08X}", c as u32))
}

/// One of the two contest problems, by its number on Baekjoon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Chase = 8972,
    Robot = 1726,
}

impl Problem {
    pub(crate) fn number(self) -> u32 {
        self as u32
    }

    /// What keeps `level` from being an input of this problem. Empty if nothing does.
    pub(crate) fn obstacles(self, level: &Level) -> Vec<MessageId> {
        let start = &level.start;
        let is_chase = self == Self::Chase;
        let checks = [
            (is_chase && start.player.is_none(), tr!("obstacle-no-player")),
            (is_chase && level.board.has_walls(), tr!("obstacle-walls")),
            (is_chase && start.robot.or(level.dock).is_some(), tr!("obstacle-robot")),
            (!is_chase && start.robot.and(level.dock).is_none(), tr!("obstacle-no-robot")),
            (!is_chase && start.player.is_some(), tr!("obstacle-player")),
            (!is_chase && start.crazies_left() > 0, tr!("obstacle-crazies")),
            (level.wreck_rule || level.has(Kind::Wreck), tr!("obstacle-wrecks")),
            (level.has_parts(), tr!("obstacle-parts")),
        ];
        checks.into_iter().filter_map(|(applies, obstacle)| applies.then_some(obstacle)).collect()
    }
}

/// The level as contest input, or what stands in the way.
pub(crate) fn write_contest(
    problem: Problem,
    level: &Level,
    moves: &[Keypad],
) -> Result<String, Vec<MessageId>> {
    let obstacles = problem.obstacles(level);
    if !obstacles.is_empty() {
        return Err(obstacles);
    }
    let board = &level.board;
    let mut out = format!("{} {}\n", board.rows(), board.cols());
    if problem == Problem::Chase {
        return Ok(out + &write_map(level, &level.start) + &Keypad::digits(moves) + "\n");
    }
    for cell in board.cells() {
        out.push(if board.is_floor(cell) { '0' } else { '1' });
        out.push(if cell.col + 1 == board.cols() { '\n' } else { ' ' });
    }
    for pose in level.start.robot.into_iter().chain(level.dock) {
        let (row, col) = pose.cell.one_based();
        let number = FACINGS.iter().take_while(|&&facing| facing != pose.facing).count() + 1;
        out += &format!("{row} {col} {number}\n");
    }
    Ok(out)
}

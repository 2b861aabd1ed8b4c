//! The generator of the mode `circuit`. It deals two rooms with a gate or a crate in each door and
//! a few pieces, and then lets `placing` move them until the level is good.
//!
//! Released IDs depend on every number here, and on the order in which the dice are thrown.

use super::climb::Climber;
use super::dice::Dice;
use super::id::Difficulty;
use super::placing::{Effort, improve_placing, is_empty_floor};
use crate::rules::{Board, Cell, Facing, Fixture, Kind, Level, Piece, Pose, Wire};
use crate::task::ProgressCallback;

/// Many short climbs in tight rooms find a level sooner than a few long ones.
const EFFORT: Effort = Effort { positions: 600, patience: 60 };

/// The sets of parts to choose from, in the symbols of a map. The first text of a pair is what
/// stands in the doors between the two rooms, and the second is the other pieces.
#[rustfmt::skip]
fn kits(difficulty: Difficulty) -> &'static [(&'static str, &'static str)] {
    match difficulty {
        Difficulty::Easy => &[
            ("A", "R"), ("A", "RR"), ("A", "S"), ("A", "F"), ("AX", "RS"), ("AX", "RR"),
            ("O", "R"), ("O", "RR"), ("O", "S"), ("OO", "R"), ("A", "OR"),
        ],
        Difficulty::Medium => &[
            ("A", "RR"), ("A", "RF"), ("A", "RS"), ("AX", "RR"), ("AX", "RS"), ("AX", "RRR"),
            ("AB", "RR"), ("O", "RR"), ("O", "RS"), ("O", "RF"), ("OO", "RR"), ("A", "OR"),
        ],
        Difficulty::Hard => &[
            ("A", "RRF"), ("A", "RS"), ("A", "RRS"), ("AX", "RR"), ("AB", "RR"), ("O", "RRR"),
            ("O", "RRS"), ("O", "RS"), ("O", "RR"), ("A", "RR"),
        ],
    }
}

/// Deals and climbs until it has a level. It tells `on_progress` the number of placings tried, and
/// returns `None` if that calls it off.
pub(super) fn generate_circuit(
    difficulty: Difficulty,
    dice: &mut Dice,
    on_progress: ProgressCallback,
) -> Option<Level> {
    let mut climber = Climber::new(dice, on_progress);
    loop {
        let kit = climber.dice.pick(kits(difficulty))?;
        let level = deal(difficulty, kit, climber.dice);
        let found = improve_placing(level, difficulty, EFFORT, &mut climber);
        if found.is_some() || !climber.is_wanted() {
            return found;
        }
    }
}

/// A board that a wall splits into two rooms. Also returns that wall's column and the rows of its
/// doors.
fn rooms(difficulty: Difficulty, doors: usize, dice: &mut Dice) -> (Board, i16, Vec<i16>) {
    let (rows, cols) = match difficulty {
        Difficulty::Easy => (dice.within(5..=6), dice.within(7..=9)),
        Difficulty::Medium | Difficulty::Hard => (dice.within(6..=7), dice.within(8..=10)),
    };
    let mut board = Board::open(rows, cols);
    let wall = dice.within(3..=cols - 4);
    let upper = dice.within(0..=rows - 4);
    let mut door_rows = vec![upper, dice.within(upper + 3..=rows - 1)];
    dice.shuffle(&mut door_rows);
    door_rows.truncate(doors);
    (0..rows).for_each(|row| board.set_wall(Cell::new(row, wall), !door_rows.contains(&row)));

    // Each room gets a ledge, a cut corner or a block of wall, in the order of the arms below. None
    // of them closes the room off or stands in a doorway.
    for (edge, inward, width) in [(0, 1, wall), (cols - 1, -1, cols - 1 - wall)] {
        let (top, height, from, length) = match dice.below(3) {
            0 => (dice.within(2..=rows - 3), 1, 0, dice.within(2..=width - 1)),
            1 => (dice.below(2) as i16 * (rows - 2), 2, 0, dice.within(1..=2)),
            _ => (dice.within(1..=rows - 3), 2, 1, dice.within(1..=(width - 2).min(2))),
        };
        for (row, step) in
            (top..top + height).flat_map(|row| (from..from + length).map(move |step| (row, step)))
        {
            board.set_wall(Cell::new(row, edge + inward * step), true);
        }
    }
    (board, wall, door_rows)
}

/// Fills the doors, puts the robot in one room and its dock in the other, and the rest anywhere.
fn deal(difficulty: Difficulty, (doors, pieces): (&str, &str), dice: &mut Dice) -> Level {
    let (board, wall, door_rows) = rooms(difficulty, doors.len(), dice);
    let mut level = Level::empty(board);
    let empty_cell = |level: &Level, dice: &mut Dice| {
        dice.cell(&level.board, |cell| is_empty_floor(level, cell))
    };
    let mut put = |level: &mut Level, glyph: u8, cell: Option<Cell>| {
        let cell = cell.unwrap_or_else(|| empty_cell(level, dice));
        if let Some(kind) = Kind::from_glyph(glyph) {
            level.start.pieces.insert(Piece::new(kind, cell));
        } else if let Some(fixture) = Fixture::from_glyph(glyph) {
            level.circuit.insert(cell, fixture);
        }
    };
    for (glyph, row) in doors.bytes().zip(door_rows) {
        put(&mut level, glyph, Some(Cell::new(row, wall)));
    }
    let is_wired = |&wire: &Wire| {
        doors.bytes().filter_map(Fixture::from_glyph).any(|gate| gate.wire() == wire)
    };
    let buttons = Wire::ALL.into_iter().filter(is_wired).map(|wire| Fixture::Button(wire).glyph());
    for glyph in buttons.chain(pieces.bytes()) {
        put(&mut level, glyph, None);
    }
    level.start.player = Some(empty_cell(&level, dice));
    let starts_left = dice.below(2) == 0;
    let [robot, dock] = [starts_left, !starts_left].map(|is_left| {
        let cell = dice.cell(&level.board, |cell| {
            (cell.col < wall) == is_left && is_empty_floor(&level, cell)
        });
        Some(Pose::new(cell, Facing::ALL[dice.below(4)]))
    });
    level.start.robot = robot;
    level.dock = dock;
    level
}

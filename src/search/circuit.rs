//! The mode `circuit`: two rooms with a part in each door, a kit of parts, and a placing found for them.
//!
//! As with the other modes, nothing here may change once it is released.

use super::dice::Dice;
use super::id::Difficulty;
use super::placing::{Effort, climb, is_bare};
use crate::rules::{Board, Cell, Facing, Fixture, Kind, Level, Piece, Pose, Wire};
use crate::task::Pulse;

/// Many short climbs in tight rooms find a level sooner than a few long ones.
const EFFORT: Effort = Effort { positions: 600, patience: 60 };

/// In the symbols of a map: what is in the doors between the two halves of the board, and the pieces.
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

/// `pulse` is told the placings tried.
pub(super) fn deal_circuit(difficulty: Difficulty, dice: &mut Dice, pulse: Pulse) -> Option<Level> {
    let mut tries = 0;
    loop {
        let kit = dice.pick(kits(difficulty))?;
        if let found @ Some(_) =
            climb(deal(difficulty, kit, dice), difficulty, EFFORT, dice, &mut tries, pulse)
        {
            return found;
        }
        pulse(tries).continue_value()?;
    }
}

/// A board that a wall splits in two. Returns the column of that wall too, and the rows of its doors.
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

    // Each half gets a ledge, a cut corner or a chip, none of which closes it or stands in a doorway.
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

/// Fills the doors, puts the robot and its dock on either side of them, and all else anywhere.
fn deal(difficulty: Difficulty, (doors, pieces): (&str, &str), dice: &mut Dice) -> Level {
    let (board, wall, door_rows) = rooms(difficulty, doors.len(), dice);
    let mut level = Level::on(board);
    let spot =
        |level: &Level, dice: &mut Dice| dice.cell(&level.board, |cell| is_bare(level, cell));
    let mut put = |level: &mut Level, glyph: u8, cell: Option<Cell>| {
        let cell = cell.unwrap_or_else(|| spot(level, dice));
        match Kind::from_glyph(glyph) {
            Some(kind) => level.start.pieces.insert(Piece::new(kind, cell)),
            None => Fixture::from_glyph(glyph)
                .into_iter()
                .for_each(|fixture| level.circuit.insert(cell, fixture)),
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
    level.start.player = Some(spot(&level, dice));
    let starts_left = dice.below(2) == 0;
    let [robot, dock] = [starts_left, !starts_left].map(|is_left| {
        let cell =
            dice.cell(&level.board, |cell| (cell.col < wall) == is_left && is_bare(&level, cell));
        Some(Pose::new(cell, Facing::ALL[dice.below(4)]))
    });
    (level.start.robot, level.dock) = (robot, dock);
    level
}

//! The drawn rooms of the mode `puzzle`, and the ways in which one is varied.
//!
//! Released IDs depend on the drawings, and on the order in which the dice are thrown.

use super::dice::Dice;
use super::id::Difficulty;
use crate::rules::{Board, Cell};

/// Every room as text. The top of the file explains its symbols.
const DRAWINGS: &str = include_str!("../../assets/rooms.txt");

const WALL: u8 = b'#';
const ROAD: u8 = b'=';
const DOOR: u8 = b'+';
const YARD: u8 = b'.';

/// Easy levels use only so many of the rooms, from the first. In the others the way round is mostly
/// too long to be seen three turns ahead.
const EASY_ROOMS: usize = 14;

/// A room is transposed only if that leaves it at most so many rows, because windows are wide.
const MAX_ROWS: usize = 8;

/// The symbols of one room, row by row.
pub(super) type Drawing = Vec<Vec<u8>>;

/// A board, with its floor divided by what may start there.
pub(super) struct Room {
    pub(super) board: Board,
    /// The cells for the robot, its dock and its siding.
    pub(super) road: Vec<Cell>,
    /// The narrow places, where a gate or a crate closes a way.
    pub(super) doors: Vec<Cell>,
    /// The cells for the player.
    pub(super) yard: Vec<Cell>,
}

impl Room {
    /// One of the drawings, which may be mirrored, transposed and, unless it is for an easy level,
    /// stretched.
    pub(super) fn deal(drawings: &[Drawing], difficulty: Difficulty, dice: &mut Dice) -> Self {
        let is_easy = difficulty == Difficulty::Easy;
        let choices = if is_easy { EASY_ROOMS } else { drawings.len() };
        let mut drawing = drawings[dice.below(choices)].clone();
        if !is_easy && dice.flip() {
            stretch(&mut drawing, dice);
        }
        if dice.flip() {
            drawing.reverse();
        }
        if dice.flip() {
            drawing.iter_mut().for_each(|row| row.reverse());
        }
        if dice.flip() && drawing[0].len() <= MAX_ROWS {
            drawing = (0..drawing[0].len()).map(|col| column(&drawing, col)).collect();
        }
        Self::from_drawing(&drawing)
    }

    pub(super) fn from_drawing(drawing: &Drawing) -> Self {
        let mut board = Board::open(drawing.len() as i16, drawing[0].len() as i16);
        let symbol_on = |cell: Cell| drawing[cell.row as usize][cell.col as usize];
        for cell in board.cells() {
            board.set_wall(cell, symbol_on(cell) == WALL);
        }
        let cells_with = |symbol| board.cells().filter(|&cell| symbol_on(cell) == symbol).collect();
        Self { road: cells_with(ROAD), doors: cells_with(DOOR), yard: cells_with(YARD), board }
    }
}

/// Reads all the drawings, in the order of their file.
pub(super) fn drawings() -> Vec<Drawing> {
    let lines: Vec<_> = DRAWINGS.lines().filter(|line| !line.starts_with(';')).collect();
    lines
        .split(|line| line.is_empty())
        .filter(|rows| !rows.is_empty())
        .map(|rows| rows.iter().map(|row| row.as_bytes().to_vec()).collect())
        .collect()
}

fn column(drawing: &Drawing, col: usize) -> Vec<u8> {
    drawing.iter().map(|row| row[col]).collect()
}

/// Makes the room one column wider, if it can. Only a column that is like its neighbour is
/// repeated, so a passage grows longer and never wider.
fn stretch(drawing: &mut Drawing, dice: &mut Dice) {
    let repeatable: Vec<_> = (1..drawing[0].len())
        .filter(|&col| column(drawing, col) == column(drawing, col - 1))
        .collect();
    if let Some(col) = dice.pick(&repeatable) {
        drawing.iter_mut().for_each(|row| row.insert(col, row[col]));
    }
}

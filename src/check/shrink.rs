//! Makes a failing input smaller and smaller, for as long as it still fails.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::case::Case;
use crate::formats::Problem;
use crate::rules::{Board, Cell, Keypad, Level, Piece, Pose};
use crate::search::stable_hash;

/// Something of which a case has several in a row, so that a range of them can be cut out.
#[derive(Clone, Copy)]
enum Cut {
    /// The moves, counted from the last.
    Moves,
    /// The first turns. The position after them becomes the start.
    FirstTurns,
    Rows,
    Columns,
    /// The crazy Arduinos of problem 8972, or the walls of 1726.
    CraziesAndWalls,
}

impl Cut {
    const ALL: [Self; 5] =
        [Self::Moves, Self::FirstTurns, Self::Rows, Self::Columns, Self::CraziesAndWalls];

    /// How many of these the case has.
    fn count(self, case: &Case) -> usize {
        match self {
            Self::Moves => case.moves.len(),
            Self::FirstTurns => case.route().map_or(case.moves.len(), |route| route.len()),
            Self::Rows => case.level.board.rows() as usize,
            Self::Columns => case.level.board.cols() as usize,
            Self::CraziesAndWalls => crazies_and_walls(&case.level).len(),
        }
    }

    /// The case with a range of these cut out, or `None` if that is not possible.
    fn apply(self, case: &Case, range: Range<usize>) -> Option<Case> {
        let mut smaller = case.clone();
        match self {
            Self::Moves => {
                let moves = case.moves.len();
                smaller.moves.drain(moves - range.end..moves - range.start);
            }
            Self::FirstTurns if case.problem() == Problem::Chase => {
                smaller.level.start = case.position_after(range.end).ok()?;
                smaller.moves.drain(..range.end);
            }
            Self::FirstTurns => smaller.level.start.robot = Some(case.route()?[range.end - 1].1),
            Self::Rows => smaller.level = without_lines(&case.level, range, |cell| cell)?,
            Self::Columns => {
                smaller.level =
                    without_lines(&case.level, range, |cell| Cell::new(cell.col, cell.row))?
            }
            Self::CraziesAndWalls => {
                let gone = &crazies_and_walls(&case.level)[range];
                smaller.level.start.pieces.retain(|piece| gone.binary_search(&piece.cell).is_err());
                gone.iter().for_each(|&cell| smaller.level.board.set_wall(cell, false));
            }
        }
        Some(smaller)
    }
}

/// The cells that hold a crazy Arduino or a wall, sorted.
fn crazies_and_walls(level: &Level) -> Vec<Cell> {
    level
        .board
        .cells()
        .filter(|&cell| !level.board.is_floor(cell) || level.start.pieces.kind_on(cell).is_some())
        .collect()
}

/// The level without a range of rows, or of columns if `orient` swaps row and column. The player,
/// the robot and the dock move to the next line that is left.
fn without_lines(level: &Level, range: Range<usize>, orient: fn(Cell) -> Cell) -> Option<Level> {
    let cut = range.len() as i16;
    let range = range.start as i16..range.end as i16;
    let size = orient(Cell::new(level.board.rows(), level.board.cols())).offset(-cut, 0);
    if size.row == 0 {
        return None;
    }
    let last = size.row - 1;
    let moved = |cell: Cell| {
        let Cell { row, col } = orient(cell);
        orient(Cell::new((row - (row - range.start).clamp(0, cut)).min(last), col))
    };
    let stays = |&cell: &Cell| !range.contains(&orient(cell).row);
    let mut smaller = Level::empty(Board::open(orient(size).row, orient(size).col));
    let walls = level.board.cells().filter(|&cell| !level.board.is_floor(cell));
    walls.filter(stays).for_each(|cell| smaller.board.set_wall(moved(cell), true));
    let pieces = level.start.pieces.iter().filter(|piece| stays(&piece.cell));
    smaller.start.pieces = pieces.map(|piece| Piece::new(piece.kind, moved(piece.cell))).collect();
    smaller.start.player = level.start.player.map(moved);
    let moved_pose = |pose: Pose| Pose::new(moved(pose.cell), pose.facing);
    smaller.start.robot = level.start.robot.map(moved_pose);
    smaller.dock = level.dock.map(moved_pose);
    Some(smaller)
}

/// The cases to try when no cut works any more. First comes every shorter game, so that the last
/// turn ends up as the first that is wrong. Then a move becomes a stay, or the dock comes nearer
/// along the route: that cuts nothing, but may let another cut work.
fn simpler(case: &Case) -> Vec<Case> {
    let steps = (0..case.moves.len()).filter(|&turn| case.moves[turn] != Keypad::Stay);
    let calmer = steps.map(|turn| {
        let mut calm = case.clone();
        calm.moves[turn] = Keypad::Stay;
        calm
    });
    let route = case.route().unwrap_or_default();
    let nearer = route.iter().rev().skip(1).rev().map(|&(_, pose)| Case {
        level: Level { dock: Some(pose), ..case.level.clone() },
        moves: Vec::new(),
    });
    let shorter = (1..case.moves.len())
        .map(|turns| Case { level: case.level.clone(), moves: case.moves[..turns].to_vec() });
    shorter.chain(calmer).chain(nearer).collect()
}

/// Returns the smallest case that was found to fail. `fails` is asked only about legal cases, and
/// never twice about the same one. It ends the shrinking by answering `None`.
pub(super) fn shrink<E>(
    mut case: Case,
    mut fails: impl FnMut(&Case) -> Result<Option<bool>, E>,
) -> Result<Case, E> {
    let mut asked = FxHashSet::from_iter([stable_hash(&case.input())]);
    let mut still_fails = |smaller: &Case| {
        let is_new = smaller.is_legal() && asked.insert(stable_hash(&smaller.input()));
        if is_new { fails(smaller) } else { Ok(Some(false)) }
    };
    loop {
        let before = case.clone();
        for cut in Cut::ALL {
            // It cuts everything, then halves, quarters and so on, so a large input shrinks in few
            // tries.
            let mut length = cut.count(&case).next_power_of_two();
            while length > 0 {
                let mut first = 0;
                while first < cut.count(&case) {
                    let smaller = cut.apply(&case, first..(first + length).min(cut.count(&case)));
                    let answer = smaller.as_ref().map_or(Ok(Some(false)), &mut still_fails)?;
                    match (answer, smaller) {
                        (None, _) => return Ok(case),
                        (Some(true), Some(smaller)) => case = smaller,
                        _ => first += length,
                    }
                }
                length /= 2;
            }
        }
        if case == before {
            for other in simpler(&before) {
                let Some(is_failure) = still_fails(&other)? else { return Ok(case) };
                if is_failure {
                    case = other;
                    break;
                }
            }
        }
        if case == before {
            return Ok(case);
        }
    }
}

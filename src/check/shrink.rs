//! Makes a failing input smaller until nothing can go.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::case::Case;
use crate::formats::Problem;
use crate::rules::{Board, Cell, Keypad, Level, Piece, Pose};
use crate::search::stable_hash;

/// Something of which a case has several, and of which a run can be cut out.
#[derive(Clone, Copy)]
enum Cut {
    /// Counted from the last.
    Moves,
    /// The first turns, whose result becomes the start.
    Opening,
    Rows,
    Columns,
    /// Crazy Arduinos or walls.
    Things,
}

impl Cut {
    const ALL: [Self; 5] = [Self::Moves, Self::Opening, Self::Rows, Self::Columns, Self::Things];

    fn count(self, case: &Case) -> usize {
        match self {
            Self::Moves => case.moves.len(),
            Self::Opening => case.route().map_or(case.moves.len(), |route| route.len()),
            Self::Rows => case.level.board.rows() as usize,
            Self::Columns => case.level.board.cols() as usize,
            Self::Things => things(&case.level).len(),
        }
    }

    fn apply(self, case: &Case, run: Range<usize>) -> Option<Case> {
        let mut less = case.clone();
        match self {
            Self::Moves => {
                _ = less.moves.drain(case.moves.len() - run.end..case.moves.len() - run.start)
            }
            Self::Opening if case.problem() == Problem::Chase => {
                less.level.start = case.position_after(run.end).ok()?;
                less.moves.drain(..run.end);
            }
            Self::Opening => less.level.start.robot = Some(case.route()?[run.end - 1].1),
            Self::Rows => less.level = without_lines(&case.level, run, |cell| cell)?,
            Self::Columns => {
                less.level = without_lines(&case.level, run, |cell| Cell::new(cell.col, cell.row))?
            }
            Self::Things => {
                let gone = &things(&case.level)[run];
                less.level.start.pieces.retain(|piece| gone.binary_search(&piece.cell).is_err());
                gone.iter().for_each(|&cell| less.level.board.set_wall(cell, false));
            }
        }
        Some(less)
    }
}

/// Sorted.
fn things(level: &Level) -> Vec<Cell> {
    level
        .board
        .cells()
        .filter(|&cell| !level.board.is_floor(cell) || level.start.pieces.kind_on(cell).is_some())
        .collect()
}

/// Cuts out rows, as `flip` sees them. The player, the robot and the dock step out of the cut.
fn without_lines(level: &Level, run: Range<usize>, flip: fn(Cell) -> Cell) -> Option<Level> {
    let (run, cut) = (run.start as i16..run.end as i16, run.len() as i16);
    let size = flip(Cell::new(level.board.rows(), level.board.cols())).offset(-cut, 0);
    let last = Some(size.row - 1).filter(|&last| last >= 0)?;
    let moved = |cell: Cell| {
        let Cell { row, col } = flip(cell);
        flip(Cell::new((row - (row - run.start).clamp(0, cut)).min(last), col))
    };
    let stays = |&cell: &Cell| !run.contains(&flip(cell).row);
    let mut less = Level::on(Board::open(flip(size).row, flip(size).col));
    let walls = level.board.cells().filter(|&cell| !level.board.is_floor(cell));
    walls.filter(stays).for_each(|cell| less.board.set_wall(moved(cell), true));
    let pieces = level.start.pieces.iter().filter(|piece| stays(&piece.cell));
    less.start.pieces = pieces.map(|piece| Piece::new(piece.kind, moved(piece.cell))).collect();
    less.start.player = level.start.player.map(moved);
    [less.start.robot, less.dock] = [level.start.robot, level.dock]
        .map(|pose| pose.map(|pose| Pose::new(moved(pose.cell), pose.facing)));
    Some(less)
}

/// Changes that cut nothing out, but are simpler and may let more go: a move becomes a stay, or the dock
/// comes nearer along the route. Last, every shorter game, so that the turn that differs is the last.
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

/// `fails` is asked only about legal cases, and about none twice. The result is the last that it
/// confirmed.
pub(super) fn shrink<E>(
    mut case: Case,
    mut fails: impl FnMut(&Case) -> Result<bool, E>,
) -> Result<Case, E> {
    let mut asked = FxHashSet::from_iter([stable_hash(&case.input())]);
    let mut is_kept = |less: &Case| {
        Ok(less.is_legal() && asked.insert(stable_hash(&less.input())) && fails(less)?)
    };
    loop {
        let before = case.clone();
        for cut in Cut::ALL {
            // Runs of a half, a quarter and so on: a large input loses most of itself in a few tries.
            let mut length = cut.count(&case).next_power_of_two();
            while length > 0 {
                let mut first = 0;
                while first < cut.count(&case) {
                    match cut.apply(&case, first..(first + length).min(cut.count(&case))) {
                        Some(less) if is_kept(&less)? => case = less,
                        _ => first += length,
                    }
                }
                length /= 2;
            }
        }
        if case == before {
            for other in simpler(&before) {
                if is_kept(&other)? {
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

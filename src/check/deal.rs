//! Random legal inputs, of the sorts that show mistakes.

use std::ops::RangeInclusive;

use super::case::{Case, LIMIT};
use crate::formats::Problem;
use crate::rules::{Board, Cell, Facing, Keypad, Kind, Level, Lookahead, Piece, Pose, Position};
use crate::search::Dice;

/// An input for a check that has done this share of its runs: tiny boards first, the limits last.
pub(crate) fn deal(problem: Problem, share: f32, dice: &mut Dice) -> Case {
    let sides = match (problem, share) {
        (_, ..0.02) => 1..=3,
        (Problem::Robot, ..0.2) | (Problem::Chase, ..0.45) => 2..=6,
        (Problem::Robot, ..0.3) => 5..=9,
        (Problem::Robot, ..0.9) => 10..=16,
        (Problem::Chase, ..0.88) => 5..=16,
        _ => 17..=LIMIT,
    };
    let board = Board::open(side(&sides, dice), side(&sides, dice));
    match problem {
        Problem::Chase => chase(&board, dice),
        Problem::Robot => maze(board, dice),
    }
}

/// An input of any size.
pub(crate) fn deal_any(problem: Problem, dice: &mut Dice) -> Case {
    deal(problem, dice.below(100) as f32 / 100.0, dice)
}

/// Arrays that are a cell too short show only at the very limit.
fn side(sides: &RangeInclusive<i16>, dice: &mut Dice) -> i16 {
    match dice.below(12) {
        0..6 if *sides.end() == LIMIT => LIMIT,
        6 if *sides.end() == LIMIT => 1,
        _ => dice.within(sides.clone()),
    }
}

/// Most random games are lost at once, and their `kraj 1` shows little. So three in four are the longest
/// of several that a careful player played.
fn chase(board: &Board, dice: &mut Dice) -> Case {
    let most = dice.pick(&[2, 6, 20, 2 * LIMIT]).unwrap_or(LIMIT);
    let turns = dice.within(1..=most).min(LIMIT) as usize;
    if dice.below(4) == 0 {
        return game(board, turns, false, dice).0;
    }
    let mut best = game(board, turns, true, dice);
    for _ in 0..4 {
        if best.1 < turns {
            best = std::cmp::max_by_key(best, game(board, turns, true, dice), |&(_, survived)| {
                survived
            });
        }
    }
    let (mut case, survived) = best;
    // Half of those that are lost after all end just before, so that a crowded map is their answer.
    if survived > 0 && dice.below(2) == 0 {
        case.moves.truncate(survived);
    }
    case
}

/// A game, and how many of its turns the player survives.
fn game(board: &Board, turns: usize, is_careful: bool, dice: &mut Dice) -> (Case, usize) {
    let mut level = Level::on(board.clone());
    let mut player = dice.cell(board, |_| true);
    let percent = dice.pick(&[3, 10, 20, 35, 60, 95]).unwrap_or(0);
    let clearing = dice.within(0..=board.rows().max(board.cols()) / 3);
    let cells =
        board.cells().filter(|cell| cell.steps_to(player) > clearing && dice.below(100) < percent);
    level.start.pieces = cells.map(|cell| Piece::new(Kind::Crazy, cell)).collect();
    level.start.player = Some(player);

    let mut lookahead = Lookahead::of(&level, None);
    let (mut position, mut next) = (level.start.clone(), Position::default());
    let (mut moves, mut survived) = (Vec::new(), 0);
    for turn in 0..turns {
        let mut keys: Vec<_> =
            Keypad::ALL.into_iter().filter(|key| board.contains(key.from(player))).collect();
        dice.shuffle(&mut keys);
        let tries = if survived < turn {
            0
        } else if is_careful {
            keys.len()
        } else {
            1
        };
        let is_safe = |&&key: &&Keypad| {
            lookahead.play(&position, key, &mut next).is_ok_and(|outcome| !outcome.is_lost())
        };
        let safe = keys[..tries].iter().find(is_safe);
        survived += usize::from(safe.is_some());
        std::mem::swap(&mut position, &mut next);
        let key = *safe.unwrap_or(&keys[0]);
        player = key.from(player);
        moves.push(key);
    }
    (Case { level, moves }, survived)
}

fn maze(mut board: Board, dice: &mut Dice) -> Case {
    let sort = dice.below(if board.rows() == LIMIT { 3 } else { 8 });
    let end = if sort == 1 { Cell::new(0, 0) } else { dice.cell(&board, |_| true) };
    let dock = Pose::new(end, Facing::ALL[dice.below(4)]);
    let percent = if sort == 0 { 0 } else { dice.within(15..=35) as usize };
    let last = board.cols() - 1;
    // A serpentine has the longest routes, which overflow small counters and deep recursion.
    let winds =
        |cell: Cell| cell.row % 2 == 1 && cell.col != if cell.row % 4 == 1 { last } else { 0 };
    for cell in board.cells().filter(|&cell| cell != dock.cell) {
        board.set_wall(cell, if sort == 1 { winds(cell) } else { dice.below(100) < percent });
    }
    let mut level = Level { dock: Some(dock), ..Level::on(board) };
    let mut starts = Vec::new();
    if let Some(distances) = level.distances() {
        distances.for_each(|pose, distance| starts.push((distance, pose)));
    }
    starts.sort_unstable_by_key(|&(_, pose)| (pose.cell.pack(), pose.facing as u8));
    // The farthest of a few, since a long route has more that can go wrong.
    let draws = if dice.below(4) == 0 { 1 } else { 4 };
    level.start.robot = (0..draws)
        .filter_map(|_| dice.pick(&starts))
        .max_by_key(|start| start.0)
        .map(|start| start.1);
    Case { level, moves: Vec::new() }
}

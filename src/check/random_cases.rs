//! Random legal inputs, of the sorts that bring out mistakes.

use std::ops::RangeInclusive;

use super::case::{CONTEST_LIMIT, Case};
use super::worst_cases::is_serpentine_wall;
use crate::formats::Problem;
use crate::rules::{Board, Cell, Facing, Keypad, Kind, Level, Lookahead, Piece, Pose, Position};
use crate::search::Dice;

/// An input for a check that has done this `share` of its runs, from 0 to 1. Tiny boards come
/// first, and those at the limits last.
pub(super) fn random_case_at(problem: Problem, share: f32, dice: &mut Dice) -> Case {
    let sides = match (problem, share) {
        (_, ..0.02) => 1..=3,
        (Problem::Robot, ..0.2) | (Problem::Chase, ..0.45) => 2..=6,
        (Problem::Robot, ..0.3) => 5..=9,
        (Problem::Robot, ..0.9) => 10..=16,
        (Problem::Chase, ..0.88) => 5..=16,
        _ => 17..=CONTEST_LIMIT,
    };
    let board = Board::open(random_side(&sides, dice), random_side(&sides, dice));
    match problem {
        Problem::Chase => random_8972(&board, dice),
        Problem::Robot => random_1726(board, dice),
    }
}

/// An input of any size.
pub(crate) fn random_case(problem: Problem, dice: &mut Dice) -> Case {
    random_case_at(problem, dice.below(100) as f32 / 100.0, dice)
}

/// A number of rows or columns. An array that is one cell too short shows only at the very limit,
/// so large boards often get exactly that, and sometimes 1.
fn random_side(sides: &RangeInclusive<i16>, dice: &mut Dice) -> i16 {
    match dice.below(12) {
        0..6 if *sides.end() == CONTEST_LIMIT => CONTEST_LIMIT,
        6 if *sides.end() == CONTEST_LIMIT => 1,
        _ => dice.within(sides.clone()),
    }
}

/// An input of problem 8972. Most random games are lost at once, and their `kraj 1` shows little.
/// So three in four are the longest of several games that a careful player played.
fn random_8972(board: &Board, dice: &mut Dice) -> Case {
    let max_turns = dice.pick(&[2, 6, 20, 2 * CONTEST_LIMIT]).unwrap_or(CONTEST_LIMIT);
    let turns = dice.within(1..=max_turns).min(CONTEST_LIMIT) as usize;
    if dice.below(4) == 0 {
        return random_game(board, turns, false, dice).0;
    }
    let mut best = random_game(board, turns, true, dice);
    for _ in 0..4 {
        if best.1 < turns {
            best = std::cmp::max_by_key(
                best,
                random_game(board, turns, true, dice),
                |&(_, survived)| survived,
            );
        }
    }
    let (mut case, survived) = best;
    // Half of those that are lost after all end just before, so that their answer is a crowded map.
    if survived > 0 && dice.below(2) == 0 {
        case.moves.truncate(survived);
    }
    case
}

/// A game of `turns` moves, and how many of them the player survives. A careful player takes a move
/// that does not lose whenever there is one.
fn random_game(board: &Board, turns: usize, is_careful: bool, dice: &mut Dice) -> (Case, usize) {
    let mut level = Level::empty(board.clone());
    let mut player = dice.cell(board, |_| true);
    let percent = dice.pick(&[3, 10, 20, 35, 60, 95]).unwrap_or(0);
    let clearing = dice.within(0..=board.rows().max(board.cols()) / 3);
    let cells =
        board.cells().filter(|cell| cell.steps_to(player) > clearing && dice.below(100) < percent);
    level.start.pieces = cells.map(|cell| Piece::new(Kind::Crazy, cell)).collect();
    level.start.player = Some(player);

    let mut lookahead = Lookahead::new(&level, None);
    let mut position = level.start.clone();
    let mut next = Position::default();
    let mut moves = Vec::new();
    let mut survived = 0;
    for turn in 0..turns {
        let mut keys: Vec<_> =
            Keypad::ALL.into_iter().filter(|key| board.contains(key.step_from(player))).collect();
        dice.shuffle(&mut keys);
        // Once the game is lost, the remaining moves only have to stay on the board.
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
        player = key.step_from(player);
        moves.push(key);
    }
    (Case { level, moves }, survived)
}

/// An input of problem 1726 on `board`: an open floor, a serpentine or scattered walls.
fn random_1726(mut board: Board, dice: &mut Dice) -> Case {
    let sort = dice.below(if board.rows() == CONTEST_LIMIT { 3 } else { 8 });
    let is_open = sort == 0;
    let is_serpentine = sort == 1;
    let end = if is_serpentine { Cell::new(0, 0) } else { dice.cell(&board, |_| true) };
    let dock = Pose::new(end, Facing::ALL[dice.below(4)]);
    let percent = if is_open { 0 } else { dice.within(15..=35) as usize };
    let last = board.cols() - 1;
    for cell in board.cells().filter(|&cell| cell != dock.cell) {
        board.set_wall(
            cell,
            if is_serpentine { is_serpentine_wall(cell, last) } else { dice.below(100) < percent },
        );
    }
    let mut level = Level { dock: Some(dock), ..Level::empty(board) };
    let mut starts = Vec::new();
    if let Some(distances) = level.distances() {
        distances.for_each(|pose, distance| starts.push((distance, pose)));
    }
    starts.sort_unstable_by_key(|&(_, pose)| (pose.cell.pack(), pose.facing as u8));
    // The start is mostly the farthest of a few, since more can go wrong on a long route.
    let draws = if dice.below(4) == 0 { 1 } else { 4 };
    level.start.robot = (0..draws)
        .filter_map(|_| dice.pick(&starts))
        .max_by_key(|start| start.0)
        .map(|start| start.1);
    Case { level, moves: Vec::new() }
}

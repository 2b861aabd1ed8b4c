//! Makes the level of an ID, by dealing random levels until one is proven good.
//!
//! An ID names the same level in every release. So nothing here may change for an existing mode:
//! not a number, and not the order of two throws of the dice. Nor may the order in which the solver
//! meets positions, because a deal that exhausts [`BUDGET`] is passed over. A new idea needs a new
//! mode.

use std::ops::RangeInclusive;

use super::circuit_mode::generate_circuit;
use super::puzzle_mode::generate_puzzle;
use super::{Budget, Dice, Difficulty, LevelId, LevelMode, Solution, Solver, random_wins, walls};
use crate::rules::turn::chase_step;
use crate::rules::{Board, Cell, Facing, Keypad, Kind, Level, Piece, Pose, StayingOutcome};
use crate::task::{IGNORE_PROGRESS, ProgressCallback};

/// The solver's limit for one deal. It is so small that a hint on a generated level is instant too.
const BUDGET: Budget = Budget::positions(12_000);

/// How many games a random player plays to grade a deal.
const GAMES: usize = 100;

/// What a level of one mode and difficulty must be like.
struct Recipe {
    rows: i16,
    cols: i16,
    crazies: RangeInclusive<i16>,
    par: RangeInclusive<u32>,
    /// How many of [`GAMES`] a random player may win.
    random_wins: RangeInclusive<usize>,
}

/// The recipe for an ID. The modes `circuit` and `puzzle` have none, since they climb instead of
/// dealing.
fn recipe(id: &LevelId) -> Option<Recipe> {
    use {Difficulty::*, LevelMode::*};
    let (rows, cols, crazies, par, random_wins) = match (id.mode, id.difficulty) {
        (Classic, Easy) => (11, 15, 3..=5, 5..=8, 20..=90),
        (Classic, Medium) => (11, 15, 7..=9, 6..=12, 2..=12),
        (Classic, Hard) => (13, 17, 12..=16, 7..=14, 0..=0),
        (Escort, Easy) => (9, 11, 2..=3, 6..=10, 20..=90),
        (Escort, Medium) => (11, 15, 4..=5, 9..=14, 2..=12),
        (Escort, Hard) => (11, 15, 7..=9, 13..=22, 0..=0),
        (Maze, Easy) => (5, 7, 0..=0, 6..=10, 20..=90),
        (Maze, Medium) => (11, 15, 0..=0, 16..=30, 0..=12),
        (Maze, Hard) => (19, 27, 0..=0, 32..=80, 0..=0),
        (Circuit | Puzzle, _) => return None,
    };
    Some(Recipe { rows, cols, crazies, par, random_wins })
}

/// The level that an ID names, with its proven par.
pub(crate) fn generate(id: &LevelId) -> Level {
    generate_cancellable(id, IGNORE_PROGRESS).expect("nobody called it off")
}

/// Like [`generate`], but returns `None` if `on_progress` cancels it. Only the modes `circuit`
/// and `puzzle` are slow enough to ask `on_progress`, and tell it the number of boards tried.
pub(crate) fn generate_cancellable(id: &LevelId, on_progress: ProgressCallback) -> Option<Level> {
    let name = Some(id.to_string());
    let mut dice = Dice::new(&id.to_string());
    let Some(recipe) = recipe(id) else {
        let level = match id.mode {
            LevelMode::Puzzle => generate_puzzle(id.difficulty, &mut dice, on_progress)?,
            _ => generate_circuit(id.difficulty, &mut dice, on_progress)?,
        };
        return Some(Level { name, ..level });
    };
    loop {
        let level = match id.mode {
            LevelMode::Classic => deal_classic(&recipe, &mut dice),
            LevelMode::Escort => deal_escort(&recipe, &mut dice),
            _ => deal_maze(&recipe, id.difficulty, &mut dice),
        };
        if let Some(par) = proven_par(&level, &recipe, &mut dice) {
            return Some(Level { name, par: Some(par), ..level });
        }
    }
}

/// The par of a deal if it meets the recipe, and otherwise `None`. The cheap tests come first.
fn proven_par(level: &Level, recipe: &Recipe, dice: &mut Dice) -> Option<u32> {
    let distances = level.distances();
    let mut solver = Solver::new(level, distances.as_ref(), BUDGET);
    let start = &level.start;
    let commands = solver.lookahead.commands_left(start)?;
    let mut is_as_hard_as_asked = || {
        // Where no win is allowed, one round of games would let too many lucky deals through.
        let rounds = if *recipe.random_wins.end() == 0 { 3 } else { 1 };
        (0..rounds).all(|_| {
            recipe.random_wins.contains(&random_wins(level, distances.as_ref(), GAMES, dice))
        })
    };
    if start.robot.is_some() && !recipe.par.contains(&commands) {
        return None;
    }
    if start.player.is_none() {
        return is_as_hard_as_asked().then_some(commands);
    }
    if solver.lookahead.stay(start, u32::MAX) != StayingOutcome::Fails
        || !recipe.crazies.contains(&(start.crazies_left() as i16))
    {
        return None;
    }
    // An escort level that can be cleared early would be mostly waiting for the robot.
    let clears_early = |solver: &mut Solver, par: u32| {
        start.robot.is_some() && solver.can_clear_within(start, par.div_ceil(2)) != Some(false)
    };
    if clears_early(&mut solver, commands) || !is_as_hard_as_asked() {
        return None;
    }
    let Solution::Win(keys) = solver.solve(start) else {
        return None;
    };
    let par = keys.len() as u32;
    (recipe.par.contains(&par) && (par == commands || !clears_early(&mut solver, par)))
        .then_some(par)
}

/// Hardly any random board of problem 8972 can be cleared. So this walks the player at random
/// first, and then adds crazy Arduinos in groups that this very walk makes collide.
fn deal_classic(recipe: &Recipe, dice: &mut Dice) -> Level {
    let mut level = Level::empty(Board::open(recipe.rows, recipe.cols));
    let board = &level.board;
    let mut walk = vec![dice.cell(board, |_| true)];
    while walk.len() <= *recipe.par.end() as usize {
        let next = Keypad::ALL[dice.below(9)].step_from(walk[walk.len() - 1]);
        walk.extend(board.contains(next).then_some(next));
    }
    // The cells of a crazy Arduino that is alone on the board, turn by turn, until it catches the
    // player.
    let track = |start: Cell| -> Vec<Cell> {
        let steps = walk[1..].iter().scan(start, |cell, &player| {
            *cell = chase_step(board, *cell, player);
            (*cell != player).then_some(*cell)
        });
        steps.collect()
    };
    // The first turn in which two tracks are on the same cell.
    let meeting = |a: &[Cell], b: &[Cell]| a.iter().zip(b).position(|(a, b)| a == b);
    let mut free: Vec<(Cell, Vec<Cell>)> = board
        .cells()
        .filter(|cell| cell.steps_to(walk[0]) > 1)
        .map(|cell| (cell, track(cell)))
        .collect();
    dice.shuffle(&mut free);

    let wanted = dice.within(recipe.crazies.clone()) as usize;
    let mut placed: Vec<(Cell, Vec<Cell>)> = Vec::new();
    while placed.len() < wanted
        && let Some((cell, first)) = free.pop()
    {
        // Whether a track meets none of those that are placed, up to and including `turn`.
        let lives_until = |track: &[Cell], turn: usize| {
            placed.iter().all(|(_, other)| meeting(&track[..=turn], other).is_none())
        };
        let partners = free.iter().enumerate().filter_map(|(index, (_, second))| {
            let turn = meeting(&first, second)?;
            (lives_until(&first, turn) && lives_until(second, turn)).then_some((index, turn))
        });
        // The latest meeting is taken, because it leaves the fewest quicker ways to win.
        let Some((index, turn)) = partners.max_by_key(|&(_, turn)| turn) else { continue };
        let mut group = vec![(cell, first), free.swap_remove(index)];
        // An odd number needs one collision of three.
        if (wanted - placed.len()) % 2 == 1 {
            let joins = |(_, third): &(Cell, Vec<Cell>)| {
                group.iter().all(|(_, member)| meeting(member, third) == Some(turn))
                    && lives_until(third, turn)
            };
            let third = free.iter().position(joins);
            group.extend(third.map(|index| free.swap_remove(index)));
        }
        placed.extend(group.into_iter().map(|(cell, track)| (cell, track[..=turn].to_vec())));
    }
    level.start.player = Some(walk[0]);
    level.start.pieces =
        placed.into_iter().map(|(cell, _)| Piece::new(Kind::Crazy, cell)).collect();
    level.start.pieces.sort();
    level
}

/// Deals a room with a robot, a player, and crazy Arduinos more than two steps from the player.
fn deal_escort(recipe: &Recipe, dice: &mut Dice) -> Level {
    let mut level = with_robot(walls::rectangles(recipe.rows, recipe.cols, 13, dice), dice);
    let dock = level.dock.map(|dock| dock.cell);
    let player = dice.cell(&level.board, |cell| !level.start.is_taken(cell) && Some(cell) != dock);
    level.start.player = Some(player);
    for _ in 0..dice.within(recipe.crazies.clone()) {
        let is_free = |cell: Cell| {
            !level.start.is_taken(cell) && Some(cell) != dock && cell.steps_to(player) > 2
        };
        let cell = dice.cell(&level.board, is_free);
        level.start.pieces.insert(Piece::new(Kind::Crazy, cell));
    }
    level
}

/// Deals a board for the robot alone.
fn deal_maze(recipe: &Recipe, difficulty: Difficulty, dice: &mut Dice) -> Level {
    let board = match difficulty {
        Difficulty::Easy => walls::rectangles(recipe.rows, recipe.cols, 25, dice),
        Difficulty::Medium | Difficulty::Hard => walls::corridors(recipe.rows, recipe.cols, dice),
    };
    with_robot(board, dice)
}

/// A level on `board` whose robot and dock are more than half the board's width apart.
fn with_robot(board: Board, dice: &mut Dice) -> Level {
    let mut pose = || Pose::new(dice.cell(&board, |_| true), Facing::ALL[dice.below(4)]);
    let (robot, dock) = loop {
        let robot = pose();
        let dock = pose();
        if robot.cell.steps_to(dock.cell) > board.cols() / 2 {
            break (robot, dock);
        }
    };
    let mut level = Level::empty(board);
    level.start.robot = Some(robot);
    level.dock = Some(dock);
    level
}

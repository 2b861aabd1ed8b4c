//! Deals levels for an ID until one is proven good.
//!
//! An ID names its level in every release. So nothing here may change for an existing mode: not a
//! number, not the order of two throws of the dice, and not the order in which the solver meets
//! states, because a deal that exhausts [`BUDGET`] is passed over. A new idea needs a new mode.

use std::ops::RangeInclusive;

use super::circuit::deal_circuit;
use super::{Budget, Dice, Difficulty, LevelId, Mode, Solution, Solver, random_wins, walls};
use crate::rules::turn::chase_step;
use crate::rules::{
    Board, Cell, Distances, Facing, Keypad, Kind, Level, Lookahead, Piece, Pose, Staying,
};
use crate::task::{Pulse, UNWATCHED};

/// Small enough that a hint on a generated level is instant too.
const BUDGET: Budget = Budget::states(12_000);

/// The random games that grade a deal.
const GAMES: usize = 100;

struct Recipe {
    rows: i16,
    cols: i16,
    crazies: RangeInclusive<i16>,
    par: RangeInclusive<u32>,
    /// Of [`GAMES`].
    random_wins: RangeInclusive<usize>,
}

/// The mode `circuit` has a way of its own.
fn recipe(id: &LevelId) -> Option<Recipe> {
    use {Difficulty::*, Mode::*};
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
        (Circuit, _) => return None,
    };
    Some(Recipe { rows, cols, crazies, par, random_wins })
}

/// The level that an ID names, with its proven par.
pub(crate) fn generate(id: &LevelId) -> Level {
    generate_unless(id, UNWATCHED).expect("nobody called it off")
}

/// Returns `None` if `pulse`, which is told the boards tried in the slow mode `circuit`, calls it off.
pub(crate) fn generate_unless(id: &LevelId, pulse: Pulse) -> Option<Level> {
    let (name, mut dice) = (Some(id.to_string()), Dice::new(&id.to_string()));
    let Some(recipe) = recipe(id) else {
        return Some(Level { name, ..deal_circuit(id.difficulty, &mut dice, pulse)? });
    };
    loop {
        let level = match id.mode {
            Mode::Classic => deal_classic(&recipe, &mut dice),
            Mode::Escort => deal_escort(&recipe, &mut dice),
            _ => deal_maze(&recipe, id.difficulty, &mut dice),
        };
        if let par @ Some(_) = proven_par(&level, &recipe, &mut dice) {
            return Some(Level { name, par, ..level });
        }
    }
}

/// The par of a deal that meets the recipe. The cheap tests come first.
fn proven_par(level: &Level, recipe: &Recipe, dice: &mut Dice) -> Option<u32> {
    let distances: Option<Distances> = level.distances();
    let mut solver = Solver { rules: Lookahead::of(level, distances.as_ref()), budget: BUDGET };
    let start = &level.start;
    let commands: u32 = solver.rules.commands_left(start)?;
    let mut is_graded = || {
        // Where no win is allowed, one round of games would let too many lucky deals through.
        let rounds: usize = if *recipe.random_wins.end() == 0 { 3 } else { 1 };
        (0..rounds).all(|_| {
            recipe.random_wins.contains(&random_wins(level, distances.as_ref(), GAMES, dice))
        })
    };
    if start.robot.is_some() && !recipe.par.contains(&commands) {
        return None;
    }
    if start.player.is_none() {
        return is_graded().then_some(commands);
    }
    if solver.rules.stay(start, u32::MAX) != Staying::Fails
        || !recipe.crazies.contains(&(start.crazies_left() as i16))
    {
        return None;
    }
    // An escort level that can be cleared early would be mostly waiting for the robot.
    let clears_early = |solver: &mut Solver, par: u32| {
        start.robot.is_some() && solver.can_clear_within(start, par.div_ceil(2)) != Some(false)
    };
    if clears_early(&mut solver, commands) || !is_graded() {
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
    let mut level = Level::on(Board::open(recipe.rows, recipe.cols));
    let board: &Board = &level.board;
    let mut walk: Vec<Cell> = vec![dice.cell(board, |_| true)];
    while walk.len() <= *recipe.par.end() as usize {
        let next: Cell = Keypad::ALL[dice.below(9)].from(walk[walk.len() - 1]);
        walk.extend(board.contains(next).then_some(next));
    }
    // Where a crazy Arduino alone on the board would be after each turn, until it catches the player.
    let track = |start: Cell| -> Vec<Cell> {
        let steps = walk[1..].iter().scan(start, |cell, &player| {
            *cell = chase_step(board, *cell, player);
            (*cell != player).then_some(*cell)
        });
        steps.collect()
    };
    let meeting = |a: &[Cell], b: &[Cell]| a.iter().zip(b).position(|(a, b)| a == b);
    let mut free: Vec<(Cell, Vec<Cell>)> = board
        .cells()
        .filter(|cell| cell.steps_to(walk[0]) > 1)
        .map(|cell| (cell, track(cell)))
        .collect();
    dice.shuffle(&mut free);

    let wanted = dice.within(recipe.crazies.clone()) as usize;
    let mut placed: Vec<(Cell, Vec<Cell>)> = Vec::new();
    while let Some((cell, first)) = free.pop().filter(|_| placed.len() < wanted) {
        let lives_until = |track: &[Cell], turn: usize| {
            placed.iter().all(|(_, other)| meeting(&track[..=turn], other).is_none())
        };
        let partners = free.iter().enumerate().filter_map(|(index, (_, second))| {
            let turn: usize = meeting(&first, second)?;
            (lives_until(&first, turn) && lives_until(second, turn)).then_some((index, turn))
        });
        // A late meeting leaves the fewest short cuts.
        let Some((index, turn)) = partners.max_by_key(|&(_, turn)| turn) else { continue };
        let mut group: Vec<(Cell, Vec<Cell>)> = vec![(cell, first), free.swap_remove(index)];
        if (wanted - placed.len()) % 2 == 1 {
            let joins = |(_, third): &(Cell, Vec<Cell>)| {
                group.iter().all(|(_, member)| meeting(member, third) == Some(turn))
                    && lives_until(third, turn)
            };
            let third: Option<usize> = free.iter().position(joins);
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

fn deal_escort(recipe: &Recipe, dice: &mut Dice) -> Level {
    let mut level: Level = with_robot(walls::chips(recipe.rows, recipe.cols, 13, dice), dice);
    let dock: Option<Cell> = level.dock.map(|dock| dock.cell);
    let player: Cell =
        dice.cell(&level.board, |cell| !level.start.is_taken(cell) && Some(cell) != dock);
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

fn deal_maze(recipe: &Recipe, difficulty: Difficulty, dice: &mut Dice) -> Level {
    let board: Board = match difficulty {
        Difficulty::Easy => walls::chips(recipe.rows, recipe.cols, 25, dice),
        Difficulty::Medium | Difficulty::Hard => walls::corridors(recipe.rows, recipe.cols, dice),
    };
    with_robot(board, dice)
}

/// Puts the robot and the dock at least half the board's width apart.
fn with_robot(board: Board, dice: &mut Dice) -> Level {
    let mut pose = || Pose::new(dice.cell(&board, |_| true), Facing::ALL[dice.below(4)]);
    let (robot, dock) = loop {
        let (robot, dock) = (pose(), pose());
        if robot.cell.steps_to(dock.cell) > board.cols() / 2 {
            break (robot, dock);
        }
    };
    let mut level = Level::on(board);
    (level.start.robot, level.dock) = (Some(robot), Some(dock));
    level
}

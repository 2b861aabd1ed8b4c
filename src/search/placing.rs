//! Finds where to put a level's pieces so that it is a good puzzle, by hill climbing: move one, and
//! keep the change unless the level gets worse.
//!
//! IDs of the mode `circuit` depend on all of this: on every number, on the order of the dice, and on
//! which positions a judgement looks at. They do not depend on the solver, which is never called.

use std::ops::RangeInclusive;

use super::dice::Dice;
use super::foresight::{foresight, score};
use super::graph::Graph;
use super::id::Difficulty;
use super::rating::{Need, has_figures, with_graph, with_one_less};
use super::solver::Budget;
use super::wins::shortest_wins;
use crate::rules::{
    Cell, Command, Distances, Facing, Keypad, Level, Lookahead, Piece, Pose, Position, Staying,
};
use crate::task::{Pulse, UNWATCHED};

/// How hard a climb tries.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// A level is passed over if its wins or its foresight take more positions than this to work out.
    pub(super) positions: usize,
    /// The tries in a row without a gain after which it gives up.
    pub(super) patience: usize,
}

/// The flaws of each stage, before what tells two levels of that stage apart.
const WRONG_DIFFICULTY: u32 = 20;
const WRONG_SHAPE: u32 = 40;
const UNWINNABLE: u32 = 100;
const HOPELESS: u32 = 1000;

/// The foresight and the par that a difficulty asks for.
fn aims(difficulty: Difficulty) -> (RangeInclusive<u32>, RangeInclusive<u32>) {
    match difficulty {
        Difficulty::Easy => (2..=3, 6..=12),
        Difficulty::Medium => (4..=6, 9..=17),
        Difficulty::Hard => (7..=9, 12..=24),
    }
}

fn distance_to(range: &RangeInclusive<u32>, value: u32) -> u32 {
    range.start().saturating_sub(value) + value.saturating_sub(*range.end())
}

/// What the climb moves. Walls and gates are the room, and stay.
#[derive(Clone, Copy)]
enum Movable {
    Player,
    Robot,
    Dock,
    /// By its cell, as is a button.
    Piece(Cell),
    Button(Cell),
}

fn movables(level: &Level) -> Vec<Movable> {
    let buttons = level.circuit.fixtures().iter().filter(|(_, fixture)| !fixture.is_gate());
    let trip = level.dock.into_iter().flat_map(|_| [Movable::Robot, Movable::Dock]);
    (trip.chain([Movable::Player]))
        .chain(level.start.pieces.iter().map(|piece| Movable::Piece(piece.cell)))
        .chain(buttons.map(|&(cell, _)| Movable::Button(cell)))
        .collect()
}

/// Whether a cell has nothing on it at all, so that all that is placed can be seen.
pub(super) fn is_bare(level: &Level, cell: Cell) -> bool {
    level.board.is_floor(cell)
        && !level.start.is_taken(cell)
        && level.circuit.on(cell).is_none()
        && level.dock.is_none_or(|dock| dock.cell != cell)
}

/// Moves one thing, as often to a cell near by as to any.
fn nudge(level: &mut Level, thing: Movable, dice: &mut Dice) -> Option<()> {
    let from = match thing {
        Movable::Player => level.start.player?,
        Movable::Robot => level.start.robot?.cell,
        Movable::Dock => level.dock?.cell,
        Movable::Piece(cell) | Movable::Button(cell) => cell,
    };
    let reach = dice.pick(&[1, i16::MAX])?;
    let places =
        level.board.cells().filter(|&cell| cell.steps_to(from) <= reach && is_bare(level, cell));
    let to = dice.pick(&places.collect::<Vec<_>>())?;
    match thing {
        Movable::Player => level.start.player = Some(to),
        Movable::Robot => level.start.robot = Some(Pose::new(to, dice.pick(&Facing::ALL)?)),
        Movable::Dock => level.dock = Some(Pose::new(to, dice.pick(&Facing::ALL)?)),
        Movable::Piece(_) => {
            let kind = level.start.pieces.kind_on(from)?;
            level.start.pieces.retain(|piece| piece.cell != from);
            level.start.pieces.insert(Piece::new(kind, to));
        }
        Movable::Button(_) => {
            let button = level.circuit.on(from)?;
            level.circuit.retain(|cell, _| cell != from);
            level.circuit.insert(to, button);
        }
    }
    Some(())
}

/// Whether every way of the robot to its dock leads through a gate or a crate.
fn must_pass_a_part(level: &Level) -> bool {
    let mut board = level.board.clone();
    let gates = level.circuit.fixtures().iter().filter(|(_, fixture)| fixture.is_gate());
    gates
        .map(|&(cell, _)| cell)
        .chain(level.start.blocks())
        .for_each(|cell| board.set_wall(cell, true));
    let trip = level.start.robot.zip(level.dock).filter(|_| level.has_blocks());
    trip.is_some_and(|(robot, dock)| Distances::search(&board, dock).get(robot).is_none())
}

/// The level with one thing moved. If the robot had to pass a part it still has to: left to itself,
/// the climb would soon put it beside its dock, where winning is easiest.
fn nudged(level: &Level, dice: &mut Dice) -> Option<Level> {
    let mut trial = level.clone();
    let thing = dice.pick(&movables(level))?;
    nudge(&mut trial, thing, dice)?;
    (must_pass_a_part(&trial) || !must_pass_a_part(level)).then_some(trial)
}

/// Whether playing `keys` takes the robot by another way than the one that it starts out on.
fn reroutes(level: &Level, open: Option<&Distances>, keys: &[Keypad]) -> bool {
    let mut rules = Lookahead::of(level, open);
    let Some((search, robot)) = rules.search_in(&level.start).zip(level.start.robot) else {
        return true;
    };
    let driven = |(command, to): (Command, Pose)| {
        command.path(Pose::new(to.ahead(-command.length()), to.facing))
    };
    let planned: Vec<_> = search.route(robot).flat_map(driven).collect();
    let (mut position, mut next) = (level.start.clone(), Position::default());
    keys.iter().any(|&key| {
        let _ = rules.play(&position, key, &mut next);
        std::mem::swap(&mut position, &mut next);
        position.robot.is_some_and(|now| now.cell != robot.cell && !planned.contains(&now.cell))
    })
}

/// How far a level is from a good one, and its par. It fails at the first of three stages that it does
/// not pass, each of which costs more to judge and weighs less. `None` once the flaws are past `worst`.
fn judge(
    level: &Level,
    difficulty: Difficulty,
    positions: usize,
    worst: u32,
) -> Option<(u32, u32)> {
    let (foresights, pars) = aims(difficulty);
    let budget = Budget::states(positions);
    let within = |flaws: u32| (flaws <= worst).then_some(flaws);
    let open = level.distances();
    let mut graph = Graph::new(Lookahead::of(level, open.as_ref()), budget, UNWATCHED);
    let Some(wins) = shortest_wins(&mut graph, *pars.end())? else {
        return Some((within(UNWINNABLE + graph.nodes().iter().map(score).min()?)?, 0));
    };

    let mut flaws = distance_to(&pars, wins.par) + wins.waiting.saturating_sub(2);
    // A level that mostly plays itself is dull, however hard it rates.
    flaws += wins.stays.saturating_sub(wins.par / 2);
    flaws += 3 * u32::from(must_pass_a_part(level) && !reroutes(level, open.as_ref(), &wins.first));
    for (need, bare) in Need::trials(level) {
        within(if flaws > 0 { WRONG_SHAPE + flaws } else { 0 })?;
        // Where another par is proof enough, longer wins need not be looked for.
        let most = if need.is_shown_by(0, Some(1)) { wins.par } else { u32::MAX };
        let bare = with_graph(&bare, budget, UNWATCHED, |graph| shortest_wins(graph, most));
        let is_needed =
            bare.is_some_and(|bare| need.is_shown_by(wins.par, bare.map(|bare| bare.par)));
        flaws += 4 * u32::from(!is_needed);
    }
    if flaws > 0 {
        return Some((within(WRONG_SHAPE + flaws)?, wins.par));
    }

    let foresight = foresight(&mut graph, wins.par, foresights.end() + 1)?;
    let stays = Lookahead::of(level, open.as_ref()).stay(&level.start, u32::MAX);
    flaws = distance_to(&foresights, foresight) + u32::from(stays != Staying::Fails);
    if flaws > 0 {
        return Some((within(WRONG_DIFFICULTY + flaws)?, wins.par));
    }

    for (_, less) in with_one_less(level) {
        let is_needed =
            has_figures(&less, (wins.par, foresight), Budget::states(8 * positions), UNWATCHED)
                == Some(false);
        flaws = within(flaws + u32::from(!is_needed))?;
    }
    Some((flaws, wins.par))
}

/// One climb, from where the level's pieces stand. It ends early if `pulse` calls it off.
/// `tries` counts the placings judged.
pub(super) fn climb(
    mut level: Level,
    difficulty: Difficulty,
    effort: Effort,
    dice: &mut Dice,
    tries: &mut usize,
    pulse: Pulse,
) -> Option<Level> {
    let (mut flaws, mut idle) = (HOPELESS, 0);
    while idle < effort.patience && pulse(*tries).is_continue() {
        (*tries, idle) = (*tries + 1, idle + 1);
        let Some(trial) = nudged(&level, dice) else { continue };
        match judge(&trial, difficulty, effort.positions, flaws) {
            Some((0, par)) => return Some(Level { par: Some(par), ..trial }),
            Some((found, _)) => {
                (idle, flaws, level) = (if found < flaws { 0 } else { idle }, found, trial)
            }
            None if flaws == HOPELESS => level = trial,
            None => {}
        }
    }
    None
}

/// A placing of the pieces of `level`, which has a player, in its room. There may be none, so it goes
/// on until `pulse`, which is told the placings tried, calls it off.
pub(crate) fn find_placing(
    level: &Level,
    difficulty: Difficulty,
    dice: &mut Dice,
    pulse: Pulse,
) -> Option<Level> {
    let mut tries = 0;
    // A roomy level needs more positions, but a tight one is found much sooner with few.
    for positions in [600, 1500, 600, 5000].into_iter().cycle() {
        let mut scattered = level.clone();
        for _ in 0..3 * movables(level).len() {
            scattered = nudged(&scattered, dice).unwrap_or(scattered);
        }
        if let Some(found) = climb(
            scattered,
            difficulty,
            Effort { positions, patience: 150 },
            dice,
            &mut tries,
            pulse,
        ) {
            return Some(found);
        }
        pulse(tries).continue_value()?;
    }
    None
}

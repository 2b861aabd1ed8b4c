//! Finds where to put a level's pieces so that it is a good puzzle. It gives a climb its move,
//! which is of one thing, and the penalty of a level.
//!
//! The IDs of the mode `circuit` depend on all of this: on every number, on the order in which the
//! dice are thrown, and on which positions an assessment looks at. They do not depend on the
//! solver, which is never called.

use std::ops::RangeInclusive;

use super::climb::{Assessment, Climber};
use super::dice::Dice;
use super::foresight::{foresight, score};
use super::graph::Graph;
use super::id::Difficulty;
use super::rating::{Need, has_par_and_foresight, with_each_thing_removed, with_graph};
use super::shortest_wins::{ShortestWins, shortest_wins};
use super::solver::Budget;
use crate::rules::{
    Cell, Distances, Facing, Fixture, Keypad, Level, Lookahead, Piece, Pose, Position,
    RobotCommand, StayingOutcome,
};
use crate::task::{IGNORE_PROGRESS, ProgressCallback};

/// How hard one climb tries.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// A level is passed over if its wins or its foresight take more positions than this to work
    /// out.
    pub(super) positions: usize,
    /// The climb gives up after so many tries in a row that lower the penalty no further.
    pub(super) patience: usize,
}

// A level's penalty starts at the base of the first test that it fails, and grows with how badly it
// fails that test. A level that passes them all has only its needless pieces as its penalty.

/// The base penalty of a level that has a good shape, but is too easy or too hard.
const WRONG_DIFFICULTY: u32 = 20;
/// The base penalty of a level that has the wrong par, is dull or does not need its parts.
const WRONG_SHAPE: u32 = 40;
/// The base penalty of a level that has no win within the longest par.
const UNWINNABLE: u32 = 100;

/// The foresight and the par that a difficulty asks for, in the modes `circuit` and `puzzle`.
pub(super) struct Targets {
    pub(super) foresight: RangeInclusive<u32>,
    pub(super) par: RangeInclusive<u32>,
}

impl Targets {
    pub(super) fn of(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self { foresight: 2..=3, par: 6..=12 },
            Difficulty::Medium => Self { foresight: 4..=6, par: 9..=17 },
            Difficulty::Hard => Self { foresight: 7..=9, par: 12..=24 },
        }
    }
}

/// How far `value` lies outside `range`.
pub(super) fn distance_to(range: &RangeInclusive<u32>, value: u32) -> u32 {
    range.start().saturating_sub(value) + value.saturating_sub(*range.end())
}

/// Something that the climb may move. Walls and gates make up the room, and stay where they are.
#[derive(Clone, Copy)]
enum Movable {
    Player,
    Robot,
    Dock,
    Siding,
    /// The piece on this cell.
    Piece(Cell),
    /// The button on this cell.
    Button(Cell),
}

fn movables(level: &Level) -> Vec<Movable> {
    let mut all = Vec::new();
    if level.dock.is_some() {
        all.extend([Movable::Robot, Movable::Dock]);
    }
    if level.siding.is_some() {
        all.push(Movable::Siding);
    }
    all.push(Movable::Player);
    all.extend(level.start.pieces.iter().map(|piece| Movable::Piece(piece.cell)));
    let buttons = level.circuit.fixtures().iter().filter(|(_, fixture)| !fixture.is_gate());
    all.extend(buttons.map(|&(cell, _)| Movable::Button(cell)));
    all
}

/// Whether a cell is floor with nothing on it. Things are put only there, so that none hides
/// another.
pub(super) fn is_empty_floor(level: &Level, cell: Cell) -> bool {
    level.board.is_floor(cell)
        && !level.start.is_taken(cell)
        && level.circuit.fixture_on(cell).is_none()
        && level.dock.is_none_or(|dock| dock.cell != cell)
        && level.siding.is_none_or(|siding| siding.pose.cell != cell)
}

/// Moves one thing: half the time to a neighbouring cell, and otherwise to any. Returns `None` if
/// there is no room.
///
/// Nothing is ever put on another thing, so what the level's author put together moves together: a
/// button and the piece or the player on it, and a robot that waits for a call and its dock.
fn move_at_random(level: &mut Level, thing: Movable, dice: &mut Dice) -> Option<()> {
    let from = match thing {
        Movable::Player => level.start.player?,
        Movable::Robot => level.start.robot?.cell,
        Movable::Dock => level.dock?.cell,
        Movable::Siding => level.siding?.pose.cell,
        Movable::Piece(cell) | Movable::Button(cell) => cell,
    };
    let reach = dice.pick(&[1, i16::MAX])?;
    let is_possible = |&cell: &Cell| cell.steps_to(from) <= reach && is_empty_floor(level, cell);
    let to = dice.pick(&level.board.cells().filter(is_possible).collect::<Vec<_>>())?;
    let waits_for_call = level.siding.is_some() && level.start.robot == level.dock;
    match thing {
        Movable::Robot | Movable::Dock if waits_for_call => {
            level.dock = Some(Pose::new(to, dice.pick(&Facing::ALL)?));
            level.start.robot = level.dock;
        }
        Movable::Robot => level.start.robot = Some(Pose::new(to, dice.pick(&Facing::ALL)?)),
        Movable::Dock => level.dock = Some(Pose::new(to, dice.pick(&Facing::ALL)?)),
        Movable::Siding => level.siding.as_mut()?.pose = Pose::new(to, dice.pick(&Facing::ALL)?),
        Movable::Player | Movable::Piece(_) | Movable::Button(_) => move_stack(level, from, to),
    }
    Some(())
}

/// Moves the player or the piece on `from`, and the button there, to the empty cell `to`.
fn move_stack(level: &mut Level, from: Cell, to: Cell) {
    if level.start.player == Some(from) {
        level.start.player = Some(to);
    }
    if let Some(kind) = level.start.pieces.kind_on(from) {
        level.start.pieces.retain(|piece| piece.cell != from);
        level.start.pieces.insert(Piece::new(kind, to));
    }
    if let Some(button @ Fixture::Button(_)) = level.circuit.fixture_on(from) {
        level.circuit.retain(|cell, _| cell != from);
        level.circuit.insert(to, button);
    }
}

/// Whether every route of the robot to its dock leads through a gate or a crate.
fn must_pass_a_part(level: &Level) -> bool {
    let Some((robot, dock)) = level.start.robot.zip(level.dock) else { return false };
    if !level.has_gates_or_crates() {
        return false;
    }
    let mut board = level.board.clone();
    let gates = level.circuit.fixtures().iter().filter(|(_, fixture)| fixture.is_gate());
    for cell in gates.map(|&(cell, _)| cell).chain(level.start.crates()) {
        board.set_wall(cell, true);
    }
    Distances::search(&board, dock).get(robot).is_none()
}

/// A copy of the level with one thing moved, or `None` if that try came to nothing.
///
/// If the robot had to pass a gate or a crate, it still has to. Otherwise the climb would soon put
/// it beside its dock, where winning is easiest.
pub(super) fn with_one_thing_moved(level: &Level, dice: &mut Dice) -> Option<Level> {
    let mut changed = level.clone();
    let thing = dice.pick(&movables(level))?;
    move_at_random(&mut changed, thing, dice)?;
    (must_pass_a_part(&changed) || !must_pass_a_part(level)).then_some(changed)
}

/// A copy of the level in which each thing has been moved about three times.
pub(super) fn scattered(level: &Level, dice: &mut Dice) -> Level {
    let mut scattered = level.clone();
    for _ in 0..3 * movables(level).len() {
        scattered = with_one_thing_moved(&scattered, dice).unwrap_or(scattered);
    }
    scattered
}

/// Whether playing `keys` takes the robot off the route that it has at the start.
fn reroutes_robot(level: &Level, open: Option<&Distances>, keys: &[Keypad]) -> bool {
    let mut lookahead = Lookahead::new(level, open);
    let Some((search, robot)) = lookahead.search_in(&level.start).zip(level.start.robot) else {
        return true;
    };
    let cells_crossed = |(command, to): (RobotCommand, Pose)| {
        command.path(Pose::new(to.ahead(-command.length()), to.facing))
    };
    let planned: Vec<_> = search.route(robot).flat_map(cells_crossed).collect();
    let mut position = level.start.clone();
    let mut next = Position::default();
    keys.iter().any(|&key| {
        lookahead.play(&position, key, &mut next).expect("no key of a win is refused");
        std::mem::swap(&mut position, &mut next);
        position.robot.is_some_and(|now| now.cell != robot.cell && !planned.contains(&now.cell))
    })
}

/// Assesses a level by tests that cost more and more, and stops at the first that it fails.
///
/// Returns `None` as soon as the penalty is sure to be more than `max_penalty`, and if a search
/// needs more than `positions`.
fn assess(
    level: &Level,
    difficulty: Difficulty,
    positions: usize,
    max_penalty: u32,
) -> Option<Assessment> {
    let targets = Targets::of(difficulty);
    let budget = Budget::positions(positions);
    let open = level.distances();
    let mut graph = Graph::new(Lookahead::new(level, open.as_ref()), budget, IGNORE_PROGRESS);

    let Some(wins) = shortest_wins(&mut graph, *targets.par.end()).ok()? else {
        let nearest_to_a_win = graph.nodes().iter().map(score).min()?;
        return Some(Assessment::Flawed(UNWINNABLE + nearest_to_a_win));
    };

    let mut faults = distance_to(&targets.par, wins.par) + dullness(level, open.as_ref(), &wins);
    for (need, disabled) in Need::with_each_disabled(level) {
        if faults > 0 && WRONG_SHAPE + faults > max_penalty {
            return None;
        }
        // Where another par is proof enough, longer wins need not be looked for.
        let max_turns = if need.is_shown_by_another_par() { wins.par } else { u32::MAX };
        let other =
            with_graph(&disabled, budget, IGNORE_PROGRESS, |graph| shortest_wins(graph, max_turns));
        let is_needed =
            other.is_ok_and(|other| need.is_shown_by(wins.par, other.map(|other| other.par)));
        if !is_needed {
            faults += 4;
        }
    }
    if faults > 0 {
        return Some(Assessment::Flawed(WRONG_SHAPE + faults));
    }

    let foresight = foresight(&mut graph, wins.par, targets.foresight.end() + 1).ok()?;
    let staying = Lookahead::new(level, open.as_ref()).stay(&level.start, u32::MAX);
    let faults =
        distance_to(&targets.foresight, foresight) + u32::from(staying != StayingOutcome::Fails);
    if faults > 0 {
        return Some(Assessment::Flawed(WRONG_DIFFICULTY + faults));
    }

    let mut needless = 0;
    let budget = Budget::positions(8 * positions);
    for (_, reduced) in with_each_thing_removed(level) {
        if has_par_and_foresight(&reduced, wins.par, foresight, budget, IGNORE_PROGRESS)
            != Ok(false)
        {
            needless += 1;
        }
        if needless > max_penalty {
            return None;
        }
    }
    Some(match needless {
        0 => Assessment::Good(Box::new(Level { par: Some(wins.par), ..level.clone() })),
        _ => Assessment::Flawed(needless),
    })
}

/// The penalty for a level that mostly plays itself, which is dull however hard it rates.
fn dullness(level: &Level, open: Option<&Distances>, wins: &ShortestWins) -> u32 {
    let keeps_its_route = must_pass_a_part(level) && !reroutes_robot(level, open, &wins.first);
    wins.waiting.saturating_sub(2)
        + wins.stays.saturating_sub(wins.par / 2)
        + 3 * u32::from(keeps_its_route)
}

/// Climbs once from where the level's things stand, and returns the first level without a penalty.
pub(super) fn improve_placing(
    level: Level,
    difficulty: Difficulty,
    effort: Effort,
    climber: &mut Climber,
) -> Option<Level> {
    let assess = |level: &_, lowest| assess(level, difficulty, effort.positions, lowest);
    climber.climb(level, with_one_thing_moved, assess, |_| effort.patience)
}

/// Finds a good placing for the things of `level`, which has a player, within its room.
///
/// There may be none, so it goes on until `on_progress` calls it off. `on_progress` is told the number of
/// tries.
pub(crate) fn find_placing(
    level: &Level,
    difficulty: Difficulty,
    dice: &mut Dice,
    on_progress: ProgressCallback,
) -> Option<Level> {
    let mut climber = Climber::new(dice, on_progress);
    // A roomy level needs more positions, but a tight one is found much sooner with few.
    for positions in [600, 1500, 600, 5000].into_iter().cycle() {
        let scattered = scattered(level, climber.dice);
        let effort = Effort { positions, patience: 150 };
        let found = improve_placing(scattered, difficulty, effort, &mut climber);
        if found.is_some() || !climber.is_wanted() {
            return found;
        }
    }
    None
}

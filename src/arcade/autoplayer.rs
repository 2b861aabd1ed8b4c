//! The autoplayer: a beam search for a way to clear the wave, or else for the best moment to
//! teleport. It is given the position alone, so it cannot know where a teleport will land.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::action::Action;
use super::run::{Run, safe_cell, worth};
use super::variant::Variant;
use crate::rules::{Board, Cell, CellSet, Keypad, Lookahead, Outcome, Position, Staying};
use crate::search::Dice;
use crate::sim::Simulation;
use crate::task::{Pulse, UNWATCHED};

/// The lines of play that are kept after each turn, and the most turns looked ahead.
const WIDTH: usize = 400;
const DEPTH: usize = 60;

/// What each crazy Arduino that outlives a teleport adds to the chance of dying at a later one.
const LATER_RISK: f64 = 0.004;

/// In the beam's order one crazy Arduino counts as much as this many steps of distance.
const STEPS_PER_CRAZY: u32 = 50;

/// Every step of every line, each with the index of the step before it. Step 0 is the start.
struct Trail(Vec<(usize, Keypad)>);

impl Trail {
    fn add(&mut self, before: usize, key: Keypad) -> usize {
        self.0.push((before, key));
        self.0.len() - 1
    }

    fn actions_to(&self, mut step: usize) -> Vec<Action> {
        let mut actions: Vec<Action> = Vec::new();
        while step != 0 {
            actions.push(Action::Step(self.0[step].1));
            step = self.0[step].0;
        }
        actions.reverse();
        actions
    }
}

/// Lets the autoplayer play a run without a window, until it is caught or has cleared `most_waves`.
pub(crate) fn autoplay(variant: Variant, seed: &str, most_waves: u32) -> Run {
    let mut run = Run::new(variant, seed);
    let mut game = Simulation::new(&run.wave());
    while run.waves_cleared < most_waves {
        let position =
            if game.status().outcome == Outcome::Won { run.wave().start } else { game.position() };
        for action in
            plan(variant, &position, run.safe_teleports, UNWATCHED).expect("nobody called it off")
        {
            if run.play(&mut game, action).is_none_or(Outcome::is_lost) {
                return run;
            }
        }
    }
    run
}

/// The next actions. They end with the wave cleared or with a teleport. `None` if `pulse` calls it off.
pub(crate) fn plan(
    variant: Variant,
    start: &Position,
    safe_teleports: u32,
    pulse: Pulse,
) -> Option<Vec<Action>> {
    let field = variant.field();
    let mut rules = Lookahead::of(&field, None);
    let mut scratch = CellSet::new(field.board.rows(), field.board.cols());
    let mut trail = Trail(vec![(0, Keypad::Stay)]);
    let mut beam = vec![(start.clone(), 0)];
    let mut best_teleport = (f64::INFINITY, 0, start.clone());
    // A clash of hashes only costs the beam one line.
    let mut seen: FxHashSet<u64> = FxHashSet::default();
    let mut next = Position::default();
    let wants_stand = variant.terms().price.is_some();

    for depth in 0..DEPTH {
        pulse(depth).continue_value()?;
        // The sooner a last stand begins, the more it earns.
        let stands = beam.iter().filter(|_| wants_stand).filter_map(|(position, step)| match rules
            .stay(position, DEPTH as u32)
        {
            Staying::Wins(turns) => Some((strength(position), *step, turns as usize)),
            _ => None,
        });
        if let Some((_, step, turns)) = stands.max() {
            return Some([trail.actions_to(step), vec![Action::Stand; turns]].concat());
        }
        for (position, step) in std::mem::take(&mut beam) {
            let risk = if safe_teleports > 0 {
                0.0
            } else {
                teleport_risk(&field.board, &position, &mut scratch)
            };
            let cost = risk + LATER_RISK * f64::from(strength(&position));
            if cost < best_teleport.0 {
                best_teleport = (cost, step, position.clone());
            }
            for key in Keypad::ALL {
                match rules.play(&position, key, &mut next) {
                    Ok(Outcome::Won) => {
                        return Some([trail.actions_to(step), vec![Action::Step(key)]].concat());
                    }
                    Ok(Outcome::Playing) if seen.insert(FxBuildHasher.hash_one(&next)) => {
                        beam.push((next.clone(), trail.add(step, key)))
                    }
                    _ => {}
                }
            }
        }
        beam.sort_by_cached_key(|(position, _)| work_left(position));
        beam.truncate(WIDTH);
    }
    let (_, step, position) = best_teleport;
    let is_safe = safe_teleports > 0 && safe_cell(&field, &position, &mut Dice::new("")).is_some();
    Some(
        [
            trail.actions_to(step),
            vec![if is_safe { Action::SafeTeleport } else { Action::Teleport }],
        ]
        .concat(),
    )
}

fn strength(position: &Position) -> u32 {
    position.pieces.crazies().iter().map(|piece| worth(piece.kind)).sum()
}

/// Few crazy Arduinos are best, and then near ones: those are about to run into something.
fn work_left(position: &Position) -> u32 {
    let player = position.player.unwrap_or_default();
    let crazies = position.pieces.crazies().iter();
    crazies
        .map(|piece| STEPS_PER_CRAZY * worth(piece.kind) + piece.cell.steps_to(player) as u32)
        .sum()
}

/// The share of the free cells that some crazy Arduino can reach in one turn.
fn teleport_risk(board: &Board, position: &Position, scratch: &mut CellSet) -> f64 {
    let pieces = &position.pieces;
    let around = || {
        pieces.crazies().iter().flat_map(|piece| {
            let reach = i16::from(piece.kind.traits().steps);
            (-reach..=reach).flat_map(move |rows| {
                (-reach..=reach).map(move |cols| piece.cell.offset(rows, cols))
            })
        })
    };
    let is_open = |cell: Cell| board.is_floor(cell) && pieces.obstacle_on(cell).is_none();
    let deadly = around().filter(|&cell| scratch.insert(cell) && is_open(cell)).count()
        - position.crazies_left();
    around().for_each(|cell| scratch.remove(cell));
    deadly as f64 / (board.rows() as usize * board.cols() as usize - pieces.len() - 1) as f64
}

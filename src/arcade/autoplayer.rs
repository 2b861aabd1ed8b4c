//! The autoplayer: a beam search for a way to clear the wave, or else for the best moment to
//! teleport. It is given the position alone, so it cannot know where a teleport will land.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::action::{Action, COLS, ROWS};
use super::run::Run;
use crate::rules::{Board, Cell, CellSet, Keypad, Level, Lookahead, Outcome, Position};
use crate::sim::Simulation;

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

/// Lets the autoplayer play a whole run, without a window.
pub(crate) fn autoplay(seed: &str) -> Run {
    let mut run = Run::new(seed);
    let mut game = Simulation::new(&run.wave());
    loop {
        let position =
            if game.status().outcome == Outcome::Won { run.wave().start } else { game.position() };
        for action in plan(&position) {
            if run.play(&mut game, action).is_none_or(Outcome::is_lost) {
                return run;
            }
        }
    }
}

/// The next actions. They end with the wave cleared or with a teleport.
pub(crate) fn plan(start: &Position) -> Vec<Action> {
    let field = Level { wreck_rule: true, ..Level::on(Board::open(ROWS, COLS)) };
    let mut rules = Lookahead::of(&field, None);
    let mut scratch = CellSet::new(ROWS, COLS);
    let mut trail = Trail(vec![(0, Keypad::Stay)]);
    let mut beam: Vec<(Position, usize)> = vec![(start.clone(), 0)];
    let mut best_teleport: (f64, usize) = (f64::INFINITY, 0);
    // A clash of hashes only costs the beam one line.
    let mut seen: FxHashSet<u64> = FxHashSet::default();
    let mut next = Position::default();

    for _ in 0..DEPTH {
        for (position, step) in std::mem::take(&mut beam) {
            let cost: f64 = teleport_cost(&field.board, &position, &mut scratch);
            if cost < best_teleport.0 {
                best_teleport = (cost, step);
            }
            for key in Keypad::ALL {
                match rules.play(&position, key, &mut next) {
                    Ok(Outcome::Won) => {
                        return [trail.actions_to(step), vec![Action::Step(key)]].concat();
                    }
                    Ok(Outcome::Playing) if seen.insert(FxBuildHasher.hash_one(&next)) => {
                        beam.push((next.clone(), trail.add(step, key)));
                    }
                    _ => {}
                }
            }
        }
        beam.sort_by_cached_key(|(position, _)| work_left(position));
        beam.truncate(WIDTH);
    }
    [trail.actions_to(best_teleport.1), vec![Action::Teleport]].concat()
}

/// Few crazy Arduinos are best, and then near ones: those are about to run into something.
fn work_left(position: &Position) -> u32 {
    let player: Cell = position.player.unwrap_or_default();
    let crazies = position.pieces.crazies().iter();
    crazies.map(|piece| STEPS_PER_CRAZY + piece.cell.steps_to(player) as u32).sum()
}

/// The exact chance that a teleport from here is fatal, and an estimate of what it leaves to do.
fn teleport_cost(board: &Board, position: &Position, scratch: &mut CellSet) -> f64 {
    let pieces = &position.pieces;
    let around =
        || pieces.crazies().iter().flat_map(|piece| Keypad::ALL.map(|key| key.from(piece.cell)));
    let is_open = |cell: Cell| board.is_floor(cell) && pieces.obstacle_on(cell).is_none();
    let crazies = position.crazies_left();
    let deadly: usize =
        around().filter(|&cell| scratch.insert(cell) && is_open(cell)).count() - crazies;
    around().for_each(|cell| scratch.remove(cell));
    let free: usize = ROWS as usize * COLS as usize - pieces.len() - 1;
    deadly as f64 / free as f64 + LATER_RISK * crazies as f64
}

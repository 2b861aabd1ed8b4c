//! The autoplayer: a beam search for a way to clear the wave, or else for the best moment to
//! teleport. It is not given the run's seed, so it cannot know where a teleport will land.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::action::Action;
use super::run::{Run, safe_cell, worth};
use super::variant::Variant;
use crate::rules::{Board, Cell, CellSet, Keypad, Lookahead, Outcome, Position, StayingOutcome};
use crate::search::Dice;
use crate::sim::Simulation;
use crate::task::{IGNORE_PROGRESS, ProgressCallback};

/// How many lines of play are kept after each turn.
const BEAM_WIDTH: usize = 400;
/// The most turns that are looked ahead.
const MAX_DEPTH: usize = 60;

/// What each crazy Arduino that is left after a teleport adds to the chance of dying at a later
/// one.
const LATER_RISK: f64 = 0.004;

/// When lines of play are compared, one crazy Arduino counts as much as this many steps of
/// distance.
const STEPS_PER_CRAZY: u32 = 50;

/// Every move of every line of play, each with the index of the move before it. Index 0 is the
/// start.
struct MoveTree(Vec<(usize, Keypad)>);

impl MoveTree {
    /// Adds a move after the one at `before`, and returns its index.
    fn add(&mut self, before: usize, key: Keypad) -> usize {
        self.0.push((before, key));
        self.0.len() - 1
    }

    /// The actions from the start up to the move at `step`.
    fn actions_to(&self, mut step: usize) -> Vec<Action> {
        let mut actions = Vec::new();
        while step != 0 {
            actions.push(Action::Step(self.0[step].1));
            step = self.0[step].0;
        }
        actions.reverse();
        actions
    }
}

/// Lets the autoplayer play a run without a window, until it is caught or has cleared `max_waves`.
pub(crate) fn autoplay(variant: Variant, seed: &str, max_waves: u32) -> Run {
    let mut run = Run::new(variant, seed);
    let mut game = Simulation::new(&run.wave());
    while run.waves_cleared < max_waves {
        let position =
            if game.status().outcome == Outcome::Won { run.wave().start } else { game.position() };
        for action in plan(variant, &position, run.safe_teleports, IGNORE_PROGRESS)
            .expect("nobody called it off")
        {
            if run.play(&mut game, action).is_none_or(Outcome::is_lost) {
                return run;
            }
        }
    }
    run
}

/// The autoplayer's next actions from `start`. They end with the wave cleared or with a teleport.
/// Returns `None` if `on_progress` calls the search off.
pub(crate) fn plan(
    variant: Variant,
    start: &Position,
    safe_teleports: u32,
    on_progress: ProgressCallback,
) -> Option<Vec<Action>> {
    let level = variant.empty_level();
    let mut lookahead = Lookahead::new(&level, None);
    let mut scratch = CellSet::new(level.board.rows(), level.board.cols());
    let mut tree = MoveTree(vec![(0, Keypad::Stay)]);
    let mut beam = vec![(start.clone(), 0)];
    let mut best_teleport =
        TeleportChance { cost: f64::INFINITY, step: 0, position: start.clone() };
    // Only hashes are kept. If two positions share one, the beam merely loses a line of play.
    let mut seen: FxHashSet<u64> = FxHashSet::default();
    let mut next = Position::default();
    let stands_earn_teleports = variant.rules().price.is_some();

    for depth in 0..MAX_DEPTH {
        on_progress(depth).continue_value()?;
        // The sooner a last stand begins, the more it earns, so the first that wins is taken.
        if stands_earn_teleports && let Some((step, turns)) = best_stand(&beam, &mut lookahead) {
            return Some([tree.actions_to(step), vec![Action::Stand; turns]].concat());
        }
        for (position, step) in std::mem::take(&mut beam) {
            let risk = if safe_teleports > 0 {
                0.0
            } else {
                teleport_risk(&level.board, &position, &mut scratch)
            };
            let cost = risk + LATER_RISK * f64::from(total_worth(&position));
            if cost < best_teleport.cost {
                best_teleport = TeleportChance { cost, step, position: position.clone() };
            }
            for key in Keypad::ALL {
                match lookahead.play(&position, key, &mut next) {
                    Ok(Outcome::Won) => {
                        return Some([tree.actions_to(step), vec![Action::Step(key)]].concat());
                    }
                    Ok(Outcome::Playing) if seen.insert(FxBuildHasher.hash_one(&next)) => {
                        beam.push((next.clone(), tree.add(step, key)))
                    }
                    _ => {}
                }
            }
        }
        beam.sort_by_cached_key(|(position, _)| work_left(position));
        beam.truncate(BEAM_WIDTH);
    }
    let TeleportChance { step, position, .. } = best_teleport;
    let is_safe = safe_teleports > 0 && safe_cell(&level, &position, &mut Dice::new("")).is_some();
    let teleport = if is_safe { Action::SafeTeleport } else { Action::Teleport };
    Some([tree.actions_to(step), vec![teleport]].concat())
}

/// A moment at which the autoplayer could teleport.
struct TeleportChance {
    /// The estimated chance of dying, now or at a later teleport.
    cost: f64,
    /// The move in the [`MoveTree`] that leads there.
    step: usize,
    position: Position,
}

/// Of the positions in the beam from which staying clears the wave, the one that earns the most.
/// Returns its move in the [`MoveTree`], and the turns that the stand takes.
fn best_stand(beam: &[(Position, usize)], lookahead: &mut Lookahead) -> Option<(usize, usize)> {
    let stands = beam.iter().filter_map(|(position, step)| {
        let StayingOutcome::Wins(turns) = lookahead.stay(position, MAX_DEPTH as u32) else {
            return None;
        };
        Some((total_worth(position), *step, turns as usize))
    });
    stands.max().map(|(_, step, turns)| (step, turns))
}

/// The worth of all the crazy Arduinos that are left.
fn total_worth(position: &Position) -> u32 {
    position.pieces.crazies().iter().map(|piece| worth(piece.kind)).sum()
}

/// How far a position is from a cleared wave. Few crazy Arduinos are best, and then near ones,
/// because those are about to run into something.
fn work_left(position: &Position) -> u32 {
    let player = position.player.unwrap_or_default();
    let crazies = position.pieces.crazies().iter();
    crazies
        .map(|piece| STEPS_PER_CRAZY * worth(piece.kind) + piece.cell.steps_to(player) as u32)
        .sum()
}

/// The share of the free cells that some crazy Arduino can reach in one turn. `scratch` is an empty
/// set, and is left empty.
fn teleport_risk(board: &Board, position: &Position, scratch: &mut CellSet) -> f64 {
    let pieces = &position.pieces;
    let around = || {
        pieces.crazies().iter().flat_map(|piece| {
            let reach = i16::from(piece.kind.properties().steps);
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

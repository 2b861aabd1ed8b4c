//! Finds a shortest win, or proves that there is none.
//!
//! This is A* with the robot's remaining commands as the estimate. A turn lowers that estimate by
//! one or leaves it, so two stacks do the work of a priority queue: the positions that can still
//! meet the current bound, and those that need one turn more.

use std::ops::ControlFlow;

use super::states::{Link, StateId, States};
use crate::rules::{Keypad, Lookahead, Outcome, Position};

/// Staying comes last and so is tried first: of equally short wins, it makes the calmest.
const KEYS: [Keypad; 9] = {
    use Keypad::*;
    [DownLeft, DownRight, UpLeft, UpRight, Down, Left, Right, Up, Stay]
};

/// About a millisecond of work, in crazy Arduinos moved.
const WORK_PER_REPORT: usize = 10_000;

/// When to give up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub(crate) states: usize,
    pub(crate) bytes: usize,
}

impl Budget {
    /// Leaves room under 1 GiB for the level and the robot's search.
    pub(crate) const DEFAULT: Self = Self { states: usize::MAX, bytes: 640 << 20 };

    pub(crate) const fn states(states: usize) -> Self {
        Self { states, bytes: usize::MAX }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solution {
    /// The keys of a shortest win.
    Win(Vec<Keypad>),
    Unwinnable,
    /// The budget ran out, or the search was called off.
    Unknown,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    pub(crate) states: usize,
    /// No win is shorter than this.
    pub(crate) bound: u32,
}

pub(crate) struct Solver<'a> {
    pub(crate) rules: Lookahead<'a>,
    pub(crate) budget: Budget,
}

impl Solver<'_> {
    /// Solves a position that has a player and is not lost.
    pub(crate) fn solve(&mut self, start: &Position) -> Solution {
        self.solve_reporting(start, |_| ControlFlow::Continue(()))
    }

    /// Like [`Solver::solve`]. `report` hears of the progress often, and may call the search off.
    pub(crate) fn solve_reporting(
        &mut self,
        start: &Position,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Solution {
        let Some(mut bound) = self.estimate(start) else {
            return Solution::Unwinnable;
        };
        if bound == 0 {
            return Solution::Win(Vec::new());
        }
        let mut states = States::default();
        states.offer(start, Link { parent: 0, turns: 0, key: Keypad::Stay });
        let (mut in_bound, mut one_over): (Vec<StateId>, Vec<StateId>) = (vec![0], Vec::new());
        let (mut position, mut next) = (Position::default(), Position::default());
        // The first report is due at once, so even a short search can be called off.
        let mut work: usize = WORK_PER_REPORT;

        while !in_bound.is_empty() {
            while let Some(id) = in_bound.pop() {
                states.read(id, &mut position);
                let turns: u32 = states.link(id).turns + 1;
                let mut winning_key: Option<Keypad> = None;
                for key in KEYS {
                    match self.rules.play(&position, key, &mut next) {
                        Ok(Outcome::Playing) => {}
                        Ok(Outcome::Won) => {
                            winning_key = Some(key);
                            continue;
                        }
                        _ => continue,
                    }
                    let Some(estimate) = self.estimate(&next) else { continue };
                    let stack =
                        if turns + estimate <= bound { &mut in_bound } else { &mut one_over };
                    stack.extend(states.offer(&next, Link { parent: id, turns, key }));
                }
                // One turn from a win the estimate is 1, so this win meets the bound.
                if let Some(key) = winning_key {
                    return Solution::Win([states.keys_to(id), vec![key]].concat());
                }

                let bytes: usize =
                    states.bytes() + size_of_val(&in_bound[..]) + size_of_val(&one_over[..]);
                if states.len() > self.budget.states
                    || bytes > self.budget.bytes
                    || states.is_full()
                {
                    return Solution::Unknown;
                }
                work += position.pieces.len() + 8;
                if work > WORK_PER_REPORT {
                    work = 0;
                    if report(Progress { states: states.len(), bound }).is_break() {
                        return Solution::Unknown;
                    }
                }
            }
            std::mem::swap(&mut in_bound, &mut one_over);
            bound += 1;
        }
        Solution::Unwinnable
    }

    /// Whether every crazy Arduino can be gone within `turns`, wherever the robot is then. `None`
    /// if the budget runs out.
    pub(crate) fn can_clear_within(&mut self, start: &Position, turns: u32) -> Option<bool> {
        let mut states = States::default();
        states.offer(start, Link { parent: 0, turns: 0, key: Keypad::Stay });
        let (mut position, mut next) = (Position::default(), Position::default());
        let mut id: StateId = 0;
        // Positions are numbered in the order in which they were found, so they are their own queue.
        while (id as usize) < states.len() {
            states.read(id, &mut position);
            let turn: u32 = states.link(id).turns + 1;
            for key in KEYS {
                match self.rules.play(&position, key, &mut next) {
                    Ok(outcome) if outcome.is_lost() => {}
                    Ok(_) if next.crazies_left() == 0 => return Some(true),
                    Ok(_) if turn < turns => {
                        states.offer(&next, Link { parent: id, turns: turn, key });
                    }
                    _ => {}
                }
            }
            if states.len() > self.budget.states {
                return None;
            }
            id += 1;
        }
        Some(false)
    }

    /// The turns that a win needs at least, or `None` if plainly none is left.
    fn estimate(&self, position: &Position) -> Option<u32> {
        let nothing_to_hit: bool =
            position.robot.is_none() && position.pieces.obstacles().is_empty();
        if position.crazies_left() == 1 && nothing_to_hit {
            return None;
        }
        Some(self.rules.commands_left(position)?.max(u32::from(position.crazies_left() > 0)))
    }
}

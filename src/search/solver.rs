//! Finds a shortest win, or proves that there is none.
//!
//! This is A* with the robot's remaining commands as the estimate, counted with every gate open and no
//! crate. A turn lowers that by one at most, and raises it by a few on a detour, so a short row of
//! stacks does the work of a priority queue: one for each bound from the current one on.

use std::collections::VecDeque;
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
        let Some(mut bound) = estimate(&self.rules, start) else {
            return Solution::Unwinnable;
        };
        if bound == 0 {
            return Solution::Win(Vec::new());
        }
        let mut states = States::default();
        states.offer(start, Link { parent: 0, turns: 0, key: Keypad::Stay });
        let mut later: VecDeque<Vec<StateId>> = VecDeque::from([vec![0]]);
        let (mut position, mut next) = (Position::default(), Position::default());
        // The first report is due at once, so even a short search can be called off.
        let mut work: usize = WORK_PER_REPORT;

        while let Some(mut in_bound) = later.pop_front() {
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
                    let Some(left) = estimate(&self.rules, &next) else { continue };
                    let Some(found) = states.offer(&next, Link { parent: id, turns, key }) else {
                        continue;
                    };
                    match (turns + left).saturating_sub(bound) as usize {
                        0 => in_bound.push(found),
                        over => {
                            later.resize_with(later.len().max(over), Vec::new);
                            later[over - 1].push(found);
                        }
                    }
                }
                // One turn from a win the estimate is 1, so this win meets the bound.
                if let Some(key) = winning_key {
                    return Solution::Win([states.keys_to(id), vec![key]].concat());
                }

                let waiting = in_bound.len() + later.iter().map(Vec::len).sum::<usize>();
                let bytes = states.bytes() + waiting * size_of::<StateId>();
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
}

/// The turns that a win needs at least, or `None` if plainly none is left.
#[inline]
pub(super) fn estimate(rules: &Lookahead, position: &Position) -> Option<u32> {
    let is_alone = position.pieces.len() == 1 && position.crazies_left() == 1;
    if is_alone && position.robot.is_none() && !rules.level().circuit.has_gates() {
        return None;
    }
    Some(rules.commands_left(position)?.max(u32::from(position.crazies_left() > 0)))
}

//! Finds a shortest win, or proves that there is none.
//!
//! This is A*. Its estimate is the robot's commands to its dock, with every gate open and no crate.
//! A position's bound is its turns so far plus that estimate. A turn keeps the bound or raises it
//! by a few, so a short row of stacks, one for each bound, does the work of a priority queue.
//!
//! The IDs of the modes `classic` and `escort` depend on the order in which it meets positions.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::position_set::{Link, PositionId, PositionSet};
use crate::rules::{Distances, EventSet, Keypad, Level, Lookahead, Outcome, Position};

/// The order in which keys are put on the stack. Staying comes last and so is followed first: among
/// equally short wins, that finds one with little running about.
const KEYS: [Keypad; 9] = {
    use Keypad::*;
    [DownLeft, DownRight, UpLeft, UpRight, Down, Left, Right, Up, Stay]
};

/// The work between two reports of progress, counted in pieces moved. It takes about a millisecond.
pub(super) const WORK_PER_REPORT: usize = 10_000;

/// The limits at which a search gives up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// The most positions that it may meet.
    pub(crate) positions: usize,
    /// The most memory that it may take.
    pub(crate) bytes: usize,
}

impl Budget {
    /// A limit on memory that keeps the whole process under 1 GiB, with the level and the robot's
    /// search.
    pub(crate) const DEFAULT: Self = Self { positions: usize::MAX, bytes: 640 << 20 };

    /// A limit on the number of positions alone.
    pub(crate) const fn positions(positions: usize) -> Self {
        Self { positions, bytes: usize::MAX }
    }
}

/// The solver's answer.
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
pub(crate) struct SolverProgress {
    pub(crate) positions: usize,
    /// No win is shorter than this.
    pub(crate) bound: u32,
}

/// Solves positions of one level. It keeps the robot's searches from one call to the next.
pub(crate) struct Solver<'a> {
    pub(super) lookahead: Lookahead<'a>,
    budget: Budget,
    /// No turn of a win may have any of these events.
    avoided: EventSet,
}

impl<'a> Solver<'a> {
    /// `open` is the result of [`Level::distances`]. `budget` holds for each call.
    pub(crate) fn new(level: &'a Level, open: Option<&'a Distances>, budget: Budget) -> Self {
        Self { lookahead: Lookahead::new(level, open), budget, avoided: EventSet::EMPTY }
    }

    /// Makes it solve only by turns in which none of these events happens.
    pub(crate) fn without(self, events: EventSet) -> Self {
        Self { avoided: events, ..self }
    }

    /// Solves a position that has a player and is not lost.
    pub(crate) fn solve(&mut self, start: &Position) -> Solution {
        self.solve_reporting(start, |_| ControlFlow::Continue(()))
    }

    /// Like [`Solver::solve`]. It often tells `report` its progress, and stops if that says so.
    pub(crate) fn solve_reporting(
        &mut self,
        start: &Position,
        report: impl FnMut(SolverProgress) -> ControlFlow<()>,
    ) -> Solution {
        if self.avoided.is_empty() {
            self.search::<false>(start, report)
        } else {
            self.search::<true>(start, report)
        }
    }

    /// The search itself. Unless it avoids events, its turns do not keep any, which is quicker.
    fn search<const AVOIDS_EVENTS: bool>(
        &mut self,
        start: &Position,
        mut report: impl FnMut(SolverProgress) -> ControlFlow<()>,
    ) -> Solution {
        let Some(mut bound) = estimate(&self.lookahead, start) else {
            return Solution::Unwinnable;
        };
        if bound == 0 {
            return Solution::Win(Vec::new());
        }
        let mut seen = PositionSet::default();
        seen.add_or_shorten(start, Link::NONE);
        // The first stack holds the positions of the current bound, the next those of one more, and
        // so on.
        let mut stacks: VecDeque<Vec<PositionId>> = VecDeque::from([vec![0]]);
        let mut position = Position::default();
        let mut next = Position::default();
        // The first report is due at once, so even a short search can be called off.
        let mut work = WORK_PER_REPORT;

        while let Some(mut stack) = stacks.pop_front() {
            while let Some(id) = stack.pop() {
                seen.read(id, &mut position);
                let turns = seen.link(id).turns + 1;
                let mut winning_key = None;
                let mut from_here = self.lookahead.turns_from(&position);
                for key in KEYS {
                    let played = if AVOIDS_EVENTS {
                        match from_here.play_with_events(key, &mut next) {
                            Ok((outcome, events))
                                if events.intersection(self.avoided).is_empty() =>
                            {
                                Ok(outcome)
                            }
                            _ => continue,
                        }
                    } else {
                        from_here.play(key, &mut next)
                    };
                    match played {
                        Ok(Outcome::Playing) => {}
                        Ok(Outcome::Won) => {
                            winning_key = Some(key);
                            continue;
                        }
                        _ => continue,
                    }
                    let Some(left) = estimate(&from_here, &next) else { continue };
                    let Some(found) = seen.add_or_shorten(&next, Link { parent: id, turns, key })
                    else {
                        continue;
                    };
                    match (turns + left).saturating_sub(bound) as usize {
                        0 => stack.push(found),
                        over => {
                            stacks.resize_with(stacks.len().max(over), Vec::new);
                            stacks[over - 1].push(found);
                        }
                    }
                }
                // One turn from a win the estimate is 1, so this win is no longer than the bound.
                if let Some(key) = winning_key {
                    return Solution::Win([seen.keys_to(id), vec![key]].concat());
                }

                let waiting = stack.len() + stacks.iter().map(Vec::len).sum::<usize>();
                let bytes = seen.bytes() + waiting * size_of::<PositionId>();
                if seen.len() > self.budget.positions || bytes > self.budget.bytes || seen.is_full()
                {
                    return Solution::Unknown;
                }
                work += position.pieces.len() + 8;
                if work > WORK_PER_REPORT {
                    work = 0;
                    if report(SolverProgress { positions: seen.len(), bound }).is_break() {
                        return Solution::Unknown;
                    }
                }
            }
            bound += 1;
        }
        Solution::Unwinnable
    }

    /// Whether every crazy Arduino can be destroyed within `turns`, wherever the robot is by then.
    /// Returns `None` if the budget runs out.
    pub(crate) fn can_clear_within(&mut self, start: &Position, turns: u32) -> Option<bool> {
        let mut seen = PositionSet::default();
        seen.add_or_shorten(start, Link::NONE);
        let mut position = Position::default();
        let mut next = Position::default();
        let mut id: PositionId = 0;
        // IDs count in the order of finding, so going through them is a breadth-first search.
        while (id as usize) < seen.len() {
            seen.read(id, &mut position);
            let turn = seen.link(id).turns + 1;
            for key in KEYS {
                match self.lookahead.play(&position, key, &mut next) {
                    Ok(outcome) if outcome.is_lost() => {}
                    Ok(_) if next.crazies_left() == 0 => return Some(true),
                    Ok(_) if turn < turns => {
                        seen.add_or_shorten(&next, Link { parent: id, turns: turn, key });
                    }
                    _ => {}
                }
            }
            if seen.len() > self.budget.positions {
                return None;
            }
            id += 1;
        }
        Some(false)
    }
}

/// The turns that a win needs at least, or `None` if it is plain that there is no win.
#[inline]
pub(super) fn estimate(lookahead: &Lookahead, position: &Position) -> Option<u32> {
    // A last crazy Arduino with no robot, obstacle or gate to run into can never be destroyed.
    let is_alone = position.pieces.len() == 1 && position.crazies_left() == 1;
    if is_alone && position.robot.is_none() && !lookahead.level().circuit.has_gates() {
        return None;
    }
    Some(lookahead.commands_left(position)?.max(u32::from(position.crazies_left() > 0)))
}

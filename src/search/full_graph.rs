//! Every position that can be reached in a level, with where each key leads and what happens.
//!
//! Unlike a `Graph`, it is explored to the end at once, and then forgets the positions themselves.

use std::collections::VecDeque;

use super::graph::{OutOfBudget, START};
use super::position_set::{Link, PositionId, PositionSet};
use super::solver::{Budget, WORK_PER_REPORT};
use crate::rules::{EventSet, Keypad, Lookahead, Outcome, Position};
use crate::task::ProgressCallback;

/// Where a key leads: the ID of a position, or [`WON`] or [`LOST`]. An enum would take twice the
/// memory, and a graph can have fifty million of these.
pub(super) type Target = PositionId;

/// The target of a key that wins.
pub(super) const WON: Target = Target::MAX - 1;

/// The target of a key that loses or is refused.
pub(super) const LOST: Target = Target::MAX;

/// The place of staying among the nine keys.
pub(super) const STAY: usize = Keypad::Stay as usize - 1;

/// The positions of a level that are neither won nor lost. Their IDs count in the order of a
/// breadth-first search, so a position that takes fewer turns to reach has a lower one.
pub(super) struct FullGraph {
    /// For each position, where the keys from 1 to 9 lead.
    pub(super) targets: Vec<[Target; 9]>,
    /// For each position, the events of the turn that each key plays.
    pub(super) events: Vec<[EventSet; 9]>,
    /// For each number of turns from 0, how many positions can be reached within so many.
    pub(super) reached_within: Vec<PositionId>,
}

impl FullGraph {
    /// Explores a level that has a player and is not won at its start. `on_progress` is told the
    /// number of positions now and then, and may call the work off.
    pub(super) fn explore(
        mut lookahead: Lookahead,
        budget: Budget,
        on_progress: ProgressCallback,
    ) -> Result<Self, OutOfBudget> {
        let mut graph =
            Self { targets: Vec::new(), events: Vec::new(), reached_within: Vec::new() };
        let mut seen = PositionSet::default();
        seen.find_or_add(&lookahead.level().start, Link::NONE);
        let mut position = Position::default();
        let mut next = Position::default();
        // The first report is due at once, so even a short search can be called off.
        let mut work = WORK_PER_REPORT;

        while graph.len() < seen.len() {
            let layer = graph.len() as PositionId..seen.len() as PositionId;
            graph.reached_within.push(layer.end);
            for id in layer {
                seen.read(id, &mut position);
                let mut turns = lookahead.turns_from(&position);
                let mut targets = [LOST; 9];
                let mut events = [EventSet::EMPTY; 9];
                for (index, key) in Keypad::ALL.into_iter().enumerate() {
                    let Ok((outcome, happened)) = turns.play_with_events(key, &mut next) else {
                        continue;
                    };
                    events[index] = happened;
                    targets[index] = match outcome {
                        Outcome::Playing => seen.find_or_add(&next, Link::NONE).0,
                        Outcome::Won => WON,
                        _ => LOST,
                    };
                }
                graph.targets.push(targets);
                graph.events.push(events);

                // What is worked out from the graph later fits in the memory that `seen` gives back.
                let bytes =
                    seen.bytes() + seen.len() * (size_of_val(&targets) + size_of_val(&events));
                if seen.len() > budget.positions || bytes > budget.bytes || seen.is_full() {
                    return Err(OutOfBudget);
                }
                work += position.pieces.len() + 8;
                if work > WORK_PER_REPORT {
                    work = 0;
                    on_progress(seen.len()).continue_value().ok_or(OutOfBudget)?;
                }
            }
        }
        Ok(graph)
    }

    /// How many positions there are.
    pub(super) fn len(&self) -> usize {
        self.targets.len()
    }

    /// The fewest turns that win, if any do.
    pub(super) fn par(&self) -> Option<u32> {
        let first = self.targets.iter().position(|targets| targets.contains(&WON))?;
        Some(self.reached_within.partition_point(|&count| count as usize <= first) as u32 + 1)
    }

    /// For each position, whether a win remains.
    pub(super) fn winnable(&self) -> Vec<bool> {
        // Most wins lie at higher IDs, so one pass backwards settles most positions.
        let mut winnable = vec![false; self.len()];
        for (id, targets) in self.targets.iter().enumerate().rev() {
            winnable[id] = targets.iter().any(|&target| keeps_win(target, &winnable));
        }

        // The rest are settled by a search backwards over the turns that begin in them. Those are
        // sorted by where they lead, by counting.
        let unsettled = || (START..).zip(&self.targets).filter(|&(id, _)| !winnable[id as usize]);
        let turns = || {
            unsettled()
                .flat_map(|(id, targets)| targets.iter().map(move |&target| (id, target)))
                .filter(|&(_, target)| target < WON)
        };
        let mut starts = vec![0_usize; self.len() + 1];
        turns().for_each(|(_, target)| starts[target as usize] += 1);
        for id in 1..starts.len() {
            starts[id] += starts[id - 1];
        }
        let mut sources = vec![START; starts[self.len()]];
        turns().for_each(|(source, target)| {
            starts[target as usize] -= 1;
            sources[starts[target as usize]] = source;
        });

        let mut open: Vec<_> =
            (START..).zip(&winnable).filter(|&(_, &wins)| wins).map(|(id, _)| id).collect();
        while let Some(id) = open.pop() {
            for &source in &sources[starts[id as usize]..starts[id as usize + 1]] {
                if !std::mem::replace(&mut winnable[source as usize], true) {
                    open.push(source);
                }
            }
        }
        winnable
    }

    /// The events that every win has, of any length. `winnable` is the result of
    /// [`FullGraph::winnable`].
    pub(super) fn events_of_every_win(&self, winnable: &[bool]) -> EventSet {
        // Each position gets the events that every way to it has. A set can only shrink, and
        // whenever one does, the positions after it are looked at again.
        let mut on_every_way = vec![EventSet::ALL; self.len()];
        on_every_way[START as usize] = EventSet::EMPTY;
        let mut always = EventSet::ALL;
        let mut again = Vec::new();
        for first in (0..self.len()).filter(|&id| winnable[id]) {
            again.push(first);
            while let Some(id) = again.pop() {
                let here = on_every_way[id];
                for (&target, &events) in self.targets[id].iter().zip(&self.events[id]) {
                    let way = here.union(events);
                    if target == WON {
                        always = always.intersection(way);
                    } else if keeps_win(target, winnable) {
                        let known = &mut on_every_way[target as usize];
                        let common = known.intersection(way);
                        // A later position still has its first turn to come.
                        if std::mem::replace(known, common) != common && target as usize <= first {
                            again.push(target as usize);
                        }
                    }
                }
            }
        }
        always
    }

    /// The keys of a shortest win in which none of these events happens, if there is one.
    pub(super) fn win_without(&self, avoided: EventSet) -> Option<Vec<Keypad>> {
        // The position and the key from which each position was first reached.
        let mut came_from = vec![None; self.len()];
        let mut queue = VecDeque::from([START]);
        while let Some(id) = queue.pop_front() {
            let turns = self.targets[id as usize].into_iter().zip(self.events[id as usize]);
            for (key, (target, events)) in Keypad::ALL.into_iter().zip(turns) {
                if target == LOST || target == START || !events.intersection(avoided).is_empty() {
                    continue;
                }
                if target == WON {
                    let way_back =
                        std::iter::successors(Some((id, key)), |&(id, _)| came_from[id as usize]);
                    let mut keys: Vec<_> = way_back.map(|(_, key)| key).collect();
                    keys.reverse();
                    return Some(keys);
                }
                if came_from[target as usize].is_none() {
                    came_from[target as usize] = Some((id, key));
                    queue.push_back(target);
                }
            }
        }
        None
    }
}

/// Whether a key with this target wins, or leads to a position in which a win remains.
#[inline]
pub(super) fn keeps_win(target: Target, winnable: &[bool]) -> bool {
    winnable.get(target as usize).copied().unwrap_or(target == WON)
}

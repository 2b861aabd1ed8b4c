//! Facts about all the shortest wins of a level, found by a plain breadth-first search. They are
//! properties of the level, and do not depend on the order of the search.

use super::graph::{Edge, Graph, OutOfBudget, START};
use super::position_set::PositionId;
use crate::rules::Keypad;

/// What the shortest wins of a level have in common, and their extremes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ShortestWins {
    /// The turns that each of them takes.
    pub(super) par: u32,
    /// How many sequences of keys win in par. The count stops at `u64::MAX`.
    pub(super) count: u64,
    /// The most turns of staying, with no crazy Arduino left, with which any of them ends.
    pub(super) waiting: u32,
    /// The most turns of staying that any of them has in all.
    pub(super) stays: u32,
    /// The keys of the first one, in the order of their digits.
    pub(super) first: Vec<Keypad>,
}

/// A summary of all the shortest ways from the start to one position.
#[derive(Clone, Copy)]
struct Arrival {
    /// The turns that each way takes.
    turn: u32,
    /// How many ways there are.
    ways: u64,
    /// The most turns of staying, with no crazy Arduino left, with which any of them ends.
    waited: u32,
    /// The most turns of staying that any of them has in all.
    stayed: u32,
    /// The position and the key of the last turn of the way that was found first.
    parent: PositionId,
    key: Keypad,
}

impl Arrival {
    /// Adds `new` to what is known of a position. Returns whether the position was not known
    /// before.
    fn merge(known: &mut Option<Self>, new: Self) -> bool {
        let Some(known) = known else {
            *known = Some(new);
            return true;
        };
        if known.turn == new.turn {
            known.ways = known.ways.saturating_add(new.ways);
            known.waited = known.waited.max(new.waited);
            known.stayed = known.stayed.max(new.stayed);
        }
        false
    }
}

/// The shortest wins, or `None` if there is no win within `max_turns`.
pub(super) fn shortest_wins(
    graph: &mut Graph,
    max_turns: u32,
) -> Result<Option<ShortestWins>, OutOfBudget> {
    if graph.node(START).estimate == Some(0) {
        return Ok(Some(ShortestWins {
            par: 0,
            count: 1,
            waiting: 0,
            stays: 0,
            first: Vec::new(),
        }));
    }
    let start =
        Arrival { turn: 0, ways: 1, waited: 0, stayed: 0, parent: START, key: Keypad::Stay };
    let mut arrivals = vec![Some(start)];
    let mut layer = vec![START];
    let mut won = None;
    while won.is_none() && !layer.is_empty() {
        for id in std::mem::take(&mut layer) {
            let node = *graph.node(id);
            let here = arrivals[id as usize].expect("a position in the layer has been reached");
            if node.estimate.is_none_or(|turns_left| turns_left > max_turns - here.turn) {
                continue;
            }
            let edges = graph.edges(id)?;
            arrivals.resize(graph.len(), None);
            for (key, edge) in Keypad::ALL.into_iter().zip(edges) {
                let is_waiting = key == Keypad::Stay && node.crazies == 0;
                let there = Arrival {
                    turn: here.turn + 1,
                    ways: here.ways,
                    waited: if is_waiting { here.waited + 1 } else { 0 },
                    stayed: here.stayed + u32::from(key == Keypad::Stay),
                    parent: id,
                    key,
                };
                match edge {
                    Edge::To(next) => {
                        if Arrival::merge(&mut arrivals[next as usize], there) {
                            layer.push(next);
                        }
                    }
                    Edge::Won => {
                        Arrival::merge(&mut won, there);
                    }
                    Edge::Lost => {}
                }
            }
        }
    }
    let Some(won) = won else { return Ok(None) };
    let way_back = std::iter::successors(Some(won), |arrival| arrivals[arrival.parent as usize]);
    let mut first: Vec<_> = way_back.take(won.turn as usize).map(|arrival| arrival.key).collect();
    first.reverse();
    Ok(Some(ShortestWins {
        par: won.turn,
        count: won.ways,
        waiting: won.waited,
        stays: won.stayed,
        first,
    }))
}

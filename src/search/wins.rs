//! All the shortest wins of a level, by a plain breadth-first search. What it finds are properties
//! of the level, whatever the order of the search.

use super::graph::{Edge, Graph};
use super::states::StateId;
use crate::rules::Keypad;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Wins {
    pub(super) par: u32,
    /// How many sequences of keys win in par. It saturates.
    pub(super) count: u64,
    /// The most turns of plain staying, with no crazy Arduino left, that end one.
    pub(super) waiting: u32,
    /// The most turns of staying in one.
    pub(super) stays: u32,
    /// The one whose digits are the least.
    pub(super) first: Vec<Keypad>,
}

/// How a position is reached in the fewest turns.
#[derive(Clone, Copy)]
struct Arrival {
    turn: u32,
    ways: u64,
    /// The turns of plain staying, with no crazy Arduino left, that can end such a way.
    waited: u32,
    stayed: u32,
    first: (StateId, Keypad),
}

impl Arrival {
    fn join(known: &mut Option<Self>, new: Self) -> bool {
        match known {
            None => *known = Some(new),
            Some(known) => {
                if known.turn == new.turn {
                    known.ways = known.ways.saturating_add(new.ways);
                    known.waited = known.waited.max(new.waited);
                    known.stayed = known.stayed.max(new.stayed);
                }
                return false;
            }
        }
        true
    }
}

/// The shortest wins if they take `most` turns at most. The outer `None` means that the budget ran out.
pub(super) fn shortest_wins(graph: &mut Graph, most: u32) -> Option<Option<Wins>> {
    if graph.node(0).estimate == Some(0) {
        return Some(Some(Wins { par: 0, count: 1, waiting: 0, stays: 0, first: Vec::new() }));
    }
    let start = Arrival { turn: 0, ways: 1, waited: 0, stayed: 0, first: (0, Keypad::Stay) };
    let (mut arrivals, mut layer, mut won) = (vec![Some(start)], vec![0], None);
    while won.is_none() && !layer.is_empty() {
        for id in std::mem::take(&mut layer) {
            let (node, here) = (*graph.node(id), arrivals[id as usize]?);
            if node.estimate.is_none_or(|left| left > most - here.turn) {
                continue;
            }
            let edges = graph.edges(id)?;
            arrivals.resize(graph.len(), None);
            for (key, edge) in Keypad::ALL.into_iter().zip(edges) {
                let waited =
                    if key == Keypad::Stay && node.crazies == 0 { here.waited + 1 } else { 0 };
                let stayed = here.stayed + u32::from(key == Keypad::Stay);
                let there = Arrival {
                    turn: here.turn + 1,
                    ways: here.ways,
                    waited,
                    stayed,
                    first: (id, key),
                };
                match edge {
                    Edge::To(next) if Arrival::join(&mut arrivals[next as usize], there) => {
                        layer.push(next)
                    }
                    Edge::Won => _ = Arrival::join(&mut won, there),
                    _ => {}
                }
            }
        }
    }
    let Some(won) = won else { return Some(None) };
    let back = std::iter::successors(Some(won), |step| arrivals[step.first.0 as usize]);
    let mut first: Vec<_> = back.take(won.turn as usize).map(|step| step.first.1).collect();
    first.reverse();
    Some(Some(Wins {
        par: won.turn,
        count: won.ways,
        waiting: won.waited,
        stays: won.stayed,
        first,
    }))
}

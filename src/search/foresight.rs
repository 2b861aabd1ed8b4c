//! How many turns ahead one must think to win a level.
//!
//! A position scores 5 for each crazy Arduino, plus the robot's commands to its dock. A player of
//! foresight `k` picks evenly among the keys that begin a `k`-turn sequence with the least sum.

use std::collections::BTreeMap;

use super::graph::{Edge, Graph, Node};
use super::states::StateId;

/// A level that no player of foresight up to this wins gets one more.
const FARTHEST: usize = 8;

/// The score of a loss or a refused move, for that turn and all later ones. A win scores 0.
const LOSS: u32 = 1_000_000;

const NEGLIGIBLE: f64 = 1e-6;

/// The least foresight whose player wins at least half of all games within three times par. Any
/// above `most` is given as one more than that. `None` if the budget runs out.
pub(super) fn foresight(graph: &mut Graph, par: u32, most: u32) -> Option<u32> {
    let mut player = Player { graph, least: Vec::new() };
    let most = FARTHEST.min(most as usize);
    for depth in 1..=most {
        if par == 0 || player.wins_half(depth, 3 * par)? {
            return Some(depth as u32);
        }
    }
    Some(most as u32 + 1)
}

struct Player<'a, 'b> {
    graph: &'a mut Graph<'b>,
    /// For each position, the least sum of 1, 2, ... turns from it, as far as it is known.
    least: Vec<[Option<u32>; FARTHEST - 1]>,
}

impl Player<'_, '_> {
    /// Carries the chance of each position forward, turn by turn.
    fn wins_half(&mut self, depth: usize, turns: u32) -> Option<bool> {
        // Thirds that add up to a half must count as one, and a sorted map adds them in one order.
        const HALF: f64 = 0.5 - 1e-9;
        let (mut chances, mut won) = (BTreeMap::from([(0, 1.0)]), 0.0);
        for _ in 0..turns {
            for (id, chance) in std::mem::take(&mut chances) {
                let (edges, sums) = self.sums(id, depth, true)?;
                let best = sums.into_iter().min()?;
                let share = chance / sums.iter().filter(|&&sum| sum == best).count() as f64;
                for (edge, _) in edges.into_iter().zip(sums).filter(|&(_, sum)| sum == best) {
                    match edge {
                        Edge::To(next) => *chances.entry(next).or_default() += share,
                        Edge::Won => won += share,
                        Edge::Lost => {}
                    }
                }
            }
            chances.retain(|_, chance| *chance >= NEGLIGIBLE);
            if won >= HALF || won + chances.values().sum::<f64>() < HALF {
                break;
            }
        }
        Some(won >= HALF)
    }

    /// For each key, where it leads and the least sum of the `depth` turns that it begins. A key that
    /// plainly cannot have the least of all gets `u32::MAX`.
    fn sums(
        &mut self,
        id: StateId,
        depth: usize,
        wants_ties: bool,
    ) -> Option<([Edge; 9], [u32; 9])> {
        let edges = self.graph.edges(id)?;
        let mut floors =
            [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|key| (self.floor(edges[key], depth), key));
        floors.sort_unstable();
        let (mut sums, mut best) = ([u32::MAX; 9], u32::MAX);
        for (floor, key) in floors {
            if floor > best || (floor == best && !wants_ties) {
                break;
            }
            sums[key] = match edges[key] {
                Edge::To(next) => score(self.graph.node(next)) + self.least(next, depth - 1)?,
                Edge::Won | Edge::Lost => floor,
            };
            best = best.min(sums[key]);
        }
        Some((edges, sums))
    }

    /// No sum that begins with `edge` is less: the robot comes one command nearer a turn at most.
    fn floor(&self, edge: Edge, depth: usize) -> u32 {
        match edge {
            Edge::Won => 0,
            Edge::Lost => LOSS * depth as u32,
            Edge::To(next) => {
                let node = self.graph.node(next);
                let later =
                    (1..depth as u32).map(|turn| node.commands.saturating_sub(turn).min(LOSS));
                score(node) + later.sum::<u32>()
            }
        }
    }

    fn least(&mut self, id: StateId, depth: usize) -> Option<u32> {
        let Some(slot) = depth.checked_sub(1) else { return Some(0) };
        self.least.resize(self.graph.len(), Default::default());
        if self.least[id as usize][slot].is_none() {
            self.least[id as usize][slot] = self.sums(id, depth, false)?.1.into_iter().min();
        }
        self.least[id as usize][slot]
    }
}

pub(super) fn score(node: &Node) -> u32 {
    5 * node.crazies + node.commands
}

//! A level's foresight: how many turns ahead one must think to win it.
//!
//! A position scores 5 for each crazy Arduino, plus the robot's commands to its dock, and less is
//! better. A player of foresight `k` looks at every sequence of `k` keys and adds up the scores
//! along it. It picks evenly among the keys that begin a sequence with the least sum.

use std::collections::BTreeMap;

use super::graph::{Edge, Graph, Node, OutOfBudget, START};
use super::position_set::PositionId;

/// The greatest foresight that is tried. A level that such a player does not win is rated one more.
const MAX_FORESIGHT: usize = 8;

/// The score of a loss or a refused move, for that turn and all later ones. A win scores 0.
const LOSS_SCORE: u32 = 1_000_000;

/// A position that the player reaches with less than this chance is not followed any further.
const NEGLIGIBLE_CHANCE: f64 = 1e-6;

/// The least foresight whose player wins at least half of all games within three times `par`. If it
/// is more than `limit`, the result is `limit + 1`.
pub(super) fn foresight(graph: &mut Graph, par: u32, limit: u32) -> Result<u32, OutOfBudget> {
    let mut player = ModelPlayer { graph, least_sums: Vec::new() };
    let limit = MAX_FORESIGHT.min(limit as usize);
    for depth in 1..=limit {
        if par == 0 || player.wins_half(depth, 3 * par)? {
            return Ok(depth as u32);
        }
    }
    Ok(limit as u32 + 1)
}

/// How far a position is from a win, as the model player sees it.
pub(super) fn score(node: &Node) -> u32 {
    5 * node.crazies + node.commands
}

/// The player that the module's description defines, for any depth of foresight.
struct ModelPlayer<'a, 'b> {
    graph: &'a mut Graph<'b>,
    /// For each position, the least sum of 1, 2, ... turns from it, as far as that is worked out.
    least_sums: Vec<[Option<u32>; MAX_FORESIGHT - 1]>,
}

impl ModelPlayer<'_, '_> {
    /// Whether the player that looks `depth` turns ahead wins at least half of its games within
    /// `max_turns`. It plays no games, but carries the chance of each position forward turn by
    /// turn.
    fn wins_half(&mut self, depth: usize, max_turns: u32) -> Result<bool, OutOfBudget> {
        // Chances that add up to exactly a half must pass in spite of rounding. The map is sorted,
        // so that they are added in the same order on every machine.
        const HALF: f64 = 0.5 - 1e-9;
        let mut chances = BTreeMap::from([(START, 1.0)]);
        let mut won = 0.0;
        for _ in 0..max_turns {
            for (id, chance) in std::mem::take(&mut chances) {
                let (edges, sums) = self.sums_by_key(id, depth, true)?;
                let best = least_of(sums);
                let share = chance / sums.iter().filter(|&&sum| sum == best).count() as f64;
                for (edge, _) in edges.into_iter().zip(sums).filter(|&(_, sum)| sum == best) {
                    match edge {
                        Edge::To(next) => *chances.entry(next).or_default() += share,
                        Edge::Won => won += share,
                        Edge::Lost => {}
                    }
                }
            }
            chances.retain(|_, chance| *chance >= NEGLIGIBLE_CHANCE);
            if won >= HALF || won + chances.values().sum::<f64>() < HALF {
                break;
            }
        }
        Ok(won >= HALF)
    }

    /// For each key, where it leads and the least sum of the `depth` turns that begin with it.
    ///
    /// A key that cannot be the best is not followed, and gets `u32::MAX`. Unless `wants_ties`, so
    /// does a key that can at most equal the best.
    fn sums_by_key(
        &mut self,
        id: PositionId,
        depth: usize,
        wants_ties: bool,
    ) -> Result<([Edge; 9], [u32; 9]), OutOfBudget> {
        let edges = self.graph.edges(id)?;
        let mut bounds: [_; 9] =
            std::array::from_fn(|key| (self.lower_bound(edges[key], depth), key));
        bounds.sort_unstable();
        let mut sums = [u32::MAX; 9];
        let mut best = u32::MAX;
        for (bound, key) in bounds {
            if bound > best || (bound == best && !wants_ties) {
                break;
            }
            sums[key] = match edges[key] {
                Edge::To(next) => score(self.graph.node(next)) + self.least_sum(next, depth - 1)?,
                Edge::Won | Edge::Lost => bound,
            };
            best = best.min(sums[key]);
        }
        Ok((edges, sums))
    }

    /// No sum of `depth` turns that begins with `edge` is less than this, because the robot comes
    /// at most one command nearer in a turn.
    fn lower_bound(&self, edge: Edge, depth: usize) -> u32 {
        match edge {
            Edge::Won => 0,
            Edge::Lost => LOSS_SCORE * depth as u32,
            Edge::To(next) => {
                let node = self.graph.node(next);
                let later = (1..depth as u32)
                    .map(|turn| node.commands.saturating_sub(turn).min(LOSS_SCORE));
                score(node) + later.sum::<u32>()
            }
        }
    }

    /// The least sum of the next `depth` turns from a position. It is worked out only once.
    fn least_sum(&mut self, id: PositionId, depth: usize) -> Result<u32, OutOfBudget> {
        if depth == 0 {
            return Ok(0);
        }
        self.least_sums.resize(self.graph.len(), Default::default());
        if let Some(known) = self.least_sums[id as usize][depth - 1] {
            return Ok(known);
        }
        let (_, sums) = self.sums_by_key(id, depth, false)?;
        let least = least_of(sums);
        self.least_sums[id as usize][depth - 1] = Some(least);
        Ok(least)
    }
}

fn least_of(sums: [u32; 9]) -> u32 {
    sums.into_iter().fold(u32::MAX, u32::min)
}

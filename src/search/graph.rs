//! A level's positions and the moves between them, as a graph that grows as it is explored.

use super::position_set::{Link, PositionId, PositionSet};
use super::solver::{Budget, estimate};
use crate::rules::{Keypad, Lookahead, Outcome, Position};
use crate::task::ProgressCallback;

/// The level's start, which is the first position of every graph.
pub(super) const START: PositionId = 0;

/// The graph has outgrown its budget, or the work was called off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OutOfBudget;

/// Where a key leads from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edge {
    /// The game goes on in this position.
    To(PositionId),
    Won,
    /// The key loses, or is refused.
    Lost,
}

/// What is known of one position, which is neither won nor lost.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// How many crazy Arduinos are left.
    pub(super) crazies: u32,
    /// The robot's commands to its dock, with every gate open and no crate.
    pub(super) commands: u32,
    /// The turns that a win needs at least, or `None` if it is plain that there is no win.
    pub(super) estimate: Option<u32>,
    /// Where the keys from 1 to 9 lead, once they have been played.
    edges: Option<[Edge; 9]>,
}

/// The positions of a level with a player that have been reached so far.
pub(super) struct Graph<'a> {
    lookahead: Lookahead<'a>,
    positions: PositionSet,
    /// The node of each position, by its ID.
    nodes: Vec<Node>,
    budget: Budget,
    /// Is told the number of positions now and then, and may call the work off.
    on_progress: ProgressCallback<'a>,
    /// The positions before and after a turn. They are kept only to reuse their memory.
    scratch: [Position; 2],
}

impl<'a> Graph<'a> {
    /// A graph that holds only the level's start.
    pub(super) fn new(
        lookahead: Lookahead<'a>,
        budget: Budget,
        on_progress: ProgressCallback<'a>,
    ) -> Self {
        let start = &lookahead.level().start;
        let mut graph = Self {
            lookahead,
            positions: PositionSet::default(),
            nodes: Vec::new(),
            budget,
            on_progress,
            scratch: Default::default(),
        };
        id_of(start, &graph.lookahead, &mut graph.positions, &mut graph.nodes);
        graph
    }

    /// How many positions have been reached.
    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn node(&self, id: PositionId) -> &Node {
        &self.nodes[id as usize]
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Where the keys from 1 to 9 lead. The first call for a position plays them.
    pub(super) fn edges(&mut self, id: PositionId) -> Result<[Edge; 9], OutOfBudget> {
        if let Some(edges) = self.node(id).edges {
            return Ok(edges);
        }
        let [mut position, mut next] = std::mem::take(&mut self.scratch);
        self.positions.read(id, &mut position);
        let mut turns = self.lookahead.turns_from(&position);
        let edges = Keypad::ALL.map(|key| match turns.play(key, &mut next) {
            Ok(Outcome::Playing) => {
                Edge::To(id_of(&next, &turns, &mut self.positions, &mut self.nodes))
            }
            Ok(Outcome::Won) => Edge::Won,
            _ => Edge::Lost,
        });
        self.scratch = [position, next];
        self.nodes[id as usize].edges = Some(edges);

        // The nodes count twice, because a caller keeps about as much again for each position.
        let bytes = self.positions.bytes() + 2 * size_of_val(&self.nodes[..]);
        let fits = self.len() <= self.budget.positions && bytes <= self.budget.bytes;
        let is_wanted = !id.is_multiple_of(64) || (self.on_progress)(self.len()).is_continue();
        if fits && is_wanted && !self.positions.is_full() { Ok(edges) } else { Err(OutOfBudget) }
    }
}

/// The ID of a position. A new position gets its node here.
fn id_of(
    position: &Position,
    lookahead: &Lookahead,
    positions: &mut PositionSet,
    nodes: &mut Vec<Node>,
) -> PositionId {
    // Only the solver follows links, so every position here gets the same one.
    let (id, is_new) = positions.find_or_add(position, Link::NONE);
    if is_new {
        nodes.push(Node {
            crazies: position.crazies_left() as u32,
            commands: lookahead.commands_left(position).unwrap_or(0),
            estimate: estimate(lookahead, position),
            edges: None,
        });
    }
    id
}

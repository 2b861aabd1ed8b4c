//! A level's positions and the moves between them, found as they are asked for.

use super::solver::{Budget, estimate};
use super::states::{Link, StateId, States};
use crate::rules::{Keypad, Lookahead, Outcome, Position};
use crate::task::Pulse;

/// Where a key leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edge {
    To(StateId),
    Won,
    /// Or refused.
    Lost,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) crazies: u32,
    /// The robot's, with every gate open and no crate.
    pub(super) commands: u32,
    /// The turns that a win needs at least, or `None` if plainly none is left.
    pub(super) estimate: Option<u32>,
    /// By key, from 1 to 9.
    edges: Option<[Edge; 9]>,
}

/// Position 0 is the start. The level has a player.
pub(super) struct Graph<'a> {
    rules: Lookahead<'a>,
    states: States,
    nodes: Vec<Node>,
    budget: Budget,
    pulse: Pulse<'a>,
    scratch: [Position; 2],
}

impl<'a> Graph<'a> {
    pub(super) fn new(rules: Lookahead<'a>, budget: Budget, pulse: Pulse<'a>) -> Self {
        let start = &rules.level().start;
        let (states, nodes, scratch) = Default::default();
        let mut graph = Self { rules, states, nodes, budget, pulse, scratch };
        graph.number(start);
        graph
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn node(&self, id: StateId) -> &Node {
        &self.nodes[id as usize]
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// `None` once the budget has run out, or the work is called off.
    pub(super) fn edges(&mut self, id: StateId) -> Option<[Edge; 9]> {
        if let Some(edges) = self.node(id).edges {
            return Some(edges);
        }
        let [mut position, mut next] = std::mem::take(&mut self.scratch);
        self.states.read(id, &mut position);
        let edges = Keypad::ALL.map(|key| match self.rules.play(&position, key, &mut next) {
            Ok(Outcome::Playing) => Edge::To(self.number(&next)),
            Ok(Outcome::Won) => Edge::Won,
            _ => Edge::Lost,
        });
        self.scratch = [position, next];
        self.nodes[id as usize].edges = Some(edges);
        // What is worked out for each position takes about as much again as its node.
        let bytes = self.states.bytes() + 2 * size_of_val(&self.nodes[..]);
        let fits = self.len() <= self.budget.states && bytes <= self.budget.bytes;
        let is_wanted = !id.is_multiple_of(64) || (self.pulse)(self.len()).is_continue();
        (fits && is_wanted && !self.states.is_full()).then_some(edges)
    }

    fn number(&mut self, position: &Position) -> StateId {
        let (id, is_new) =
            self.states.intern(position, Link { parent: 0, turns: 0, key: Keypad::Stay });
        if is_new {
            self.nodes.push(Node {
                crazies: position.crazies_left() as u32,
                commands: self.rules.commands_left(position).unwrap_or(0),
                estimate: estimate(&self.rules, position),
                edges: None,
            });
        }
        id
    }
}

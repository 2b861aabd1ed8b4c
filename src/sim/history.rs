//! The log of orders, on which undo, redo, timelines, saves and replays all rest.

use bevy::prelude::*;

use super::actors::Actors;
use super::schedule::TurnSystems;
use super::turn::{Order, Status, Turn};
use crate::rules::Position;

/// Going back replays fewer turns than this, from a copy of the actors. The board is never copied.
const TURNS_PER_CHECKPOINT: usize = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        log_turn.in_set(TurnSystems::Log).run_if(resource_exists::<History>),
    );
}

/// Every order since the level's start. Those past [`Status::turn`] wait to be redone.
///
/// The simulation runs without this resource too, and then remembers nothing.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct History {
    orders: Vec<Order>,
    /// Entry `n` is the game after `n * TURNS_PER_CHECKPOINT` turns.
    checkpoints: Vec<(Position, Status)>,
}

impl History {
    pub(super) fn starting_at(start: Position, status: Status) -> Self {
        Self { orders: Vec::new(), checkpoints: vec![(start, status)] }
    }

    pub(crate) fn orders(&self) -> &[Order] {
        &self.orders
    }

    /// The turns up to which going to one is instant, because they have been played before.
    pub(crate) fn known_turns(&self) -> usize {
        self.checkpoints.len() * TURNS_PER_CHECKPOINT
    }

    /// The last checkpoint up to `turn`.
    pub(super) fn checkpoint_before(&self, turn: usize) -> Option<&(Position, Status)> {
        self.checkpoints.get(turn / TURNS_PER_CHECKPOINT).or(self.checkpoints.last())
    }

    /// Adds orders to be redone. They must be ones that the game will accept.
    pub(crate) fn extend(&mut self, orders: impl IntoIterator<Item = Order>) {
        self.orders.extend(orders);
    }
}

fn log_turn(turn: Res<Turn>, status: Res<Status>, actors: Actors, mut history: ResMut<History>) {
    let before: usize = status.turn - 1;
    // Playing the logged order again is a redo, and keeps what follows it.
    if history.orders.get(before) != turn.order.as_ref() {
        history.orders.truncate(before);
        history.orders.extend(turn.order);
        history.checkpoints.truncate(before / TURNS_PER_CHECKPOINT + 1);
    }
    if status.turn == history.checkpoints.len() * TURNS_PER_CHECKPOINT {
        history.checkpoints.push((actors.position(), *status));
    }
}

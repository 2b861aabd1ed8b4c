//! The log of orders, on which undo, redo, timelines, saves and replays all rest.

use std::sync::Arc;

use bevy::prelude::*;

use super::actors::Actors;
use super::schedule::TurnSystems;
use super::turn::{CurrentTurn, GameStatus, Order};
use crate::rules::Position;

/// The most memory for checkpoints. A replay keeps a second history while it is being checked.
const MAX_BYTES: usize = 128 << 20;

/// So many checkpoints on either side of the present are never dropped, so that undo stays quick.
const KEPT_NEARBY: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        log_turn.in_set(TurnSystems::Log).run_if(resource_exists::<History>),
    );
}

/// A copy of the actors at one turn, from which later turns can be played again.
#[derive(Clone, Debug)]
pub(super) struct Checkpoint {
    pub(super) position: Arc<Position>,
    pub(super) status: GameStatus,
}

impl Checkpoint {
    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of::<Position>() + size_of_val(&self.position.pieces[..])
    }
}

/// Every order since the level's start. Those past [`GameStatus::turn`] wait to be redone.
///
/// The simulation runs without this resource too, and then remembers nothing.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct History {
    orders: Vec<Order>,
    /// Sorted by turn. The first one is the level's start.
    checkpoints: Vec<Checkpoint>,
    /// The memory that the checkpoints take.
    bytes: usize,
}

impl History {
    /// An empty history of a game that starts in this position.
    pub(super) fn starting_at(start: Position, status: GameStatus) -> Self {
        let mut history = Self::default();
        history.add(Checkpoint { position: start.into(), status }, MAX_BYTES);
        history
    }

    pub(crate) fn orders(&self) -> &[Order] {
        &self.orders
    }

    /// Adds orders at the end, where they wait to be redone.
    pub(crate) fn extend(&mut self, orders: impl IntoIterator<Item = Order>) {
        self.orders.extend(orders);
    }

    /// The last checkpoint at or before `turn`.
    pub(super) fn checkpoint_before(&self, turn: usize) -> Option<&Checkpoint> {
        self.checkpoints[..self.count_up_to(turn)].last()
    }

    /// How many checkpoints are at or before `turn`.
    fn count_up_to(&self, turn: usize) -> usize {
        self.checkpoints.partition_point(|checkpoint| checkpoint.status.turn <= turn)
    }

    /// Adds a checkpoint. While they take more than `max_bytes`, it drops the one whose two
    /// neighbours are closest together, which keeps the rest spread evenly.
    pub(super) fn add(&mut self, checkpoint: Checkpoint, max_bytes: usize) {
        let turn = checkpoint.status.turn;
        self.bytes += checkpoint.bytes();
        self.checkpoints.insert(self.count_up_to(turn), checkpoint);
        while self.bytes > max_bytes {
            let newest = self.count_up_to(turn) - 1;
            let gaps = (1..).zip(self.checkpoints.windows(3));
            let spare = gaps.filter(|&(index, _)| newest.abs_diff(index) > KEPT_NEARBY);
            let least = spare.min_by_key(|(_, three)| three[2].status.turn - three[0].status.turn);
            let Some((index, _)) = least else { break };
            self.bytes -= self.checkpoints.remove(index).bytes();
        }
    }

    /// Forgets all that comes after so many turns.
    fn truncate(&mut self, turns: usize) {
        self.orders.truncate(turns);
        let dropped = self.checkpoints.split_off(self.count_up_to(turns));
        self.bytes -= dropped.iter().map(Checkpoint::bytes).sum::<usize>();
    }
}

/// Adds the order that was just played to the history, and now and then a checkpoint.
fn log_turn(
    turn: Res<CurrentTurn>,
    status: Res<GameStatus>,
    actors: Actors,
    mut history: ResMut<History>,
) {
    // Playing the logged order again is a redo, and keeps what follows it.
    if history.orders.get(status.turn - 1) != turn.order.as_ref() {
        history.truncate(status.turn - 1);
        history.orders.extend(turn.order);
    }
    // Going back replays the turns since a checkpoint. A crowd's turns are slow, so it gets more.
    let interval = (4_000_000 / (actors.pieces().len() + 1)).clamp(4, 64);
    if history
        .checkpoint_before(status.turn)
        .is_some_and(|last| status.turn - last.status.turn >= interval)
    {
        history.add(
            Checkpoint { position: actors.unsorted_position().into(), status: *status },
            MAX_BYTES,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    #[test]
    fn the_checkpoints_stay_within_their_room_spread_out_and_close_to_the_present() {
        let position = Arc::new(level(&["I.RRRRRRRR"], "").start);
        let at = |turn| Checkpoint {
            position: position.clone(),
            status: GameStatus { turn, ..default() },
        };
        let mut history = History::default();
        let room = at(0).bytes() * 20;
        (0..=10_000).step_by(10).for_each(|turn| history.add(at(turn), room));
        let turns: Vec<_> = history.checkpoints.iter().map(|kept| kept.status.turn).collect();
        assert_eq!((turns.len(), history.bytes, turns[0]), (20, room, 0));
        assert!(turns.ends_with(&[9970, 9980, 9990, 10_000]), "{turns:?}");
        assert!(turns.windows(2).all(|pair| pair[1] - pair[0] < 1500), "{turns:?}");
        history.truncate(0);
        assert_eq!(history.bytes, at(0).bytes());
    }
}

//! The level being played, and how. Its turns are in the ECS.

use std::sync::Arc;

use bevy::prelude::*;

use super::race;
use crate::formats::write_level;
use crate::rules::{Keypad, Level};
use crate::search::LevelId;
use crate::sim::{History, Load, Order, Seek, Status};

#[derive(Resource)]
pub(super) struct Session {
    pub(super) level: Arc<Level>,
    /// The level as a file, for saving.
    pub(super) file: Arc<str>,
    /// Its name in the records. A trial from the editor has none, and is not kept.
    pub(super) key: Option<String>,
    /// What the file claims, until a search has proved it.
    pub(super) par: Option<u32>,
    /// Whether a hint or autoplay has helped.
    pub(super) aided: bool,
    pub(super) autoplay: bool,
    pub(super) wants_hint: bool,
    /// Whether the robot may drive home by itself. After an undo it may not, or it would undo the undo.
    pub(super) homing: bool,
    /// When the next move that plays itself is due.
    pub(super) due: f64,
    /// The game as it was before each restart, for undo to bring back.
    pub(super) before_restarts: Vec<Attempt>,
}

/// One try at the level.
#[derive(Default)]
pub(super) struct Attempt {
    pub(super) orders: Vec<Order>,
    /// How many of them stand.
    pub(super) turn: usize,
    pub(super) aided: bool,
}

impl Session {
    pub(super) fn new(level: Arc<Level>, key: Option<String>) -> Self {
        Self {
            file: write_level(&level, None).into(),
            par: level.par,
            level,
            key,
            aided: false,
            autoplay: false,
            wants_hint: false,
            homing: true,
            due: 0.0,
            before_restarts: Vec::new(),
        }
    }

    /// Puts an attempt on the board, with all that can be undone and redone.
    pub(super) fn take_up(&mut self, attempt: Attempt, commands: &mut Commands) {
        (self.aided, self.homing) = (attempt.aided, attempt.turn == attempt.orders.len());
        (self.autoplay, self.wants_hint) = (false, false);
        commands.queue(Load(self.level.clone(), attempt.orders));
        commands.queue(Seek(attempt.turn));
    }

    pub(super) fn is_race(&self) -> bool {
        self.level.start.player.is_none()
    }

    pub(super) fn order(&self, key: Keypad) -> Option<Order> {
        if self.is_race() { race::command(key).map(Order::Drive) } else { Some(Order::Step(key)) }
    }

    pub(super) fn id(&self) -> Option<LevelId> {
        self.key.as_ref()?.strip_prefix("id/")?.parse().ok()
    }

    /// The moves that stand, if the level has a player to make them.
    pub(super) fn moves_so_far(&self, history: &History, status: &Status) -> Option<Vec<Keypad>> {
        (!self.is_race()).then(|| keys_of(&history.orders()[..status.turn]))
    }
}

/// The keys that gave `orders`.
pub(super) fn keys_of(orders: &[Order]) -> Vec<Keypad> {
    let key = |order: &Order| match *order {
        Order::Step(key) => Some(key),
        Order::Drive(command) => race::key(command),
        Order::Teleport(_) | Order::Autopilot => None,
    };
    orders.iter().filter_map(key).collect()
}

//! The level being played, and how. Its turns are in the ECS.

use std::sync::Arc;

use bevy::prelude::*;

use crate::formats::write_level;
use crate::game::base::Daily;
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
    /// Its index in the campaign.
    pub(super) stage: Option<usize>,
    /// The best count that stood before the last win.
    pub(super) former_best: Option<u32>,
    /// Whether this attempt has had help.
    pub(super) aided: bool,
    pub(super) autoplay: bool,
    /// The help that was asked for in this position.
    pub(super) wish: Option<Wish>,
    /// Whether a hint has told the idea, so that the next goes on from there.
    pub(super) knows_idea: bool,
    /// Whether the robot may drive home by itself. After an undo it may not, or it would undo the undo.
    pub(super) homing: bool,
    /// When the next move that plays itself is due.
    pub(super) due: f64,
    /// The game as it was before each restart, for undo to bring back.
    pub(super) before_restarts: Vec<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wish {
    /// These are the three steps of a hint.
    Idea,
    Cell,
    Key,
    /// Whether a win is left.
    Verdict,
    Rewind,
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
            file: write_level(&Level { idea: None, ..Level::clone(&level) }, None).into(),
            par: level.par,
            level,
            key,
            aided: false,
            autoplay: false,
            wish: None,
            knows_idea: false,
            stage: None,
            former_best: None,
            homing: true,
            due: 0.0,
            before_restarts: Vec::new(),
        }
    }

    /// Puts an attempt on the board, with all that can be undone and redone.
    pub(super) fn take_up(&mut self, attempt: Attempt, commands: &mut Commands) {
        (self.aided, self.homing) = (attempt.aided, attempt.turn == attempt.orders.len());
        (self.autoplay, self.wish) = (false, None);
        commands.queue(Load(self.level.clone(), attempt.orders));
        commands.queue(Seek(attempt.turn));
    }

    /// The next step of a hint. A race has only the last.
    pub(super) fn ask_for_hint(&mut self) {
        self.wish = Some(match self.wish {
            _ if self.is_race() => Wish::Key,
            Some(Wish::Cell | Wish::Key) => Wish::Key,
            Some(Wish::Idea) => Wish::Cell,
            _ if self.knows_idea => Wish::Cell,
            _ => Wish::Idea,
        });
        self.knows_idea = self.level.idea.is_some();
    }

    /// Whether it is a level of the campaign that teaches a rule.
    pub(super) fn teaches(&self) -> bool {
        self.stage.is_some() && self.level.tip.is_some()
    }

    pub(super) fn daily(&self) -> Option<Daily> {
        Daily::of(&self.id()?)
    }

    pub(super) fn is_race(&self) -> bool {
        self.level.start.player.is_none()
    }

    pub(super) fn order(&self, key: Keypad) -> Option<Order> {
        Order::for_key(&self.level, key)
    }

    pub(super) fn id(&self) -> Option<LevelId> {
        self.key.as_ref()?.strip_prefix("id/")?.parse().ok()
    }
}

/// The moves that stand.
pub(super) fn moves_so_far(history: &History, status: &Status) -> Vec<Keypad> {
    keys_of(&history.orders()[..status.turn])
}

/// The keys that gave `orders`.
pub(super) fn keys_of(orders: &[Order]) -> Vec<Keypad> {
    orders.iter().filter_map(|order| order.key()).collect()
}

//! The level being played, and how. Its turns are in the ECS.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::levels::{Daily, LevelOrigin, LevelTexts, LevelWithOrigin, Packs};
use crate::rules::{Keypad, Level};
use crate::search::LevelId;
use crate::sim::{History, Load, Order, Seek, Status};

#[derive(Resource)]
pub(super) struct PlaySession {
    pub(super) level: Arc<Level>,
    pub(super) origin: LevelOrigin,
    pub(super) texts: LevelTexts,
    /// The key of its records and its saved attempt. The editor's draft has none.
    pub(super) record_key: Option<String>,
    /// Whether it was opened at its start although an attempt is saved, and has had no move yet.
    pub(super) replaces_saved_attempt: bool,
    /// What the file claims, until a search has proved it.
    pub(super) par: Option<u32>,

    /// The best count that stood before the last win.
    pub(super) former_best: Option<u32>,
    /// Whether this attempt has had help.
    pub(super) aided: bool,
    pub(super) autoplay: bool,
    /// The help that was asked for in this position.
    pub(super) help_request: Option<HelpRequest>,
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
pub(super) enum HelpRequest {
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

impl PlaySession {
    pub(super) fn new(opened: &LevelWithOrigin, packs: &Packs) -> Self {
        Self {
            level: opened.level.clone(),
            origin: opened.origin.clone(),
            texts: packs.texts(opened),
            record_key: packs.record_key(&opened.origin),
            replaces_saved_attempt: false,
            par: opened.level.par,
            aided: false,
            autoplay: false,
            help_request: None,
            knows_idea: false,

            former_best: None,
            homing: true,
            due: 0.0,
            before_restarts: Vec::new(),
        }
    }

    /// Puts an attempt on the board, with all that can be undone and redone.
    pub(super) fn take_up(&mut self, attempt: Attempt, commands: &mut Commands) {
        (self.aided, self.homing) = (attempt.aided, attempt.turn == attempt.orders.len());
        (self.autoplay, self.help_request) = (false, None);
        commands.queue(Load(self.level.clone(), attempt.orders));
        commands.queue(Seek(attempt.turn));
    }

    /// The next step of a hint. A race has only the last.
    pub(super) fn ask_for_hint(&mut self) {
        self.help_request = Some(match self.help_request {
            _ if self.is_race() => HelpRequest::Key,
            Some(HelpRequest::Cell | HelpRequest::Key) => HelpRequest::Key,
            Some(HelpRequest::Idea) => HelpRequest::Cell,
            _ if self.knows_idea => HelpRequest::Cell,
            _ => HelpRequest::Idea,
        });
        self.knows_idea = self.level.idea.is_some();
    }

    /// Whether it is a level of a pack that teaches a rule.
    pub(super) fn teaches(&self) -> bool {
        matches!(self.origin, LevelOrigin::Pack { .. }) && self.level.tip.is_some()
    }

    pub(super) fn daily(&self) -> Option<Daily> {
        Daily::of(self.id()?)
    }

    pub(super) fn is_race(&self) -> bool {
        self.level.start.player.is_none()
    }

    pub(super) fn order(&self, key: Keypad) -> Option<Order> {
        Order::for_key(&self.level, key)
    }

    pub(super) fn id(&self) -> Option<&LevelId> {
        if let LevelOrigin::Generated(id) = &self.origin { Some(id) } else { None }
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

//! The state of the play screen. The position itself is in the simulation's entities.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::levels::{Daily, LevelOrigin, LevelTexts, LevelWithOrigin, Packs};
use crate::localization::LocalizedText;
use crate::rules::{Keypad, Level};
use crate::search::LevelId;
use crate::sim::{GameStatus, History, LoadLevel, Order, SeekToTurn};

/// The level that is being played, and the help that the player is getting.
#[derive(Resource)]
pub(super) struct PlaySession {
    pub(super) level: Arc<Level>,
    pub(super) origin: LevelOrigin,
    pub(super) texts: LevelTexts,
    /// The key of its records and its saved attempt. The editor's draft has none.
    pub(super) record_key: Option<String>,
    /// Whether it was opened at its start although an attempt is saved, and has had no move yet.
    pub(super) replaces_saved_attempt: bool,
    /// The fewest turns that win. Until a search has found that, it is what the level's file
    /// claims.
    pub(super) par: Option<u32>,

    /// The player's best number of turns before the latest win.
    pub(super) previous_best: Option<u32>,
    /// Whether this attempt has had help.
    pub(super) aided: bool,
    /// Whether the player has agreed that help costs this attempt its record.
    pub(super) accepts_help: bool,
    /// Whether the game plays the solver's moves by itself.
    pub(super) autoplay: bool,
    /// The help that was asked for in this position.
    pub(super) help_request: Option<HelpRequest>,
    /// Whether a hint has already shown the level's idea, so that later hints skip that step.
    pub(super) knows_idea: bool,
    /// Whether the robot may drive home by itself. After an undo it may not, because it would at
    /// once replay the turn that was undone.
    pub(super) may_drive_home: bool,
    /// When autoplay or the drive home makes its next move, in seconds of real time.
    pub(super) next_auto_move_at: f64,
    /// The game as it was before each restart, for undo to bring back.
    pub(super) before_restarts: Vec<Attempt>,
}

/// The help that the player has asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum HelpRequest {
    /// The first step of a hint: the level's idea, or else the next thing that has to happen.
    Idea,
    /// The second step of a hint: the cell where the next thing happens.
    Cell,
    /// The last step of a hint: the key to press.
    Key,
    /// Whether a win is left.
    Verdict,
    /// Going back to the last turn from which a win was left.
    Rewind,
}

/// One try at the level.
#[derive(Default)]
pub(super) struct Attempt {
    pub(super) orders: Vec<Order>,
    /// How many of the orders are played. The others were undone, and can be redone.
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
            accepts_help: false,
            autoplay: false,
            help_request: None,
            knows_idea: false,
            previous_best: None,
            may_drive_home: true,
            next_auto_move_at: 0.0,
            before_restarts: Vec::new(),
        }
    }

    /// Puts an attempt on the board, with all that can be undone and redone.
    pub(super) fn load_attempt(&mut self, attempt: Attempt, commands: &mut Commands) {
        self.aided = attempt.aided;
        self.accepts_help = false;
        self.may_drive_home = attempt.turn == attempt.orders.len();
        self.autoplay = false;
        self.help_request = None;
        commands.queue(LoadLevel(self.level.clone(), attempt.orders));
        commands.queue(SeekToTurn(attempt.turn));
    }

    /// Asks for the next step of a hint. A race has only the last step.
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

    /// Whether help must be confirmed first, because it would cost a record.
    pub(super) fn must_confirm_help(&self) -> bool {
        self.record_key.is_some() && !self.aided && !self.accepts_help
    }

    /// What the robot says throughout the level, while nothing is more urgent.
    pub(super) fn lesson(&self) -> Option<LocalizedText> {
        self.texts.tip.clone().or(self.is_race().then(|| super::race::HELP.into()))
    }

    /// Whether it is a level of a pack that teaches a rule.
    pub(super) fn teaches(&self) -> bool {
        matches!(self.origin, LevelOrigin::Pack { .. }) && self.level.tip.is_some()
    }

    pub(super) fn daily(&self) -> Option<Daily> {
        Daily::from_id(self.id()?)
    }

    /// Whether the keys drive the robot, as they do in a level without a player.
    pub(super) fn is_race(&self) -> bool {
        self.level.start.player.is_none()
    }

    /// The order that a key gives in this level. In a race, some keys give none.
    pub(super) fn order(&self, key: Keypad) -> Option<Order> {
        Order::for_key(&self.level, key)
    }

    /// The ID that the level was generated from, if it is a generated one.
    pub(super) fn id(&self) -> Option<&LevelId> {
        if let LevelOrigin::Generated(id) = &self.origin { Some(id) } else { None }
    }
}

/// The keys that led to the position on the board, without those that were undone.
pub(super) fn moves_so_far(history: &History, status: &GameStatus) -> Vec<Keypad> {
    keys_of(&history.orders()[..status.turn])
}

/// The keys that gave `orders`.
pub(super) fn keys_of(orders: &[Order]) -> Vec<Keypad> {
    orders.iter().filter_map(|order| order.key()).collect()
}

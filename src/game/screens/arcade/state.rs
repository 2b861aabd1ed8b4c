//! The run being played, and how.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use crate::arcade::{Action, Run};
use crate::rules::Level;
use crate::sim::Status;
use crate::storage::SavedRun;
use crate::task::Task;

#[derive(Resource)]
pub(super) struct Arcade {
    /// Its name among the games in hand.
    pub(super) key: String,
    /// Whether the player has made a move in it. Until then there is nothing to keep.
    pub(super) is_own: bool,
    pub(super) run: Run,
    /// The start of the wave on the board.
    pub(super) wave: Arc<Level>,
    pub(super) rush: bool,
    pub(super) aided: bool,
    pub(super) autoplay: bool,
    pub(super) wants_hint: bool,
    /// What the autoplayer would do from here, if it has been asked.
    pub(super) plan: VecDeque<Action>,
    /// The search for a new plan.
    pub(super) thinking: Option<Task<Vec<Action>>>,
    /// The high score when the run was opened.
    pub(super) former_best: Option<u32>,
    /// Whether the clock ran in the frame before. If not, this frame's time passed in a pause.
    pub(super) clock_ran: bool,
    /// The action that this tick plays.
    pub(super) playing: Option<Action>,
    /// Seconds of play since the last turn.
    pub(super) clock: f32,
}

impl Arcade {
    pub(super) fn saved(&self) -> SavedRun {
        let actions = self.run.actions.iter().map(|action| action.symbol()).collect();
        SavedRun {
            game: self.run.variant,
            seed: self.run.seed.clone(),
            rush: self.rush,
            aided: self.aided,
            actions,
        }
    }

    pub(super) fn is_new_best(&self) -> bool {
        !self.aided && self.former_best.is_some_and(|best| self.run.score > best)
    }

    /// The seconds that Rush allows for a move.
    pub(super) fn patience(&self) -> f32 {
        (3.0 * 0.85_f32.powi(self.run.waves_cleared as i32)).max(0.6)
    }

    /// A last stand goes on until its wave is over.
    pub(super) fn is_standing(&self, status: &Status) -> bool {
        status.turn > 0 && self.run.actions.last() == Some(&Action::Stand)
    }
}

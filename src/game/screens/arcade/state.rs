//! The state of the Arcade screen.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use crate::arcade::{Action, Run};
use crate::rules::Level;
use crate::sim::GameStatus;
use crate::storage::SavedRun;
use crate::task::Task;

const RUSH_FIRST_SECONDS: f32 = 3.0;
const RUSH_FACTOR_PER_WAVE: f32 = 0.85;
const RUSH_MIN_SECONDS: f32 = 0.6;

/// The run that is being played, with its clock and the help that the player is getting.
#[derive(Resource)]
pub(super) struct Arcade {
    /// The key under which the run is saved among the unfinished work.
    pub(super) key: String,
    /// Whether the player has made a move of their own. A run without one is not worth saving.
    pub(super) has_player_moved: bool,
    pub(super) run: Run,
    /// The current wave, as it was at its start.
    pub(super) wave: Arc<Level>,
    /// Its number, from 1.
    pub(super) wave_number: u32,
    /// Whether this is Rush, in which a player who takes too long stays for that turn.
    pub(super) rush: bool,
    /// Whether the player has accepted a hint or autoplay, which keeps the run out of the high
    /// scores.
    pub(super) aided: bool,
    pub(super) autoplay: bool,
    /// Whether a hint was asked for in this position.
    pub(super) wants_hint: bool,
    /// What the autoplayer would do from here, if it has been asked.
    pub(super) plan: VecDeque<Action>,
    /// The search for a new plan.
    pub(super) planning: Option<Task<Vec<Action>>>,
    /// The high score when the run was opened.
    pub(super) previous_best: Option<u32>,
    /// Whether the clock ran in the previous frame. If not, the time since then was a pause and
    /// does not count.
    pub(super) clock_was_running: bool,
    /// The action that this tick plays. It is added to the run once the turn has been played.
    pub(super) pending_action: Option<Action>,
    /// The clock that paces Rush, autoplay, a last stand and the break between waves.
    pub(super) seconds_since_turn: f32,
}

impl Arcade {
    pub(super) fn to_saved_run(&self) -> SavedRun {
        let actions = self.run.actions.iter().map(|action| action.symbol()).collect();
        SavedRun {
            game: self.run.variant,
            seed: self.run.seed.clone(),
            rush: self.rush,
            aided: self.aided,
            actions,
        }
    }

    pub(super) fn is_new_best(&self, points: u32) -> bool {
        !self.aided && self.previous_best.is_some_and(|best| points > best)
    }

    /// The seconds that Rush allows for a move. They shrink with every wave.
    pub(super) fn rush_seconds(&self) -> f32 {
        (RUSH_FIRST_SECONDS * RUSH_FACTOR_PER_WAVE.powi(self.run.waves_cleared as i32))
            .max(RUSH_MIN_SECONDS)
    }

    /// Whether the player has begun a last stand, which goes on until the wave is over.
    pub(super) fn is_in_last_stand(&self, status: &GameStatus) -> bool {
        status.turn > 0 && self.run.actions.last() == Some(&Action::Stand)
    }
}

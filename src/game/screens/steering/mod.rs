//! What playing a level and playing Arcade share: the queue of intents, and the aids to reading
//! the next turn.

mod aids;
mod forecast;
mod keypad;
mod preview;
mod queue;

use bevy::prelude::*;

pub(crate) use forecast::{LevelRules, MoveForecast, MoveOutcome};
pub(crate) use keypad::{HintedKey, KeypadPanel};
pub(crate) use queue::{ControlCause, ControlQueue, QueuedControl};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        queue::plugin,
        forecast::plugin,
        keypad::plugin,
        aids::plugin,
        preview::plugin,
    ));
}

//! What playing a level and playing Arcade share: the queue of controls, the keypad on the screen,
//! and the overlays that show what the next turn would bring.

mod aids;
mod forecast;
mod keypad;
mod preview;
mod queue;

use bevy::prelude::*;

pub(crate) use forecast::{LevelRules, MoveForecast, MoveOutcome};
pub(crate) use keypad::{HintedKey, KeypadPanel};
pub(crate) use preview::pointed_move;
pub(crate) use queue::{ControlCause, ControlQueue, KeyPreview, QueuedControl, is_steering};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        queue::plugin,
        forecast::plugin,
        keypad::plugin,
        aids::plugin,
        preview::plugin,
    ));
}

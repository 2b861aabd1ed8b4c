//! What playing a level and playing Arcade share: the queue of intents, and the aids to reading
//! the next turn.

mod aids;
mod forecast;
mod intents;
mod keypad;
mod preview;

use bevy::prelude::*;

pub(super) use forecast::{Forecast, Prospect, Rules};
pub(super) use intents::{Cause, Intent, Intents};
pub(super) use keypad::{Hint, KeypadPanel};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        intents::plugin,
        forecast::plugin,
        keypad::plugin,
        aids::plugin,
        preview::plugin,
    ));
}

//! The board in words: for a screen reader, and for the look mode, which anyone can use.
//!
//! `narrator` and `look` decide when something is said. The other files only make text.

mod chasers;
mod destruction;
mod events;
mod key_warnings;
mod look;
mod look_card;
mod narrator;
mod overview;
mod places;
mod route;
mod scene;
mod things;
mod turn;

use bevy::prelude::*;

pub(crate) use destruction::{destruction_sentence, places_of_destruction};

pub(super) use narrator::UnattendedTurns;
pub(super) use places::direction;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((narrator::plugin, look::plugin, look_card::plugin));
}

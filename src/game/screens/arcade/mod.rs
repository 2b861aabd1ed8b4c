//! The Arcade screen, which plays a run of waves by the rules in `crate::arcade`.

mod bar;
mod open;
mod points;
mod result;
mod score_card;
mod signs;
mod state;
mod turns;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        open::plugin,
        points::plugin,
        score_card::plugin,
        turns::plugin,
        result::plugin,
        bar::plugin,
        signs::plugin,
    ));
}

//! The level editor.

// The draft, and the ways to change it.
mod actions;
mod board_size;
mod finder;
mod open;
mod reshape;
mod saving;
mod selection;
mod state;

// What is proved of the draft.
mod analysis;
mod findings;
mod trials;

// What is shown and spoken.
mod arranging;
mod details;
mod palette;
mod panel;
mod proof_bar;
mod proof_page;
mod speech;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use analysis::{AnalysisBudget, AnalysisTasks};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        open::plugin,
        state::plugin,
        actions::plugin,
        board_size::plugin,
        selection::plugin,
        finder::plugin,
        saving::plugin,
    ));
    app.add_plugins((analysis::plugin, trials::plugin));
    app.add_plugins((
        arranging::plugin,
        details::plugin,
        panel::plugin,
        proof_bar::plugin,
        proof_page::plugin,
        speech::plugin,
    ));
}

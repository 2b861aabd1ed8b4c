//! What is on the board, and the panel beside it. No screen imports another. Each observes the
//! event of `navigation` that opens it, and removes its own state when it ends.

mod arcade;
mod editor;
mod play;
mod title;
mod watch;

// What the screens share.
mod actions_page;
mod advice;
mod catching_up;
mod drawing;
mod narration;
mod playback;
mod replay_file;
mod result;
mod route_lines;
mod rulers;
mod steering;
mod tooltip;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use editor::{AnalysisBudget, AnalysisTasks};
#[cfg(test)]
pub(crate) use play::BackgroundSolver;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        steering::plugin,
        catching_up::plugin,
        drawing::plugin,
        narration::plugin,
        playback::plugin,
        result::plugin,
    ));
    app.add_plugins((title::plugin, play::plugin, arcade::plugin, watch::plugin, editor::plugin));
}

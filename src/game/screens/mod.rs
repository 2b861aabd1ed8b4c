//! What is on the board, and the panel beside it. No screen imports another: each observes
//! [`super::flow::Opening`] for its own kinds, and leaves nothing behind when it ends.

mod arcade;
mod editor;
mod play;
mod title;
mod watch;

// What the screens share.
mod advice;
mod catching_up;
mod playback;
mod replay_file;
mod result;
mod steering;
mod tools;
mod tooltip;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        steering::plugin,
        catching_up::plugin,
        playback::plugin,
        result::plugin,
        tooltip::plugin,
    ));
    app.add_plugins((title::plugin, play::plugin, arcade::plugin, watch::plugin, editor::plugin));
}

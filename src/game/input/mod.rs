//! From keys, the mouse and gamepads to events for the menus and the screens.

mod chord;
mod gamepad;
mod keyboard;
mod mouse;
mod queue;
mod reader;
mod repeat;
mod routing;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        queue::plugin,
        keyboard::plugin,
        chord::plugin,
        mouse::plugin,
        gamepad::plugin,
        reader::plugin,
        repeat::plugin,
        routing::plugin,
    ));
}

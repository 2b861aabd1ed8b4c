//! What the player can do, and which keys and buttons do it. The `input` module reads the devices
//! and triggers these events, and screens and menus observe them.

mod bindings;
mod control;
mod defaults;
mod pointing;
mod screens;

use bevy::prelude::*;

use crate::game::frame::PerScreen;

pub(crate) use bindings::KeyBindings;
pub(crate) use control::{Control, ControlUsed, GAMEPAD_HELP, TimelineControl, UseControl};
pub(crate) use defaults::{KeyPreset, gamepad_control};
pub(crate) use pointing::{BoardTouched, GamepadAim, LookCursor, MousePointer, PointerPhase};
pub(crate) use screens::{controls_of, keypad_control};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GamepadAim>().init_resource::<MousePointer>().add_plugins(bindings::plugin);
    app.init_per_screen::<LookCursor>();
}

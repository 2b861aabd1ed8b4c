//! The vocabulary of input. `input` reads the devices and speaks it; screens and menus listen.

mod bindings;
mod control;
mod pointing;

use bevy::prelude::*;

pub(super) use bindings::{Bindings, Preset};
pub(super) use control::{Control, ControlUsed, GAMEPAD_HELP, UseControl};
pub(super) use pointing::{Aim, BoardTouched, Mouse, Touch};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>().init_resource::<Mouse>().add_plugins(bindings::plugin);
}

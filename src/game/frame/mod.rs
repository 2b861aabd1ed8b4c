//! The order of a frame, the screen that shows, and requests for further frames.

mod idle;
mod order;
mod redraw;
mod screen;

use bevy::prelude::*;

pub(crate) use idle::IdleTime;
pub(crate) use order::{FrameEnd, FrameStart, GameSystems};
pub(crate) use redraw::Redraw;
pub(crate) use screen::{ChangeScreen, OnScreen, PerScreen, Screen, WindowSubtitle};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Redraw>().allow_ambiguous_resource::<Redraw>();
    app.add_plugins((order::plugin, screen::plugin, idle::plugin));
}

//! Panels and menus.
//!
//! Each frame a screen describes what it shows as a tree of [`Widget`]s, and `tree` changes only
//! the entities that differ from the frame before. So no label can be left stale.

mod hotspots;
mod parts;
pub(super) mod theme;
mod toast;
mod tree;
mod widget;

use bevy::prelude::*;

pub(super) use hotspots::{Hotspots, cycle_focus, focus_at, move_focus, press_at, press_focused};
pub(super) use parts::*;
pub(super) use toast::{Toast, toast, warn};
pub(super) use tree::{Layer, Ui};
pub(super) use widget::{Handler, Widget, column, image, label, row, text};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((tree::plugin, hotspots::plugin, toast::plugin));
}

//! Widgets, the stack of menus, dialogs and toasts.
//!
//! Each frame a screen describes what it shows as a tree of [`Widget`]s, and `tree` changes only
//! the entities that differ from the frame before. So no label can be left stale.

mod atlases;
mod cards;
mod dialog;
mod entry;
mod fitting;
mod hotspots;
mod medals;
mod parts;
mod stack;
pub(super) mod theme;
mod toast;
mod tree;
mod widget;

use bevy::prelude::*;

pub(super) use cards::*;
pub(super) use dialog::Dialog;
pub(super) use entry::{Entry, TextEdit};
pub(super) use hotspots::{Focus, Hotspots};
pub(super) use medals::{Medal, arrival};
pub(super) use parts::*;
pub(super) use stack::{CloseMenus, GoBack, Menus, Mode, OpenPage, Page, Pause, ReplacePage};
pub(super) use toast::{DropRefusal, DropToast, Toast, Waiting};
pub(super) use tree::{Layer, Presenting, SidePanel, Ui};
pub(super) use widget::{Handler, Widget, column, image, label, row, text};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        stack::plugin,
        tree::plugin,
        hotspots::plugin,
        cards::plugin,
        dialog::plugin,
        entry::plugin,
        toast::plugin,
        fitting::plugin,
        atlases::plugin,
    ));
}

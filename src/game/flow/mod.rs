//! Opening, files, saves and quitting: the events by which screens and menus reach each other.

mod clipboard;
mod files;
mod opening;
mod pages;
mod quitting;
mod saves;

use bevy::prelude::*;

pub(super) use clipboard::{CopyGame, CopyText, Paste};
pub(super) use files::{ChooseFile, ChooseTarget, OpenFile, OpenId, OpenText, Purpose};
pub(crate) use opening::Opening;
pub(super) use opening::{FirstOpening, Reel};
pub(super) use pages::{LevelsPage, ScoresPage};
pub(super) use quitting::{ConfirmDiscard, QuitRequested, SaveRequested};
pub(super) use saves::{Disk, load_saves};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((files::plugin, clipboard::plugin, quitting::plugin));
    app.add_systems(PostStartup, (opening::open_first, saves::report_load).chain());
}

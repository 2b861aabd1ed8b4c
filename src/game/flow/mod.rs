//! Opening, files, saves and quitting: the events by which screens and menus reach each other.

mod clipboard;
mod file_dialog;
mod files;
mod opening;
mod pages;
mod quitting;
mod reel;
mod saves;
mod shelving;
mod unfinished;

use bevy::prelude::*;

pub(super) use clipboard::{CopyGame, CopyText, Paste};
pub(super) use file_dialog::ChooseFile;
#[cfg(test)]
pub(super) use file_dialog::FileDialog;
#[cfg(test)]
pub(super) use files::OpenText;
pub(super) use files::{FirstOpening, OpenFile, OpenId, OpenTypedId, Purpose};
pub(crate) use opening::Opening;
pub(super) use pages::{DailyPage, EndingPage, LevelsPage, ScoresPage};
pub(super) use quitting::{ConfirmDiscard, QuitRequested, SaveRequested};
pub(super) use reel::{Reel, RunThrough};
pub(super) use saves::{Disk, load_saves};
pub(super) use shelving::{file_stem, free_path, write_telling};
pub(super) use unfinished::Forget;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        files::plugin,
        file_dialog::plugin,
        unfinished::plugin,
        clipboard::plugin,
        quitting::plugin,
    ));
    app.add_systems(
        PostStartup,
        (files::open_first, unfinished::offer_draft, saves::report_load).chain(),
    );
}

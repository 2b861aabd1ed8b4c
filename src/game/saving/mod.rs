//! Keeps the player's work on disk, and brings it back.

mod autosave;
mod discarding;
mod notices;
mod quitting;
mod recording;
mod resuming;
mod user_files;

use bevy::prelude::*;

pub(crate) use autosave::{SaveWriter, Saves, load_saves};
pub(crate) use discarding::{DiscardUnfinished, RestoreDiscarded};
#[cfg(unix)]
pub(crate) use quitting::Quit;
pub(crate) use quitting::{ConfirmLeavingDraft, QuitRequested};
pub(crate) use recording::Recording;
pub(crate) use resuming::Resume;
pub(crate) use user_files::{
    SaveRequested, file_stem, named_stem, report_saving, write_chosen_file,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        autosave::plugin,
        discarding::plugin,
        notices::plugin,
        quitting::plugin,
        resuming::plugin,
    ));
}

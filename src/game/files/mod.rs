//! Levels that come into the game or leave it: as files, or through the clipboard.

mod choosing;
mod clipboard;
mod file_dialog;
mod reading;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use clipboard::PrivateClipboard;
pub(crate) use clipboard::{CopyGame, CopySelection, CopyText, Paste};
pub(crate) use file_dialog::ChooseFile;
#[cfg(test)]
pub(crate) use file_dialog::FileDialog;
#[cfg(test)]
pub(crate) use reading::OpenText;
pub(crate) use reading::{OpenFile, OpenId, OpenPurpose, OpenTypedId};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((choosing::plugin, clipboard::plugin, file_dialog::plugin, reading::plugin));
}

//! Names and writes the files that the player asks for.

use std::path::Path;

use bevy::prelude::*;

use super::autosave::Saves;
use crate::game::ui::{Dialog, Toast, shorten};
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;
use crate::storage::{keep_copy, write_atomically};

/// The player pressed Ctrl+S or a Save button.
#[derive(Event, Clone)]
pub(crate) struct SaveRequested;

/// Writes a file that the player chose in the file dialog. A copy of whatever it held is kept.
/// Returns the sentence that tells the player so.
pub(crate) fn write_chosen_file(
    path: &Path,
    text: &str,
    saves: &Saves,
) -> Result<LocalizedText, LocalizedText> {
    let copy = keep_copy(path, &saves.folder)?;
    write_atomically(path, text)?;
    let kept = copy.map(|copy| tr!("file-replaced-copy-kept", path = copy.display()));
    Ok(LocalizedText::list(
        [tr!("file-saved", path = path.display())].into_iter().chain(kept),
        "\n",
    ))
}

/// Tells the player how saving a file went: in a toast if it worked, and else in a dialog.
pub(crate) fn report_saving(result: Result<LocalizedText, LocalizedText>, commands: &mut Commands) {
    match result {
        Ok(message) => commands.trigger(Toast::news(message)),
        Err(error) => commands.trigger(Dialog::tell(tr!("file-not-saved-title"), error)),
    }
}

/// A file name for a level, without an extension.
pub(crate) fn file_stem(level: &Level) -> String {
    named_stem("level", level.name.as_deref().unwrap_or("untitled"))
}

/// A file name without an extension that every file system allows. The prefix `kind` avoids the
/// names that Windows reserves.
pub(crate) fn named_stem(kind: &str, name: &str) -> String {
    let name = shorten(name, 40).to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    std::iter::once(kind).chain(words).collect::<Vec<_>>().join("-")
}

//! Names and writes the files that the player asks for.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::game::ui::{Dialog, Toast, shorten};
use crate::rules::Level;
use crate::storage::write_atomically;
use crate::words::say;

/// A name in `folder` that no file has yet.
pub(in crate::game) fn free_path(folder: &Path, level: &Level, extension: &str) -> PathBuf {
    // If this fails so does the write, which says why.
    let _ = std::fs::create_dir_all(folder);
    let stem = file_stem(level);
    let mut names = (1..).map(|number: u32| match number {
        1 => folder.join(format!("{stem}.{extension}")),
        _ => folder.join(format!("{stem}-{number}.{extension}")),
    });
    names.find(|path| !path.exists()).unwrap_or_default()
}

/// Writes a file, and says how that went.
pub(in crate::game) fn write_telling(path: &Path, text: &str, commands: &mut Commands) -> bool {
    let result = write_atomically(path, text);
    match &result {
        Ok(()) => commands.trigger(Toast::news(say!("shelving-saved", path = path.display()))),
        Err(error) => commands.trigger(Dialog::tell(say!("common-nothing-was-saved"), error)),
    }
    result.is_ok()
}

/// The level's name with only what every file system allows. The prefix keeps clear of the names
/// that Windows reserves.
pub(in crate::game) fn file_stem(level: &Level) -> String {
    let name = shorten(level.name.as_deref().unwrap_or("untitled"), 40).to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    std::iter::once("level").chain(words).collect::<Vec<_>>().join("-")
}

//! What is under My levels, as it was last read.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use regex::{Captures, regex};

use crate::formats::{PackFile, ReadError, ReadOptions, read_file};
use crate::game::ui::shorten;
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;
use crate::storage::{DataFolder, KeptPack, board_key, visible_files};

/// The player's packs and levels, each in the order of their names. The packs are read when the
/// game starts, and the levels only when they are needed.
#[derive(Resource, Clone, Default)]
pub(crate) struct MyLevels {
    pub(crate) packs: Vec<KeptPack>,
    pub(crate) levels: Vec<ListedLevel>,
}

/// A level's file, or a file that cannot be read.
#[derive(Clone)]
pub(crate) struct ListedLevel {
    pub(crate) path: PathBuf,
    /// The level's name, or the file's if the level has none.
    pub(crate) name: String,
    pub(crate) level: Result<Arc<Level>, ReadError>,
    /// The key of its records. It is empty if the file cannot be read.
    pub(crate) board_key: String,
}

impl ListedLevel {
    pub(crate) fn new(path: PathBuf, level: Result<Arc<Level>, ReadError>) -> Self {
        let name = level.as_ref().ok().and_then(|level| level.name.clone());
        Self {
            name: name.unwrap_or_else(|| file_name(&path)),
            board_key: level.as_deref().map(board_key).unwrap_or_default(),
            path,
            level,
        }
    }

    pub(crate) fn read(path: PathBuf) -> Self {
        let document = read_file(&path, ReadOptions::CHOOSING_POSES);
        Self::new(path, document.map(|document| document.level.into()))
    }
}

impl MyLevels {
    pub(super) fn read(folder: &DataFolder) -> Self {
        let (packs, unreadable) = KeptPack::load_all(folder);
        let unreadable =
            unreadable.into_iter().map(|(path, error)| ListedLevel::new(path, Err(error)));
        let levels = visible_files(&folder.levels()).map(ListedLevel::read).chain(unreadable);
        let mut listing = Self { packs, levels: levels.collect() };
        listing.sort();
        listing
    }

    pub(super) fn sort(&mut self) {
        self.packs.sort_by_cached_key(|pack| natural_key(&pack.file.name, &pack.path));
        self.levels.sort_by_cached_key(|level| natural_key(&level.name, &level.path));
    }

    pub(crate) fn pack(&self, path: &Path) -> Option<&KeptPack> {
        self.packs.iter().find(|pack| pack.path == path)
    }

    pub(crate) fn level(&self, path: &Path) -> Option<&ListedLevel> {
        self.levels.iter().find(|level| level.path == path)
    }

    /// The level that has this board, whatever its words are.
    pub(crate) fn with_board(&self, board_key: &str) -> Option<&ListedLevel> {
        self.levels.iter().find(|level| level.board_key == board_key)
    }
}

/// Sorts as people do: without regard to case, and with 2 before 10.
fn natural_key(name: &str, path: &Path) -> [String; 2] {
    let padded = |number: &Captures| format!("{:0>20}", &number[0]);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    [name, &stem].map(|text| regex!("[0-9]+").replace_all(&text.to_lowercase(), padded).into())
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// A pack's name, short enough for a heading.
pub(crate) fn pack_name(pack: &PackFile) -> LocalizedText {
    match pack.name.trim() {
        "" => tr!("common-untitled").into(),
        name => shorten(name, 32).into(),
    }
}

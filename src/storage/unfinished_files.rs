//! Unfinished work on disk. Each item has a small file, so a move writes only that file.
//!
//! The files are named after a hash of the item's key: `unfinished/HASH.toml`,
//! `discarded/HASH-TIME.toml`, and `played-levels/HASH.toml` for the level of an attempt.

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::data_folder::{
    DataFolder, could_not_save, from_toml, list_folder, read_if_present, read_saved,
    remove_temporary_files, to_saved_text, write_atomically,
};
use super::unfinished::{SavedAttempt, Unfinished, UnfinishedChange, UnfinishedItem, Work};
use crate::formats::{parse_level_file, write_level};
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;
use crate::search::stable_hash;

// The folders within the data folder.
const UNFINISHED: &str = "unfinished";
const DISCARDED: &str = "discarded";
const PLAYED_LEVELS: &str = "played-levels";

/// Reads and writes the files of unfinished work. Its clones share one state, so the thread that
/// saves can have one.
#[derive(Clone)]
pub(crate) struct UnfinishedFiles {
    folder: DataFolder,
    /// For each key, the checksum of its file as this copy of the game last read or wrote it. A
    /// file with another checksum was written by another running copy. The lock is held while such
    /// a file is written or reloaded, or this copy could take its own write for another's.
    checksums: Arc<Mutex<HashMap<String, u32>>>,
    /// The keys whose discarded item could not be written yet, each with the error. The file of
    /// such a key is the only copy of that work, so it stays as it is.
    failed_discards: Arc<Mutex<HashMap<String, LocalizedText>>>,
}

impl UnfinishedFiles {
    pub(super) fn new(folder: DataFolder) -> Self {
        Self { folder, checksums: Arc::default(), failed_discards: Arc::default() }
    }

    /// Reads every item, but none of the attempts' levels. Problems are added to `notices`.
    pub(super) fn load(&self, notices: &mut Vec<LocalizedText>) -> Unfinished {
        let mut items = Vec::new();
        for (item, checksum) in self.read_folder(UNFINISHED, notices) {
            self.checksums().insert(item.key.clone(), checksum);
            items.push(item);
        }
        let discarded = self.read_folder(DISCARDED, notices).into_iter().map(|(item, _)| item);
        Unfinished::new(items, discarded.collect())
    }

    /// Reads the items in one folder, each with the checksum of its file.
    fn read_folder(
        &self,
        name: &str,
        notices: &mut Vec<LocalizedText>,
    ) -> Vec<(UnfinishedItem, u32)> {
        let mut items = Vec::new();
        for (name, path) in list_folder(&self.folder.0.join(name)) {
            if name.ends_with(".toml") && !name.starts_with('.') {
                match read_saved(&path, notices, parse_item) {
                    Ok(item) => items.extend(item),
                    Err(error) => notices.push(error),
                }
            }
        }
        items
    }

    /// Takes over the item with this key from disk, if another running copy has changed it since
    /// this one did.
    pub(crate) fn reload(&self, key: &str, unfinished: &mut Unfinished) {
        let mut checksums = self.checksums();
        let Ok(Some(bytes)) = read_if_present(&self.item_path(key)) else { return };
        let Ok((item, checksum)) = parse_item(0, &bytes) else { return };
        let is_newer = unfinished.find(key).is_none_or(|ours| ours.changed < item.changed);
        if is_newer && checksums.get(key) != Some(&checksum) {
            checksums.insert(key.to_owned(), checksum);
            unfinished.put_first(item);
        }
    }

    /// The file that a change writes or removes. A later change to that file supersedes this one.
    pub(crate) fn path_of(&self, change: &UnfinishedChange) -> PathBuf {
        match change {
            UnfinishedChange::Write(item) | UnfinishedChange::Restore(item) => {
                self.item_path(&item.key)
            }
            UnfinishedChange::Remove(key) => self.item_path(key),
            UnfinishedChange::WriteDiscarded(item) => self.discarded_path(item),
        }
    }

    /// Makes a change on disk. Damage that is found is added to `notices`.
    pub(crate) fn apply(
        &self,
        change: &UnfinishedChange,
        notices: &mut Vec<LocalizedText>,
    ) -> Result<(), LocalizedText> {
        let _lock = self.folder.lock()?;
        let mut failed_discards =
            self.failed_discards.lock().unwrap_or_else(PoisonError::into_inner);
        match change {
            UnfinishedChange::Write(UnfinishedItem { key, .. })
            | UnfinishedChange::Restore(UnfinishedItem { key, .. })
            | UnfinishedChange::Remove(key)
                if let Some(error) = failed_discards.get(key) =>
            {
                Err(error.clone())
            }
            UnfinishedChange::Write(item) => self.replace_item(item, notices),
            UnfinishedChange::Remove(key) => {
                self.keep_work_of_other_copy(key, None, notices)?;
                remove_if_present(&self.item_path(key))
            }
            UnfinishedChange::WriteDiscarded(item) => {
                let result = self.write_item(&self.discarded_path(item), item).map(drop);
                match &result {
                    Ok(()) => failed_discards.remove(&item.key),
                    Err(error) => failed_discards.insert(item.key.clone(), error.clone()),
                };
                result
            }
            UnfinishedChange::Restore(item) => {
                self.replace_item(item, notices)?;
                remove_if_present(&self.discarded_path(item))
            }
        }
    }

    fn replace_item(
        &self,
        item: &UnfinishedItem,
        notices: &mut Vec<LocalizedText>,
    ) -> Result<(), LocalizedText> {
        self.keep_work_of_other_copy(&item.key, Some(&item.work), notices)?;
        let mut checksums = self.checksums();
        let checksum = self.write_item(&self.item_path(&item.key), item)?;
        checksums.insert(item.key.clone(), checksum);
        Ok(())
    }

    /// Writes an item, and its level if that is not on disk yet. Returns the item's checksum.
    fn write_item(&self, path: &Path, item: &UnfinishedItem) -> Result<u32, LocalizedText> {
        if let Work::Attempt(SavedAttempt { level: Some(level), .. }) = &item.work
            && !self.level_path(&item.key).exists()
        {
            write_in_folder(&self.level_path(&item.key), &write_level(level, None))?;
        }
        let text = to_saved_text(item)?;
        write_in_folder(path, &text)?;
        Ok(crc32fast::hash(text.as_bytes()))
    }

    /// If another running copy has saved work under this key that `replacement` lacks, moves that
    /// work to the discarded items, from where the player can bring it back.
    fn keep_work_of_other_copy(
        &self,
        key: &str,
        replacement: Option<&Work>,
        notices: &mut Vec<LocalizedText>,
    ) -> Result<(), LocalizedText> {
        let path = self.item_path(key);
        let Some(bytes) = read_if_present(&path)? else { return Ok(()) };
        if self.checksums().get(key) == Some(&crc32fast::hash(&bytes)) {
            return Ok(());
        }
        if let Some((theirs, _)) = read_saved(&path, notices, parse_item)?
            && !replacement.is_some_and(|ours| ours.continues(&theirs.work))
        {
            self.write_item(&self.discarded_path(&theirs), &theirs)?;
        }
        Ok(())
    }

    /// Writes the level that is played under this key.
    pub(crate) fn write_level(&self, key: &str, level: &Level) -> Result<(), LocalizedText> {
        let _lock = self.folder.lock()?;
        write_in_folder(&self.level_path(key), &write_level(level, None))
    }

    /// Reads the level that was played under this key.
    pub(crate) fn read_level(&self, key: &str) -> Result<Level, LocalizedText> {
        let path = self.level_path(key);
        let text = fs::read_to_string(&path)
            .map_err(|error| tr!("saves-read-failed", path = path.display(), error))?;
        let document = parse_level_file(&path.display().to_string(), &text);
        document.map(|document| document.level).map_err(|error| LocalizedText::from(&error))
    }

    /// Removes temporary files, and the levels that neither an item nor `last_played` needs. The
    /// caller holds the lock.
    pub(super) fn clean_up(&self, last_played: &str) {
        let [unfinished, discarded, levels] =
            [UNFINISHED, DISCARDED, PLAYED_LEVELS].map(|name| self.folder.0.join(name));
        for folder in [&unfinished, &discarded, &levels] {
            remove_temporary_files(folder);
        }
        // This goes by the files' names, so that an item which cannot be read keeps its level.
        let items = list_folder(&unfinished).chain(list_folder(&discarded));
        let users: Vec<_> = items.map(|(name, _)| name).chain([file_stem(last_played)]).collect();
        for (name, path) in list_folder(&levels) {
            if let Some(stem) = name.strip_suffix(".toml")
                && !users.iter().any(|user| user.starts_with(stem))
            {
                let _ = fs::remove_file(path);
            }
        }
    }

    fn item_path(&self, key: &str) -> PathBuf {
        self.folder.0.join(UNFINISHED).join(format!("{}.toml", file_stem(key)))
    }

    fn discarded_path(&self, item: &UnfinishedItem) -> PathBuf {
        self.folder.0.join(DISCARDED).join(format!(
            "{}-{}.toml",
            file_stem(&item.key),
            item.changed
        ))
    }

    /// The file of the level that is played under this key.
    pub(crate) fn level_path(&self, key: &str) -> PathBuf {
        self.folder.0.join(PLAYED_LEVELS).join(format!("{}.toml", file_stem(key)))
    }

    fn checksums(&self) -> MutexGuard<'_, HashMap<String, u32>> {
        self.checksums.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A key can hold any text, so a file is named after its hash.
fn file_stem(key: &str) -> String {
    format!("{:016x}", stable_hash(key))
}

/// Returns the item and the checksum of its file.
fn parse_item(_format: i64, bytes: &[u8]) -> Result<(UnfinishedItem, u32), LocalizedText> {
    let item = from_toml::<UnfinishedItem>(bytes)?;
    item.work.check()?;
    Ok((item, crc32fast::hash(bytes)))
}

fn write_in_folder(path: &Path, text: &str) -> Result<(), LocalizedText> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(|error| could_not_save(path, &error))?;
    }
    write_atomically(path, text)
}

pub(super) fn remove_if_present(path: &Path) -> Result<(), LocalizedText> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(could_not_save(path, &error)),
        _ => Ok(()),
    }
}

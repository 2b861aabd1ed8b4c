//! Loads everything in the data folder when the game starts.

use std::path::PathBuf;

use super::data_folder::{DataFolder, remove_temporary_files};
use super::last_played::LastPlayed;
use super::migrations::{OldWork, has_files_of_format_1};
use super::placement::WindowPlacement;
use super::progress::Progress;
use super::settings::Settings;
use super::stored::Stored;
use super::unfinished::{Unfinished, Work};
use super::unfinished_files::{UnfinishedFiles, remove_if_present};
use crate::localization::LocalizedText;

/// Everything that the game has saved, brought up to the current format.
pub(crate) struct SavedData {
    pub(crate) settings: Settings,
    pub(crate) progress: Progress,
    pub(crate) placement: WindowPlacement,
    pub(crate) last_played: LastPlayed,
    pub(crate) unfinished: Unfinished,
    pub(crate) unfinished_files: UnfinishedFiles,
    /// What the player should be told, such as that a file was damaged.
    pub(crate) notices: Vec<LocalizedText>,
}

impl SavedData {
    /// Whatever is missing or cannot be read has its default.
    pub(crate) fn load(folder: &DataFolder) -> Self {
        // A read-only folder has no lock to give, but then nobody writes to it either.
        let lock = folder.lock();
        let mut notices = Vec::new();
        let unfinished_files = UnfinishedFiles::new(folder.clone());
        let had_format_1 = has_files_of_format_1(folder);
        let old_work = OldWork::load(folder, &mut notices);
        let mut data = Self {
            settings: Settings::load(folder, &mut notices),
            progress: Progress::load(folder, &mut notices),
            placement: WindowPlacement::load(folder, &mut notices),
            last_played: LastPlayed::load(folder, &mut notices),
            unfinished: unfinished_files.load(&mut notices),
            unfinished_files,
            notices,
        };
        if lock.is_ok() {
            remove_temporary_files(&folder.0);
            data.unfinished_files.clean_up(&data.last_played.key);
        }
        drop(lock);

        if had_format_1 {
            data.progress.unlock_levels_of_format_1();
        }
        if had_format_1 || !old_work.files.is_empty() {
            data.add_old_work(old_work.items, old_work.last_played);
            if let Err(error) = data.save_migrated(folder, &old_work.files)
                && !data.notices.contains(&error)
            {
                data.notices.push(error);
            }
        }
        data
    }

    fn add_old_work(&mut self, items: Vec<(String, Work)>, last_played: Option<LastPlayed>) {
        if let Some(last_played) = last_played {
            self.last_played = last_played;
        }
        for (key, old) in items.into_iter().rev() {
            // The key is taken only if an earlier migration was cut short, or an older build has
            // run since. The newer item stays, and the old one can be brought back.
            match self.unfinished.find(&key).map(|item| item.work.clone()) {
                None => self.unfinished.put(&key, old),
                Some(newer) if newer.continues(&old) => {}
                Some(newer) => {
                    self.unfinished.put(&key, old);
                    self.unfinished.discard(&key);
                    self.unfinished.put(&key, newer);
                }
            }
        }
    }

    /// Writes the new files, and only then removes the old ones. After a failure the next start
    /// migrates again.
    fn save_migrated(
        &mut self,
        folder: &DataFolder,
        old_files: &[PathBuf],
    ) -> Result<(), LocalizedText> {
        self.progress.save(folder, &mut self.notices)?;
        self.last_played.save(folder, &mut self.notices)?;
        for change in self.unfinished.take_changes() {
            self.unfinished_files.apply(&change, &mut self.notices)?;
        }
        old_files.iter().try_for_each(|path| remove_if_present(path))
    }
}

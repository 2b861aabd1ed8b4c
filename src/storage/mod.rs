//! What the game keeps on disk: settings, progress, unfinished work and packs.
//!
//! This is the only part of the program that knows of older file formats.

mod board_key;
mod data_folder;
mod deleted;
mod found_pars;
mod kept_packs;
mod last_played;
mod migrations;
mod old_unlocks;
mod placement;
mod progress;
mod saved_data;
mod settings;
mod stored;
#[cfg(test)]
mod tests;
mod unfinished;
mod unfinished_files;
mod user_files;
mod writer;

pub(crate) use board_key::board_key;
pub(crate) use data_folder::{DataFolder, visible_files, write_atomically};
pub(crate) use deleted::{DeletedFile, add_to_deleted, delete_file};
pub(crate) use found_pars::FoundPars;
pub(crate) use kept_packs::{KeptPack, fresh_pack_id, id_of_pack, read_pack_file};
pub(crate) use last_played::LastPlayed;
pub(crate) use placement::WindowPlacement;
pub(crate) use progress::{HighScore, Progress, Record};
pub(crate) use saved_data::SavedData;
pub(crate) use settings::{Settings, StoredKeys};
pub(crate) use stored::Stored;
pub(crate) use unfinished::{SavedAttempt, SavedDraft, SavedRun, Unfinished, UnfinishedItem, Work};
pub(crate) use unfinished_files::UnfinishedFiles;
pub(crate) use user_files::{LevelFile, free_path, keep_copy, may_record_to};
pub(crate) use writer::Writer;

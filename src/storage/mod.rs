//! What the game keeps on disk: settings, progress and unfinished work.
//!
//! This is the only part of the program that knows of older file formats.

mod board_key;
mod data_folder;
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
pub(crate) use data_folder::{DataFolder, write_atomically};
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

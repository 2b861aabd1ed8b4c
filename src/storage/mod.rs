//! Progress, settings and the games in hand, on disk.

mod folder;
mod games;
mod progress;
mod settings;
#[cfg(test)]
mod tests;
mod writer;

pub(crate) use folder::{Folder, Stored, write_atomically};
pub(crate) use games::{Games, SavedLevel, SavedRun};
pub(crate) use progress::{HighScore, Progress, Record};
pub(crate) use settings::Settings;
pub(crate) use writer::Writer;

//! Progress, settings and the games and drafts in hand, on disk.

mod drafts;
mod folder;
mod games;
mod placement;
mod progress;
mod settings;
mod shelf;
#[cfg(test)]
mod tests;
mod writer;

pub(crate) use drafts::{Drafts, SavedDraft};
pub(crate) use folder::{Folder, Stored, write_atomically};
pub(crate) use games::{Games, KeptRun, SavedLevel, SavedRun};
pub(crate) use placement::Placement;
pub(crate) use progress::{HighScore, Progress, Record};
pub(crate) use settings::Settings;
pub(crate) use shelf::{Keyed, Shelf};
pub(crate) use writer::Writer;

//! The named levels of `assets/levels`, in the order of their file names.

use std::sync::Arc;

use bevy::prelude::*;
use include_dir::{Dir, File, include_dir};

use crate::formats;
use crate::rules::Level;
use crate::storage::{Progress, Record};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");

pub(in crate::game) struct Stage {
    /// Its name in [`Progress`]: the file's name without its number, so that levels can be reordered.
    pub(in crate::game) key: String,
    pub(in crate::game) level: Arc<Level>,
}

#[derive(Resource, Deref)]
pub(in crate::game) struct Campaign(Vec<Stage>);

impl Default for Campaign {
    fn default() -> Self {
        let mut files: Vec<&File> = FILES.files().collect();
        files.sort_by_key(|file| file.path());
        let stage = |file: &File| {
            let stem = file.path().file_stem().unwrap_or_default().to_string_lossy();
            let document = formats::read_text(&stem, file.contents_utf8().unwrap_or_default());
            Stage {
                key: format!("campaign/{}", stem.split_once('-').map_or(&*stem, |(_, name)| name)),
                level: document.expect("a test reads every level of the campaign").level.into(),
            }
        };
        Self(files.into_iter().map(stage).collect())
    }
}

impl Campaign {
    pub(in crate::game) fn index_of(&self, key: &str) -> Option<usize> {
        self.iter().position(|stage| stage.key == key)
    }

    pub(in crate::game) fn first_unwon(&self, progress: &Progress) -> usize {
        self.iter().position(|stage| progress.record(&stage.key) == Record::default()).unwrap_or(0)
    }
}

/// The date where the player is.
pub(in crate::game) fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}

//! Levels that were drawn and not saved.

use std::sync::Arc;

use bevy::prelude::Resource;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Keyed, Shelf, Stored};
use crate::formats::{read_draft, write_level};
use crate::rules::Level;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Drafts {
    pub(crate) drafts: Shelf<SavedDraft>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedDraft {
    pub(crate) key: String,
    /// The file that it was opened from.
    pub(crate) path: Option<String>,
    /// Whether a start of the game has offered it already.
    pub(crate) offered: bool,
    /// As a level file, though it need not be a level that can be played yet.
    #[serde(rename = "file", serialize_with = "write", deserialize_with = "read")]
    pub(crate) level: Arc<Level>,
}

impl Keyed for SavedDraft {
    fn key(&self) -> &str {
        &self.key
    }
}

impl Stored for Drafts {
    const FILE: &str = "drafts.toml";
    const FORMAT: i64 = 2;

    fn merge(&mut self, base: &Self, on_disk: Self) {
        self.drafts.merge(&base.drafts, on_disk.drafts);
    }
}

fn write<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&write_level(level, None))
}

fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Level>, D::Error> {
    let level = read_draft(&String::deserialize(deserializer)?);
    level.map(Arc::new).ok_or_else(|| D::Error::custom("a draft cannot be read"))
}

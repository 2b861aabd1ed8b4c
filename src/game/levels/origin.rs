//! Where a level came from, which decides its records, its texts and what comes after it.

use std::sync::Arc;

use crate::rules::Level;
use crate::search::LevelId;
use crate::storage::board_key;

/// Names a pack. A built-in pack is named after its folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PackId(pub(crate) Arc<str>);

/// Where a level came from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LevelOrigin {
    /// The level with this key in a pack.
    Pack { pack: PackId, key: Arc<str> },
    /// The generator made it from this ID.
    Generated(LevelId),
    /// A file, pasted text or a level code. Its records are stored under a hash of its board.
    File { record_key: String },
    /// The editor's draft, which has no records.
    Draft,
}

/// A level, together with where it came from.
#[derive(Clone, Debug)]
pub(crate) struct LevelWithOrigin {
    pub(crate) level: Arc<Level>,
    pub(crate) origin: LevelOrigin,
}

impl LevelWithOrigin {
    /// A level that is known by nothing but its content.
    pub(crate) fn from_file(level: impl Into<Arc<Level>>) -> Self {
        let level = level.into();
        Self { origin: LevelOrigin::File { record_key: board_key(&level) }, level }
    }

    /// `level` must be the one that the generator makes from `id`.
    pub(crate) fn generated(id: LevelId, level: Level) -> Self {
        Self { level: level.into(), origin: LevelOrigin::Generated(id) }
    }
}

/// The key under which the records of a generated level are stored.
pub(super) fn record_key_of_id(id: &LevelId) -> String {
    format!("id/{id}")
}

/// The reverse of [`record_key_of_id`].
pub(super) fn id_in_record_key(record_key: &str) -> Option<LevelId> {
    record_key.strip_prefix("id/")?.parse().ok()
}

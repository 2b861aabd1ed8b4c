//! Work that waits to be taken up again: attempts at levels, runs of Arcade and drafts.

use std::cmp::Reverse;
use std::sync::Arc;

use bevy::prelude::Resource;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::user_files::LevelFile;
use crate::arcade::{Action, Variant};
use crate::formats::{parse_draft, write_level};
use crate::localization::{LocalizedText, tr};
use crate::rules::{Keypad, Level};

/// A try at a level that is not won yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedAttempt {
    /// The level's name, so that a list of attempts need not read the levels.
    pub(crate) name: Option<String>,
    /// The keypad digit of every move, including moves that were undone and can be redone.
    pub(crate) moves: String,
    /// How many of the moves are played. The rest were undone.
    pub(crate) turn: usize,
    /// Whether the player has had help in this attempt.
    pub(crate) aided: bool,
    /// The level, if it is in memory. It has a file of its own, so that a move does not write it.
    #[serde(skip)]
    pub(crate) level: Option<Arc<Level>>,
}

/// Everything that is needed to replay a run of Arcade.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    /// The variant of Arcade.
    #[serde(default, skip_serializing_if = "Variant::is_default")]
    pub(crate) game: Variant,
    pub(crate) seed: String,
    /// Whether each move has a time limit.
    pub(crate) rush: bool,
    /// Whether the player has had help in this run.
    pub(crate) aided: bool,
    /// One [`Action::symbol`] for each turn.
    pub(crate) actions: String,
}

/// A level that was drawn and not saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedDraft {
    /// Whether the title screen has already offered to go on with it.
    pub(crate) offered: bool,
    /// It need not be playable yet.
    #[serde(serialize_with = "write_draft_level", deserialize_with = "read_draft_level")]
    pub(crate) level: Arc<Level>,
    /// The file that it was opened from or last saved to.
    pub(crate) file: Option<LevelFile>,
}

fn write_draft_level<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&write_level(level, None))
}

pub(super) fn read_draft_level<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Arc<Level>, D::Error> {
    let level = parse_draft("draft", &String::deserialize(deserializer)?);
    level.map(Arc::new).map_err(|_| D::Error::custom("a draft cannot be read"))
}

/// The three kinds of unfinished work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Work {
    Attempt(SavedAttempt),
    Run(SavedRun),
    Draft(SavedDraft),
}

impl Work {
    /// Finds damage that is still valid TOML.
    pub(super) fn check(&self) -> Result<(), LocalizedText> {
        match self {
            Self::Attempt(attempt)
                if attempt.turn > attempt.moves.len()
                    || attempt.moves.chars().any(|digit| Keypad::from_digit(digit).is_none()) =>
            {
                Err(tr!("saves-bad-moves").into())
            }
            Self::Run(run) if run.actions.chars().any(|c| Action::from_symbol(c).is_none()) => {
                Err(tr!("saves-bad-run").into())
            }
            _ => Ok(()),
        }
    }

    /// Whether nothing is lost when this replaces `older`.
    pub(crate) fn continues(&self, older: &Self) -> bool {
        match (self, older) {
            (Self::Attempt(new), Self::Attempt(old)) => new.moves.starts_with(&old.moves),
            (Self::Run(new), Self::Run(old)) => new.actions.starts_with(&old.actions),
            (Self::Draft(new), Self::Draft(old)) => new.level == old.level,
            _ => false,
        }
    }
}

/// One piece of unfinished work, which is one file on disk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct UnfinishedItem {
    /// An attempt has its level's record key. A run or a draft has a random key.
    pub(crate) key: String,
    /// When it was last changed or discarded, in microseconds since 1970.
    pub(crate) changed: i64,
    #[serde(flatten)]
    pub(crate) work: Work,
}

/// A change to [`Unfinished`] that has yet to be made on disk.
#[derive(Clone, Debug)]
pub(crate) enum UnfinishedChange {
    Write(UnfinishedItem),
    /// Removes the item with this key.
    Remove(String),
    WriteDiscarded(UnfinishedItem),
    /// Writes a discarded item back among the others.
    Restore(UnfinishedItem),
}

/// All unfinished work, and all that was discarded and can be brought back. It lists its changes,
/// so that only the files of the changed items are written.
#[derive(Resource, Default, Debug)]
pub(crate) struct Unfinished {
    /// One item for each key, the last changed first.
    items: Vec<UnfinishedItem>,
    /// The last discarded first. Several may have one key.
    discarded: Vec<UnfinishedItem>,
    changes: Vec<UnfinishedChange>,
}

impl Unfinished {
    pub(super) fn new(mut items: Vec<UnfinishedItem>, mut discarded: Vec<UnfinishedItem>) -> Self {
        items.sort_by_key(|item| Reverse(item.changed));
        discarded.sort_by_key(|item| Reverse(item.changed));
        Self { items, discarded, changes: Vec::new() }
    }

    /// The unfinished items, the last changed first.
    pub(crate) fn items(&self) -> &[UnfinishedItem] {
        &self.items
    }

    /// The discarded items, the last discarded first.
    pub(crate) fn discarded(&self) -> &[UnfinishedItem] {
        &self.discarded
    }

    pub(crate) fn find(&self, key: &str) -> Option<&UnfinishedItem> {
        self.items.iter().find(|item| item.key == key)
    }

    pub(crate) fn attempt(&self, key: &str) -> Option<&SavedAttempt> {
        if let Work::Attempt(attempt) = &self.find(key)?.work { Some(attempt) } else { None }
    }

    pub(crate) fn run(&self, key: &str) -> Option<&SavedRun> {
        if let Work::Run(run) = &self.find(key)?.work { Some(run) } else { None }
    }

    pub(crate) fn draft(&self, key: &str) -> Option<&SavedDraft> {
        if let Work::Draft(draft) = &self.find(key)?.work { Some(draft) } else { None }
    }

    /// Adds work, or replaces the work that has this key.
    pub(crate) fn put(&mut self, key: &str, work: Work) {
        let item = UnfinishedItem { key: key.to_owned(), changed: self.next_time(), work };
        self.changes.push(UnfinishedChange::Write(item.clone()));
        self.put_first(item);
    }

    /// Removes work that is finished: a level that is won, a run that is over, or a saved draft.
    pub(crate) fn finish(&mut self, key: &str) -> Option<UnfinishedItem> {
        let index = self.items.iter().position(|item| item.key == key)?;
        self.changes.push(UnfinishedChange::Remove(key.to_owned()));
        Some(self.items.remove(index))
    }

    /// Moves work to the discarded items.
    pub(crate) fn discard(&mut self, key: &str) {
        let Some(item) = self.find(key) else { return };
        let item = UnfinishedItem { changed: self.next_time(), ..item.clone() };
        self.changes.push(UnfinishedChange::WriteDiscarded(item.clone()));
        self.discarded.insert(0, item);
        self.finish(key);
    }

    /// Brings back the item that was discarded at `time`. Newer work with its key is discarded in
    /// exchange.
    pub(crate) fn restore(&mut self, time: i64) {
        let Some(index) = self.discarded.iter().position(|item| item.changed == time) else {
            return;
        };
        let item = self.discarded.remove(index);
        self.discard(&item.key);
        self.changes.push(UnfinishedChange::Restore(item.clone()));
        self.put_first(item);
    }

    /// The changes since the last call, oldest first.
    pub(crate) fn take_changes(&mut self) -> Vec<UnfinishedChange> {
        std::mem::take(&mut self.changes)
    }

    /// Puts an item in the list without asking for it to be written.
    pub(super) fn put_first(&mut self, item: UnfinishedItem) {
        self.items.retain(|other| other.key != item.key);
        self.items.insert(0, item);
    }

    /// The present time, made later than every item's, since the clock can be coarse or set back.
    fn next_time(&self) -> i64 {
        let times = self.items.iter().chain(&self.discarded).map(|item| item.changed);
        times.max().unwrap_or(0).saturating_add(1).max(jiff::Timestamp::now().as_microsecond())
    }
}

//! The player's records for levels, and the high scores of Arcade.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::data_folder::from_toml;
use super::old_unlocks::{levels_open_in_format_1, worlds_open_in_format_2};
use super::stored::Stored;
use super::unfinished::SavedRun;
use crate::arcade::Variant;
use crate::localization::LocalizedText;
use crate::rules::Keypad;

/// How many high scores are kept for each variant of Arcade, with and without Rush.
const TABLE_LENGTH: usize = 10;

/// What the player has achieved.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// What is open whatever the player has won: levels by their record keys, and worlds by their
    /// unlock keys.
    unlocked: BTreeSet<String>,
    /// The records, by record key.
    levels: BTreeMap<String, Record>,
    scores: Vec<HighScore>,
}

/// A player's best results in one level. Wins with help are counted separately.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    /// The fewest turns of a win without help.
    pub(crate) best: Option<u32>,
    /// The fewest turns of a win with help.
    pub(crate) aided: Option<u32>,
    /// The keypad digits of the `best` win, or else of the `aided` one. Format 1 kept none.
    pub(crate) moves: Option<String>,
    /// Whether help was ever used, in any attempt.
    pub(crate) helped: bool,
    /// Whether the level was won before any help was used in it.
    pub(crate) unhelped: bool,
}

/// The record of a level that has never been played.
static NO_RECORD: Record =
    Record { best: None, aided: None, moves: None, helped: false, unhelped: false };

impl Record {
    pub(crate) fn is_won(&self) -> bool {
        self.best.or(self.aided).is_some()
    }

    /// Whether the level was won without help in at most `par` turns.
    pub(crate) fn is_in_par(&self, par: Option<u32>) -> bool {
        self.best.zip(par).is_some_and(|(best, par)| best <= par)
    }

    /// Merges another record into this one, keeping the better of each result.
    fn improve(&mut self, new: Self) {
        // The moves come from the record that ranks lower: first by its win without help, then by
        // any win, and then by whether it has moves at all.
        let rank = |record: &Self| {
            (
                record.best.unwrap_or(u32::MAX),
                record.best.or(record.aided).unwrap_or(u32::MAX),
                record.moves.is_none(),
            )
        };
        let fewer = |a: Option<u32>, b: Option<u32>| a.into_iter().chain(b).min();
        let is_better = rank(&new) < rank(self);
        *self = Self {
            best: fewer(self.best, new.best),
            aided: fewer(self.aided, new.aided),
            moves: if is_better { new.moves } else { self.moves.take() },
            helped: self.helped || new.helped,
            unhelped: self.unhelped || new.unhelped,
        };
    }
}

/// A finished run of Arcade in the table of high scores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HighScore {
    pub(crate) score: u32,
    pub(crate) waves: u32,
    /// The day on which the run ended, such as `2026-12-25`.
    pub(crate) date: String,
    pub(crate) run: SavedRun,
}

impl Progress {
    /// Whether the level or the world with this key is open whatever the player has won.
    pub(crate) fn is_unlocked(&self, key: &str) -> bool {
        self.unlocked.contains(key)
    }

    /// Keeps open what a player of the first release could play.
    pub(super) fn unlock_levels_of_format_1(&mut self) {
        self.unlocked.extend(levels_open_in_format_1());
    }

    /// A level's record, which is empty if it has never been played.
    pub(crate) fn record(&self, record_key: &str) -> &Record {
        self.levels.get(record_key).unwrap_or(&NO_RECORD)
    }

    /// Adds a win to a level's record. `aided` says whether this attempt had help.
    pub(crate) fn record_win(&mut self, record_key: &str, moves: &[Keypad], aided: bool) {
        let turns = moves.len() as u32;
        let helped = aided || self.record(record_key).helped;
        let moves = Some(Keypad::digits(moves));
        self.improve(
            record_key,
            Record {
                best: (!aided).then_some(turns),
                aided: aided.then_some(turns),
                moves,
                helped,
                unhelped: !helped,
            },
        );
    }

    /// Notes that the player has used help in a level.
    pub(crate) fn record_help(&mut self, record_key: &str) {
        self.improve(record_key, Record { helped: true, ..Record::default() });
    }

    fn improve(&mut self, record_key: &str, new: Record) {
        self.levels.entry(record_key.to_owned()).or_default().improve(new);
    }

    /// The high scores of one variant of Arcade, best first.
    pub(crate) fn scores(&self, game: Variant, rush: bool) -> impl Iterator<Item = &HighScore> {
        self.scores.iter().filter(move |entry| (entry.run.game, entry.run.rush) == (game, rush))
    }

    /// Adds a finished run to the high scores, if it had no help and is good enough.
    pub(crate) fn record_score(&mut self, entry: HighScore) {
        if entry.run.aided || entry.score == 0 {
            return;
        }
        if !self.scores.iter().any(|known| known.run == entry.run) {
            self.scores.push(entry);
        }
        self.scores.sort_by_key(|entry| Reverse(entry.score));
        let tables = Variant::ALL.into_iter().flat_map(|game| [(game, false), (game, true)]);
        self.scores = tables
            .flat_map(|(game, rush)| self.scores(game, rush).take(TABLE_LENGTH).cloned())
            .collect();
    }
}

/// Format 2 had this flag in place of the list of unlocked levels.
#[derive(Deserialize)]
struct Format2Flag {
    #[serde(default)]
    from_first_release: bool,
}

impl Stored for Progress {
    const FILE: &str = "progress.toml";

    fn parse(format: i64, bytes: &[u8]) -> Result<Self, LocalizedText> {
        let mut progress = from_toml::<Self>(bytes)?;
        if format <= 1 {
            // Format 1 knew of help only if it ended in a win.
            for record in progress.levels.values_mut() {
                record.helped = record.aided.is_some();
                record.unhelped = record.best.is_some() && !record.helped;
            }
        }
        if format <= 1 || (format == 2 && from_toml::<Format2Flag>(bytes)?.from_first_release) {
            progress.unlock_levels_of_format_1();
        }
        if format <= 2 {
            let worlds = worlds_open_in_format_2(|key| progress.record(key).is_won());
            progress.unlocked.extend(worlds);
        }
        Ok(progress)
    }

    fn merge(&mut self, on_disk: Self) {
        self.unlocked.extend(on_disk.unlocked);
        for (record_key, record) in on_disk.levels {
            self.improve(&record_key, record);
        }
        for entry in on_disk.scores {
            self.record_score(entry);
        }
    }
}

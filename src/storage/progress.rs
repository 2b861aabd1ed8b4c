//! Best counts and high scores.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::data_folder::from_toml;
use super::stored::Stored;
use super::unfinished::SavedRun;
use crate::arcade::Variant;
use crate::rules::Keypad;
use crate::words::Words;

/// How many scores are kept for each kind of game, and again for its Rush.
const TABLE_LENGTH: usize = 10;

/// The record keys of the levels in the first release, in which every level was open from the start.
const LEVELS_OF_FORMAT_1: [&str; 32] = [
    "campaign/first-steps",
    "campaign/two-birds",
    "campaign/behind-the-chip",
    "campaign/homeward",
    "campaign/ramming-speed",
    "campaign/bodyguard",
    "campaign/hold-it-there",
    "campaign/safe-harbour",
    "campaign/odd-one-out",
    "campaign/pin-header",
    "campaign/scrapyard",
    "campaign/roundabout",
    "campaign/hourglass",
    "campaign/rush-hour",
    "campaign/data-bus",
    "campaign/crossroads",
    "campaign/open-field",
    "campaign/switchback",
    "campaign/two-rooms",
    "campaign/lighthouse",
    "campaign/heat-sink",
    "campaign/traffic-light",
    "campaign/diamond",
    "campaign/solder-blobs",
    "campaign/coil",
    "campaign/memory-banks",
    "campaign/four-quarters",
    "campaign/heartbeat",
    "campaign/swarm",
    "campaign/staircase",
    "campaign/ball-grid",
    "campaign/motherboard",
];

/// What the player has achieved.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The record keys of the levels that are open even while their world is locked.
    unlocked: BTreeSet<String>,
    /// The records, by record key.
    levels: BTreeMap<String, Record>,
    scores: Vec<HighScore>,
}

/// The fewest turns in which a level was won. Wins with help count apart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    pub(crate) best: Option<u32>,
    pub(crate) aided: Option<u32>,
    /// The keys of `best`, or without one of `aided`. Format 1 kept none.
    pub(crate) moves: Option<String>,
    /// Whether help was ever used, in any attempt.
    pub(crate) helped: bool,
    /// Whether it was won before that.
    pub(crate) unhelped: bool,
}

static NO_RECORD: Record =
    Record { best: None, aided: None, moves: None, helped: false, unhelped: false };

impl Record {
    pub(crate) fn is_won(&self) -> bool {
        self.best.or(self.aided).is_some()
    }

    pub(crate) fn is_in_par(&self, par: Option<u32>) -> bool {
        self.best.zip(par).is_some_and(|(best, par)| best <= par)
    }

    fn improve(&mut self, new: Self) {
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HighScore {
    pub(crate) score: u32,
    pub(crate) waves: u32,
    /// As 2026-12-25.
    pub(crate) date: String,
    pub(crate) run: SavedRun,
}

impl Progress {
    /// Whether a level is open even while its world is locked.
    pub(crate) fn is_unlocked(&self, level: &str) -> bool {
        self.unlocked.contains(level)
    }

    /// Keeps open what a player of the first release could play.
    pub(super) fn unlock_levels_of_format_1(&mut self) {
        self.unlocked.extend(LEVELS_OF_FORMAT_1.map(String::from));
    }

    pub(crate) fn record(&self, level: &str) -> &Record {
        self.levels.get(level).unwrap_or(&NO_RECORD)
    }

    pub(crate) fn enter_win(&mut self, level: &str, moves: &[Keypad], aided: bool) {
        let (turns, helped) = (moves.len() as u32, aided || self.record(level).helped);
        let moves = Some(Keypad::digits(moves));
        self.improve(
            level,
            Record {
                best: (!aided).then_some(turns),
                aided: aided.then_some(turns),
                moves,
                helped,
                unhelped: !helped,
            },
        );
    }

    pub(crate) fn enter_help(&mut self, level: &str) {
        self.improve(level, Record { helped: true, ..Record::default() });
    }

    fn improve(&mut self, level: &str, new: Record) {
        self.levels.entry(level.to_owned()).or_default().improve(new);
    }

    /// Best first.
    pub(crate) fn scores(&self, game: Variant, rush: bool) -> impl Iterator<Item = &HighScore> {
        self.scores.iter().filter(move |entry| (entry.run.game, entry.run.rush) == (game, rush))
    }

    /// Enters a finished run, if it is unaided and good enough.
    pub(crate) fn enter_score(&mut self, entry: HighScore) {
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

    fn parse(format: i64, bytes: &[u8]) -> Result<Self, Words> {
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
        Ok(progress)
    }

    fn merge(&mut self, on_disk: Self) {
        self.unlocked.extend(on_disk.unlocked);
        for (level, record) in on_disk.levels {
            self.improve(&level, record);
        }
        for entry in on_disk.scores {
            self.enter_score(entry);
        }
    }
}

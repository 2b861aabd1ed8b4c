//! Best counts and high scores.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{SavedRun, Stored};

/// How many scores are kept for normal runs, and again for Rush.
const TABLE_LENGTH: usize = 10;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    levels: BTreeMap<String, Record>,
    scores: Vec<HighScore>,
}

/// The fewest turns in which a level was won. Wins with hints or autoplay count apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) best: Option<u32>,
    pub(crate) aided: Option<u32>,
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
    pub(crate) fn record(&self, level: &str) -> Record {
        self.levels.get(level).copied().unwrap_or_default()
    }

    pub(crate) fn enter_win(&mut self, level: &str, turns: u32, aided: bool) {
        self.improve(
            level,
            Record { best: (!aided).then_some(turns), aided: aided.then_some(turns) },
        );
    }

    fn improve(&mut self, level: &str, new: Record) {
        let fewer = |a: Option<u32>, b: Option<u32>| a.into_iter().chain(b).min();
        let old: &mut Record = self.levels.entry(level.to_owned()).or_default();
        *old = Record { best: fewer(old.best, new.best), aided: fewer(old.aided, new.aided) };
    }

    /// Best first.
    pub(crate) fn scores(&self, rush: bool) -> impl Iterator<Item = &HighScore> {
        self.scores.iter().filter(move |entry| entry.run.rush == rush)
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
        let table = |rush: bool| self.scores(rush).take(TABLE_LENGTH).cloned();
        self.scores = table(false).chain(table(true)).collect();
    }
}

impl Stored for Progress {
    const FILE: &str = "progress.toml";

    fn merge(&mut self, _: &Self, on_disk: Self) {
        for (level, record) in on_disk.levels {
            self.improve(&level, record);
        }
        for entry in on_disk.scores {
            self.enter_score(entry);
        }
    }
}

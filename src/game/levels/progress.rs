//! How far the player has come in the packs, and which levels that opens.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::pack::{Pack, PackLevel, Packs, Series};
use crate::storage::{LastPlayed, Progress, Record, Settings};

/// The packs together with the player's records.
#[derive(SystemParam)]
pub(crate) struct PackProgress<'w> {
    pub(crate) packs: Res<'w, Packs>,
    pub(crate) records: Res<'w, Progress>,
    last_played: Res<'w, LastPlayed>,
    settings: Res<'w, Settings>,
}

impl PackProgress<'_> {
    pub(crate) fn record(&self, level: &PackLevel) -> &Record {
        self.records.record(&level.record_key)
    }

    /// How many of these levels are won.
    pub(crate) fn wins<'a>(&self, levels: impl IntoIterator<Item = &'a PackLevel>) -> usize {
        levels.into_iter().filter(|level| self.record(level).is_won()).count()
    }

    /// How many of these levels are won without help in no more turns than their par. Each earns a
    /// star.
    pub(crate) fn stars<'a>(&self, levels: impl IntoIterator<Item = &'a PackLevel>) -> usize {
        levels.into_iter().filter(|level| self.record(level).is_in_par(level.level.par)).count()
    }

    /// How many more wins in the pack before it will open `pack`.
    ///
    /// It takes two wins for every three levels that are not optional. Optional levels count as
    /// wins too, so that no single level can stop a player.
    pub(crate) fn wins_missing(&self, pack: &Pack) -> usize {
        let has_lock = pack.unlock_key.as_ref().is_some_and(|key| !self.records.is_unlocked(key));
        match self.packs.before(pack) {
            Some(before) if has_lock && !self.settings.all_worlds_open => {
                let required = before.levels.iter().filter(|level| !level.is_optional).count();
                (2 * required).div_ceil(3).saturating_sub(self.wins(&before.levels))
            }
            _ => 0,
        }
    }

    /// Whether the player may choose this level.
    pub(crate) fn is_open(&self, level: &PackLevel) -> bool {
        self.record(level).is_won()
            || self.records.is_unlocked(&level.record_key)
            || self.packs.get(&level.pack).is_some_and(|pack| {
                self.wins_missing(pack) == 0 && self.stars_missing(pack, level) == 0
            })
    }

    /// How many more stars will open a side branch of `pack`.
    pub(crate) fn stars_missing(&self, pack: &Pack, level: &PackLevel) -> usize {
        if level.stars_needed == 0 || self.settings.all_worlds_open {
            return 0;
        }
        level.stars_needed.saturating_sub(self.stars(self.packs.levels(pack.series)))
    }

    /// Whether the pack's device runs, which it does once the last level of its main line is won.
    pub(crate) fn is_awake(&self, pack: &Pack) -> bool {
        pack.finale().is_some_and(|level| self.record(level).is_won())
    }

    /// Whether this is the level that was played last, and it was won then.
    pub(crate) fn was_just_won(&self, level: &PackLevel) -> bool {
        level.record_key == self.last_played.key && !self.last_played.is_unfinished_level
    }

    /// An optional level that is not won, between `level` and the next of the main line. An open one
    /// comes first.
    pub(crate) fn side_branch_after<'a>(
        &self,
        pack: &'a Pack,
        level: &PackLevel,
    ) -> Option<&'a PackLevel> {
        let later = pack.levels.iter().skip_while(|other| other.key != level.key).skip(1);
        later
            .take_while(|other| other.is_optional)
            .filter(|other| !self.record(other).is_won())
            .min_by_key(|other| !self.is_open(other))
    }

    /// The next level of the series that is open and not optional.
    pub(crate) fn next_after(&self, series: Series, level: &PackLevel) -> Option<&PackLevel> {
        let from_here =
            self.packs.levels(series).skip_while(|other| other.record_key != level.record_key);
        from_here.skip(1).find(|later| !later.is_optional && self.is_open(later))
    }

    /// Where the campaign goes on: an open level that is not won. The search starts at the level
    /// that was played last, and takes optional levels only when no other is left.
    pub(crate) fn next_unwon(&self) -> Option<&PackLevel> {
        let levels = || self.packs.levels(Series::Campaign);
        let last = levels().position(|level| level.record_key == self.last_played.key).unwrap_or(0);
        levels()
            .enumerate()
            .filter(|(_, level)| self.is_open(level) && !self.record(level).is_won())
            .min_by_key(|&(index, level)| (level.is_optional, index < last))
            .map(|(_, level)| level)
            .or(levels().next())
    }

    /// The level that the map starts on: the one that was left unfinished, or else the next to win.
    pub(crate) fn current_level(&self) -> Option<&PackLevel> {
        let is_last_played = |level: &&PackLevel| {
            self.last_played.is_unfinished_level && level.record_key == self.last_played.key
        };
        self.packs.levels(Series::Campaign).find(is_last_played).or_else(|| self.next_unwon())
    }
}

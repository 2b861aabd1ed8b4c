//! How far the player has come in the campaign, and what that opens.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::campaign::{Campaign, Stage};
use crate::storage::{Progress, Settings};

#[derive(SystemParam)]
pub(in crate::game) struct Standing<'w> {
    pub(in crate::game) campaign: Res<'w, Campaign>,
    pub(in crate::game) progress: Res<'w, Progress>,
    settings: Res<'w, Settings>,
}

impl Standing<'_> {
    pub(in crate::game) fn is_won(&self, stage: &Stage) -> bool {
        self.progress.record(&stage.key).is_won()
    }

    pub(in crate::game) fn wins(&self, stages: &[Stage]) -> usize {
        stages.iter().filter(|stage| self.is_won(stage)).count()
    }

    pub(in crate::game) fn stars(&self, stages: &[Stage]) -> usize {
        stages
            .iter()
            .filter(|stage| self.progress.record(&stage.key).is_in_par(stage.level.par))
            .count()
    }

    /// How many more wins in the world before it open `world`. It takes two for every three levels that
    /// are not optional, and any level counts, so that none can stop anyone.
    pub(in crate::game) fn wins_missing(&self, world: usize) -> usize {
        let Some(before) = world.checked_sub(1).filter(|_| !self.settings.all_worlds_open) else {
            return 0;
        };
        let stages = self.campaign.stages_of(before);
        let required = stages.iter().filter(|stage| !stage.is_optional).count();
        (2 * required).div_ceil(3).saturating_sub(self.wins(stages))
    }

    pub(in crate::game) fn is_open(&self, stage: &Stage) -> bool {
        self.wins_missing(stage.world) == 0
            || self.is_won(stage)
            || (stage.is_from_first_release && self.progress.from_first_release)
    }

    /// The next level after `index` that is open and not optional.
    pub(in crate::game) fn next_after(&self, index: usize) -> Option<usize> {
        (index + 1..self.campaign.len())
            .find(|&later| !self.campaign[later].is_optional && self.is_open(&self.campaign[later]))
    }

    /// Where to go on: an open level that is not won, from the one played `latest` on, optional ones last.
    pub(in crate::game) fn next_unwon(&self, latest: Option<&str>) -> usize {
        let from = latest.and_then(|key| self.campaign.index_of(key)).unwrap_or(0);
        let waiting = self
            .campaign
            .iter()
            .enumerate()
            .filter(|(_, stage)| self.is_open(stage) && !self.is_won(stage));
        waiting
            .min_by_key(|&(index, stage)| (stage.is_optional, index < from))
            .map_or(0, |(index, _)| index)
    }
}

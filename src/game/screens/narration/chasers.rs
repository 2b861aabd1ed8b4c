//! The clauses for where the crazy Arduinos have got to in a turn.

use bevy::prelude::*;

use super::places::offset;
use crate::localization::{LocalizedText, tr};
use crate::rules::{Cell, Incident, Kind, Report, Track};

/// So many of the crazy Arduinos that moved or got stuck are named: the nearest.
const MAX_CHASERS: usize = 3;
/// In a turn with more incidents than this, only those near the player are followed.
const CROWD_INCIDENTS: usize = 1000;
const CROWD_RADIUS: i16 = 16;

/// The cells of the crazy Arduinos that the player has been told are stuck.
#[derive(Resource, Default)]
pub(super) struct StuckChasers(Vec<Cell>);

impl StuckChasers {
    /// Those that are known once `report` has been told.
    pub(super) fn after(&self, report: &Report) -> Self {
        let Some(player) = player_after(report) else { return Self::default() };
        let (known, news): (Vec<_>, Vec<_>) =
            chasers(report, player).into_iter().partition(|track| self.knows(track));
        let told = known.into_iter().chain(news.into_iter().take(MAX_CHASERS));
        Self(told.filter(is_stuck).map(|track| track.start).collect())
    }

    fn knows(&self, track: &Track) -> bool {
        is_stuck(track) && self.0.contains(&track.start)
    }
}

/// One that moved is placed from the player. One that got stuck is placed by row and column, which
/// stay true while it is not mentioned again.
pub(super) fn chaser_clauses(report: &Report, stuck: &StuckChasers) -> Vec<LocalizedText> {
    let Some(player) = player_after(report) else { return Vec::new() };
    let mut tracks = chasers(report, player);
    tracks.retain(|track| !stuck.knows(track));
    let mut last_kind = None;
    let clause = |track: &Track| {
        let name = match track.kind {
            kind if last_kind.replace(kind) == Some(kind) => tr!("spoken-chaser-another"),
            Kind::Fast => tr!("spoken-chaser-fast"),
            _ => tr!("spoken-chaser-crazy"),
        };
        if is_stuck(track) {
            tr!("spoken-stuck", name, cell = track.start)
        } else {
            tr!("spoken-chaser", name, offset = offset(player, track.last_cell()))
        }
    };
    let has_more = is_crowd(report) || tracks.len() > MAX_CHASERS;
    let more = has_more.then(|| tr!("spoken-more-chasers").into());
    tracks.iter().take(MAX_CHASERS).map(clause).chain(more).collect()
}

/// The crazy Arduinos that chased and are still there, the nearest first.
fn chasers(report: &Report, player: Cell) -> Vec<Track> {
    let mut tracks =
        report.tracks(|cell| !is_crowd(report) || cell.steps_to(player) <= CROWD_RADIUS);
    tracks.retain(|track| track.end.is_none() && track.kind.properties().is_crazy);
    tracks.sort_by_key(|track| (track.last_cell().steps_to(player), track.last_cell()));
    tracks
}

fn is_crowd(report: &Report) -> bool {
    report.incidents.len() > CROWD_INCIDENTS
}

fn is_stuck(track: &Track) -> bool {
    track.last_cell() == track.start
}

fn player_after(report: &Report) -> Option<Cell> {
    report.other_incidents().find_map(|(_, incident)| match incident {
        Incident::Stepped { to, .. } | Incident::Teleported { to } => Some(to),
        _ => None,
    })
}

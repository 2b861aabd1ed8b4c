//! Tells a turn from its report, with the most urgent news first. The same words serve for a turn
//! that was played and for one that is previewed.

use std::collections::BTreeSet;

use super::destruction::{destruction_sentence, places_of_destruction};
use super::places::{offset, place};
use super::route::Trip;
use super::things::BoardThing;
use crate::localization::{LocalizedText, tr};
use crate::rules::{
    Cell, Goal, Incident, Level, Outcome, Phase, Report, RobotCommand, Track, TurnEvent,
};

/// So many places of destruction are named, and so many sleepers that woke.
const MAX_EVENTS: usize = 3;
/// So many of the crazy Arduinos that moved are named: the nearest.
const MAX_CHASERS: usize = 5;
/// In a turn with more incidents than this, only those near the player are followed.
const CROWD_INCIDENTS: usize = 1000;
const CROWD_RADIUS: i16 = 16;

/// A turn, and what its report does not say of the position after it.
pub(super) struct TurnStory<'a> {
    pub(super) report: &'a Report,
    pub(super) level: &'a Level,
    pub(super) crazies_left: usize,
    pub(super) trip: Option<Trip<'a>>,
    /// Whether the turn gave the robot another route.
    pub(super) is_rerouted: bool,
}

impl TurnStory<'_> {
    pub(super) fn sentences(&self) -> Vec<LocalizedText> {
        let report = self.report;
        if let Some(loss) = report.loss() {
            let culprit = report.culprits().iter().map(|track| track.start).min();
            let from = culprit.unwrap_or(loss.cell);
            return vec![match loss.outcome {
                Outcome::Wrecked => tr!("spoken-wrecked", cell = loss.cell, from),
                _ => tr!("spoken-caught", cell = loss.cell, from),
            }];
        }
        let mut sentences = events(report);
        if report.outcome == Outcome::Won {
            sentences.insert(0, tr!("spoken-won").into());
            return sentences;
        }
        if report.destroyed().next().is_some() {
            sentences.push(tr!("spoken-crazies-left", count = self.crazies_left));
        }
        if self.is_rerouted {
            sentences.extend(self.trip.map(|trip| tr!("spoken-new-route", route = trip.words())));
        }
        if let Some((player, has_moved)) = player_after(report) {
            sentences.push(if has_moved {
                tr!("spoken-thing", name = BoardThing::Player.name(), place = player)
            } else {
                tr!("spoken-stayed").into()
            });
            sentences.extend(chasers(report, player, self.trip.is_some()));
        }
        sentences.extend(self.robot());
        sentences
    }

    /// Where the robot is now and what it does next. A robot that rests is not mentioned.
    fn robot(&self) -> Option<LocalizedText> {
        let (from, command) =
            self.report.other_incidents().find_map(|(_, incident)| match incident {
                Incident::Drove { from, command } => Some((from, command)),
                _ => None,
            })?;
        let robot = command.apply(from);
        let name = BoardThing::Robot(robot.facing).name();
        let place = robot.cell;
        let next = self.trip.and_then(Trip::next_command);
        Some(match next {
            _ if command == RobotCommand::Wait && self.report.events.contains(TurnEvent::Block) => {
                tr!("spoken-robot-blocked", place)
            }
            None if command == RobotCommand::Wait => return None,
            _ if command != RobotCommand::Wait && self.level.shields(robot) => {
                tr!("spoken-robot-shielded", place)
            }
            Some(next) if !self.is_rerouted => tr!("spoken-robot-and-next", place, next),
            _ => tr!("spoken-thing", name, place),
        })
    }
}

/// The player's cell, and whether it is a new one.
fn player_after(report: &Report) -> Option<(Cell, bool)> {
    report.other_incidents().find_map(|(_, incident)| match incident {
        Incident::Stepped { from, to } => Some((to, from != to)),
        Incident::Teleported { to } => Some((to, true)),
        _ => None,
    })
}

/// What lasts of a turn: who was destroyed, pushed or woken, and what the buttons did.
pub(super) fn events(report: &Report) -> Vec<LocalizedText> {
    let places = places_of_destruction(report);
    let mut sentences = Vec::new();
    for (&cell, &destroyed_by) in places.iter().take(MAX_EVENTS) {
        let count = report.destroyed().filter(|(_, piece, _)| piece.cell == cell).count();
        sentences.push(destruction_sentence(destroyed_by, tr!("spoken-victims", count), cell));
    }
    if places.len() > MAX_EVENTS {
        sentences.push(tr!("spoken-more-places", count = places.len() - MAX_EVENTS));
    }
    for (_, piece, cell) in report.moves().filter(|&(phase, ..)| phase == Phase::Step) {
        sentences.push(tr!("spoken-pushed", name = BoardThing::Piece(piece.kind).name(), cell));
    }

    let mut woken = BTreeSet::new();
    // All the gates of a wire that move the same way are told as one.
    let mut switched = BTreeSet::new();
    let mut goal = None;
    for (_, incident) in report.other_incidents() {
        match incident {
            Incident::Woke(cell) => _ = woken.insert(cell),
            Incident::Switched { fixture, engaged, .. } => {
                switched.insert((fixture.is_gate(), u32::from(fixture.wire().number()), engaged));
            }
            Incident::GoalChanged(new) => goal = Some(new),
            _ => {}
        }
    }
    if woken.len() > MAX_EVENTS {
        sentences.push(tr!("spoken-many-woke", count = woken.len()));
    } else {
        sentences.extend(woken.into_iter().map(|cell| tr!("spoken-woke", cell)));
    }
    sentences.extend(switched.into_iter().map(|(is_gate, wire, engaged)| {
        match (is_gate, engaged) {
            (false, true) => tr!("spoken-button-pressed", wire),
            (false, false) => tr!("spoken-button-released", wire),
            (true, true) => tr!("spoken-gate-shut", wire),
            (true, false) => tr!("spoken-gate-opened", wire),
        }
    }));
    sentences.extend(goal.map(|goal| match goal {
        Goal::Dock => LocalizedText::from(tr!("spoken-sent-home")),
        Goal::Siding => tr!("spoken-called").into(),
    }));
    sentences
}

/// Where the crazy Arduinos that chased stand now, seen from the player. With a robot their rows and
/// columns are added, because its route is told in those.
fn chasers(report: &Report, player: Cell, has_robot: bool) -> Vec<LocalizedText> {
    let is_crowd = report.incidents.len() > CROWD_INCIDENTS;
    let mut tracks = report.tracks(|cell| !is_crowd || cell.steps_to(player) <= CROWD_RADIUS);
    tracks.retain(|track| track.end.is_none() && track.kind.properties().is_crazy);
    tracks.sort_by_key(|track| (track.last_cell().steps_to(player), track.last_cell()));
    let sentence = |track: &Track| {
        let name = BoardThing::Piece(track.kind).name();
        let cell = track.last_cell();
        let place = if has_robot { place(cell, player) } else { offset(player, cell) };
        if cell == track.start {
            tr!("spoken-stuck", name, place)
        } else {
            tr!("spoken-thing", name, place)
        }
    };
    let more = (is_crowd || tracks.len() > MAX_CHASERS).then(|| tr!("spoken-more-chasers").into());
    tracks.iter().take(MAX_CHASERS).map(sentence).chain(more).collect()
}

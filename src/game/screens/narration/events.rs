//! The clauses for what lasts of a turn: who was destroyed, pushed or woken, and what was switched.

use std::collections::BTreeSet;

use super::destruction::places_of_destruction;
use crate::localization::{LocalizedText, tr};
use crate::rules::{DestroyedBy, Incident, Kind, Phase, Report};

/// So many places of destruction are named.
const MAX_PLACES: usize = 3;

pub(super) fn event_clauses(report: &Report) -> Vec<LocalizedText> {
    let mut clauses = Vec::new();
    let mut woken = 0_usize;
    for (_, incident) in report.other_incidents() {
        match incident {
            Incident::Teleported { to } => clauses.push(tr!("spoken-teleported", cell = to)),
            Incident::Woke(_) => woken += 1,
            _ => {}
        }
    }
    clauses.extend(destruction_clauses(report));
    for (_, piece, _) in report.moves().filter(|&(phase, ..)| phase == Phase::Step) {
        clauses.push(match piece.kind {
            Kind::Wreck => tr!("spoken-pushed-wreck").into(),
            _ => tr!("spoken-pushed-crate").into(),
        });
    }
    // A sleeper chases in the turn in which it wakes, so its place is told with the chasers.
    clauses.extend((woken > 0).then(|| tr!("spoken-woke", count = woken)));
    clauses.extend(switch_clauses(report));
    clauses
}

fn destruction_clauses(report: &Report) -> Vec<LocalizedText> {
    let places = places_of_destruction(report);
    let named = places.iter().take(MAX_PLACES).map(|(&cell, destroyed_by)| {
        let count = report.destroyed().filter(|(_, piece, _)| piece.cell == cell).count();
        match destroyed_by {
            DestroyedBy::Collision => tr!("spoken-collided", count, cell),
            DestroyedBy::Ram => tr!("spoken-rammed", count, cell),
            DestroyedBy::Shield => tr!("spoken-hit-shield", count, cell),
            DestroyedBy::Wreck => tr!("spoken-hit-wreck", count, cell),
            DestroyedBy::Crush => tr!("spoken-crushed", count, cell),
            DestroyedBy::Gate => tr!("spoken-shut-in", count, cell),
        }
    });
    let more = (places.len() > MAX_PLACES).then(|| tr!("spoken-more-places").into());
    named.chain(more).collect()
}

/// All the gates of a wire that move the same way are told as one. A button is told only if none
/// of its gates moved.
fn switch_clauses(report: &Report) -> Vec<LocalizedText> {
    let switched: BTreeSet<_> = report
        .other_incidents()
        .filter_map(|(_, incident)| match incident {
            Incident::Switched { fixture, engaged, .. } => {
                Some((fixture.wire().number(), fixture.is_gate(), engaged))
            }
            _ => None,
        })
        .collect();
    let moved_a_gate = |wire| switched.iter().any(|&(other, is_gate, _)| is_gate && other == wire);
    let clause = |&(wire, is_gate, engaged): &(u8, bool, bool)| match (is_gate, engaged) {
        (true, true) => Some(tr!("spoken-gate-shut", wire)),
        (true, false) => Some(tr!("spoken-gate-opened", wire)),
        _ if moved_a_gate(wire) => None,
        (false, true) => Some(tr!("spoken-button-pressed", wire)),
        (false, false) => Some(tr!("spoken-button-released", wire)),
    };
    switched.iter().filter_map(clause).collect()
}

//! Says where crazy Arduinos were destroyed, and by what.

use std::collections::BTreeMap;

use crate::localization::{LocalizedText, ToLocalizedText, tr};
use crate::rules::{Cell, DestroyedBy, Report};

/// The cells on which somebody was destroyed in a turn.
pub(crate) fn places_of_destruction(report: &Report) -> BTreeMap<Cell, DestroyedBy> {
    report.destroyed().map(|(_, piece, destroyed_by)| (piece.cell, destroyed_by)).collect()
}

/// The sentence for one such cell. `who` names or counts those that were destroyed there.
pub(crate) fn destruction_sentence(
    destroyed_by: DestroyedBy,
    who: impl ToLocalizedText,
    cell: impl ToLocalizedText,
) -> LocalizedText {
    match destroyed_by {
        DestroyedBy::Collision => tr!("replay-turn-collided", who, cell),
        DestroyedBy::Ram => tr!("replay-turn-rammed", who, cell),
        DestroyedBy::Shield => tr!("replay-turn-hit-shield", who, cell),
        DestroyedBy::Wreck => tr!("replay-turn-hit-wreck", who, cell),
        DestroyedBy::Crush => tr!("replay-turn-crushed", who, cell),
        DestroyedBy::Gate => tr!("replay-turn-gate-shut", who, cell),
    }
}

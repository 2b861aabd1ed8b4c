//! The step that a push, a ram and a gate have in common.

use crate::rules::{Cell, DestroyedBy, Incident, Phase, PieceStore, Recorder};

/// Destroys every crazy Arduino on a cell for which `is_hit` is true.
#[inline(always)]
pub(super) fn destroy_crazies_on(
    is_hit: impl Fn(Cell) -> bool,
    phase: Phase,
    destroyed_by: DestroyedBy,
    pieces: &mut impl PieceStore,
    recorder: &mut impl Recorder,
) {
    pieces.select_crazies(&is_hit);
    // Most turns hit nobody, and looking is quicker than removing.
    if !pieces.selected_cells().any(&is_hit) {
        return;
    }
    pieces.remove_selected(|piece, _| {
        let is_destroyed = is_hit(piece.cell);
        if is_destroyed {
            recorder.record(phase, Incident::Destroyed { piece, destroyed_by });
        }
        is_destroyed
    });
}

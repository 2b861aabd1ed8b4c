//! The gates and the robot's goal follow their buttons.

use super::destroy::destroy_crazies_on;
use crate::rules::{
    Cell, DestroyedBy, Incident, Level, PartsState, Phase, PieceStore, Pose, Recorder,
};

/// Reads the buttons, moves the gates and sets the robot's goal for the next turn. A gate that
/// shuts on a crazy Arduino destroys it, and leaves no wreck.
#[inline(always)]
pub(crate) fn move_gates(
    level: &Level,
    parts: &mut PartsState,
    player: Option<Cell>,
    robot: Option<Pose>,
    pieces: &mut impl PieceStore,
    recorder: &mut impl Recorder,
) {
    let circuit = &level.circuit;
    if circuit.fixtures().is_empty() {
        return;
    }
    let old_goal = parts.goal(level.siding_wire());
    let mut has_gate_shut = false;
    let events = parts.switch_fixtures(circuit, player, robot, pieces, |cell, fixture, engaged| {
        recorder.record(Phase::Gates, Incident::Switched { cell, fixture, engaged });
        has_gate_shut |= engaged && fixture.is_gate();
    });
    recorder.note(events);
    let goal = parts.goal(level.siding_wire());
    if goal != old_goal {
        recorder.record(Phase::Gates, Incident::GoalChanged(goal));
    }
    if has_gate_shut {
        let is_shut = |cell| parts.is_shut_gate(circuit, cell);
        destroy_crazies_on(is_shut, Phase::Gates, DestroyedBy::Gate, pieces, recorder);
    }
}

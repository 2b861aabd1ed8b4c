//! Step 5 of a turn: the gates follow their buttons, and destroy the crazy Arduinos that they shut on.

use bevy::prelude::*;

use super::actors::{Closed, Crazy, GridPosition, PieceKind, Player, Robot, Wiring};
use super::schedule::TurnSystems;
use super::terrain::{LoadedLevel, Obstacles};
use super::turn::Journal;
use crate::rules::{Demise, Incident, Phase, Piece};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, move_gates.in_set(TurnSystems::Gates));
}

fn move_gates(
    level: Res<LoadedLevel>,
    occupants: Query<(&GridPosition, Has<Crazy>), Or<(With<PieceKind>, With<Player>, With<Robot>)>>,
    crazies: Query<(Entity, &PieceKind, &GridPosition), With<Crazy>>,
    mut fixtures: Query<(&Wiring, &GridPosition, &mut Closed)>,
    mut settled: Local<Vec<bool>>,
    mut obstacles: ResMut<Obstacles>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let circuit = &level.circuit;
    circuit.settle(occupants.iter().map(|(at, is_crazy)| (at.0, !is_crazy)), &mut settled);
    let mut have_moved = false;
    for (&Wiring(fixture), &GridPosition(cell), mut state) in &mut fixtures {
        let closed = circuit.index_of(cell).is_some_and(|index| settled[index]);
        if state.set_if_neq(Closed(closed)) {
            have_moved |= fixture.is_gate();
            journal.note(Phase::Gates, Incident::Switched { cell, fixture, closed });
        }
    }
    if have_moved {
        obstacles.have_moved = true;
        let shut: Vec<_> = circuit.shut(&settled).collect();
        for (entity, kind, at) in
            crazies.iter().filter(|(.., at)| shut.binary_search(&at.0).is_ok())
        {
            journal.destroy(
                &mut commands,
                entity,
                Piece::new(kind.0, at.0),
                Phase::Gates,
                Demise::Gate,
            );
        }
    }
}

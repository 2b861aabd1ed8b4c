//! The last step of a turn: the gates follow their buttons, and destroy what they shut on.

use bevy::prelude::*;

use super::actors::{Engaged, GridPosition, PieceKind, PlayerAndRobot};
use super::level::{LevelParts, LoadedLevel};
use super::piece_entities::PieceEntities;
use super::schedule::TurnSystems;
use super::turn::TurnRecorder;
use crate::rules::turn;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        move_gates.in_set(TurnSystems::Gates).in_set(TurnSystems::OnlyWithParts),
    );
}

fn move_gates(
    level: Res<LoadedLevel>,
    actors: PlayerAndRobot,
    mut parts: ResMut<LevelParts>,
    mut pieces: PieceEntities,
    mut fixtures: Query<(&GridPosition, &mut Engaged), Without<PieceKind>>,
    mut recorder: ResMut<TurnRecorder>,
) {
    let Some(parts) = &mut parts.0 else { return };
    turn::move_gates(&level, parts, actors.player(), actors.robot(), &mut pieces, &mut *recorder);
    for (position, mut engaged) in &mut fixtures {
        engaged.set_if_neq(Engaged(parts.is_engaged(&level.circuit, position.0)));
    }
}

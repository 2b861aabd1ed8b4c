//! Chase, the second step of a turn: sleepers wake, and the crazy Arduinos step towards the player.
//! The fast ones chase once more after the first collisions.

use bevy::prelude::*;

use super::actors::{GridPosition, IsPlayer};
use super::level::{LevelParts, LoadedLevel};
use super::piece_entities::PieceEntities;
use super::schedule::TurnSystems;
use super::turn::TurnRecorder;
use crate::rules::NoReport;
use crate::rules::turn::{self, Round};

pub(super) fn plugin(app: &mut App) {
    let first_round =
        (wake_sleepers.in_set(TurnSystems::OnlyWithParts), chase_player.with_input(Round::First));
    let second_round = chase_player.with_input(Round::Second);
    app.add_systems(FixedUpdate, first_round.chain_ignore_deferred().in_set(TurnSystems::Chase));
    app.add_systems(FixedUpdate, second_round.in_set(TurnSystems::ChaseAgain));
}

fn wake_sleepers(
    player: Single<&GridPosition, IsPlayer>,
    mut pieces: PieceEntities,
    mut recorder: ResMut<TurnRecorder>,
) {
    turn::wake_sleepers(player.0, &mut pieces, &mut *recorder);
}

fn chase_player(
    InMut(&mut round): InMut<Round>,
    player: Single<&GridPosition, IsPlayer>,
    level: Res<LoadedLevel>,
    parts: Res<LevelParts>,
    mut pieces: PieceEntities,
    mut recorder: ResMut<TurnRecorder>,
) {
    let parts = parts.0.as_ref();
    // Choosing the recorder here keeps a branch out of the loop over the crowd.
    match &mut recorder.0 {
        Some(report) => turn::chase(round, &level, parts, player.0, &mut pieces, report),
        None => turn::chase(round, &level, parts, player.0, &mut pieces, &mut NoReport),
    }
}

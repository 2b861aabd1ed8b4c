//! Step 2 of a turn: every crazy Arduino steps towards the player.

use bevy::prelude::*;

use super::actors::{Crazy, GridPosition, IN_TABLES, PieceKind, Player};
use super::schedule::TurnSystems;
use super::terrain::Terrain;
use super::turn::Journal;
use crate::rules::{Incident, Phase, chase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, chase_player.in_set(TurnSystems::Chase));
}

fn chase_player(
    terrain: Res<Terrain>,
    player: Single<&GridPosition, (With<Player>, Without<Crazy>)>,
    mut crazies: Query<(&PieceKind, &mut GridPosition), With<Crazy>>,
    mut journal: ResMut<Journal>,
) {
    // A table at a time, as a plain slice: with 100,000 of them that is several times faster.
    for (kinds, positions) in crazies.contiguous_iter_mut().expect(IN_TABLES) {
        let table = kinds.iter().zip(positions).map(|(kind, position)| (kind.0, &mut position.0));
        match &mut journal.0 {
            None => chase(&terrain, table, player.0, |_, _| {}),
            Some(report) => chase(&terrain, table, player.0, |piece, to| {
                report.note(Phase::Chase, Incident::Moved { piece, to });
            }),
        }
    }
}

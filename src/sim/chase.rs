//! Steps 2 and 4 of a turn: sleepers wake and all who are awake step towards the player; later the
//! fast ones step again.

use bevy::ecs::query::ArchetypeFilter;
use bevy::prelude::*;

use super::actors::{Asleep, Crazy, Fast, GridPosition, IN_TABLES, PieceKind, Player};
use super::schedule::TurnSystems;
use super::terrain::Passable;
use super::turn::Journal;
use crate::rules::{Incident, Phase, Piece, chase, wakes};

pub(super) fn plugin(app: &mut App) {
    let first =
        (wake_sleepers.in_set(TurnSystems::OnlyWithParts), chase_player::<Without<Asleep>, 0>);
    app.add_systems(
        FixedUpdate,
        (
            first.chain().in_set(TurnSystems::Chase),
            chase_player::<With<Fast>, 1>.in_set(TurnSystems::ChaseAgain),
        ),
    );
}

fn wake_sleepers(
    player: Single<&GridPosition, With<Player>>,
    mut sleepers: Query<(Entity, &mut PieceKind, &GridPosition), With<Asleep>>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    for (entity, mut kind, at) in &mut sleepers {
        if let Some(awake) = wakes(Piece::new(kind.0, at.0), player.0) {
            kind.0 = awake;
            commands.entity(entity).remove::<Asleep>();
            journal.note(Phase::Wake, Incident::Woke(at.0));
        }
    }
}

fn chase_player<Movers: ArchetypeFilter, const ROUND: usize>(
    passable: Res<Passable>,
    player: Single<&GridPosition, (With<Player>, Without<Crazy>)>,
    mut crazies: Query<(&PieceKind, &mut GridPosition), (With<Crazy>, Movers)>,
    mut journal: ResMut<Journal>,
) {
    // A table at a time, as a plain slice: with 100,000 of them that is several times faster.
    for (kinds, positions) in crazies.contiguous_iter_mut().expect(IN_TABLES) {
        let cells = positions.into_iter().map(|position| &mut position.0);
        match &mut journal.0 {
            None => chase(passable.board(), cells.map(|cell| ((), cell)), player.0, |_, _, _| {}),
            Some(report) => {
                chase(passable.board(), kinds.iter().zip(cells), player.0, |kind, from, to| {
                    report.note(
                        Phase::ROUNDS[ROUND].0,
                        Incident::Moved { piece: Piece::new(kind.0, from), to },
                    );
                })
            }
        }
    }
}

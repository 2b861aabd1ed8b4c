//! Step 3 of a turn: losses, then explosions, then wrecks.

use bevy::prelude::*;

use super::actors::{Actors, Crazy, GridPosition, IN_TABLES, PieceKind};
use super::schedule::TurnSystems;
use super::terrain::{Occupancy, WreckMap, WreckRule};
use super::turn::{Journal, Status};
use crate::rules::{Incident, Kind, Phase, Piece, Targets};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (check_for_loss, explode_crazies, leave_wrecks).chain().in_set(TurnSystems::Collide),
    );
}

fn targets(actors: &Actors) -> Option<Targets> {
    Some(Targets { player: actors.player()?, robot: actors.robot(), dock: actors.dock() })
}

fn check_for_loss(
    actors: Actors,
    crazies: Query<&GridPosition, With<Crazy>>,
    mut occupancy: ResMut<Occupancy>,
    mut status: ResMut<Status>,
    mut journal: ResMut<Journal>,
) {
    for table in crazies.contiguous_iter().expect(IN_TABLES) {
        occupancy.0.enter(table.iter().map(|position| position.0));
    }
    if let Some(loss) = targets(&actors).and_then(|targets| targets.loss(&occupancy.0)) {
        (status.outcome, status.scene) = (loss.outcome, Some(loss.scene));
        journal.note(Phase::Collide, Incident::Lost(loss));
    }
    occupancy.0.keep_collisions(crazies.iter().map(|position| position.0));
}

/// On a lost turn nothing explodes, so the board shows who did it.
fn explode_crazies(
    actors: Actors,
    crazies: Query<(Entity, &PieceKind, &GridPosition), With<Crazy>>,
    (rule, wrecks): (Res<WreckRule>, Res<WreckMap>),
    status: Res<Status>,
    occupancy: Res<Occupancy>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let Some(targets) = targets(&actors).filter(|_| !status.outcome.is_lost()) else { return };
    let (crowd, wrecks) = (&occupancy.0, rule.0.then_some(&wrecks.0));
    let demise_on =
        |cell| targets.demise(cell, crowd, wrecks.is_some_and(|wrecks| wrecks.contains(cell)));
    for (entities, kinds, positions) in crazies.contiguous_iter().expect(IN_TABLES) {
        let doomed = positions.iter().enumerate();
        for (index, demise) in doomed.filter_map(|(index, at)| Some((index, demise_on(at.0)?))) {
            commands.entity(entities[index]).despawn();
            let piece = Piece::new(kinds[index].0, positions[index].0);
            journal.note(Phase::Collide, Incident::Destroyed { piece, demise });
        }
    }
}

fn leave_wrecks(
    rule: Res<WreckRule>,
    status: Res<Status>,
    mut occupancy: ResMut<Occupancy>,
    mut wrecks: ResMut<WreckMap>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    occupancy.0.settle(|cell| {
        if rule.0 && !status.outcome.is_lost() && wrecks.insert(cell) {
            commands.spawn((PieceKind(Kind::Wreck), GridPosition(cell)));
            journal.note(Phase::Collide, Incident::WreckLeft(cell));
        }
    });
}

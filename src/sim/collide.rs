//! Step 3 of a turn, and again after the fast ones' second step: losses, then explosions and wrecks.

use bevy::prelude::*;

use super::actors::{Crazy, GridPosition, IN_TABLES, Leads, PieceKind};
use super::schedule::TurnSystems;
use super::terrain::{LoadedLevel, Obstacles, Occupancy};
use super::turn::{Journal, Status};
use crate::rules::{Incident, Kind, Phase, Piece, Targets};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (collide::<0>.in_set(TurnSystems::Collide), collide::<1>.in_set(TurnSystems::CollideAgain)),
    );
}

fn collide<const ROUND: usize>(
    leads: Leads,
    crazies: Query<(Entity, &PieceKind, &GridPosition), With<Crazy>>,
    level: Res<LoadedLevel>,
    (mut occupancy, mut obstacles): (ResMut<Occupancy>, ResMut<Obstacles>),
    (mut status, mut journal): (ResMut<Status>, ResMut<Journal>),
    mut commands: Commands,
) {
    let Some(player) = leads.player() else { return };
    let targets = Targets { player, robot: leads.robot(), dock: leads.dock() };
    let (phase, crowd) = (Phase::ROUNDS[ROUND].1, &mut occupancy.0);
    for (.., positions) in crazies.contiguous_iter().expect(IN_TABLES) {
        crowd.enter(positions.iter().map(|position| position.0));
    }
    let loss = targets.loss(crowd);
    crowd.keep_collisions(crazies.iter().map(|(.., position)| position.0));
    if let Some(loss) = loss {
        (status.outcome, status.scene) = (loss.outcome, Some(loss.scene));
        journal.note(phase, Incident::Lost(loss));
        // On a lost turn nothing explodes, so the board shows who did it.
        return crowd.settle(|_| {});
    }

    let wrecks = level.wreck_rule.then_some(&obstacles.cells);
    for (entities, kinds, positions) in crazies.contiguous_iter().expect(IN_TABLES) {
        let cells = positions.iter().map(|position| position.0);
        targets.find_doomed(cells, crowd, wrecks, |index, demise| {
            let piece = Piece::new(kinds[index].0, positions[index].0);
            journal.destroy(&mut commands, entities[index], piece, phase, demise);
        });
    }
    crowd.settle(|cell| {
        if level.wreck_rule && !obstacles.cells.contains(cell) {
            let wreck = commands.spawn((PieceKind(Kind::Wreck), GridPosition(cell))).id();
            obstacles.add(&level, wreck, Kind::Wreck, cell);
            journal.note(phase, Incident::WreckLeft(cell));
        }
    });
}

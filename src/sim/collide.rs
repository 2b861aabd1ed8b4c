//! Step 3 of a turn, and again after the fast ones' second step: losses, then explosions and wrecks.

use bevy::prelude::*;

use super::actors::{Crazy, GridPosition, IN_TABLES, Leads, PieceKind};
use super::schedule::TurnSystems;
use super::terrain::{LoadedLevel, Obstacles, Occupancy};
use super::turn::{Journal, Status};
use crate::rules::{Incident, Kind, Phase, Piece, Targets, may_meet_on};

/// So many are looked at together, a bit of a `u32` for each.
const RUN: usize = 32;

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
    mut suspects: Local<Vec<(Entity, Piece)>>,
    mut commands: Commands,
) {
    let Some(player) = leads.player() else { return };
    let targets = Targets { player, robot: leads.robot(), dock: leads.dock() };
    let (phase, crowd) = (Phase::ROUNDS[ROUND].1, &mut occupancy.0);
    let is_bare = !(level.has_parts
        || level.wreck_rule
        || level.board.has_walls()
        || targets.robot.is_some());
    let is_suspect = |at: &GridPosition| !is_bare | may_meet_on(at.0, player);
    suspects.clear();
    for (entities, kinds, positions) in crazies.contiguous_iter().expect(IN_TABLES) {
        // With a fixed length and no branch, a run is vectorised.
        let (runs, rest) = positions.as_chunks::<RUN>();
        let bits_of = |run: &[GridPosition]| {
            (0..)
                .zip(run)
                .fold(0_u32, |bits, (index, at)| bits | u32::from(is_suspect(at)) << index)
        };
        for (run, mut bits) in
            runs.iter().map(|run| bits_of(run)).chain([bits_of(rest)]).enumerate()
        {
            while bits != 0 {
                let index = run * RUN + bits.trailing_zeros() as usize;
                suspects.push((entities[index], Piece::new(kinds[index].0, positions[index].0)));
                bits &= bits - 1;
            }
        }
    }
    let cells = || suspects.iter().map(|(_, piece)| piece.cell);
    crowd.enter(cells());
    let loss = targets.loss(crowd);
    crowd.keep_collisions(cells());
    if let Some(loss) = loss {
        (status.outcome, status.scene) = (loss.outcome, Some(loss.scene));
        journal.note(phase, Incident::Lost(loss));
        // On a lost turn nothing explodes, so the board shows who did it.
        return crowd.settle(|_| {});
    }

    let wrecks = level.wreck_rule.then_some(&obstacles.cells);
    for &(entity, piece) in &*suspects {
        if let Some(demise) = targets.demise(
            piece.cell,
            crowd,
            wrecks.is_some_and(|wrecks| wrecks.contains(piece.cell)),
        ) {
            journal.destroy(&mut commands, entity, piece, phase, demise);
        }
    }
    crowd.settle(|cell| {
        if level.wreck_rule && !obstacles.cells.contains(cell) {
            let wreck = commands.spawn((PieceKind(Kind::Wreck), GridPosition(cell))).id();
            obstacles.add(&level, wreck, Kind::Wreck, cell);
            journal.note(phase, Incident::WreckLeft(cell));
        }
    });
}

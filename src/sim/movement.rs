//! Step 1 of a turn: the player moves, then the robot, which rams what is in its way.

use bevy::prelude::*;

use super::actors::{Crazy, GridPosition, Heading, PieceKind, Player, Robot};
use super::pathfinder::Pathfinder;
use super::schedule::TurnSystems;
use super::terrain::Terrain;
use super::turn::{Journal, Order, Status, Turn};
use crate::rules::{Demise, Incident, Phase, Piece, Pose};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, (move_player, drive_robot).chain().in_set(TurnSystems::Move));
}

fn move_player(
    turn: Res<Turn>,
    mut player: Single<&mut GridPosition, With<Player>>,
    mut journal: ResMut<Journal>,
) {
    let Some(to) = turn.destination else { return };
    let from = std::mem::replace(&mut player.0, to);
    let incident = match turn.order {
        Some(Order::Teleport(_)) => Incident::Teleported { to },
        _ => Incident::Stepped { from, to },
    };
    journal.note(Phase::Step, incident);
}

fn drive_robot(
    turn: Res<Turn>,
    terrain: Res<Terrain>,
    pathfinder: Res<Pathfinder>,
    robot: Single<(&mut GridPosition, &mut Heading), With<Robot>>,
    player: Query<&GridPosition, (With<Player>, Without<Robot>)>,
    crazies: Query<(Entity, &PieceKind, &GridPosition), (With<Crazy>, Without<Robot>)>,
    mut status: ResMut<Status>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let (mut position, mut heading) = robot.into_inner();
    let from = Pose::new(position.0, heading.0);
    let command = match turn.order {
        Some(Order::Drive(command)) => command,
        _ => pathfinder.command(&terrain, from, player.single().ok().map(|player| player.0)),
    };
    status.command = Some(command);
    journal.note(Phase::Drive, Incident::Drove { from, command });
    Pose { cell: position.0, facing: heading.0 } = command.apply(from);

    let Some(swath) = command.swath(from) else { return };
    for (entity, kind, position) in crazies.iter().filter(|(.., at)| swath.contains(at.0)) {
        commands.entity(entity).despawn();
        let piece = Piece::new(kind.0, position.0);
        journal.note(Phase::Drive, Incident::Destroyed { piece, demise: Demise::Rammed });
    }
}

//! Step 1 of a turn: the player moves and pushes, then the robot drives and rams.

use bevy::prelude::*;

use super::actors::{Crazy, GridPosition, Heading, PieceKind, Player, Robot};
use super::pathfinder::Pathfinder;
use super::schedule::TurnSystems;
use super::terrain::Obstacles;
use super::turn::{Journal, Order, Status, Turn};
use crate::rules::{Demise, Incident, Phase, Piece, Pose, Step};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            (move_player, push.in_set(TurnSystems::OnlyWithParts))
                .chain()
                .in_set(TurnSystems::Step),
            drive_robot.in_set(TurnSystems::Drive),
        ),
    );
}

fn move_player(
    turn: Res<Turn>,
    mut player: Single<&mut GridPosition, With<Player>>,
    mut journal: ResMut<Journal>,
) {
    let Some(Step { to, .. }) = turn.step else { return };
    let from = std::mem::replace(&mut player.0, to);
    let incident = match turn.order {
        Some(Order::Teleport(_)) => Incident::Teleported { to },
        _ => Incident::Stepped { from, to },
    };
    journal.note(Phase::Step, incident);
}

fn push(
    turn: Res<Turn>,
    mut obstacles: ResMut<Obstacles>,
    mut positions: Query<&mut GridPosition, Without<Crazy>>,
    crazies: Query<(Entity, &PieceKind, &GridPosition), With<Crazy>>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) -> Result {
    let Some((piece, to)) = turn.step.and_then(|step| step.push) else { return Ok(()) };
    let pushed = obstacles.loose.remove(&piece.cell).ok_or("a piece that is pushed is loose")?;
    positions.get_mut(pushed.0)?.0 = to;
    obstacles.loose.insert(to, pushed);
    obstacles.cells.remove(piece.cell);
    obstacles.cells.insert(to);
    obstacles.have_moved |= piece.kind.traits().blocks;
    journal.note(Phase::Step, Incident::Moved { piece, to });
    for (entity, kind, _) in crazies.iter().filter(|(.., at)| at.0 == to) {
        journal.destroy(
            &mut commands,
            entity,
            Piece::new(kind.0, to),
            Phase::Step,
            Demise::Crushed,
        );
    }
    Ok(())
}

fn drive_robot(
    turn: Res<Turn>,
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
        _ => pathfinder.command(from, player.single().ok().map(|player| player.0)),
    };
    status.command = Some(command);
    journal.note(Phase::Drive, Incident::Drove { from, command });
    Pose { cell: position.0, facing: heading.0 } = command.apply(from);

    let Some(swath) = command.swath(from) else { return };
    for (entity, kind, at) in crazies.iter().filter(|(.., at)| swath.contains(at.0)) {
        journal.destroy(
            &mut commands,
            entity,
            Piece::new(kind.0, at.0),
            Phase::Drive,
            Demise::Rammed,
        );
    }
}

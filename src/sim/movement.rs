//! Step 1 of a turn: the player moves, then the robot, which rams what is in its way.

use bevy::prelude::*;

use super::turn::Turn;
use super::{
    Crazy, Destroyed, GridPosition, Heading, Order, Pathfinder, Player, Robot, Status, Terrain,
    TurnSystems,
};
use crate::rules::{Cell, Command, Demise, Pose};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (move_player, choose_command, ram_crazies, drive_robot).chain().in_set(TurnSystems::Move),
    );
}

fn move_player(turn: Res<Turn>, mut player: Single<&mut GridPosition, With<Player>>) {
    if let Some(destination) = turn.destination {
        player.0 = destination;
    }
}

fn choose_command(
    turn: Res<Turn>,
    terrain: Res<Terrain>,
    pathfinder: Res<Pathfinder>,
    robot: Single<(&GridPosition, &Heading), With<Robot>>,
    player: Option<Single<&GridPosition, With<Player>>>,
    mut status: ResMut<Status>,
) {
    let (position, heading) = *robot;
    let player: Option<Cell> = player.map(|position| position.0);
    status.command = Some(match turn.order {
        Some(Order::Drive(command)) => command,
        _ => pathfinder.command(&terrain, Pose::new(position.0, heading.0), player),
    });
}

fn ram_crazies(
    status: Res<Status>,
    robot: Single<(&GridPosition, &Heading), With<Robot>>,
    crazies: Query<(Entity, &GridPosition), With<Crazy>>,
    mut commands: Commands,
    mut destroyed: MessageWriter<Destroyed>,
) {
    let (position, heading) = *robot;
    let from = Pose::new(position.0, heading.0);
    let command: Command = status.command.unwrap_or(Command::Wait);
    for (entity, &GridPosition(cell)) in &crazies {
        if command.crosses(from, cell) {
            commands.entity(entity).despawn();
            destroyed.write(Destroyed { entity, cell, demise: Demise::Rammed });
        }
    }
}

fn drive_robot(status: Res<Status>, robot: Single<(&mut GridPosition, &mut Heading), With<Robot>>) {
    let (mut position, mut heading) = robot.into_inner();
    let command: Command = status.command.unwrap_or(Command::Wait);
    Pose { cell: position.0, facing: heading.0 } = command.apply(Pose::new(position.0, heading.0));
}

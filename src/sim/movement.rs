//! The first phase of a turn, `TurnSystems::Move`. The player steps and may push a piece, and then
//! the robot drives and may ram one.

use bevy::prelude::*;

use super::actors::{GridPosition, Heading, IsPlayer, IsRobot};
use super::level::LevelParts;
use super::pathfinder::Pathfinder;
use super::piece_entities::PieceEntities;
use super::schedule::TurnSystems;
use super::turn::{CurrentTurn, GameStatus, Order, TurnRecorder};
use crate::rules::turn::{self, DrivePlan};
use crate::rules::{Pose, Recorder};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, move_player.in_set(TurnSystems::Step));
    app.add_systems(FixedUpdate, drive_robot.in_set(TurnSystems::Drive));
}

fn move_player(
    mut player: Single<&mut GridPosition, IsPlayer>,
    current: Res<CurrentTurn>,
    mut parts: ResMut<LevelParts>,
    mut pieces: PieceEntities,
    mut recorder: ResMut<TurnRecorder>,
) {
    // `admit_order` has checked the player's order, and worked out the step that it asks for.
    if let Some(step) = current.step {
        turn::move_player(step, parts.0.as_mut(), &mut player.0, &mut pieces, &mut *recorder);
    }
}

fn drive_robot(
    robot: Single<(&mut GridPosition, &mut Heading), IsRobot>,
    player: Query<&GridPosition, IsPlayer>,
    current: Res<CurrentTurn>,
    pathfinder: Res<Pathfinder>,
    mut pieces: PieceEntities,
    mut status: ResMut<GameStatus>,
    mut recorder: ResMut<TurnRecorder>,
) {
    let (mut position, mut heading) = robot.into_inner();
    let mut pose = Pose::new(position.0, heading.0);
    // In a race the player drives the robot. Otherwise it takes a command that starts a shortest route.
    let plan = match current.order {
        Some(Order::Drive(command)) => DrivePlan::only(command),
        _ => pathfinder.plan(pose, recorder.keeps_events()),
    };
    let player = player.iter().next().map(|position| position.0);
    let command_run = turn::drive_robot(plan, player, &mut pose, &mut pieces, &mut *recorder);
    status.command = Some(command_run);
    position.0 = pose.cell;
    heading.0 = pose.facing;
}

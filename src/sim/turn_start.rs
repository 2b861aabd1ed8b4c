//! The start of a turn: the next order is accepted or refused.

use bevy::prelude::*;

use super::actors::PlayerAndRobot;
use super::level::{LevelParts, LoadedLevel};
use super::pathfinder::Pathfinder;
use super::piece_entities::ObstacleIndex;
use super::schedule::TurnSystems;
use super::turn::{CurrentTurn, GameStatus, NextOrder, Order, OrderRefused};
use crate::rules::turn::{self, PlayerStep};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, admit_order.in_set(TurnSystems::Admit));
}

fn admit_order(
    mut next: ResMut<NextOrder>,
    mut current: ResMut<CurrentTurn>,
    status: Res<GameStatus>,
    level: Res<LoadedLevel>,
    parts: Res<LevelParts>,
    pathfinder: Res<Pathfinder>,
    actors: PlayerAndRobot,
    obstacles: Res<ObstacleIndex>,
    mut refusals: MessageWriter<OrderRefused>,
) {
    *current = CurrentTurn::default();
    // The order waits until the robot knows its way.
    if pathfinder.is_searching() {
        return;
    }
    let Some(order) = next.0.take() else { return };
    // A list of moves runs on after a win, as problem 8972 requires, but never after a loss.
    if status.outcome.is_lost() {
        return;
    }
    let step = match (order, actors.player(), actors.robot()) {
        (Order::Step(key), Some(player), robot) => {
            let obstacle_on = |cell| obstacles.kind_on(cell);
            turn::plan_step(key, &level, parts.0.as_ref(), player, robot, obstacle_on).map(Some)
        }
        (Order::Teleport(to), ..) => Ok(Some(PlayerStep::Teleport { to })),
        (Order::Drive(command), _, Some(robot)) => {
            turn::check_command(command, &level.board, robot).map(|()| None)
        }
        _ => Ok(None),
    };
    match step {
        Ok(step) => *current = CurrentTurn { order: Some(order), step },
        Err(refusal) => {
            refusals.write(OrderRefused(refusal));
        }
    }
}

//! The start and the end of a turn.

use bevy::prelude::*;

use super::actors::{Actors, Leads};
use super::pathfinder::Pathfinder;
use super::schedule::TurnSystems;
use super::terrain::{LoadedLevel, Obstacles, Passable};
use super::turn::{Journal, NextOrder, Order, Refused, Status, Turn, TurnPlayed};
use crate::rules::{Barrier, Outcome, Refusal, Report, Step, is_won, player_step};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (admit_order.in_set(TurnSystems::Admit), end_turn.in_set(TurnSystems::Conclude)),
    );
}

fn admit_order(
    mut next: ResMut<NextOrder>,
    mut turn: ResMut<Turn>,
    status: Res<Status>,
    (level, obstacles, passable): (Res<LoadedLevel>, Res<Obstacles>, Res<Passable>),
    pathfinder: Res<Pathfinder>,
    leads: Leads,
    mut refusals: MessageWriter<Refused>,
) {
    *turn = Turn::default();
    if pathfinder.is_searching() {
        return;
    }
    // A move list runs on after a win, as problem 8972 requires, but never after a loss.
    let Some(order) = next.0.take().filter(|_| !status.outcome.is_lost()) else {
        return;
    };
    let terrain = &level.board;
    let step = match (order, leads.player(), leads.robot()) {
        (Order::Step(key), Some(player), robot) => {
            let barrier_on = |cell| match obstacles.kind_on(cell) {
                _ if robot.is_some_and(|robot| robot.cell == cell) => Some(Barrier::Robot),
                Some(kind) => Some(Barrier::Piece(kind)),
                None => (!passable.board().is_floor(cell)).then_some(Barrier::Gate),
            };
            player_step(&level, player, key, barrier_on).map(Some)
        }
        (Order::Teleport(cell), ..) => Ok(Some(Step { to: cell, push: None })),
        (Order::Drive(command), _, Some(robot)) if !command.fits(terrain, robot) => {
            let is_wall = |cell| terrain.contains(cell) && !terrain.is_floor(cell);
            Err(if command.path(robot).any(is_wall) { Refusal::Wall } else { Refusal::Edge })
        }
        _ => Ok(None),
    };
    match step {
        Ok(step) => *turn = Turn { order: Some(order), step },
        Err(refusal) => _ = refusals.write(Refused(refusal)),
    }
}

fn end_turn(
    mut status: ResMut<Status>,
    mut journal: ResMut<Journal>,
    actors: Actors,
    mut played: MessageWriter<TurnPlayed>,
) {
    status.turn += 1;
    if !status.outcome.is_lost() {
        let won = is_won(actors.crazies_left() > 0, actors.robot(), actors.dock());
        status.outcome = if won { Outcome::Won } else { Outcome::Playing };
    }
    if let Some(report) = journal.0.as_mut().map(std::mem::take) {
        played.write(TurnPlayed(Report { outcome: status.outcome, ..report }));
    }
}

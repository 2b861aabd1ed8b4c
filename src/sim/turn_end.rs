//! The end of a turn: it is counted, the win is checked and the report is sent.

use bevy::prelude::*;

use super::actors::{Crazy, PlayerAndRobot};
use super::level::LoadedLevel;
use super::schedule::TurnSystems;
use super::turn::{GameStatus, TurnPlayed, TurnRecorder};
use crate::rules::{Report, turn};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, end_turn.in_set(TurnSystems::End));
}

fn end_turn(
    level: Res<LoadedLevel>,
    actors: PlayerAndRobot,
    crazies: Query<(), With<Crazy>>,
    mut status: ResMut<GameStatus>,
    mut recorder: ResMut<TurnRecorder>,
    mut played: MessageWriter<TurnPlayed>,
) {
    status.turn += 1;
    if !status.outcome.is_lost() {
        status.outcome = turn::check_win(&level, actors.robot(), crazies.iter().len());
    }
    if let Some(report) = recorder.0.as_mut().map(std::mem::take) {
        played.write(TurnPlayed(Report { outcome: status.outcome, ..report }));
    }
}

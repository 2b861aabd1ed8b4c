//! Collide, the third step of a turn: the game is lost, or crazy Arduinos explode and leave wrecks.
//! It runs once more after the second step of the fast ones.

use bevy::prelude::*;

use super::actors::PlayerAndRobot;
use super::level::{LevelParts, LoadedLevel};
use super::piece_entities::PieceEntities;
use super::schedule::TurnSystems;
use super::turn::{GameStatus, TurnRecorder};
use crate::rules::turn::{self, Round};
use crate::rules::{Board, CollisionGrid};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Collisions(CollisionGrid::new(&Board::open(1, 1))));
    app.add_systems(
        FixedUpdate,
        (
            collide.with_input(Round::First).in_set(TurnSystems::Collide),
            collide.with_input(Round::Second).in_set(TurnSystems::CollideAgain),
        ),
    );
}

/// The working memory of [`collide`], of the board's size. It is empty between two rounds.
#[derive(Resource)]
pub(super) struct Collisions(pub(super) CollisionGrid);

fn collide(
    InMut(&mut round): InMut<Round>,
    actors: PlayerAndRobot,
    level: Res<LoadedLevel>,
    parts: Res<LevelParts>,
    mut collisions: ResMut<Collisions>,
    mut pieces: PieceEntities,
    mut status: ResMut<GameStatus>,
    mut recorder: ResMut<TurnRecorder>,
) {
    let Some(player) = actors.player() else { return };
    let loss = turn::collide(
        round,
        &level,
        parts.0.as_ref(),
        player,
        actors.robot(),
        &mut collisions.0,
        &mut pieces,
        &mut *recorder,
    );
    if let Some(loss) = loss {
        status.outcome = loss.outcome;
        status.lost_at = Some(loss.cell);
    }
}

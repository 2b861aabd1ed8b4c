//! Step 2 of a turn: every crazy Arduino steps towards the player.

use bevy::prelude::*;

use super::{Crazy, GridPosition, Player, Terrain, TurnSystems};
use crate::rules::{Board, Cell, chase_step};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, chase_player.in_set(TurnSystems::Chase));
}

/// No step depends on another crazy Arduino, so the order of the query cannot matter.
fn chase_player(
    terrain: Res<Terrain>,
    player: Single<&GridPosition, (With<Player>, Without<Crazy>)>,
    mut crazies: Query<&mut GridPosition, With<Crazy>>,
) {
    let (board, target): (&Board, Cell) = (&terrain, player.0);
    crazies.iter_mut().for_each(|mut position| position.0 = chase_step(board, position.0, target));
}

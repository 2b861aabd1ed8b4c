//! Step 2 of a turn: every crazy Arduino steps towards the player.

use bevy::prelude::*;

use super::actors::IN_TABLES;
use super::{Crazy, GridPosition, Player, Terrain, TurnSystems};
use crate::rules::chase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, chase_player.in_set(TurnSystems::Chase));
}

fn chase_player(
    terrain: Res<Terrain>,
    player: Single<&GridPosition, (With<Player>, Without<Crazy>)>,
    mut crazies: Query<&mut GridPosition, With<Crazy>>,
) {
    // A table at a time, as a plain slice: with 100,000 of them that is several times faster.
    for table in crazies.contiguous_iter_mut().expect(IN_TABLES) {
        chase(&terrain, table.into_iter().map(|position| &mut position.0), player.0);
    }
}

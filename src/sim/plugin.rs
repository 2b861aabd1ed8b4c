//! The plugin that adds the whole simulation to an app.

use bevy::prelude::*;

use super::{
    chase, collide, gates, history, level, movement, pathfinder, piece_entities, schedule, turn,
    turn_end, turn_start,
};

/// Adds the resources of the game, and the systems of a turn in `FixedUpdate`.
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        level::plugin,
        piece_entities::plugin,
        turn::plugin,
        pathfinder::plugin,
        turn_start::plugin,
        movement::plugin,
        chase::plugin,
        collide::plugin,
        gates::plugin,
        turn_end::plugin,
        history::plugin,
    ));
}

//! Puts the simulation together.

use bevy::prelude::*;

use super::{
    chase, collide, gates, history, movement, pathfinder, referee, schedule, terrain, turn,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        terrain::plugin,
        turn::plugin,
        pathfinder::plugin,
        referee::plugin,
        movement::plugin,
        chase::plugin,
        collide::plugin,
        gates::plugin,
        history::plugin,
    ));
}

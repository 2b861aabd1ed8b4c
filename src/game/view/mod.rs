//! The board as pictures. It reads components and reports, and never writes a `GridPosition`.

mod actors;
mod beat;
mod board;
mod effects;
mod framing;
mod halos;
mod looks;
mod marks;
mod overlays;
mod route;
mod search;
mod sounds;
mod space;

use bevy::prelude::*;

pub(super) use beat::Beat;
pub(super) use framing::Framing;
pub(super) use looks::{MOST_SPRITES, look_of};
pub(super) use marks::{Depth, Mark, Marks};
pub(super) use overlays::{Overlays, SearchView, ViewSystems};
pub(super) use route::RobotRoute;
pub(super) use space::{angle, centre};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        overlays::plugin,
        framing::plugin,
        board::plugin,
        search::plugin,
        beat::plugin,
        actors::plugin,
        halos::plugin,
        effects::plugin,
        sounds::plugin,
        route::plugin,
        marks::plugin,
    ));
}

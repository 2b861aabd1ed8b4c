//! The board as pictures. It reads components and reports, and never writes a `GridPosition`.

mod actors;
mod baking;
mod beat;
mod board;
mod circuit;
mod coverage;
mod effects;
mod framing;
mod glow;
mod halos;
mod looks;
mod marks;
mod overlays;
mod ripple;
mod route;
mod search;
mod sleepers;
mod sounds;
mod space;

use bevy::prelude::*;

pub(super) use beat::Beat;
pub(super) use circuit::gate_angle;
pub(super) use framing::Framing;
pub(super) use looks::{MOST_SPRITES, look_of, wire_look};
pub(super) use marks::{Depth, Mark, Marks};
pub(super) use overlays::{Overlays, SearchView, ViewSystems};
pub(super) use route::{RobotRoute, bubble, centred_on};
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
        ripple::plugin,
        circuit::plugin,
        sleepers::plugin,
        marks::plugin,
    ));
    app.add_plugins((glow::plugin, baking::plugin));
}

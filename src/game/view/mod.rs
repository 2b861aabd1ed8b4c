//! Draws the board and plays its sounds. It reads the simulation's components and the reports of
//! its turns, and never changes the game.

mod actors;
mod board;
mod bubble;
mod bubble_placing;
mod cell_labels;
mod circuit;
mod coverage;
mod effects;
mod faces;
mod glow;
mod halos;
mod looks;
mod minimap;
mod options;
mod overlays;
mod reroute;
mod route;
mod route_drawing;
mod search;
mod search_layer;
mod siding;
mod sleepers;
mod sounds;
mod space;
mod turn_animation;
mod turn_timing;
mod viewport;

use bevy::prelude::*;

pub(crate) use board::{BoardMaterial, BoardSystems};
pub(crate) use bubble::{BUBBLE_STRIP_HEIGHT, Bubble, Speech};
pub(crate) use cell_labels::{centred_on, speech_bubble};
pub(crate) use circuit::gate_angle;
pub(crate) use looks::{MAX_SPRITES, piece_look, wire_look};
pub(crate) use options::{SearchView, ViewOptions, ViewSystems};
pub(crate) use overlays::{Depth, Overlay, Overlays};
pub(crate) use route::{AbandonedRoute, RobotRoute};
pub(crate) use search_layer::SearchLayerSystems;
pub(crate) use siding::lit_lamp;
pub(crate) use sleepers::SLEEP_COLOUR;
pub(crate) use space::{centre, facing_angle};
pub(crate) use turn_animation::{TurnAnimation, TurnPlayback, turn_is_shown};
pub(crate) use viewport::{BoardViewport, READABLE_CELL_SIZE};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        options::plugin,
        viewport::plugin,
        board::plugin,
        (search::plugin, search_layer::plugin),
        turn_animation::plugin,
        actors::plugin,
        halos::plugin,
        effects::plugin,
        sounds::plugin,
        (route::plugin, route_drawing::plugin),
        (reroute::plugin, faces::plugin, bubble::plugin),
        (circuit::plugin, siding::plugin),
        sleepers::plugin,
        (glow::plugin, minimap::plugin),
        overlays::plugin,
    ));
}

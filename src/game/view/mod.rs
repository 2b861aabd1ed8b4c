//! The board as pictures. It reads components and messages, and never writes a `GridPosition`.
//!
//! A cell is one unit of the world wide, with the board's top left corner at the origin.

mod actors;
mod board;
mod effects;
mod framing;
mod marks;
mod route;
mod search;

use bevy::prelude::*;

use super::GameSystems;
use crate::rules::{Cell, Facing};
pub(super) use actors::{Beat, MOST_SPRITES};
pub(super) use framing::Framing;
pub(super) use marks::{Depth, Mark, Marks};
pub(super) use route::RobotRoute;
pub(super) use search::SearchView;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlays>();
    app.add_systems(Update, reset_overlays.in_set(GameSystems::Observe));
    app.add_plugins((
        framing::plugin,
        board::plugin,
        search::plugin,
        actors::plugin,
        effects::plugin,
        route::plugin,
        marks::plugin,
    ));
}

/// What the screen wants on the board this frame, besides the actors. It is set in
/// [`GameSystems::React`].
#[derive(Resource, Default)]
pub(super) struct Overlays {
    pub(super) route: bool,
    pub(super) search: Option<SearchView>,
    /// The board is scenery: it fills the window and makes no sound.
    pub(super) backdrop: bool,
    /// A large board is shown whole, instead of the part around the actor.
    pub(super) overview: bool,
    /// The view follows this cell instead of an actor.
    pub(super) cursor: Option<Cell>,
}

fn reset_overlays(mut overlays: ResMut<Overlays>) {
    *overlays = Overlays::default();
}

pub(super) fn centre(cell: Cell) -> Vec2 {
    Vec2::new(f32::from(cell.col) + 0.5, -f32::from(cell.row) - 0.5)
}

/// The rotation of a sprite that is drawn facing north.
pub(super) fn angle(facing: Facing) -> f32 {
    -std::f32::consts::FRAC_PI_2 * facing as u8 as f32
}

//! A cell is one unit of the world wide, with the board's top left corner at the origin.

use bevy::prelude::*;

use crate::rules::{Cell, Facing};

pub(crate) fn centre(cell: Cell) -> Vec2 {
    Vec2::new(f32::from(cell.col) + 0.5, -f32::from(cell.row) - 0.5)
}

/// The rotation of a sprite that is drawn facing north.
pub(crate) fn angle(facing: Facing) -> f32 {
    -std::f32::consts::FRAC_PI_2 * facing as u8 as f32
}

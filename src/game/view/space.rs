//! Where cells are in the world. A cell is one unit wide, and the board's top left corner is the
//! origin.

use bevy::prelude::*;

use crate::rules::{Cell, Facing};

pub(crate) fn centre(cell: Cell) -> Vec2 {
    Vec2::new(f32::from(cell.col) + 0.5, -f32::from(cell.row) - 0.5)
}

/// The rotation that turns a sprite, which is drawn facing north, to `facing`.
pub(crate) fn facing_angle(facing: Facing) -> f32 {
    -std::f32::consts::FRAC_PI_2 * facing as u8 as f32
}

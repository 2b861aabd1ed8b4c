//! What the mouse and a gamepad point at.

use bevy::prelude::*;

use crate::rules::{Cell, Keypad};

/// The step that a gamepad points at.
#[derive(Resource, Default, PartialEq)]
pub(in crate::game) struct Aim(pub(in crate::game) Option<Keypad>);

#[derive(Resource, Default)]
pub(in crate::game) struct Mouse {
    /// In logical pixels. `None` until it moves: a pointer that only rests here points at nothing.
    pub(in crate::game) position: Option<Vec2>,
    /// The cell under it, unless a widget or a menu is in front of that.
    pub(in crate::game) cell: Option<Cell>,
    /// The move of the screen's keypad under it.
    pub(in crate::game) key: Option<Keypad>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Touch {
    Press,
    Drag,
    Release,
}

/// The left button on the board. A drag reports every cell on its way.
#[derive(Event, Clone, Copy, Debug)]
pub(in crate::game) struct BoardTouched {
    pub(in crate::game) cell: Cell,
    pub(in crate::game) touch: Touch,
}

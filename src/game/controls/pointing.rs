//! What the mouse and a gamepad point at.

use bevy::prelude::*;

use crate::rules::{Cell, Keypad};

/// The step that a gamepad points at.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct GamepadAim(pub(crate) Option<Keypad>);

#[derive(Resource, Default)]
pub(crate) struct MousePointer {
    /// In logical pixels. `None` until it moves: a pointer that only rests here points at nothing.
    pub(crate) position: Option<Vec2>,
    /// The cell under it, unless a widget or a menu is in front of that.
    pub(crate) cell: Option<Cell>,
    /// The widget under it.
    pub(crate) widget: Option<Entity>,
    /// The move of the screen's keypad under it.
    pub(crate) key: Option<Keypad>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TouchPhase {
    Press,
    Drag,
    Release,
}

/// The left button on the board. A drag reports every cell on its way.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct BoardTouched {
    pub(crate) cell: Cell,
    pub(crate) touch: TouchPhase,
}

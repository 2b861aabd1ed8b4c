//! What the mouse, a gamepad and the look mode point at.

use bevy::prelude::*;

use crate::rules::{Cell, Keypad};

/// The step that a gamepad points at.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct GamepadAim(pub(crate) Option<Keypad>);

/// The cell that the look mode is on, while that mode is on. The move keys then move it.
#[derive(Resource, Default)]
pub(crate) struct LookCursor(pub(crate) Option<Cell>);

/// Where the mouse pointer is, and what lies under it.
#[derive(Resource, Default)]
pub(crate) struct MousePointer {
    /// Its position in logical pixels. It is `None` until the mouse moves, so that a pointer which
    /// happens to rest over the window highlights nothing.
    pub(crate) position: Option<Vec2>,
    /// The cell under it, unless a widget or a menu is in front of that.
    pub(crate) cell: Option<Cell>,
    /// The widget under it.
    pub(crate) widget: Option<Entity>,
    /// The move of the on-screen keypad's button under it.
    pub(crate) key: Option<Keypad>,
}

/// The stage of a click or a drag on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PointerPhase {
    Press,
    Drag,
    Release,
}

/// The left mouse button was pressed, dragged or released on the board. A drag reports every cell
/// on its way.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct BoardTouched {
    pub(crate) cell: Cell,
    pub(crate) touch: PointerPhase,
}

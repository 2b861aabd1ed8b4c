//! The mouse: on a widget, on a cell, or moving the view.

use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::game::menus::Menus;
use crate::game::ui::{self, Handler, Hotspots};
use crate::game::view::Framing;
use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Touch {
    Press,
    Drag,
    Release,
}

/// The left button on the board. A drag reports every cell on its way.
#[derive(Event, Clone, Copy, Debug)]
pub(in crate::game) struct BoardPointer {
    pub(in crate::game) cell: Cell,
    pub(in crate::game) touch: Touch,
}

/// What a button that is down has hold of.
#[derive(Clone)]
enum Grab {
    Board(Cell),
    Slider(Rect, Handler<f32>),
    View,
}

#[derive(Resource, Default)]
pub(in crate::game) struct Pointer {
    /// In logical pixels.
    pub(in crate::game) position: Option<Vec2>,
    grab: Option<Grab>,
}

impl Pointer {
    /// The cell under the pointer, unless a widget or a menu is in front of it.
    pub(in crate::game) fn cell(
        &self,
        framing: &Framing,
        hotspots: &Hotspots,
        menus: &Menus,
    ) -> Option<Cell> {
        framing.cell_at(
            self.position.filter(|&at| !menus.covers_board() && hotspots.at(at).is_none())?,
        )
    }
}

fn cell_under(world: &World) -> Option<Cell> {
    world.resource::<Pointer>().cell(world.resource(), world.resource(), world.resource())
}

pub(super) fn route(world: &mut World, event: &WindowEvent) {
    match event {
        WindowEvent::CursorMoved(moved) => move_to(world, moved.position),
        WindowEvent::CursorLeft(_) => world.resource_mut::<Pointer>().position = None,
        WindowEvent::MouseButtonInput(MouseButtonInput { state, .. }) if !state.is_pressed() => {
            let_go(world)
        }
        WindowEvent::MouseButtonInput(MouseButtonInput { button: MouseButton::Left, .. }) => {
            click(world)
        }
        WindowEvent::MouseButtonInput(_) => world.resource_mut::<Pointer>().grab = Some(Grab::View),
        WindowEvent::MouseWheel(wheel) if !world.resource::<Menus>().covers_board() => {
            let notches: f32 =
                if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / 60.0 };
            let around: Option<Vec2> = world.resource::<Pointer>().position;
            world.resource_mut::<Framing>().zoom(notches, around);
        }
        _ => {}
    }
}

fn click(world: &mut World) {
    let Some(at) = world.resource::<Pointer>().position else { return };
    if let Some((rect, slide)) = world.resource::<Hotspots>().slider_at(at) {
        world.resource_mut::<Pointer>().grab = Some(Grab::Slider(rect, slide));
        move_to(world, at);
    } else if let Some(cell) = cell_under(world) {
        world.resource_mut::<Pointer>().grab = Some(Grab::Board(cell));
        world.trigger(BoardPointer { cell, touch: Touch::Press });
    } else {
        ui::press_at(world, at);
    }
}

fn move_to(world: &mut World, at: Vec2) {
    let before: Vec2 = world.resource_mut::<Pointer>().position.replace(at).unwrap_or(at);
    match world.resource::<Pointer>().grab.clone() {
        None => ui::focus_at(world, at),
        Some(Grab::View) => world.resource_mut::<Framing>().pan(at - before),
        Some(Grab::Slider(rect, slide)) => {
            slide(world, ((at.x - rect.min.x) / rect.width()).clamp(0.0, 1.0))
        }
        Some(Grab::Board(from)) => {
            let Some(to) = cell_under(world) else { return };
            world.resource_mut::<Pointer>().grab = Some(Grab::Board(to));
            let steps: i16 = from.steps_to(to);
            for step in 1..=steps {
                let part =
                    |gap: i16| (f32::from(gap) * f32::from(step) / f32::from(steps)).round() as i16;
                let cell: Cell = from.offset(part(to.row - from.row), part(to.col - from.col));
                world.trigger(BoardPointer { cell, touch: Touch::Drag });
            }
        }
    }
}

pub(super) fn let_go(world: &mut World) {
    if let Some(Grab::Board(cell)) = world.resource_mut::<Pointer>().grab.take() {
        world.trigger(BoardPointer { cell, touch: Touch::Release });
    }
}

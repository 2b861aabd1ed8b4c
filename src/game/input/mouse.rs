//! The mouse: on a widget, on a cell, or moving the view.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::queue::Input;
use crate::game::base::GameSystems;
use crate::game::controls::{BoardTouched, Mouse, Touch};
use crate::game::ui::{Focus, Handler, Hotspots, Menus};
use crate::game::view::{Framing, ViewSystems};
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grab>().add_observer(route);
    app.add_systems(Update, look_under.in_set(GameSystems::Animate).after(ViewSystems::Frame));
}

/// What a button that is down has hold of.
#[derive(Resource, Default)]
enum Grab {
    #[default]
    Nothing,
    Board(Cell),
    Slider(Rect, Handler<f32>),
    View,
}

/// All that can lie under the mouse.
#[derive(SystemParam)]
struct Surface<'w> {
    framing: ResMut<'w, Framing>,
    hotspots: Res<'w, Hotspots>,
    menus: Res<'w, Menus>,
}

impl Surface<'_> {
    /// The cell at a point, unless a widget or a menu is in front of it.
    fn cell_at(&self, at: Vec2) -> Option<Cell> {
        let is_covered = self.menus.covers_board() || self.hotspots.at(at).is_some();
        self.framing.cell_at(at).filter(|_| !is_covered)
    }
}

fn look_under(mut mouse: ResMut<Mouse>, surface: Surface) {
    mouse.cell = mouse.position.and_then(|at| surface.cell_at(at));
    mouse.key = mouse.position.and_then(|at| surface.hotspots.move_at(at));
}

fn route(
    input: On<Input>,
    mut mouse: ResMut<Mouse>,
    mut grab: ResMut<Grab>,
    mut surface: Surface,
    mut commands: Commands,
) {
    let event = match &*input {
        Input::Window(event) => event,
        Input::FocusLost => return let_go(&mut grab, &mut commands),
        _ => return,
    };
    match *event {
        WindowEvent::CursorMoved(CursorMoved { position, .. }) => {
            let before = mouse.position.replace(position).unwrap_or(position);
            drag(&mut grab, (before, position), &mut surface, &mut commands);
        }
        WindowEvent::CursorLeft(_) => mouse.position = None,
        WindowEvent::MouseButtonInput(MouseButtonInput { button, state, .. }) => {
            match (state.is_pressed(), button, mouse.position) {
                (false, ..) => let_go(&mut grab, &mut commands),
                (_, MouseButton::Left, Some(at)) => {
                    click(&mut grab, at, &mut surface, &mut commands)
                }
                (_, MouseButton::Left, None) => {}
                _ => *grab = Grab::View,
            }
        }
        WindowEvent::MouseWheel(wheel) if !surface.menus.covers_board() => {
            let notches =
                if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / 60.0 };
            surface.framing.zoom(notches, mouse.position);
        }
        _ => {}
    }
}

fn click(grab: &mut Grab, at: Vec2, surface: &mut Surface, commands: &mut Commands) {
    if let Some((rect, slide)) = surface.hotspots.slider_at(at) {
        *grab = Grab::Slider(rect, slide);
        drag(grab, (at, at), surface, commands);
    } else if let Some(cell) = surface.cell_at(at) {
        *grab = Grab::Board(cell);
        commands.trigger(BoardTouched { cell, touch: Touch::Press });
    } else {
        commands.trigger(Focus::Click(at));
    }
}

fn drag(
    grab: &mut Grab,
    (before, at): (Vec2, Vec2),
    surface: &mut Surface,
    commands: &mut Commands,
) {
    match grab {
        Grab::Nothing => commands.trigger(Focus::Point(at)),
        Grab::View => surface.framing.pan(at - before),
        Grab::Slider(rect, slide) => {
            slide(((at.x - rect.min.x) / rect.width()).clamp(0.0, 1.0)).trigger(commands);
        }
        Grab::Board(last) => {
            let Some(to) = surface.cell_at(at) else { return };
            for cell in line(std::mem::replace(last, to), to) {
                commands.trigger(BoardTouched { cell, touch: Touch::Drag });
            }
        }
    }
}

/// The cells after `from` on the straight way to `to`.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.steps_to(to);
    (1..=steps).map(move |step| {
        let part = |gap: i16| (f32::from(gap) * f32::from(step) / f32::from(steps)).round() as i16;
        from.offset(part(to.row - from.row), part(to.col - from.col))
    })
}

fn let_go(grab: &mut Grab, commands: &mut Commands) {
    if let Grab::Board(cell) = std::mem::take(grab) {
        commands.trigger(BoardTouched { cell, touch: Touch::Release });
    }
}

//! The mouse: on a widget, on a cell, or moving the view.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit};
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};

use super::queue::Input;
use crate::game::base::{GameSystems, Screen};
use crate::game::controls::{BoardTouched, Mouse, Touch};
use crate::game::ui::{Focus, Handler, Hotspots, Menus};
use crate::game::view::{Framing, ViewSystems};
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grab>().init_resource::<Hand>().add_observer(route);
    app.add_systems(Update, look_under.in_set(GameSystems::Animate).after(ViewSystems::Frame));
}

/// What a button that is down has hold of.
#[derive(Resource, Default)]
enum Grab {
    #[default]
    Nothing,
    /// The last cell, which may be off the board.
    Board(Cell),
    Slider(Rect, Handler<f32>),
    View,
}

/// Seconds after the window gets the focus in which a click is taken for the one that gave it.
const FOCUS_CLICK: f64 = 0.15;

#[derive(Resource, Default)]
struct Hand {
    /// Where the system last said that the pointer is. It says so of a resting one too.
    reported: Option<Vec2>,
    /// The button that has hold of something. The others wait until it lets go.
    button: Option<MouseButton>,
    focused_at: Option<f64>,
}

/// All that can lie under the mouse.
#[derive(SystemParam)]
struct Surface<'w> {
    framing: ResMut<'w, Framing>,
    hotspots: Res<'w, Hotspots>,
    menus: Res<'w, Menus>,
}

impl Surface<'_> {
    /// Whether a widget or a menu is in front of the board at a point.
    fn is_covered(&self, at: Vec2) -> bool {
        self.menus.covers_board() || self.hotspots.at(at).is_some()
    }

    fn cell_at(&self, at: Vec2) -> Option<Cell> {
        self.framing.cell_at(at).filter(|_| !self.is_covered(at))
    }
}

fn look_under(mut mouse: ResMut<Mouse>, surface: Surface) {
    mouse.cell = mouse.position.and_then(|at| surface.cell_at(at));
    mouse.key = mouse.position.and_then(|at| surface.hotspots.move_at(at));
}

fn route(
    input: On<Input>,
    (mut mouse, mut hand, mut grab): (ResMut<Mouse>, ResMut<Hand>, ResMut<Grab>),
    mut surface: Surface,
    (time, screen): (Res<Time<Real>>, Res<State<Screen>>),
    mut commands: Commands,
) {
    let now = time.elapsed_secs_f64();
    let event = match &*input {
        Input::Window(event) => event,
        Input::FocusLost => {
            hand.button = None;
            return let_go(&mut grab, &mut commands);
        }
        Input::PadAimed(_) | Input::PadDown(_) => return mouse.position = None,
        Input::PadUp(_) => return,
    };
    match *event {
        WindowEvent::CursorMoved(CursorMoved { position, .. }) => {
            if let Some(before) =
                hand.reported.replace(position).filter(|&before| before != position)
            {
                mouse.position = Some(position);
                drag(&mut grab, (before, position), &mut surface, &mut commands);
            }
        }
        // A drag goes on outside the window.
        WindowEvent::CursorLeft(_) if hand.button.is_some() => mouse.position = None,
        WindowEvent::CursorLeft(_) => (mouse.position, hand.reported) = (None, None),
        // The player has gone over to the keys. Where they only step a timeline, its tooltip stays.
        WindowEvent::KeyboardInput(ref key) if key.state.is_pressed() => {
            hand.focused_at = None;
            mouse.position.take_if(|_| *screen != Screen::Watch);
        }
        WindowEvent::WindowFocused(WindowFocused { focused: true, .. }) => {
            hand.focused_at = Some(now)
        }
        WindowEvent::MouseButtonInput(MouseButtonInput { button, state, .. }) => {
            if !state.is_pressed() {
                if hand.button.take_if(|held| *held == button).is_some() {
                    let_go(&mut grab, &mut commands);
                }
                return;
            }
            let gave_focus = hand.focused_at.take().is_some_and(|at| now - at < FOCUS_CLICK);
            let is_free = hand.button.is_none_or(|held| held == button);
            let Some(at) = hand.reported.filter(|_| is_free && !gave_focus) else { return };
            let_go(&mut grab, &mut commands);
            hand.button = Some(button);
            match button {
                MouseButton::Left => click(&mut grab, at, **screen, &mut surface, &mut commands),
                _ => *grab = Grab::View,
            }
        }
        WindowEvent::MouseWheel(wheel) if !surface.menus.covers_board() => {
            let notches =
                if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / 60.0 };
            surface.framing.zoom(notches, hand.reported);
        }
        _ => {}
    }
}

fn click(
    grab: &mut Grab,
    at: Vec2,
    screen: Screen,
    surface: &mut Surface,
    commands: &mut Commands,
) {
    // In Arcade a click only gives a direction.
    let beside_the_board = (screen == Screen::Arcade && !surface.is_covered(at))
        .then(|| surface.framing.cell_under(at));
    if let Some((rect, slide)) = surface.hotspots.slider_at(at) {
        *grab = Grab::Slider(rect, slide);
        drag(grab, (at, at), surface, commands);
    } else if let Some(cell) = surface.cell_at(at).or(beside_the_board) {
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
            let to = surface.framing.cell_under(at);
            for cell in line(std::mem::replace(last, to), to) {
                if surface.framing.shows(cell) && !surface.menus.covers_board() {
                    commands.trigger(BoardTouched { cell, touch: Touch::Drag });
                }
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

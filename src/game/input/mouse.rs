//! The mouse: on a widget, on a cell, or moving the view.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit};
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};

use super::queue::DeviceInput;
use crate::game::controls::{BoardTouched, MousePointer, TouchPhase};
use crate::game::frame::{GameSystems, PerScreen, Screen};
use crate::game::ui::{Handler, Hotspot, Hotspots, MenuStack, WidgetDrag, WidgetInput};
use crate::game::view::{BoardViewport, ViewSystems};
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Drag>().init_resource::<PointerState>().add_observer(route);
    app.add_systems(
        Update,
        look_under.in_set(GameSystems::Animate).after(ViewSystems::StartEffects),
    );
}

/// What a button that is down has hold of.
#[derive(Resource, Default)]
enum Drag {
    #[default]
    Nothing,
    /// The last cell, which may be off the board.
    Board(Cell),
    /// A slider or a text field, with its place in the window.
    Widget(Rect, Handler<WidgetDrag>),
    View,
}

/// Seconds after the window gets the focus in which a click is taken for the one that gave it.
const FOCUS_CLICK: f64 = 0.15;

#[derive(Resource, Default)]
struct PointerState {
    /// Where the system last said that the pointer is. It says so of a resting one too.
    reported: Option<Vec2>,
    /// The button that has hold of something. The others wait until it lets go.
    button: Option<MouseButton>,
    focused_at: Option<f64>,
    /// It is forgotten when the pointer moves away from it.
    last_click: Option<Click>,
}

/// A second click counts as part of a double click within this many seconds and logical pixels.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_DISTANCE: f32 = 4.0;

/// A press of the left button.
#[derive(Clone, Copy)]
struct Click {
    time: f64,
    position: Vec2,
    /// The widget that it hit, or `None` for the board.
    widget: Option<Entity>,
}

impl Click {
    /// Whether this completes a double click whose `first` half put something else under the
    /// pointer, such as the next row of a list. The player did not mean to click on that.
    fn is_stray_after(self, first: Self) -> bool {
        self.time - first.time < DOUBLE_CLICK_SECONDS && self.widget != first.widget
    }
}

/// All that can lie under the mouse.
#[derive(SystemParam)]
struct Surface<'w> {
    viewport: ResMut<'w, BoardViewport>,
    hotspots: Res<'w, Hotspots>,
    menus: Res<'w, MenuStack>,
}

impl Surface<'_> {
    /// Whether a widget or a menu is in front of the board at a point.
    fn is_covered(&self, at: Vec2) -> bool {
        self.menus.covers_board() || self.hotspots.at(at).is_some()
    }

    fn cell_at(&self, at: Vec2) -> Option<Cell> {
        self.viewport.cell_at(at).filter(|_| !self.is_covered(at))
    }
}

fn look_under(mut mouse: ResMut<MousePointer>, surface: Surface) {
    mouse.cell = mouse.position.and_then(|at| surface.cell_at(at));
    let hotspot = mouse.position.and_then(|at| surface.hotspots.at(at));
    mouse.widget = hotspot.map(|spot| spot.entity);
    mouse.key = hotspot.and_then(Hotspot::previewed_move);
}

fn route(
    input: On<DeviceInput>,
    mut mouse: ResMut<MousePointer>,
    mut pointer: ResMut<PointerState>,
    mut grab: ResMut<Drag>,
    mut surface: Surface,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let now = time.elapsed_secs_f64();
    let event = match &*input {
        DeviceInput::Window(event) => event,
        DeviceInput::FocusLost => {
            pointer.button = None;
            return let_go(&mut grab, &mut commands);
        }
        DeviceInput::PadAimed(_) | DeviceInput::PadDown(_) => return mouse.position = None,
        DeviceInput::PadUp(_) => return,
    };
    match *event {
        WindowEvent::CursorMoved(CursorMoved { position, .. }) => {
            if let Some(before) =
                pointer.reported.replace(position).filter(|&before| before != position)
            {
                mouse.position = Some(position);
                pointer
                    .last_click
                    .take_if(|click| click.position.distance(position) >= DOUBLE_CLICK_DISTANCE);
                drag(&mut grab, (before, position), &mut surface, &mut commands);
            }
        }
        // A drag goes on outside the window.
        WindowEvent::CursorLeft(_) if pointer.button.is_some() => mouse.position = None,
        WindowEvent::CursorLeft(_) => (mouse.position, pointer.reported) = (None, None),
        // The player has gone over to the keys. Where they only step a timeline, its tooltip stays.
        WindowEvent::KeyboardInput(ref key) if key.state.is_pressed() => {
            pointer.focused_at = None;
            mouse.position.take_if(|_| *screen != Screen::Watch);
        }
        WindowEvent::WindowFocused(WindowFocused { focused: true, .. }) => {
            pointer.focused_at = Some(now)
        }
        WindowEvent::MouseButtonInput(MouseButtonInput { button, state, .. }) => {
            if !state.is_pressed() {
                if pointer.button.take_if(|held| *held == button).is_some() {
                    let_go(&mut grab, &mut commands);
                }
                return;
            }
            let gave_focus = pointer.focused_at.take().is_some_and(|at| now - at < FOCUS_CLICK);
            let is_free = pointer.button.is_none_or(|held| held == button);
            let Some(at) = pointer.reported.filter(|_| is_free && !gave_focus) else { return };
            let_go(&mut grab, &mut commands);
            pointer.button = Some(button);
            if button != MouseButton::Left {
                *grab = Drag::View;
                return;
            }
            let this = Click {
                time: now,
                position: at,
                widget: surface.hotspots.at(at).map(|spot| spot.entity),
            };
            if !pointer.last_click.is_some_and(|first| this.is_stray_after(first)) {
                pointer.last_click = Some(this);
                click(&mut grab, at, **screen, &mut surface, &mut commands);
            }
        }
        WindowEvent::MouseWheel(wheel) if !surface.menus.covers_board() => {
            let notches =
                if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / 60.0 };
            surface.viewport.zoom(notches, pointer.reported);
        }
        _ => {}
    }
}

fn click(
    grab: &mut Drag,
    at: Vec2,
    screen: Screen,
    surface: &mut Surface,
    commands: &mut Commands,
) {
    // In Arcade a click only gives a direction.
    let beside_the_board = (screen == Screen::Arcade && !surface.is_covered(at))
        .then(|| surface.viewport.cell_under(at));
    if let Some(spot) = surface.hotspots.at(at)
        && let Some(handler) = spot.drag_handler()
    {
        let drag = WidgetDrag {
            offset: at - spot.rect.min,
            widget_size: spot.rect.size(),
            is_start: true,
        };
        handler(drag).trigger(commands);
        *grab = Drag::Widget(spot.rect, handler);
    } else if let Some(cell) = surface.cell_at(at).or(beside_the_board) {
        *grab = Drag::Board(cell);
        commands.trigger(BoardTouched { cell, touch: TouchPhase::Press });
    } else {
        commands.trigger(WidgetInput::Click(at));
    }
}

fn drag(
    grab: &mut Drag,
    (before, at): (Vec2, Vec2),
    surface: &mut Surface,
    commands: &mut Commands,
) {
    match grab {
        Drag::Nothing => commands.trigger(WidgetInput::Hover(at)),
        Drag::View => surface.viewport.pan(at - before),
        Drag::Widget(rect, handler) => {
            handler(WidgetDrag {
                offset: at - rect.min,
                widget_size: rect.size(),
                is_start: false,
            })
            .trigger(commands);
        }
        Drag::Board(last) => {
            let to = surface.viewport.cell_under(at);
            for cell in line(std::mem::replace(last, to), to) {
                if surface.viewport.shows(cell) && !surface.menus.covers_board() {
                    commands.trigger(BoardTouched { cell, touch: TouchPhase::Drag });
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

fn let_go(grab: &mut Drag, commands: &mut Commands) {
    if let Drag::Board(cell) = std::mem::take(grab) {
        commands.trigger(BoardTouched { cell, touch: TouchPhase::Release });
    }
}

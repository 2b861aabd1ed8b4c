//! The mouse: on a widget, on a cell, or moving the view.

use bevy::ecs::system::SystemParam;
use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit};
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};

use super::queue::DeviceInput;
use crate::game::controls::{BoardTouched, MousePointer, PointerPhase};
use crate::game::frame::{GameSystems, PerScreen, Screen};
use crate::game::ui::{Handler, Hotspot, Hotspots, MenuStack, WidgetDrag, WidgetInput};
use crate::game::view::{BoardViewport, ViewSystems};
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<MouseDrag>()
        .init_resource::<MouseState>()
        .add_observer(route_mouse_input);
    app.add_systems(
        Update,
        find_what_is_under_pointer.in_set(GameSystems::Animate).after(ViewSystems::StartEffects),
    );
}

/// What is being dragged while a mouse button is down.
#[derive(Resource, Default)]
enum MouseDrag {
    #[default]
    Nothing,
    /// A stroke across the board. It holds the last cell reached, which may be off the board.
    Board(Cell),
    /// A slider or a text field, with its place in the window.
    Widget(Rect, Handler<WidgetDrag>),
    /// The view, which pans.
    View,
}

/// A click this soon after the window gets the focus is the click that gave it, and is ignored.
const FOCUS_CLICK_SECONDS: f64 = 0.15;

/// How many pixels of scrolling on a touchpad count as one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 60.0;

/// What is remembered from one mouse event to the next.
#[derive(Resource, Default)]
struct MouseState {
    /// Where the system last reported the pointer. It also reports one that has not moved.
    reported: Option<Vec2>,
    /// The button that is dragging. Other buttons are ignored until it is released.
    button: Option<MouseButton>,
    /// When the window got the focus, unless a click or a key has come since.
    focused_at: Option<f64>,
    /// The last click, until the pointer moves away from it.
    last_click: Option<LeftClick>,
}

/// A second click counts as part of a double click within this many seconds and logical pixels.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_DISTANCE: f32 = 4.0;

/// A press of the left button.
#[derive(Clone, Copy)]
struct LeftClick {
    time: f64,
    position: Vec2,
    /// The widget that it hit, or `None` for the board.
    widget: Option<Entity>,
}

impl LeftClick {
    /// Whether this completes a double click whose `first` half put something else under the
    /// pointer, such as the next row of a list. The player did not mean to click on that.
    fn is_stray_after(self, first: Self) -> bool {
        self.time - first.time < DOUBLE_CLICK_SECONDS && self.widget != first.widget
    }
}

/// Everything that can lie under the pointer: the board, widgets and menus.
#[derive(SystemParam)]
struct PointerTargets<'w> {
    viewport: ResMut<'w, BoardViewport>,
    hotspots: Res<'w, Hotspots>,
    menus: Res<'w, MenuStack>,
}

impl PointerTargets<'_> {
    /// Whether a widget or a menu is in front of the board at a point.
    fn is_covered(&self, at: Vec2) -> bool {
        self.menus.covers_board() || self.hotspots.at(at).is_some()
    }

    fn cell_at(&self, at: Vec2) -> Option<Cell> {
        if self.is_covered(at) { None } else { self.viewport.cell_at(at) }
    }
}

fn find_what_is_under_pointer(mut mouse: ResMut<MousePointer>, targets: PointerTargets) {
    mouse.cell = mouse.position.and_then(|at| targets.cell_at(at));
    let hotspot = mouse.position.and_then(|at| targets.hotspots.at(at));
    mouse.widget = hotspot.map(|spot| spot.entity);
    mouse.key = hotspot.and_then(Hotspot::previewed_move);
}

fn route_mouse_input(
    input: On<DeviceInput>,
    mut mouse: ResMut<MousePointer>,
    mut state: ResMut<MouseState>,
    mut drag: ResMut<MouseDrag>,
    mut targets: PointerTargets,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let now = time.elapsed_secs_f64();
    let event = match &*input {
        DeviceInput::Window(event) => event,
        DeviceInput::FocusLost => {
            state.button = None;
            end_drag(&mut drag, &mut commands);
            return;
        }
        DeviceInput::PadAimed(_) | DeviceInput::PadDown(_) => {
            mouse.position = None;
            return;
        }
        DeviceInput::PadUp(_) | DeviceInput::Reader(_) => return,
    };
    match *event {
        WindowEvent::CursorMoved(CursorMoved { position, .. }) => {
            if let Some(before) = state.reported.replace(position)
                && before != position
            {
                mouse.position = Some(position);
                state
                    .last_click
                    .take_if(|click| click.position.distance(position) >= DOUBLE_CLICK_DISTANCE);
                move_pointer(&mut drag, before, position, &mut targets, &mut commands);
            }
        }
        WindowEvent::CursorLeft(_) => {
            mouse.position = None;
            // A drag goes on outside the window.
            if state.button.is_none() {
                state.reported = None;
            }
        }
        WindowEvent::KeyboardInput(ref key) if key.state.is_pressed() => {
            state.focused_at = None;
            // The player has gone over to the keyboard, so the pointer stops highlighting things.
            // On the watch screen keys only step the timeline, and the pointer's tooltip stays.
            if *screen != Screen::Watch {
                mouse.position = None;
            }
        }
        WindowEvent::WindowFocused(WindowFocused { focused: true, .. }) => {
            state.focused_at = Some(now);
        }
        WindowEvent::MouseButtonInput(MouseButtonInput { button, state: Pressed, .. }) => {
            press_button(button, now, **screen, &mut state, &mut drag, &targets, &mut commands);
        }
        WindowEvent::MouseButtonInput(MouseButtonInput { button, state: Released, .. })
            if state.button == Some(button) =>
        {
            state.button = None;
            end_drag(&mut drag, &mut commands);
        }
        WindowEvent::MouseWheel(wheel) if !targets.menus.covers_board() => {
            let notches = match wheel.unit {
                MouseScrollUnit::Line => wheel.y,
                MouseScrollUnit::Pixel => wheel.y / PIXELS_PER_NOTCH,
            };
            targets.viewport.zoom(notches, state.reported);
        }
        _ => {}
    }
}

/// The left button clicks, and any other starts to pan the view.
fn press_button(
    button: MouseButton,
    now: f64,
    screen: Screen,
    state: &mut MouseState,
    drag: &mut MouseDrag,
    targets: &PointerTargets,
    commands: &mut Commands,
) {
    let gave_focus = state.focused_at.take().is_some_and(|time| now - time < FOCUS_CLICK_SECONDS);
    let is_other_button_down = state.button.is_some_and(|held| held != button);
    if gave_focus || is_other_button_down {
        return;
    }
    let Some(position) = state.reported else { return };
    end_drag(drag, commands);
    state.button = Some(button);
    if button != MouseButton::Left {
        *drag = MouseDrag::View;
        return;
    }
    let widget = targets.hotspots.at(position).map(|spot| spot.entity);
    let click = LeftClick { time: now, position, widget };
    if !state.last_click.is_some_and(|first| click.is_stray_after(first)) {
        state.last_click = Some(click);
        click_at(drag, position, screen, targets, commands);
    }
}

/// Starts a drag on a slider, a text field or the board, or else clicks the widget at this point.
fn click_at(
    drag: &mut MouseDrag,
    at: Vec2,
    screen: Screen,
    targets: &PointerTargets,
    commands: &mut Commands,
) {
    // In Arcade a click only gives a direction, so it counts beside the board too.
    let beside_the_board = (screen == Screen::Arcade && !targets.is_covered(at))
        .then(|| targets.viewport.cell_under(at));
    if let Some(spot) = targets.hotspots.at(at)
        && let Some(handler) = spot.drag_handler()
    {
        let start = WidgetDrag {
            offset: at - spot.rect.min,
            widget_size: spot.rect.size(),
            is_start: true,
        };
        handler(start).trigger(commands);
        *drag = MouseDrag::Widget(spot.rect, handler);
    } else if let Some(cell) = targets.cell_at(at).or(beside_the_board) {
        *drag = MouseDrag::Board(cell);
        commands.trigger(BoardTouched { cell, touch: PointerPhase::Press });
    } else {
        commands.trigger(WidgetInput::Click(at));
    }
}

/// Continues the drag, or hovers if there is none, when the pointer moves from `before` to `at`.
fn move_pointer(
    drag: &mut MouseDrag,
    before: Vec2,
    at: Vec2,
    targets: &mut PointerTargets,
    commands: &mut Commands,
) {
    match drag {
        MouseDrag::Nothing => commands.trigger(WidgetInput::Hover(at)),
        MouseDrag::View => targets.viewport.pan(at - before),
        MouseDrag::Widget(rect, handler) => {
            handler(WidgetDrag {
                offset: at - rect.min,
                widget_size: rect.size(),
                is_start: false,
            })
            .trigger(commands);
        }
        MouseDrag::Board(last) => {
            let to = targets.viewport.cell_under(at);
            for cell in cells_on_line(std::mem::replace(last, to), to) {
                if targets.viewport.shows(cell) && !targets.menus.covers_board() {
                    commands.trigger(BoardTouched { cell, touch: PointerPhase::Drag });
                }
            }
        }
    }
}

/// The cells after `from` on the straight way to `to`.
fn cells_on_line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.steps_to(to);
    (1..=steps).map(move |step| {
        let part = |gap: i16| (f32::from(gap) * f32::from(step) / f32::from(steps)).round() as i16;
        from.offset(part(to.row - from.row), part(to.col - from.col))
    })
}

fn end_drag(drag: &mut MouseDrag, commands: &mut Commands) {
    if let MouseDrag::Board(cell) = std::mem::take(drag) {
        commands.trigger(BoardTouched { cell, touch: PointerPhase::Release });
    }
}

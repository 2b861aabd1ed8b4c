//! Gamepads. The stick or the D-pad aims and a button makes the step, so that a diagonal is never
//! mistaken for the straight direction that the thumb passes on its way.

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::queue::{DeviceInput, InputQueue, QueueSystems};
use super::repeat::{PressSource, Presses};
use crate::game::controls::{Control, GamepadAim, KeyBindings, gamepad_control, keypad_control};
use crate::game::frame::Screen;
use crate::game::ui::{MenuStack, WidgetInput};
use crate::rules::{Cell, Keypad};

/// A button answers a result's card only after this long without a press.
const RESULT_PAUSE_SECONDS: f64 = 0.7;

/// How far the stick must be tilted to aim, from 0 to 1.
const DEAD_ZONE: f32 = 0.55;

/// Makes the sine of 22.5 degrees round to 1, which gives the eight directions equal slices.
const SLICE_SCALE: f32 = 1.307;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, queue_gamepad_input.in_set(QueueSystems::Gamepads))
        .add_observer(route_gamepad_input)
        .add_observer(note_device_in_use);
}

fn queue_gamepad_input(
    gamepads: Query<&Gamepad>,
    window: Single<&Window>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut aim: ResMut<GamepadAim>,
    mut inputs: ResMut<InputQueue>,
) {
    // A gamepad is reported to every program, whichever has the focus.
    if !window.focused {
        aim.0 = None;
        buttons.clear();
        return;
    }
    let mut tilts = gamepads.iter().map(|gamepad| gamepad.left_stick() + gamepad.dpad());
    let aimed = tilts.find(|tilt| tilt.length() > DEAD_ZONE).and_then(direction_of);
    if aim.set_if_neq(GamepadAim(aimed))
        && let Some(direction) = aimed
    {
        inputs.push_back(DeviceInput::PadAimed(direction));
    }
    for change in buttons.read() {
        inputs.push_back(if change.state.is_pressed() {
            DeviceInput::PadDown(change.button)
        } else {
            DeviceInput::PadUp(change.button)
        });
    }
}

/// The one of the eight directions that is nearest to a tilt of the stick.
fn direction_of(tilt: Vec2) -> Option<Keypad> {
    let step = |part: f32| (part / tilt.length() * SLICE_SCALE).round() as i16;
    Keypad::between(Cell::default(), Cell::new(-step(tilt.y), step(tilt.x)))
}

/// Lets prompts name the keys or the gamepad's buttons, whichever the player used last.
fn note_device_in_use(input: On<DeviceInput>, mut bindings: ResMut<KeyBindings>) {
    let is_on_gamepad = match &*input {
        DeviceInput::PadAimed(_) | DeviceInput::PadDown(_) => true,
        DeviceInput::Window(WindowEvent::KeyboardInput(_) | WindowEvent::MouseButtonInput(_)) => {
            false
        }
        _ => return,
    };
    bindings
        .reborrow()
        .map_unchanged(|bindings| &mut bindings.is_on_gamepad)
        .set_if_neq(is_on_gamepad);
}

fn route_gamepad_input(
    input: On<DeviceInput>,
    menus: Res<MenuStack>,
    aim: Res<GamepadAim>,
    screen: Res<State<Screen>>,
    mut last_press: Local<Option<f64>>,
    mut presses: Presses,
    mut commands: Commands,
) {
    use GamepadButton::*;
    let button = match *input {
        DeviceInput::PadAimed(key) => return commands.trigger(WidgetInput::Navigate(key)),
        DeviceInput::PadUp(button) => return presses.release(PressSource::Button(button)),
        DeviceInput::PadDown(button) => button,
        _ => return,
    };
    // The buttons that make moves also answer a result's card. A press that follows another without
    // a pause was meant as a move, so the card ignores it.
    if matches!(button, South | East) && !menus.covers_board() {
        let before = last_press.replace(presses.now());
        if menus.is_open()
            && before.is_some_and(|before| presses.now() - before < RESULT_PAUSE_SECONDS)
        {
            return;
        }
    }
    let control = match button {
        South if menus.is_open() => return commands.trigger(WidgetInput::Press),
        South => keypad_control(**screen, aim.0.unwrap_or(Keypad::Stay)),
        East if menus.is_open() => Control::Menu,
        _ if let Some(control) = gamepad_control(**screen, button) => control,
        _ => return,
    };
    presses.press(PressSource::Button(button), control);
}

//! Gamepads. The stick or the cross aims and a button steps, so that a diagonal is never mistaken
//! for the straight step on the way to it.

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::queue::{DeviceInput, InputQueue, QueueSystems};
use super::repeat::{PressSource, Presses};
use crate::game::controls::{Control, GamepadAim, KeyBindings, gamepad_control, keypad_control};
use crate::game::frame::Screen;
use crate::game::ui::{MenuStack, WidgetInput};
use crate::rules::{Cell, Keypad};

/// Seconds without a press after which a result counts as seen.
const PAUSE: f64 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, queue_buttons.in_set(QueueSystems::Gamepads))
        .add_observer(route)
        .add_observer(note_device);
}

fn queue_buttons(
    gamepads: Query<&Gamepad>,
    window: Single<&Window>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut aim: ResMut<GamepadAim>,
    mut inputs: ResMut<InputQueue>,
) {
    // A gamepad is reported to every program, whichever has the focus.
    if !window.focused {
        aim.0 = None;
        return buttons.clear();
    }
    let mut tilts = gamepads.iter().map(|gamepad| gamepad.left_stick() + gamepad.dpad());
    let aimed = tilts.find(|tilt| tilt.length() > 0.55).and_then(|tilt| {
        // Eight equal slices: a component counts once it is past the sine of 22.5 degrees.
        let step = |part: f32| (part / tilt.length() * 1.307).round() as i16;
        Keypad::between(Cell::default(), Cell::new(-step(tilt.y), step(tilt.x)))
    });
    if aim.set_if_neq(GamepadAim(aimed)) {
        inputs.extend(aimed.map(DeviceInput::PadAimed));
    }
    inputs.extend(buttons.read().map(|change| {
        let input =
            if change.state.is_pressed() { DeviceInput::PadDown } else { DeviceInput::PadUp };
        input(change.button)
    }));
}

fn note_device(input: On<DeviceInput>, mut bindings: ResMut<KeyBindings>) {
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

fn route(
    input: On<DeviceInput>,
    menus: Res<MenuStack>,
    aim: Res<GamepadAim>,
    screen: Res<State<Screen>>,
    mut last_move: Local<Option<f64>>,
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
    // The buttons that play also answer a result, so it takes a pause to tell the two apart.
    if matches!(button, South | East) && !menus.covers_board() {
        let before = last_move.replace(presses.now());
        if menus.is_open() && before.is_some_and(|before| presses.now() - before < PAUSE) {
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

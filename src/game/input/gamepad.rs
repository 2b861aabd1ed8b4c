//! Gamepads. The stick or the cross aims and a button steps, so that a diagonal is never mistaken
//! for the straight step on the way to it.

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::queue::{Input, Inputs, QueueSystems};
use super::repeat::{Presses, Source};
use crate::game::controls::{Aim, Bindings, Control, UseControl};
use crate::game::ui::{Focus, Menus};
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
    mut aim: ResMut<Aim>,
    mut inputs: ResMut<Inputs>,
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
    if aim.set_if_neq(Aim(aimed)) {
        inputs.extend(aimed.map(Input::PadAimed));
    }
    inputs.extend(buttons.read().map(|change| {
        let input = if change.state.is_pressed() { Input::PadDown } else { Input::PadUp };
        input(change.button)
    }));
}

fn note_device(input: On<Input>, mut bindings: ResMut<Bindings>) {
    let is_on_gamepad = match &*input {
        Input::PadAimed(_) | Input::PadDown(_) => true,
        Input::Window(WindowEvent::KeyboardInput(_) | WindowEvent::MouseButtonInput(_)) => false,
        _ => return,
    };
    bindings
        .reborrow()
        .map_unchanged(|bindings| &mut bindings.is_on_gamepad)
        .set_if_neq(is_on_gamepad);
}

fn route(
    input: On<Input>,
    menus: Res<Menus>,
    aim: Res<Aim>,
    mut last_move: Local<Option<f64>>,
    mut presses: Presses,
    mut commands: Commands,
) {
    use GamepadButton::*;
    let button = match *input {
        Input::PadAimed(key) => return commands.trigger(Focus::Move(key)),
        Input::PadUp(button) => return presses.release(Source::Button(button)),
        Input::PadDown(button) => button,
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
        South if menus.is_open() => return commands.trigger(Focus::Press),
        South => Control::Move(aim.0.unwrap_or(Keypad::Stay)),
        East if menus.is_open() => Control::Menu,
        East => Control::Teleport,
        West => Control::Undo,
        North => Control::Hint,
        LeftTrigger => {
            // No screen has both.
            commands.trigger(UseControl(Control::LastStand));
            Control::Rewind
        }
        RightTrigger => Control::Redo,
        LeftTrigger2 => Control::ZoomOut,
        RightTrigger2 => Control::ZoomIn,
        Select => {
            commands.trigger(UseControl(Control::RandomTeleport));
            Control::Ask
        }
        Start => Control::Menu,
        _ => return,
    };
    presses.press(Source::Button(button), control);
}

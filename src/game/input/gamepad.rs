//! Gamepads. The stick or the cross aims and a button steps, so that a diagonal is never mistaken
//! for the straight step on the way to it.

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;

use super::repeat::{self, Source};
use super::{Control, Input, Inputs, press};
use crate::game::menus::Menus;
use crate::game::ui;
use crate::rules::{Cell, Keypad};

pub(in crate::game) const GAMEPAD_HELP: &str = "Aim with the stick or the cross and press the bottom button to step; \
    without aiming you stay. Left button: undo. Top: hint. Right: teleport, or back in a menu. \
    Left bumper: rewind, or last stand. Right bumper: redo. Triggers: zoom. Start: menu.";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>();
}

/// The step that a gamepad points at.
#[derive(Resource, Default, PartialEq)]
pub(in crate::game) struct Aim(pub(in crate::game) Option<Keypad>);

pub(super) enum PadInput {
    Aimed(Keypad),
    Down(GamepadButton),
    Up(GamepadButton),
}

pub(super) fn queue_buttons(
    gamepads: Query<&Gamepad>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut aim: ResMut<Aim>,
    mut inputs: ResMut<Inputs>,
) {
    let mut tilts = gamepads.iter().map(|gamepad| gamepad.left_stick() + gamepad.dpad());
    let aimed: Option<Keypad> = tilts.find(|tilt| tilt.length() > 0.55).and_then(|tilt| {
        // Eight equal slices: a component counts once it is past the sine of 22.5 degrees.
        let step = |part: f32| (part / tilt.length() * 1.307).round() as i16;
        Keypad::between(Cell::default(), Cell::new(-step(tilt.y), step(tilt.x)))
    });
    if aim.set_if_neq(Aim(aimed)) {
        inputs.0.extend(aimed.map(|key| Input::Gamepad(PadInput::Aimed(key))));
    }
    inputs.0.extend(buttons.read().map(|change| {
        Input::Gamepad(if change.state.is_pressed() {
            PadInput::Down(change.button)
        } else {
            PadInput::Up(change.button)
        })
    }));
}

pub(super) fn route(world: &mut World, input: PadInput) {
    use GamepadButton::*;
    let in_menu: bool = world.resource::<Menus>().top().is_some();
    let button: GamepadButton = match input {
        PadInput::Aimed(key) if in_menu => return ui::move_focus(world, key),
        PadInput::Aimed(_) => return,
        PadInput::Up(button) => return repeat::release(world, Source::Button(button)),
        PadInput::Down(button) => button,
    };
    let control: Control = match button {
        South if in_menu => return ui::press_focused(world),
        South => Control::Move(world.resource::<Aim>().0.unwrap_or(Keypad::Stay)),
        East if in_menu => Control::Menu,
        East => Control::Teleport,
        West => Control::Undo,
        North => Control::Hint,
        LeftTrigger => {
            // No screen has both.
            press(world, Control::LastStand);
            Control::Rewind
        }
        RightTrigger => Control::Redo,
        LeftTrigger2 => Control::ZoomOut,
        RightTrigger2 => Control::ZoomIn,
        Start | Select => Control::Menu,
        _ => return,
    };
    repeat::press_and_hold(world, Source::Button(button), control);
}

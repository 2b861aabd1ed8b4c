//! From keys, the mouse and gamepads to [`Control`]s. No screen ever sees a key.
//!
//! Everything goes through one queue in the order in which it happened, so no press is lost or
//! doubled however many fall into one frame.

mod bindings;
mod controls;
mod gamepad;
mod keyboard;
mod pointer;
mod repeat;

use std::collections::VecDeque;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::menus::{self, Menus};
use super::platform::Awake;
use crate::storage::Settings;
pub(super) use bindings::{Bindings, Preset};
pub(super) use controls::Control;
pub(super) use gamepad::{Aim, GAMEPAD_HELP};
pub(super) use pointer::{BoardPointer, Pointer, Touch};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inputs>().init_resource::<keyboard::Modifiers>().init_resource::<Pointer>();
    app.add_plugins((bindings::plugin, gamepad::plugin, repeat::plugin));
    app.add_systems(
        PreUpdate,
        (queue_window_events, gamepad::queue_buttons, route_inputs, repeat::repeat_held)
            .chain()
            .after(InputSystems),
    );
}

/// A control was used outside the menus. The screen that shows observes it.
#[derive(Event, Clone, Copy, Debug)]
pub(super) struct Pressed {
    pub(super) control: Control,
    /// Whether this is the repeat of a key that is held down.
    pub(super) held: bool,
}

enum Input {
    Window(WindowEvent),
    Gamepad(gamepad::PadInput),
}

#[derive(Resource, Default)]
struct Inputs(VecDeque<Input>);

fn queue_window_events(mut events: MessageReader<WindowEvent>, mut inputs: ResMut<Inputs>) {
    inputs.0.extend(events.read().cloned().map(Input::Window));
}

fn route_inputs(world: &mut World) {
    let menus_before: u64 = world.resource::<Menus>().revision();
    while let Some(input) = world.resource_mut::<Inputs>().0.pop_front() {
        world.resource_mut::<Awake>().stay();
        match input {
            Input::Window(WindowEvent::KeyboardInput(key)) => keyboard::route(world, &key),
            Input::Window(WindowEvent::Ime(Ime::Commit { value, .. })) => {
                menus::type_text(world, &value)
            }
            Input::Window(
                WindowEvent::KeyboardFocusLost(_)
                | WindowEvent::WindowFocused(bevy::window::WindowFocused { focused: false, .. }),
            ) => {
                // The releases of these keys will go to another window.
                world.insert_resource(keyboard::Modifiers::default());
                world.insert_resource(repeat::Held::default());
                pointer::let_go(world);
            }
            Input::Window(event) => pointer::route(world, &event),
            Input::Gamepad(input) => gamepad::route(world, input),
        }
        // The rest is meant for a menu or a screen that must be laid out first.
        if world.resource::<Menus>().revision() != menus_before {
            break;
        }
    }
}

/// Does what a control does, whether a key, a button on the screen or a gamepad used it.
pub(super) fn press(world: &mut World, control: Control) {
    match control {
        Control::Menu => menus::go_back(world),
        Control::Mute => world.resource_mut::<Settings>().muted ^= true,
        Control::FullScreen => world.resource_mut::<Settings>().full_screen ^= true,
        _ if menus::lets_through(world, control) => world.trigger(Pressed { control, held: false }),
        _ => {}
    }
}

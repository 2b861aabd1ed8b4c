//! One queue for all devices, in the order in which things happened, so that no press is lost or
//! doubled however many fall into one frame.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};

use crate::game::base::{Awake, FrameStart};
use crate::game::ui::Menus;
use crate::rules::Keypad;

pub(super) fn plugin(app: &mut App) {
    use QueueSystems::*;
    app.init_resource::<Inputs>();
    app.configure_sets(
        PreUpdate,
        (Window, Gamepads, Route, Timers).chain().in_set(FrameStart::Input),
    );
    app.add_systems(PreUpdate, (queue_window_events.in_set(Window), route_inputs.in_set(Route)));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum QueueSystems {
    Window,
    Gamepads,
    Route,
    /// What a key does by staying down.
    Timers,
}

/// One thing that a device did. Each device's file observes it.
#[derive(Event)]
pub(super) enum Input {
    Window(WindowEvent),
    /// The releases of whatever is down will go to another window.
    FocusLost,
    PadAimed(Keypad),
    PadDown(GamepadButton),
    PadUp(GamepadButton),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Inputs(VecDeque<Input>);

fn queue_window_events(mut events: MessageReader<WindowEvent>, mut inputs: ResMut<Inputs>) {
    inputs.extend(events.read().map(|event| match event {
        WindowEvent::KeyboardFocusLost(_)
        | WindowEvent::WindowFocused(WindowFocused { focused: false, .. }) => Input::FocusLost,
        _ => Input::Window(event.clone()),
    }));
}

/// Exclusive, because all that one input sets off must be done before the next is looked at.
fn route_inputs(world: &mut World) {
    let page = world.resource::<Menus>().shown();
    while let Some(input) = world.resource_mut::<Inputs>().pop_front() {
        world.resource_mut::<Awake>().stay();
        world.trigger(input);
        world.flush();
        // The rest is meant for a menu or a screen that must be laid out first.
        if !world.resource::<Menus>().still_shows(&page) {
            break;
        }
    }
}

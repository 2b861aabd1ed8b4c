//! One queue for all devices, in the order in which things happened, so that no press is lost or
//! doubled however many fall into one frame.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};

use crate::game::frame::{FrameStart, Redraw};
use crate::game::ui::{Hotspots, MenuStack};
use crate::rules::Keypad;

pub(super) fn plugin(app: &mut App) {
    use QueueSystems::*;
    app.init_resource::<InputQueue>();
    app.configure_sets(
        PreUpdate,
        (Window, Gamepads, Route, FinishChord, Repeat).chain().in_set(FrameStart::Input),
    );
    app.add_systems(PreUpdate, (queue_window_events.in_set(Window), route_inputs.in_set(Route)));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum QueueSystems {
    Window,
    Gamepads,
    Route,
    /// An arrow key that has waited in vain for a second one steps alone.
    FinishChord,
    /// A key that is held down repeats.
    Repeat,
}

/// One thing that a device did. Each device's file observes it.
#[derive(Event)]
pub(super) enum DeviceInput {
    Window(WindowEvent),
    /// The releases of whatever is down will go to another window.
    FocusLost,
    PadAimed(Keypad),
    PadDown(GamepadButton),
    PadUp(GamepadButton),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct InputQueue(VecDeque<DeviceInput>);

fn queue_window_events(mut events: MessageReader<WindowEvent>, mut inputs: ResMut<InputQueue>) {
    inputs.extend(events.read().map(|event| match event {
        WindowEvent::KeyboardFocusLost(_)
        | WindowEvent::WindowFocused(WindowFocused { focused: false, .. }) => {
            DeviceInput::FocusLost
        }
        _ => DeviceInput::Window(event.clone()),
    }));
}

/// Exclusive, because all that one input sets off must be done before the next is looked at.
fn route_inputs(world: &mut World) {
    // Once the menu or the screen has changed, the rest of the input waits until that is laid out.
    let revision = world.resource::<Hotspots>().menu_revision;
    while world.resource::<MenuStack>().revision() == revision
        && let Some(input) = world.resource_mut::<InputQueue>().pop_front()
    {
        world.resource_mut::<Redraw>().request();
        world.trigger(input);
        world.flush();
    }
}

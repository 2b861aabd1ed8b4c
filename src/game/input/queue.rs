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

/// The steps of handling input, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum QueueSystems {
    /// Queues the window's events, which include the keyboard's and the mouse's.
    Window,
    /// Queues what the gamepads did.
    Gamepads,
    /// Triggers the queued inputs, one at a time.
    Route,
    /// An arrow key that has waited in vain for a second one steps alone.
    FinishChord,
    /// A key that is held down repeats.
    Repeat,
}

/// One thing that a device did. The keyboard, the mouse and the gamepad each have an observer.
#[derive(Event)]
pub(super) enum DeviceInput {
    Window(WindowEvent),
    /// The window lost the focus, so it will not hear when the keys that are down are released.
    FocusLost,
    /// A gamepad's stick or D-pad has turned to this direction.
    PadAimed(Keypad),
    PadDown(GamepadButton),
    PadUp(GamepadButton),
    /// A screen reader asks for something to be done to a widget.
    Reader(accesskit::ActionRequest),
}

/// The inputs that have not been routed yet, oldest first.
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

/// Triggers each queued input. It is an exclusive system, because everything that one input sets
/// off must be done before the next input is looked at.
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

//! Draws frames only while something moves. Otherwise the window sleeps until the next event.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::game::events::EventSender;
use crate::game::frame::{FrameEnd, Redraw};

/// The window stays awake for this long at first, because shaders load on other threads.
const START_UP_SECONDS: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::continuous());
    app.add_systems(Last, pace_frames.in_set(FrameEnd::Sleep));
    if app.is_plugin_added::<GilrsPlugin>() {
        let sender = app.world().resource::<EventSender>().clone();
        std::thread::spawn(move || wake_on_gamepad(&sender));
    }
}

fn pace_frames(
    mut redraw: ResMut<Redraw>,
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    mut settings: ResMut<WinitSettings>,
) {
    // Raw mouse motion does not count, because it is reported for the whole desktop.
    let has_input =
        events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0;
    if has_input || time.elapsed_secs() < START_UP_SECONDS {
        redraw.request();
    }
    let mode = redraw.take_sleep().map_or(UpdateMode::Continuous, UpdateMode::reactive_low_power);
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// Wakes the window on gamepad input. Bevy reads gamepads only during a frame, so it would not
/// notice them while it sleeps.
fn wake_on_gamepad(sender: &EventSender) {
    let Ok(mut gamepads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else {
        return;
    };
    loop {
        if gamepads.next_event_blocking(None).is_some() {
            sender.wake();
        }
    }
}

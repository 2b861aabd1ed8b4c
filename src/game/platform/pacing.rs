//! Draws frames only while something moves. Otherwise the window sleeps until the next event.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::game::events::EventSender;
use crate::game::frame::{FrameEnd, Redraw};

/// Shaders load on other threads during the first frames.
const START_UP: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::continuous());
    app.add_systems(Last, pace_frames.in_set(FrameEnd::Sleep));
    if app.is_plugin_added::<GilrsPlugin>() {
        let sender: EventSender = app.world().resource::<EventSender>().clone();
        std::thread::spawn(move || wake_on_gamepad(&sender));
    }
}

fn pace_frames(
    mut redraw: ResMut<Redraw>,
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    mut settings: ResMut<WinitSettings>,
) {
    // Raw mouse motion is reported for the whole desktop.
    let has_input: bool =
        events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0;
    if has_input || time.elapsed_secs() < START_UP {
        redraw.request();
    }
    let mode = redraw.take_sleep().map_or(UpdateMode::Continuous, UpdateMode::reactive_low_power);
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// Bevy reads gamepads only during a frame, so a gamepad alone could never start one.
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

//! Draws frames only while something moves. Otherwise the window sleeps until the next event.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::game::jobs::Courier;

/// Text and layout settle a frame or two after a change.
const SETTLING_FRAMES: u8 = 3;

/// Shaders load on other threads during the first frames.
const START_UP: f32 = 2.0;

const LONGEST_SLEEP: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Awake>();
    app.insert_resource(WinitSettings::continuous());
    app.add_systems(Last, pace_frames);
    if app.is_plugin_added::<GilrsPlugin>() {
        let courier: Courier = app.world().resource::<Courier>().clone();
        std::thread::spawn(move || wake_on_gamepad(&courier));
    }
}

/// Systems with something pending ask here, every frame, for another frame.
#[derive(Resource, Default)]
pub(in crate::game) struct Awake {
    frames: u8,
    alarm: Option<Duration>,
}

impl Awake {
    pub(in crate::game) fn stay(&mut self) {
        self.frames = SETTLING_FRAMES;
    }

    /// Asks for a frame within `seconds`. Keep that steady: a new length of sleep starts a frame at once.
    pub(in crate::game) fn wake_in(&mut self, seconds: f32) {
        let wait = Duration::from_secs_f32(seconds.max(0.0));
        self.alarm = Some(self.alarm.map_or(wait, |earlier| earlier.min(wait)));
    }
}

fn pace_frames(
    mut awake: ResMut<Awake>,
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    mut settings: ResMut<WinitSettings>,
) {
    // Raw mouse motion is reported for the whole desktop.
    let has_input: bool =
        events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0;
    if has_input || time.elapsed_secs() < START_UP {
        awake.stay();
    }
    let sleep: Duration = awake.alarm.take().unwrap_or(LONGEST_SLEEP);
    let mode = if awake.frames > 0 {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(sleep)
    };
    awake.frames = awake.frames.saturating_sub(1);
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// Bevy reads gamepads only during a frame, so a gamepad alone could never start one.
fn wake_on_gamepad(courier: &Courier) {
    let Ok(mut gamepads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else {
        return;
    };
    loop {
        if gamepads.next_event_blocking(None).is_some() {
            courier.wake();
        }
    }
}

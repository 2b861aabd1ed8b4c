//! How long the player has done nothing. What moves only for show stops after a while, so that an
//! idle window can sleep.

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::order::GameSystems;
use super::screen::PerScreen;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<IdleTime>()
        .add_systems(Update, measure_idle_time.in_set(GameSystems::Prepare));
}

/// The time since the last input, or since the screen opened.
#[derive(Resource, Default)]
pub(crate) struct IdleTime {
    pub(crate) seconds: f32,
    /// In seconds of `Time<Real>`. It is `None` before the screen's first frame.
    since: Option<f64>,
}

fn measure_idle_time(
    mut idle: ResMut<IdleTime>,
    mut window_events: MessageReader<WindowEvent>,
    mut gamepad_events: MessageReader<GamepadButtonStateChangedEvent>,
    time: Res<Time<Real>>,
) {
    let is_input = |event: &&_| {
        matches!(
            event,
            WindowEvent::KeyboardInput(_)
                | WindowEvent::CursorMoved(_)
                | WindowEvent::MouseButtonInput(_)
        )
    };
    let now = time.elapsed_secs_f64();
    if window_events.read().filter(is_input).count() + gamepad_events.read().count() > 0 {
        idle.since = Some(now);
    }
    idle.seconds = (now - *idle.since.get_or_insert(now)) as f32;
}

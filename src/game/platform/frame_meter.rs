//! Measures the time of a frame, for `scripts/bench`.
//!
//! With `CRAZY_ARDUINO_MEASURE_FRAMES=N` the game draws without a pause, prints the mean time of N
//! frames in milliseconds, and quits. With `CRAZY_ARDUINO_MEASURE_EMPTY` the window is empty.
//!
//! With `CRAZY_ARDUINO_MEASURE_TURNS` it does the same for the frames that show a turn or its
//! effects, when the level is won.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::winit::WinitSettings;

use crate::game::frame::{GameSystems, Redraw};
use crate::game::view::TurnPlayback;
use crate::rules::Outcome;
use crate::sim::GameStatus;

/// Frames that are left out, in which pipelines are compiled and textures uploaded.
const WARM_UP_FRAMES: u32 = 30;

/// How long the effects of a turn are counted after its last move.
const EFFECT_SECONDS: f32 = 0.3;

pub(crate) fn wants_empty_window() -> bool {
    std::env::var_os("CRAZY_ARDUINO_MEASURE_EMPTY").is_some()
}

/// Makes `app` the empty window that the game is compared with.
pub(crate) fn add_empty_window(app: &mut App) {
    app.insert_resource(WinitSettings::continuous()).add_plugins(plugin);
    app.world_mut().spawn((
        Name::new("Camera"),
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

pub(super) fn plugin(app: &mut App) {
    if std::env::var_os("CRAZY_ARDUINO_MEASURE_TURNS").is_some() {
        app.add_systems(Update, measure_turns.in_set(GameSystems::Describe));
    }
    let Some(frames) = std::env::var("CRAZY_ARDUINO_MEASURE_FRAMES")
        .ok()
        .and_then(|value| value.parse::<u32>().ok())
    else {
        return;
    };
    let mut frame = 0;
    let mut start = 0.0;
    app.add_systems(
        Update,
        move |time: Res<Time<Real>>,
              redraw: Option<ResMut<Redraw>>,
              mut exit: MessageWriter<AppExit>| {
            if let Some(mut redraw) = redraw {
                redraw.request();
            }
            frame += 1;
            if frame == WARM_UP_FRAMES {
                start = time.elapsed_secs_f64();
            } else if frame.checked_sub(WARM_UP_FRAMES) == Some(frames) {
                println!("{:.2}", (time.elapsed_secs_f64() - start) * 1000.0 / f64::from(frames));
                exit.write(AppExit::Success);
            }
        },
    );
}

/// The frames that have shown a turn.
#[derive(Default)]
struct TurnFrames {
    count: u32,
    seconds: f64,
    /// A frame's time is known only in the next one.
    was_last_frame: bool,
}

fn measure_turns(
    time: Res<Time<Real>>,
    status: Res<GameStatus>,
    playback: TurnPlayback,
    mut frames: Local<TurnFrames>,
    mut redraw: ResMut<Redraw>,
    mut exit: MessageWriter<AppExit>,
) {
    if frames.was_last_frame {
        frames.count += 1;
        frames.seconds += time.delta_secs_f64();
    }
    frames.was_last_frame = status.turn > 0 && playback.seconds_since_end() < EFFECT_SECONDS;
    if frames.was_last_frame {
        redraw.request();
    } else if status.outcome == Outcome::Won {
        println!("{:.2}", frames.seconds * 1000.0 / f64::from(frames.count));
        exit.write(AppExit::Success);
    }
}

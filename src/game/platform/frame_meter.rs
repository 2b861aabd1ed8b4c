//! Measures the time of a frame, for `scripts/bench`.
//!
//! With `CRAZY_ARDUINO_MEASURE_FRAMES=N` the game draws without a pause, prints the mean time of N
//! frames in milliseconds, and quits. With `CRAZY_ARDUINO_MEASURE_EMPTY` the window is empty.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::winit::WinitSettings;

use crate::game::frame::Redraw;

/// Frames that are left out, in which pipelines are compiled and textures uploaded.
const WARM_UP_FRAMES: u32 = 30;

/// If the environment asks for it, makes `app` the empty window that the game is compared with.
/// Returns whether it did.
pub(crate) fn add_empty_window(app: &mut App) -> bool {
    let is_wanted = std::env::var_os("CRAZY_ARDUINO_MEASURE_EMPTY").is_some();
    if is_wanted {
        app.insert_resource(WinitSettings::continuous()).add_plugins(plugin);
        app.world_mut().spawn((
            Name::new("Camera"),
            Camera2d,
            Msaa::Off,
            Tonemapping::None,
            DebandDither::Disabled,
        ));
    }
    is_wanted
}

pub(super) fn plugin(app: &mut App) {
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

//! For `scripts/bench`: with `CRAZY_ARDUINO_MEASURE_FRAMES=N`, draws without rest, prints the mean
//! time of N frames in milliseconds, and quits. With `CRAZY_ARDUINO_MEASURE_EMPTY` the window holds nothing.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::winit::WinitSettings;

use crate::game::frame::Redraw;

/// Frames that are left out, in which pipelines are compiled and textures uploaded.
const WARM_UP: u32 = 30;

/// Tells whether it has made `app` the empty window that the game is measured against.
pub(crate) fn add_empty_window(app: &mut App) -> bool {
    let is_wanted = std::env::var_os("CRAZY_ARDUINO_MEASURE_EMPTY").is_some();
    if is_wanted {
        app.insert_resource(WinitSettings::continuous()).add_plugins(plugin);
        app.world_mut().spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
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
    let (mut frame, mut start): (u32, f64) = (0, 0.0);
    app.add_systems(
        Update,
        move |time: Res<Time<Real>>,
              redraw: Option<ResMut<Redraw>>,
              mut exit: MessageWriter<AppExit>| {
            redraw.into_iter().for_each(|mut redraw| redraw.request());
            frame += 1;
            if frame == WARM_UP {
                start = time.elapsed_secs_f64();
            } else if frame.checked_sub(WARM_UP) == Some(frames) {
                println!("{:.2}", (time.elapsed_secs_f64() - start) * 1000.0 / f64::from(frames));
                exit.write(AppExit::Success);
            }
        },
    );
}

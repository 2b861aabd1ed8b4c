//! For `scripts/bench`: with `CRAZY_ARDUINO_MEASURE_FRAMES=N`, draws without rest, prints the mean
//! time of N frames in milliseconds, and quits.

use bevy::prelude::*;

use crate::game::base::Awake;

/// Frames that are left out, in which pipelines are compiled and textures uploaded.
const WARM_UP: u32 = 30;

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
        move |time: Res<Time<Real>>, mut awake: ResMut<Awake>, mut exit: MessageWriter<AppExit>| {
            awake.stay();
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

//! When the route changes, the robot's search spreads over the board for a moment.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::overlays::{Depth, Overlay, Overlays};
use super::route::Rerouted;
use super::space::centre;
use super::turn_animation::TurnAnimation;
use super::viewport::BoardViewport;
use crate::game::art::palette::GOLD;
use crate::game::audio::{Sound, SoundQueue};
use crate::game::frame::{GameSystems, PerScreen, Redraw};
use crate::rules::Cell;
use crate::sim::{LoadedLevel, Pathfinder};
use crate::storage::Settings;

const RIPPLE_SECONDS: f32 = 0.7;

/// How many waves of the search a cell stays lit.
const LIT_WAVES: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Ripple>();
    app.add_systems(
        Update,
        (start_ripple.run_if(on_message::<Rerouted>), draw_ripple)
            .chain()
            .in_set(GameSystems::Describe),
    );
}

/// The ripple that is spreading. There is none while `waves` is empty.
#[derive(Resource, Default)]
struct Ripple {
    /// In seconds of `Time<Real>`.
    start_time: f64,
    /// For each cell, the first wave of the search that reached it: its least distance to the dock.
    waves: HashMap<Cell, u32>,
}

fn start_ripple(
    mut ripple: ResMut<Ripple>,
    pathfinder: Res<Pathfinder>,
    level: Res<LoadedLevel>,
    settings: Res<Settings>,
    animation: Res<TurnAnimation>,
    time: Res<Time<Real>>,
    mut sounds: ResMut<SoundQueue>,
) {
    if !level.has_gates_or_crates() {
        return;
    }
    let Some(distances) = pathfinder.distances() else { return };
    sounds.play_in(Sound::Reroute, animation.seconds);
    *ripple = Ripple {
        start_time: time.elapsed_secs_f64() + f64::from(animation.seconds * 0.8),
        ..default()
    };
    if !settings.reduced_motion {
        distances.for_each(|pose, distance| {
            let wave = ripple.waves.entry(pose.cell).or_insert(distance);
            *wave = distance.min(*wave);
        });
    }
}

fn draw_ripple(
    mut ripple: ResMut<Ripple>,
    viewport: Res<BoardViewport>,
    time: Res<Time<Real>>,
    mut overlays: ResMut<Overlays>,
    mut redraw: ResMut<Redraw>,
) {
    let Some(&last) = ripple.waves.values().max() else { return };
    let life = (time.elapsed_secs_f64() - ripple.start_time) as f32 / RIPPLE_SECONDS;
    let front = life * (last as f32 + LIT_WAVES);
    let visible = viewport.visible();
    for (&cell, &wave) in &ripple.waves {
        let at = centre(cell);
        let age = (front - wave as f32) / LIT_WAVES;
        if (0.0..1.0).contains(&age) && visible.contains(at) {
            overlays.push(
                Overlay::line(at, at, 0.9, Depth::Floor)
                    .tinted(GOLD.with_alpha(0.2 * (1.0 - age).powi(2))),
            );
        }
    }
    redraw.request();
    if life >= 1.0 {
        ripple.waves.clear();
    }
}

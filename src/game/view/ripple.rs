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

const SECONDS: f32 = 0.7;

/// How many waves of the search a cell stays lit.
const BAND: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Ripple>();
    app.add_systems(
        Update,
        (start.run_if(on_message::<Rerouted>), draw).chain().in_set(GameSystems::Describe),
    );
}

#[derive(Resource, Default)]
struct Ripple {
    starts: f64,
    /// The wave that reached each cell first.
    waves: HashMap<Cell, u32>,
}

fn start(
    mut ripple: ResMut<Ripple>,
    pathfinder: Res<Pathfinder>,
    level: Res<LoadedLevel>,
    settings: Res<Settings>,
    animation: Res<TurnAnimation>,
    time: Res<Time<Real>>,
    mut sounds: ResMut<SoundQueue>,
) {
    let Some(distances) = pathfinder.distances().filter(|_| level.has_blocks()) else { return };
    sounds.play_in(Sound::Reroute, animation.seconds);
    *ripple = Ripple {
        starts: time.elapsed_secs_f64() + f64::from(animation.seconds * 0.8),
        ..default()
    };
    if !settings.reduced_motion {
        distances.for_each(|pose, distance| {
            let wave = ripple.waves.entry(pose.cell).or_insert(distance);
            *wave = distance.min(*wave);
        });
    }
}

fn draw(
    mut ripple: ResMut<Ripple>,
    viewport: Res<BoardViewport>,
    time: Res<Time<Real>>,
    mut overlays: ResMut<Overlays>,
    mut redraw: ResMut<Redraw>,
) {
    let Some(&last) = ripple.waves.values().max() else { return };
    let life = (time.elapsed_secs_f64() - ripple.starts) as f32 / SECONDS;
    let (front, visible) = (life * (last as f32 + BAND), viewport.visible());
    for (&cell, &wave) in &ripple.waves {
        let (at, age) = (centre(cell), (front - wave as f32) / BAND);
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

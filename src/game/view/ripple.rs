//! When the route changes, the robot's search spreads over the board for a moment.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::beat::Beat;
use super::framing::Framing;
use super::marks::{Depth, Mark, Marks};
use super::route::Rerouted;
use super::space::centre;
use crate::game::base::{Awake, Cues, GameSystems, PerScreen, Sound};
use crate::game::ui::theme::GOLD;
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
    (pathfinder, level, settings): (Res<Pathfinder>, Res<LoadedLevel>, Res<Settings>),
    (beat, time): (Res<Beat>, Res<Time<Real>>),
    mut cues: ResMut<Cues>,
) {
    let Some(distances) = pathfinder.distances().filter(|_| level.has_blocks()) else { return };
    cues.play_in(Sound::Reroute, beat.seconds);
    *ripple =
        Ripple { starts: time.elapsed_secs_f64() + f64::from(beat.seconds * 0.8), ..default() };
    if !settings.reduced_motion {
        distances.for_each(|pose, distance| {
            let wave = ripple.waves.entry(pose.cell).or_insert(distance);
            *wave = distance.min(*wave);
        });
    }
}

fn draw(
    mut ripple: ResMut<Ripple>,
    (framing, time): (Res<Framing>, Res<Time<Real>>),
    mut marks: ResMut<Marks>,
    mut awake: ResMut<Awake>,
) {
    let Some(&last) = ripple.waves.values().max() else { return };
    let life = (time.elapsed_secs_f64() - ripple.starts) as f32 / SECONDS;
    let (front, visible) = (life * (last as f32 + BAND), framing.visible());
    for (&cell, &wave) in &ripple.waves {
        let (at, age) = (centre(cell), (front - wave as f32) / BAND);
        if (0.0..1.0).contains(&age) && visible.contains(at) {
            marks.push(
                Mark::line(at, at, 0.9, Depth::Floor)
                    .tinted(GOLD.with_alpha(0.2 * (1.0 - age).powi(2))),
            );
        }
    }
    awake.stay();
    if life >= 1.0 {
        ripple.waves.clear();
    }
}

//! Shows a reroute. After the turn, the robot's search spreads from its goal while the old trace
//! fades, and then the new trace is laid.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::options::ViewOptions;
use super::overlays::{Depth, Overlay, Overlays};
use super::route::AbandonedRoute;
use super::space::{centre, facing_angle};
use super::turn_animation::TurnPlayback;
use super::viewport::BoardViewport;
use crate::game::art::Art;
use crate::game::art::palette::GOLD;
use crate::game::audio::{Sound, SoundQueue};
use crate::game::frame::{GameSystems, Redraw};
use crate::rules::{Facing, Pose};
use crate::sim::Pathfinder;

const WAVE_SECONDS: f32 = 0.55;
const LAYING_SECONDS: f32 = 0.35;
/// How many steps of the search a cell stays lit.
const LIT_STEPS: f32 = 3.0;
/// The wave is left out on cells smaller than this, in logical pixels.
const MIN_CELL_SIZE: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (play_sound.run_if(resource_changed::<AbandonedRoute>), draw_wave)
            .in_set(GameSystems::Describe),
    );
}

/// The part of a reroute that a frame shows. Each number runs from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RerouteStage {
    /// The turn is still being shown, with the old route.
    Waiting,
    Searching(f32),
    Laying(f32),
    /// It is over, or there was none.
    Done,
}

/// The reroute of the last turn.
#[derive(SystemParam)]
pub(super) struct Reroute<'w> {
    pub(super) abandoned: Res<'w, AbandonedRoute>,
    playback: TurnPlayback<'w>,
}

impl Reroute<'_> {
    pub(super) fn stage(&self) -> RerouteStage {
        match self.playback.seconds_since_end() {
            _ if self.abandoned.0.is_none() || self.playback.is_cut_short() => RerouteStage::Done,
            ..0.0 => RerouteStage::Waiting,
            age if age < WAVE_SECONDS => RerouteStage::Searching(age / WAVE_SECONDS),
            age if age < WAVE_SECONDS + LAYING_SECONDS => {
                RerouteStage::Laying((age - WAVE_SECONDS) / LAYING_SECONDS)
            }
            _ => RerouteStage::Done,
        }
    }
}

fn play_sound(reroute: Reroute, view_options: Res<ViewOptions>, mut sounds: ResMut<SoundQueue>) {
    if reroute.abandoned.0.is_some() && !view_options.is_backdrop {
        sounds.play_in(Sound::Reroute, reroute.playback.seconds());
    }
}

/// Lights each cell as the search reaches it, with an arrow for the facing that it reaches first.
fn draw_wave(
    reroute: Reroute,
    pathfinder: Res<Pathfinder>,
    viewport: Res<BoardViewport>,
    mut overlays: ResMut<Overlays>,
    mut redraw: ResMut<Redraw>,
) {
    let stage = reroute.stage();
    if stage != RerouteStage::Done {
        redraw.request();
    }
    let (RerouteStage::Searching(life), Some(distances)) = (stage, pathfinder.distances()) else {
        return;
    };
    if viewport.cell_size() < MIN_CELL_SIZE {
        return;
    }
    let first_reached = |cell| {
        let poses = Facing::ALL.into_iter().map(|facing| Pose { cell, facing });
        poses.filter_map(|pose| Some((distances.get(pose)?, pose))).min_by_key(|&(step, _)| step)
    };
    let reached: Vec<_> = viewport.cells().filter_map(first_reached).collect();
    let last_step = reached.iter().map(|&(step, _)| step).max().unwrap_or(0);
    let front = life * (last_step as f32 + LIT_STEPS);
    for (step, pose) in reached {
        let age = (front - step as f32) / LIT_STEPS;
        if (0.0..1.0).contains(&age) {
            let at = centre(pose.cell);
            let light = 1.0 - age;
            overlays.push(
                Overlay::line(at, at, 0.9, Depth::Floor)
                    .tinted(GOLD.with_alpha(0.3 * light * light)),
            );
            let arrow =
                Overlay::new(Art::Chevron, at, 0.4, Depth::Glow).turned(facing_angle(pose.facing));
            overlays.push(arrow.tinted(GOLD.with_alpha(light)));
        }
    }
}

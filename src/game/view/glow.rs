//! A win sends a wave of light over the board.

use bevy::prelude::*;

use super::options::ViewSystems;
use super::overlays::{Depth, Overlay, Overlays};
use super::space::centre;
use super::turn_animation::TurnAnimation;
use super::viewport::BoardViewport;
use crate::game::frame::{GameSystems, PerScreen, Redraw};
use crate::game::levels::Theme;
use crate::rules::Outcome;
use crate::sim::{Actors, GameStatus};
use crate::storage::Settings;

const WAVE_SECONDS: f32 = 1.0;
/// The width of the wave, in cells.
const WAVE_WIDTH: f32 = 3.0;
/// The wave is left out on cells smaller than this, in logical pixels.
const MIN_CELL_SIZE: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Glow>().add_systems(
        Update,
        (
            start_wave.run_if(resource_changed::<GameStatus>).in_set(ViewSystems::MoveSprites),
            draw_wave.in_set(GameSystems::Describe),
        ),
    );
}

/// The wave of a win, while there is one.
#[derive(Resource, Default)]
struct Glow(Option<GlowWave>);

/// A ring of light that spreads from a point of the world.
#[derive(Clone, Copy)]
struct GlowWave {
    origin: Vec2,
    /// In seconds of `Time<Real>`.
    start_time: f32,
}

fn start_wave(
    mut glow: ResMut<Glow>,
    status: Res<GameStatus>,
    settings: Res<Settings>,
    animation: Res<TurnAnimation>,
    time: Res<Time<Real>>,
    actors: Actors,
) {
    glow.0 = None;
    if status.outcome == Outcome::Won
        && status.turn > 0
        && !settings.reduced_motion
        && let Some(player) = actors.player()
    {
        let start_time = time.elapsed_secs() + animation.seconds;
        glow.0 = Some(GlowWave { origin: centre(player), start_time });
    }
}

fn draw_wave(
    mut glow: ResMut<Glow>,
    viewport: Res<BoardViewport>,
    time: Res<Time<Real>>,
    theme: Res<Theme>,
    mut overlays: ResMut<Overlays>,
    mut redraw: ResMut<Redraw>,
) {
    let Some(GlowWave { origin, start_time }) = glow.0 else { return };
    if time.elapsed_secs() > start_time + WAVE_SECONDS || viewport.cell_size() < MIN_CELL_SIZE {
        glow.0 = None;
        return;
    }
    let reach = viewport.lines().map(|lines| lines.len()).into_iter().max().unwrap_or(0) as f32;
    let front = (time.elapsed_secs() - start_time) / WAVE_SECONDS * (reach + WAVE_WIDTH);
    let light = theme.palette.light;
    for at in viewport.cells().map(centre) {
        let age = (front - at.distance(origin)) / WAVE_WIDTH;
        if (0.0..1.0).contains(&age) {
            let tint = light.with_alpha(0.4 * (1.0 - age).powi(2));
            overlays.push(Overlay::line(at, at, 0.94, Depth::Floor).tinted(tint));
        }
    }
    redraw.request();
}

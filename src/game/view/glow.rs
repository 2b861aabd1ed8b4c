//! A win sends a wave of light over the board.

use bevy::prelude::*;

use super::overlays::{Depth, Overlay, Overlays};
use super::space::centre;
use super::turn_animation::{TurnPlayback, turn_is_shown};
use super::viewport::BoardViewport;
use crate::game::frame::{GameSystems, Redraw};
use crate::game::levels::Theme;
use crate::rules::Outcome;
use crate::sim::{GridPosition, Player};

const WAVE_SECONDS: f32 = 1.0;
/// The width of the wave, in cells.
const WAVE_WIDTH: f32 = 3.0;
/// The wave is left out on cells smaller than this, in logical pixels.
const MIN_CELL_SIZE: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_wave.run_if(turn_is_shown).in_set(GameSystems::Describe));
}

fn draw_wave(
    playback: TurnPlayback,
    player: Single<&GridPosition, With<Player>>,
    viewport: Res<BoardViewport>,
    theme: Res<Theme>,
    mut overlays: ResMut<Overlays>,
    mut redraw: ResMut<Redraw>,
) {
    let life = playback.seconds_since_end() / WAVE_SECONDS;
    let has_wave = playback.report.outcome == Outcome::Won && !playback.is_cut_short();
    if !has_wave || life > 1.0 || viewport.cell_size() < MIN_CELL_SIZE {
        return;
    }
    let reach = viewport.lines().map(|lines| lines.len()).into_iter().max().unwrap_or(0) as f32;
    let front = life * (reach + WAVE_WIDTH);
    for at in viewport.cells().map(centre) {
        let age = (front - at.distance(centre(***player))) / WAVE_WIDTH;
        if (0.0..1.0).contains(&age) {
            let tint = theme.palette.light.with_alpha(0.4 * (1.0 - age).powi(2));
            overlays.push(Overlay::line(at, at, 0.94, Depth::Floor).tinted(tint));
        }
    }
    redraw.request();
}

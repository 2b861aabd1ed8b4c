//! A sleeper's snores, and the square in which the player wakes it.

use bevy::prelude::*;

use super::overlays::{Depth, Overlay, Overlays};
use super::space::centre;
use super::turn_animation::TurnAnimation;
use super::viewport::BoardViewport;
use crate::game::art::Art;
use crate::game::audio::{Sound, SoundQueue};
use crate::game::frame::GameSystems;
use crate::rules::{Cell, Outcome, WAKING_RANGE};
use crate::sim::{GameStatus, GridPosition, PieceKind, Terrain};

/// The colour of a sleeper's nightcap.
const SLEEP_COLOUR: Color = Color::srgb_u8(0xb4, 0xbe, 0xff);

/// With more sleepers than this in view, their squares would be an unreadable mesh and are left
/// out.
const MAX_RANGES: usize = 40;

const TURNS_PER_SNORE: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_sleepers.in_set(GameSystems::Describe));
}

fn draw_sleepers(
    pieces: Query<(&PieceKind, &GridPosition), With<Sprite>>,
    terrain: Res<Terrain>,
    viewport: Res<BoardViewport>,
    status: Res<GameStatus>,
    animation: Res<TurnAnimation>,
    time: Res<Time<Real>>,
    mut overlays: ResMut<Overlays>,
    mut sounds: ResMut<SoundQueue>,
) {
    let seen = viewport.visible().inflate(WAKING_RANGE.into());
    let sleepers = pieces.iter().filter(|(kind, _)| kind.properties().wakes_as.is_some());
    let cells: Vec<_> =
        sleepers.map(|(_, at)| **at).filter(|&cell| seen.contains(centre(cell))).collect();
    // The snore moves only while a turn is animated, so that a board at rest needs no redrawing.
    let breath = (animation.progress(&time) * std::f32::consts::PI).sin();
    for &cell in &cells {
        let at = centre(cell) + Vec2::new(0.32, 0.32 + 0.12 * breath);
        overlays.push(
            Overlay::new(Art::Snore, at, 0.32 + 0.1 * breath, Depth::Over).tinted(SLEEP_COLOUR),
        );
        if cells.len() <= MAX_RANGES {
            draw_range(cell, &terrain, &mut overlays);
        }
    }
    let was_turn_played = status.is_changed() && !animation.report.incidents.is_empty();
    if was_turn_played
        && !cells.is_empty()
        && status.outcome == Outcome::Playing
        && status.turn % TURNS_PER_SNORE == 1
    {
        sounds.play_in(Sound::Snore, animation.seconds);
    }
}

/// Draws the square in which the player wakes a sleeper.
fn draw_range(sleeper: Cell, terrain: &Terrain, overlays: &mut Overlays) {
    let corner = |sign: i16| {
        let Cell { row, col } = sleeper.offset(sign * WAKING_RANGE, sign * WAKING_RANGE);
        centre(Cell::new(row.clamp(0, terrain.rows() - 1), col.clamp(0, terrain.cols() - 1)))
    };
    let area = Rect::from_corners(corner(-1), corner(1)).inflate(0.42);
    overlays.push(
        Overlay::line(area.min, area.max, 0.0, Depth::Floor).tinted(SLEEP_COLOUR.with_alpha(0.022)),
    );
    let corners =
        [area.min, area.min.with_x(area.max.x), area.max, area.min.with_y(area.max.y), area.min];
    for side in corners.windows(2) {
        overlays.dash(side[0], side[1], 0.035, Depth::Wire, SLEEP_COLOUR.with_alpha(0.8));
    }
}

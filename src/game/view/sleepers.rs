//! A sleeper's snores, and the square in which the player wakes it.

use bevy::prelude::*;

use super::beat::Beat;
use super::framing::Framing;
use super::marks::{Depth, Mark, Marks};
use super::space::centre;
use crate::game::base::{Art, Cues, GameSystems, Sound};
use crate::rules::{Cell, Outcome, WAKING_RANGE};
use crate::sim::{GridPosition, PieceKind, Status, Terrain};

/// That of its nightcap.
const DROWSY: Color = Color::srgb_u8(0xb4, 0xbe, 0xff);

/// More squares than this in view would be a mesh that tells nothing.
const MOST_RANGES: usize = 40;

const TURNS_PER_SNORE: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_sleepers.in_set(GameSystems::Describe));
}

fn draw_sleepers(
    pieces: Query<(&PieceKind, &GridPosition), With<Sprite>>,
    (terrain, framing, status): (Res<Terrain>, Res<Framing>, Res<Status>),
    (beat, time): (Res<Beat>, Res<Time<Real>>),
    mut marks: ResMut<Marks>,
    mut cues: ResMut<Cues>,
) {
    let seen = framing.visible().inflate(WAKING_RANGE.into());
    let sleepers = pieces.iter().filter(|(kind, _)| kind.traits().wakes_as.is_some());
    let cells: Vec<_> =
        sleepers.map(|(_, at)| **at).filter(|&cell| seen.contains(centre(cell))).collect();
    // It breathes with the turns, so that a board at rest needs no frames.
    let breath = (beat.progress(&time) * std::f32::consts::PI).sin();
    for &cell in &cells {
        let at = centre(cell) + Vec2::new(0.32, 0.32 + 0.12 * breath);
        marks.push(Mark::new(Art::Snore, at, 0.32 + 0.1 * breath, Depth::Over).tinted(DROWSY));
        if cells.len() <= MOST_RANGES {
            draw_range(cell, &terrain, &mut marks);
        }
    }
    let has_turned = status.is_changed() && !beat.report.incidents.is_empty();
    if has_turned
        && !cells.is_empty()
        && status.outcome == Outcome::Playing
        && status.turn % TURNS_PER_SNORE == 1
    {
        cues.play_in(Sound::Snore, beat.seconds);
    }
}

fn draw_range(sleeper: Cell, terrain: &Terrain, marks: &mut Marks) {
    let corner = |way: i16| {
        let Cell { row, col } = sleeper.offset(way * WAKING_RANGE, way * WAKING_RANGE);
        centre(Cell::new(row.clamp(0, terrain.rows() - 1), col.clamp(0, terrain.cols() - 1)))
    };
    let area = Rect::from_corners(corner(-1), corner(1)).inflate(0.42);
    marks.push(Mark::line(area.min, area.max, 0.0, Depth::Floor).tinted(DROWSY.with_alpha(0.022)));
    let corners =
        [area.min, area.min.with_x(area.max.x), area.max, area.min.with_y(area.max.y), area.min];
    for side in corners.windows(2) {
        marks.dash(side[0], side[1], 0.035, Depth::Wire, DROWSY.with_alpha(0.8));
    }
}

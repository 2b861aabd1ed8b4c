//! A sleeper's snores, and the cells on which a step that ends there wakes it.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use super::overlays::{Depth, Overlay, Overlays};
use super::space::centre;
use super::turn_animation::TurnPlayback;
use super::viewport::BoardViewport;
use crate::game::art::Art;
use crate::game::audio::{Sound, SoundQueue};
use crate::game::controls::MousePointer;
use crate::game::frame::GameSystems;
use crate::rules::{Cell, Outcome, WAKING_RANGE};
use crate::sim::{GameStatus, GridPosition, PieceKind, Terrain};

/// The colour of a sleeper's nightcap.
pub(crate) const SLEEP_COLOUR: Color = Color::srgb_u8(0xb4, 0xbe, 0xff);

/// With more sleepers than this in view, their zones are left out.
const MAX_ZONES: usize = 40;

const TURNS_PER_SNORE: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_sleepers.in_set(GameSystems::Describe));
}

fn draw_sleepers(
    pieces: Query<(&PieceKind, &GridPosition), With<Sprite>>,
    terrain: Res<Terrain>,
    viewport: Res<BoardViewport>,
    status: Res<GameStatus>,
    playback: TurnPlayback,
    pointer: Res<MousePointer>,
    mut overlays: ResMut<Overlays>,
    mut sounds: ResMut<SoundQueue>,
) {
    let seen = viewport.visible().inflate(WAKING_RANGE.into());
    let sleepers = pieces.iter().filter(|(kind, _)| kind.properties().wakes_as.is_some());
    let cells: Vec<_> =
        sleepers.map(|(_, at)| **at).filter(|&cell| seen.contains(centre(cell))).collect();
    // The snore moves only while a turn is animated, so that a board at rest needs no redrawing.
    let breath = ((playback.now() / playback.timing.length).min(1.0) * std::f32::consts::PI).sin();
    for &cell in &cells {
        let at = centre(cell) + Vec2::new(0.32, 0.32 + 0.12 * breath);
        overlays.push(
            Overlay::new(Art::Snore, at, 0.32 + 0.1 * breath, Depth::Over).tinted(SLEEP_COLOUR),
        );
    }
    match pointer.cell.filter(|cell| cells.contains(cell)) {
        Some(pointed) => draw_zone(&[pointed], &terrain, &mut overlays),
        None if cells.len() <= MAX_ZONES => draw_zone(&cells, &terrain, &mut overlays),
        None => {}
    }
    let was_turn_played = status.is_changed() && !playback.report.incidents.is_empty();
    if was_turn_played
        && !cells.is_empty()
        && status.outcome == Outcome::Playing
        && status.turn % TURNS_PER_SNORE == 1
    {
        sounds.play_in(Sound::Snore, playback.seconds());
    }
}

/// Draws one outline round all the floor on which the player wakes any of `sleepers`, since
/// outlines that cross cannot be read. A cell has a small snore for each sleeper that it wakes.
fn draw_zone(sleepers: &[Cell], terrain: &Terrain, overlays: &mut Overlays) {
    let offsets = || -WAKING_RANGE..=WAKING_RANGE;
    let around = |&sleeper: &Cell| {
        offsets().flat_map(move |rows| offsets().map(move |cols| sleeper.offset(rows, cols)))
    };
    let zone: HashSet<_> =
        sleepers.iter().flat_map(around).filter(|&cell| terrain.is_floor(cell)).collect();
    for &cell in &zone {
        let at = centre(cell);
        overlays
            .push(Overlay::line(at, at, 1.0, Depth::Floor).tinted(SLEEP_COLOUR.with_alpha(0.035)));
        let woken = sleepers.iter().filter(|sleeper| sleeper.steps_to(cell) <= WAKING_RANGE);
        for index in 0..woken.take(4).count() {
            let corner = at + Vec2::new(-0.32 + 0.2 * index as f32, -0.32);
            overlays.push(
                Overlay::new(Art::Snore, corner, 0.2, Depth::Wire)
                    .tinted(SLEEP_COLOUR.with_alpha(0.35)),
            );
        }
        for neighbour in
            [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(rows, cols)| cell.offset(rows, cols))
        {
            if terrain.is_floor(neighbour) && !zone.contains(&neighbour) {
                let outward = centre(neighbour) - at;
                let [from, to] =
                    [-0.5, 0.5].map(|side| at + outward * 0.47 + outward.perp() * side);
                overlays.dash(from, to, 0.045, Depth::Wire, SLEEP_COLOUR);
            }
        }
    }
}

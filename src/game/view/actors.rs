//! Gives the actors their sprites, and moves those smoothly as the last turn is animated.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::looks::{is_crowded, piece_look};
use super::options::{ViewOptions, ViewSystems};
use super::overlays::Depth;
use super::space::facing_angle;
use super::turn_animation::{TurnAnimation, TurnPlayback};
use super::viewport::BoardViewport;
use crate::game::art::{Art, SpriteImages};
use crate::game::frame::Redraw;
use crate::rules::{Cell, Facing, Incident, Outcome, Phase, Piece, Track};
use crate::sim::{
    Actors, Dock, FixtureKind, GameStatus, GridPosition, Heading, PieceKind, Player, Robot,
    SidingMarker,
};

/// How far the victim of a loss is knocked aside, in cells.
const VICTIM_SHOVE: Vec2 = Vec2::new(-0.3, -0.32);

/// That happens in the last seconds of the turn.
const SHOVE_SECONDS: f32 = 0.06;

/// The side of a large piece, in cells.
const LARGE_PIECE_SIDE: f32 = 1.28;
/// Pieces are large only on cells smaller than this, in logical pixels.
const SMALL_CELL_SIZE: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    let start_turn = (insert_sprites, plan_motions).chain().run_if(resource_changed::<GameStatus>);
    app.add_systems(Update, (start_turn, move_sprites).chain().in_set(ViewSystems::MoveSprites));
}

/// What a sprite does while the last turn is animated.
#[derive(Component, Default)]
struct Motion {
    start: Cell,
    /// Each cell that it moves to, with the phase in which it does.
    moves: Vec<(Phase, Cell)>,
    /// The facing that the robot turns from.
    turns_from: Option<Facing>,
    /// It is hidden until this phase.
    appears: Option<Phase>,
}

/// Gives a sprite to each actor that is new or has changed its kind. In a crowd the pieces lose
/// their sprites, because the board's shader draws them.
fn insert_sprites(
    sprite_images: Res<SpriteImages>,
    actors: Actors,
    main_actors: Query<
        (Entity, Has<Player>, Has<Dock>),
        (
            With<GridPosition>,
            Without<PieceKind>,
            Without<FixtureKind>,
            Without<SidingMarker>,
            Without<Sprite>,
        ),
    >,
    pieces: Query<(Entity, &PieceKind), Or<(Without<Sprite>, Changed<PieceKind>)>>,
    pieces_with_sprites: Query<Entity, (With<PieceKind>, With<Sprite>)>,
    mut commands: Commands,
) {
    let mut insert_sprite = |entity, art, depth: Depth| {
        let sprite =
            Sprite { image: sprite_images.get(art), custom_size: Some(Vec2::ONE), ..default() };
        let transform = Transform::from_xyz(0.0, 0.0, depth.z());
        commands.entity(entity).insert((sprite, transform, Motion::default()));
    };
    for (entity, is_player, is_dock) in &main_actors {
        match (is_player, is_dock) {
            (true, _) => insert_sprite(entity, Art::Player, Depth::Player),
            (_, true) => insert_sprite(entity, Art::Dock, Depth::Dock),
            _ => insert_sprite(entity, Art::Robot, Depth::Robot),
        }
    }
    if is_crowded(&actors) {
        for entity in &pieces_with_sprites {
            commands.entity(entity).remove_with_requires::<(Sprite, Motion)>();
        }
    } else {
        for (entity, kind) in &pieces {
            let look = piece_look(**kind);
            insert_sprite(entity, look.sprite, look.depth);
        }
    }
}

/// Works out each sprite's [`Motion`] from the report of the turn.
fn plan_motions(
    animation: Res<TurnAnimation>,
    mut sprites: Query<(&GridPosition, Option<&PieceKind>, Has<Player>, Has<Robot>, &mut Motion)>,
) {
    // A report names no entities, so a piece is matched to a track by its kind and last cell.
    let mut arrivals: HashMap<Piece, Vec<&Track>> = HashMap::new();
    for track in animation.tracks.iter().filter(|track| track.end.is_none()) {
        arrivals.entry(Piece::new(track.kind, track.last_cell())).or_default().push(track);
    }
    let incidents: Vec<_> = animation.report.other_incidents().collect();
    for (position, kind, is_player, is_robot, mut motion) in &mut sprites {
        let cell = **position;
        *motion = Motion { start: cell, ..default() };
        if let Some(track) =
            kind.and_then(|kind| arrivals.get_mut(&Piece::new(**kind, cell))?.pop())
        {
            motion.start = track.start;
            motion.moves = track.moves.clone();
        }
        for &(phase, incident) in &incidents {
            match incident {
                Incident::Stepped { from, to } if is_player => {
                    motion.start = from;
                    motion.moves = vec![(phase, to)];
                }
                Incident::Drove { from, .. } if is_robot => {
                    motion.start = from.cell;
                    motion.moves = vec![(phase, cell)];
                    motion.turns_from = Some(from.facing);
                }
                Incident::WreckLeft(at)
                    if kind.is_some() && at == cell && motion.moves.is_empty() =>
                {
                    motion.appears = Some(phase);
                }
                _ => {}
            }
        }
    }
}

fn move_sprites(
    mut sprites: Query<(&Motion, Option<&Heading>, Has<Player>, Has<Robot>, &mut Transform)>,
    playback: TurnPlayback,
    status: Res<GameStatus>,
    view_options: Res<ViewOptions>,
    viewport: Res<BoardViewport>,
    mut redraw: ResMut<Redraw>,
) {
    let is_enlarged = view_options.has_large_pieces && viewport.cell_size() < SMALL_CELL_SIZE;
    let side = if is_enlarged { LARGE_PIECE_SIDE } else { 1.0 };
    let shoved = if playback.is_cut_short() {
        1.0
    } else {
        (1.0 + playback.seconds_since_end() / SHOVE_SECONDS).clamp(0.0, 1.0)
    };
    if !playback.is_over() {
        redraw.request();
    }
    for (motion, heading, is_player, is_robot, mut transform) in &mut sprites {
        let is_victim = (is_player && status.outcome == Outcome::Caught)
            || (is_robot && status.outcome == Outcome::Wrecked);
        // The victim of a loss is knocked aside, so that it shows under the culprit.
        let shove = VICTIM_SHOVE * if is_victim { shoved } else { 0.0 };
        let rotation =
            |facing: Option<Facing>| Quat::from_rotation_z(facing.map_or(0.0, facing_angle));
        let facing = heading.map(|heading| **heading);
        let is_hidden = motion.appears.is_some_and(|phase| {
            playback.now() < playback.timing.pause_of(phase, motion.start).end
        });
        let at = playback.position_along(motion.start, &motion.moves) + shove;
        transform.set_if_neq(Transform {
            translation: at.extend(transform.translation.z),
            rotation: rotation(motion.turns_from.or(facing))
                .slerp(rotation(facing), playback.progress(Phase::Drive)),
            scale: Vec2::splat(if is_hidden { 0.0 } else { side }).extend(1.0),
        });
    }
}

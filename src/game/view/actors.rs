//! Gives the actors their sprites, and moves those smoothly as the last turn is animated.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::looks::{is_crowded, piece_look};
use super::options::ViewSystems;
use super::overlays::{Depth, Overlay, Overlays};
use super::space::facing_angle;
use super::turn_animation::{TurnAnimation, ease};
use super::viewport::BoardViewport;
use crate::game::art::palette::NAVY;
use crate::game::art::{Art, SpriteImages};
use crate::game::frame::{GameSystems, Redraw};
use crate::rules::{Cell, Facing, Incident, Outcome, Phase, Piece, Track};
use crate::sim::{
    Actors, Dock, FixtureKind, GameStatus, GridPosition, Heading, PieceKind, Player, Robot,
    SidingMarker,
};

/// How far the victim of a loss is knocked aside, in cells.
const VICTIM_SHOVE: Vec2 = Vec2::new(-0.3, -0.32);
/// Pupils are left out on cells smaller than this, in logical pixels.
const MIN_CELL_SIZE_FOR_PUPILS: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    let start_turn = (insert_sprites, plan_motions).chain().run_if(resource_changed::<GameStatus>);
    app.add_systems(
        Update,
        (
            (start_turn, move_sprites).chain().in_set(ViewSystems::MoveSprites),
            draw_pupils.in_set(GameSystems::Describe),
        ),
    );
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
    mut sprites: Query<(
        &Motion,
        Option<&Heading>,
        Has<Player>,
        Has<Robot>,
        &mut Transform,
        &mut Sprite,
    )>,
    animation: Res<TurnAnimation>,
    time: Res<Time<Real>>,
    status: Res<GameStatus>,
    sprite_images: Res<SpriteImages>,
    mut redraw: ResMut<Redraw>,
) {
    let progress = animation.progress(&time);
    if progress < 1.0 {
        redraw.request();
    }
    for (motion, heading, is_player, is_robot, mut transform, mut sprite) in &mut sprites {
        let is_victim = (is_player && status.outcome == Outcome::Caught)
            || (is_robot && status.outcome == Outcome::Wrecked);
        // The victim of a loss is knocked aside, so that it shows under the culprit.
        let shove = VICTIM_SHOVE * if is_victim { ease(0.8..1.0, progress) } else { 0.0 };
        let rotation =
            |facing: Option<Facing>| Quat::from_rotation_z(facing.map_or(0.0, facing_angle));
        let facing = heading.map(|heading| **heading);
        let is_hidden = motion
            .appears
            .is_some_and(|phase| progress * animation.seconds < animation.seconds_to(phase));
        let at = animation.position_along(motion.start, &motion.moves, progress) + shove;
        transform.set_if_neq(Transform {
            translation: at.extend(transform.translation.z),
            rotation: rotation(motion.turns_from.or(facing))
                .slerp(rotation(facing), animation.phase_progress(Phase::Drive, progress)),
            scale: if is_hidden { Vec3::Z } else { Vec3::ONE },
        });
        if is_player {
            let is_caught = is_victim && progress >= 1.0;
            sprite.image =
                sprite_images.get(if is_caught { Art::PlayerCaught } else { Art::Player });
        }
    }
}

/// Draws pupils that look at the player on the pieces whose sprites have empty eyes.
fn draw_pupils(
    pieces: Query<(&PieceKind, &Transform)>,
    player: Query<&Transform, With<Player>>,
    viewport: Res<BoardViewport>,
    mut overlays: ResMut<Overlays>,
) {
    /// The eyes' places in the sprite.
    const EYES: [Vec2; 2] = [Vec2::new(-0.126, -0.008), Vec2::new(0.138, 0.024)];
    if viewport.cell_size() < MIN_CELL_SIZE_FOR_PUPILS {
        return;
    }
    let player_position = player.single().map_or(Vec2::ZERO, |player| player.translation.xy());
    let visible = viewport.visible();
    for (kind, transform) in &pieces {
        let look = piece_look(**kind);
        let at = transform.translation.xy();
        if look.sprite != look.portrait && visible.contains(at) {
            let glance = (player_position - at).normalize_or_zero() * 0.042;
            let pupil = |eye| Overlay::new(Art::Dot, at + eye + glance, 0.105, look.depth);
            overlays.extend(EYES.map(|eye| pupil(eye).tinted(NAVY)));
        }
    }
}

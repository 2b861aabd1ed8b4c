//! Gives the actors their sprites, and glides them along the report of a turn.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::looks::{is_crowded, look_of};
use super::options::ViewSystems;
use super::overlays::{Depth, Overlay, Overlays};
use super::space::angle;
use super::turn_animation::{TurnAnimation, ease};
use super::viewport::BoardViewport;
use crate::game::art::palette::NAVY;
use crate::game::art::{Art, SpriteImages};
use crate::game::frame::{GameSystems, Redraw};
use crate::rules::{Cell, Facing, Incident, Outcome, Phase, Piece, Track};
use crate::sim::{Actors, Dock, GridPosition, Heading, PieceKind, Player, Robot, Status, Wiring};

pub(super) fn plugin(app: &mut App) {
    let start_turn = (dress_actors, plan_motions).chain().run_if(resource_changed::<Status>);
    app.add_systems(
        Update,
        (
            (start_turn, glide).chain().in_set(ViewSystems::MoveSprites),
            draw_pupils.in_set(GameSystems::Describe),
        ),
    );
}

/// What a sprite does during the beat.
#[derive(Component, Default)]
struct Motion {
    start: Cell,
    moves: Vec<(Phase, Cell)>,
    /// The facing that the robot turns from.
    turns_from: Option<Facing>,
    /// It is hidden until this phase.
    appears: Option<Phase>,
}

fn dress_actors(
    sprite_images: Res<SpriteImages>,
    actors: Actors,
    leads: Query<
        (Entity, Has<Player>, Has<Dock>),
        (With<GridPosition>, Without<PieceKind>, Without<Wiring>, Without<Sprite>),
    >,
    pieces: Query<(Entity, &PieceKind), Or<(Without<Sprite>, Changed<PieceKind>)>>,
    dressed: Query<Entity, (With<PieceKind>, With<Sprite>)>,
    mut commands: Commands,
) {
    let mut dress = |entity, art, depth: Depth| {
        let sprite =
            Sprite { image: sprite_images.get(art), custom_size: Some(Vec2::ONE), ..default() };
        let transform = Transform::from_xyz(0.0, 0.0, depth.z());
        commands.entity(entity).insert((sprite, transform, Motion::default()));
    };
    for (entity, is_player, is_dock) in &leads {
        match (is_player, is_dock) {
            (true, _) => dress(entity, Art::Player, Depth::Player),
            (_, true) => dress(entity, Art::Dock, Depth::Dock),
            _ => dress(entity, Art::Robot, Depth::Robot),
        }
    }
    if !is_crowded(&actors) {
        for (entity, kind) in &pieces {
            dress(entity, look_of(**kind).sprite, look_of(**kind).depth);
        }
    } else {
        dressed.iter().for_each(|entity| {
            _ = commands.entity(entity).remove_with_requires::<(Sprite, Motion)>()
        });
    }
}

fn plan_motions(
    animation: Res<TurnAnimation>,
    mut sprites: Query<(&GridPosition, Option<&PieceKind>, Has<Player>, Has<Robot>, &mut Motion)>,
) {
    let mut arrivals: HashMap<Piece, Vec<&Track>> = HashMap::new();
    for track in animation.tracks.iter().filter(|track| track.end.is_none()) {
        arrivals.entry(Piece::new(track.kind, track.last_cell())).or_default().push(track);
    }
    let others: Vec<_> = animation.report.besides_pieces().collect();
    for (position, kind, is_player, is_robot, mut motion) in &mut sprites {
        let cell = **position;
        *motion = Motion { start: cell, ..default() };
        if let Some(track) =
            kind.and_then(|kind| arrivals.get_mut(&Piece::new(**kind, cell))?.pop())
        {
            (motion.start, motion.moves) = (track.start, track.moves.clone());
        }
        for &(phase, incident) in &others {
            match incident {
                Incident::Stepped { from, to } if is_player => {
                    (motion.start, motion.moves) = (from, vec![(phase, to)]);
                }
                Incident::Drove { from, .. } if is_robot => {
                    (motion.start, motion.moves) = (from.cell, vec![(phase, cell)]);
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

fn glide(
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
    status: Res<Status>,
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
        let shove =
            Vec2::new(-0.3, -0.32) * if is_victim { ease((0.8, 1.0), progress) } else { 0.0 };
        let rotation = |facing: Option<Facing>| Quat::from_rotation_z(facing.map_or(0.0, angle));
        let facing = heading.map(|heading| **heading);
        let is_unborn = motion
            .appears
            .is_some_and(|phase| progress * animation.seconds < animation.seconds_to(phase));
        let at = animation.along(motion.start, &motion.moves, progress) + shove;
        transform.set_if_neq(Transform {
            translation: at.extend(transform.translation.z),
            rotation: rotation(motion.turns_from.or(facing))
                .slerp(rotation(facing), animation.part(Phase::Drive, progress)),
            scale: if is_unborn { Vec3::Z } else { Vec3::ONE },
        });
        if is_player {
            let is_caught = is_victim && progress >= 1.0;
            sprite.image =
                sprite_images.get(if is_caught { Art::PlayerCaught } else { Art::Player });
        }
    }
}

/// Those with open eyes stare at the player.
fn draw_pupils(
    pieces: Query<(&PieceKind, &Transform)>,
    player: Query<&Transform, With<Player>>,
    viewport: Res<BoardViewport>,
    mut overlays: ResMut<Overlays>,
) {
    /// The eyes' places in the sprite.
    const EYES: [Vec2; 2] = [Vec2::new(-0.126, -0.008), Vec2::new(0.138, 0.024)];
    let prey = player.single().map_or(Vec2::ZERO, |player| player.translation.xy());
    let visible = viewport.visible();
    for (kind, transform) in pieces.iter().filter(|_| viewport.cell_size() >= 14.0) {
        let (look, at) = (look_of(**kind), transform.translation.xy());
        if look.sprite != look.portrait && visible.contains(at) {
            let glance = (prey - at).normalize_or_zero() * 0.042;
            let pupil = |eye| Overlay::new(Art::Dot, at + eye + glance, 0.105, look.depth);
            overlays.extend(EYES.map(|eye| pupil(eye).tinted(NAVY)));
        }
    }
}

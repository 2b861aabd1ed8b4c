//! Sprites that last one frame: aids, the route and effects. They share a pool of entities.

use bevy::prelude::*;

use crate::game::art::{Art, SpriteImages};
use crate::game::frame::GameSystems;

pub(super) fn plugin(app: &mut App) {
    // An overlay's depth decides what covers it, so the systems that add overlays need no order.
    app.init_resource::<Overlays>().allow_ambiguous_resource::<Overlays>();
    app.add_systems(Update, present.in_set(GameSystems::Present));
}

/// What lies over what.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Depth {
    Floor = 1,
    Wire,
    Fixture,
    Symbol,
    Glow,
    Trace,
    Leaf,
    Stop,
    Dock,
    Obstacle,
    Veil,
    Warning,
    Player,
    Robot,
    Crazy,
    Over,
    Effect,
}

impl Depth {
    pub(super) fn z(self) -> f32 {
        f32::from(self as u8)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Overlay {
    /// `None` is a plain rectangle.
    art: Option<Art>,
    at: Vec2,
    size: Vec2,
    angle: f32,
    tint: Color,
    depth: Depth,
}

impl Overlay {
    pub(crate) fn new(art: Art, at: Vec2, size: f32, depth: Depth) -> Self {
        Self { art: Some(art), at, size: Vec2::splat(size), angle: 0.0, tint: Color::WHITE, depth }
    }

    /// A level or upright line with square ends.
    pub(crate) fn line(from: Vec2, to: Vec2, thickness: f32, depth: Depth) -> Self {
        Self {
            art: None,
            size: (to - from).abs() + thickness,
            ..Self::new(Art::Dot, from.midpoint(to), 0.0, depth)
        }
    }

    pub(crate) fn tinted(self, tint: impl Into<Color>) -> Self {
        Self { tint: tint.into(), ..self }
    }

    /// With this share of its width.
    pub(super) fn narrowed(self, share: f32) -> Self {
        Self { size: self.size * Vec2::new(share, 1.0), ..self }
    }

    pub(crate) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }
}

/// This frame's marks.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Overlays(Vec<Overlay>);

impl Overlays {
    /// A level or upright line of dashes.
    pub(crate) fn dash(
        &mut self,
        from: Vec2,
        to: Vec2,
        thickness: f32,
        depth: Depth,
        tint: impl Into<Color> + Copy,
    ) {
        let dashes = (from.distance(to) * 3.0).round().max(1.0);
        let at = |share: f32| from.lerp(to, share / dashes);
        let dash = |index| {
            Overlay::line(at(index as f32 + 0.35), at(index as f32 + 0.65), thickness, depth)
        };
        self.extend((0..dashes as usize).map(|index| dash(index).tinted(tint)));
    }
}

#[derive(Component)]
struct Pooled;

fn present(
    mut overlays: ResMut<Overlays>,
    mut pool: Query<(Entity, &mut Sprite, &mut Transform), With<Pooled>>,
    sprite_images: Res<SpriteImages>,
    mut commands: Commands,
) {
    let mut pool = pool.iter_mut();
    for mark in overlays.drain(..) {
        let image: Handle<Image> = mark.art.map(|art| sprite_images.get(art)).unwrap_or_default();
        let sprite = Sprite { image, color: mark.tint, custom_size: Some(mark.size), ..default() };
        // A small step for each picture keeps equal ones together, to be drawn in one batch.
        let z: f32 = mark.depth.z() + mark.art.map_or(0.0, |art| f32::from(art as u8 + 1) / 64.0);
        let transform = Transform::from_translation(mark.at.extend(z))
            .with_rotation(Quat::from_rotation_z(mark.angle));
        match pool.next() {
            Some((_, mut old_sprite, mut old_transform)) => {
                (*old_sprite, *old_transform) = (sprite, transform)
            }
            None => drop(commands.spawn((Pooled, sprite, transform))),
        }
    }
    for (entity, ..) in pool {
        commands.entity(entity).despawn();
    }
}

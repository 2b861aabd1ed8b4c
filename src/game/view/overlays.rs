//! Sprites that last one frame, such as hints, the route and effects. Systems add them to
//! [`Overlays`] in every frame, and they are shown with a pool of reused entities.

use bevy::prelude::*;

use crate::game::art::{Art, SpriteImages};
use crate::game::frame::GameSystems;

pub(super) fn plugin(app: &mut App) {
    // An overlay's depth decides what covers it, so the systems that add overlays need no order.
    app.init_resource::<Overlays>().allow_ambiguous_resource::<Overlays>();
    app.add_systems(Update, update_overlay_sprites.in_set(GameSystems::Present));
}

/// The layers of the board's sprites, from the back to the front. Each is named for its main use.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Depth {
    Floor = 1,
    WireEdge,
    Wire,
    /// Buttons and the frames of gates.
    Fixture,
    /// The symbol that says which wire a button or a gate is on.
    Symbol,
    Glow,
    /// The line of the robot's route.
    Trace,
    GateLeaf,
    /// The rings on the route where the robot's commands end.
    Stop,
    Siding,
    Dock,
    SidingSymbol,
    Obstacle,
    /// Marks that lie over the floor and all that is on it, but under the actors.
    Veil,
    Warning,
    Player,
    Robot,
    Crazy,
    /// Markers that lie over all actors.
    Over,
    Effect,
    MinimapRim,
    MinimapPlate,
    MinimapView,
    MinimapPieces,
}

impl Depth {
    pub(super) fn z(self) -> f32 {
        f32::from(self as u8)
    }
}

/// A sprite that is shown for one frame. Its place and size are in world units, which are cells.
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

    /// A horizontal or vertical line with square ends. If `from` is `to` it is a square, and
    /// between two opposite corners it is a filled rectangle.
    pub(crate) fn line(from: Vec2, to: Vec2, thickness: f32, depth: Depth) -> Self {
        Self {
            art: None,
            size: (to - from).abs() + thickness,
            ..Self::new(Art::Dot, from.midpoint(to), 0.0, depth)
        }
    }

    /// A line in any direction.
    pub(crate) fn ray(from: Vec2, to: Vec2, thickness: f32, depth: Depth) -> Self {
        Self {
            size: Vec2::new(thickness, from.distance(to)),
            angle: Vec2::Y.angle_to(to - from),
            ..Self::line(from, to, thickness, depth)
        }
    }

    /// Shows a sprite in place of the plain rectangle.
    pub(super) fn with_art(self, art: Art) -> Self {
        Self { art: Some(art), ..self }
    }

    pub(crate) fn tinted(self, tint: impl Into<Color>) -> Self {
        Self { tint: tint.into(), ..self }
    }

    /// Scales its width by `share`.
    pub(super) fn narrowed(self, share: f32) -> Self {
        Self { size: self.size * Vec2::new(share, 1.0), ..self }
    }

    pub(crate) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }
}

/// The overlays of this frame.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Overlays(Vec<Overlay>);

impl Overlays {
    /// Adds a horizontal or vertical dashed line.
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

/// An entity of the pool that shows the overlays.
#[derive(Component)]
struct OverlaySprite;

fn update_overlay_sprites(
    mut overlays: ResMut<Overlays>,
    mut pool: Query<(Entity, &mut Sprite, &mut Transform), With<OverlaySprite>>,
    sprite_images: Res<SpriteImages>,
    mut commands: Commands,
) {
    let mut pool = pool.iter_mut();
    for overlay in overlays.drain(..) {
        let image = overlay.art.map(|art| sprite_images.get(art)).unwrap_or_default();
        let sprite =
            Sprite { image, color: overlay.tint, custom_size: Some(overlay.size), ..default() };
        // A small step for each picture keeps equal ones together, to be drawn in one batch.
        let z = overlay.depth.z() + overlay.art.map_or(0.0, |art| f32::from(art as u8 + 1) / 128.0);
        let transform = Transform::from_translation(overlay.at.extend(z))
            .with_rotation(Quat::from_rotation_z(overlay.angle));
        match pool.next() {
            Some((_, mut old_sprite, mut old_transform)) => {
                // An overlay that stays as it is must not count as changed, or Bevy would process it again.
                if (&old_sprite.image, old_sprite.color, old_sprite.custom_size)
                    != (&sprite.image, sprite.color, sprite.custom_size)
                {
                    *old_sprite = sprite;
                }
                old_transform.set_if_neq(transform);
            }
            None => {
                commands.spawn((Name::new("Overlay"), OverlaySprite, sprite, transform));
            }
        }
    }
    for (entity, ..) in pool {
        commands.entity(entity).despawn();
    }
}

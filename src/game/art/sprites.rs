//! The sprites, embedded in the program and decoded when they are first shown.

use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::image::{
    CompressedImageFormats, ImageFilterMode, ImageSampler, ImageSamplerDescriptor, ImageType,
    ToExtents,
};
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::embedded::embedded;

const BYTES_PER_PIXEL: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SpriteImages>().init_resource::<SpriteQuality>().add_systems(
        PostUpdate,
        decode_requested_sprites.before(UiSystems::Content).before(AssetEventSystems),
    );
}

/// How sprites are decoded.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct SpriteQuality {
    /// The side of the largest mipmap, in pixels. It is a power of two, up to the files' own 256.
    pub(crate) side: u32,
    /// Whether two neighbouring mipmaps are blended, or only the nearer one is used.
    pub(crate) mipmap_filter: ImageFilterMode,
}

impl Default for SpriteQuality {
    fn default() -> Self {
        Self { side: 256, mipmap_filter: ImageFilterMode::Linear }
    }
}

embedded! {
    /// A sprite. Those drawn in white are meant to be tinted, and arrows point up.
    Art in "sprites" {
        Select = "select.png",
        Blast = "blast.png", Bulb = "bulb.png", Check = "check.png", Chevron = "chevron.png",
        Wall = "chip.png", Crazy = "crazy.png", Dock = "dock.png", Dot = "dot.png",
        Frame = "frame.png", Hatch = "hatch.png", Icon = "icon.png", Player = "player.png",
        PlayerCaught = "player-caught.png", Ring = "ring.png", Robot = "robot.png",
        Shield = "shield.png", Star = "star.png", Stop = "stop.png", Target = "target.png",
        Wreck = "wreck.png", Angry = "angry.png", Fast = "fast.png", FastAngry = "fast-angry.png",
        Sleeper = "sleeper.png", Snore = "snore.png", Alarm = "alarm.png", Crate = "crate.png",
        Button = "button.png", ButtonHeld = "button-held.png", Gate = "gate.png",
        Gateway = "gateway.png", Wire1 = "wire-1.png", Wire2 = "wire-2.png", Wire3 = "wire-3.png",
        TurnLeft = "turn-left.png", TurnRight = "turn-right.png", Broken = "broken.png",
        Cross = "cross.png",
        Lock = "lock.png",
        Unhelped = "unhelped.png", Siding = "siding.png", Lamp = "lamp.png",
    }
}

impl Art {
    pub(crate) fn decode(self) -> Image {
        let is_srgb = true;
        Image::from_buffer(
            self.bytes(),
            ImageType::Extension("png"),
            CompressedImageFormats::NONE,
            is_srgb,
            ImageSampler::linear(),
            RenderAssetUsages::default(),
        )
        .expect("the embedded sprites are valid")
    }
}

/// The image of every [`Art`], in the order of its variants. A sprite is decoded only once it has
/// been asked for, and is ready by the end of that frame.
#[derive(Resource)]
pub(crate) struct SpriteImages(Vec<LazySprite>);

/// A handle whose image may not be decoded yet.
struct LazySprite {
    handle: Handle<Image>,
    /// It is atomic so that systems can ask for sprites through a shared `Res`.
    is_requested: AtomicBool,
}

impl SpriteImages {
    pub(crate) fn get(&self, art: Art) -> Handle<Image> {
        let sprite = &self.0[art as usize];
        sprite.is_requested.store(true, Ordering::Relaxed);
        sprite.handle.clone()
    }
}

impl FromWorld for SpriteImages {
    fn from_world(world: &mut World) -> Self {
        let images = world.resource::<Assets<Image>>();
        let reserve =
            |_| LazySprite { handle: images.reserve_handle(), is_requested: false.into() };
        Self(Art::ALL.iter().map(reserve).collect())
    }
}

/// Decodes the requested sprites that are missing, or smaller than the quality now asks for.
fn decode_requested_sprites(
    sprite_images: Res<SpriteImages>,
    quality: Res<SpriteQuality>,
    mut images: ResMut<Assets<Image>>,
) {
    for (art, LazySprite { handle, is_requested }) in Art::ALL.iter().zip(&sprite_images.0) {
        if is_requested.load(Ordering::Relaxed)
            && images.get(handle).is_none_or(|image| image.width() < quality.side)
        {
            images
                .insert(handle, with_mipmaps(art.decode(), *quality))
                .expect("`SpriteImages` keeps its handles alive");
        }
    }
}

/// Adds mipmaps to a square sprite, and leaves out the sizes above that of `quality`. One sprite
/// serves cells from 4 to 300 pixels wide, and would shimmer without them.
fn with_mipmaps(mut image: Image, quality: SpriteQuality) -> Image {
    let largest = quality.side;
    let mut side = image.width() as usize;
    let mut data = image.data.take().unwrap_or_default();
    while side > 1 {
        let last_mipmap = data.len() - side * side * BYTES_PER_PIXEL;
        let halved = halve(&data[last_mipmap..], side);
        side /= 2;
        if side >= largest as usize {
            data.clear();
        }
        data.extend(halved);
    }
    image.texture_descriptor.size = UVec2::splat(largest).to_extents();
    image.texture_descriptor.mip_level_count = largest.ilog2() + 1;

    let sampler = ImageSamplerDescriptor {
        mipmap_filter: quality.mipmap_filter,
        ..ImageSamplerDescriptor::linear()
    };
    Image {
        data: Some(data),
        sampler: ImageSampler::Descriptor(sampler),
        asset_usage: RenderAssetUsages::RENDER_WORLD,
        ..image
    }
}

/// Shrinks a square RGBA picture to half its `side`, by averaging each block of 2 by 2 pixels.
fn halve(picture: &[u8], side: usize) -> Vec<u8> {
    let mut halved = Vec::with_capacity(picture.len() / 4);
    for y in (0..side).step_by(2) {
        for x in (0..side).step_by(2) {
            let block = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(dy, dx)| {
                let start = ((y + dy) * side + x + dx) * BYTES_PER_PIXEL;
                [0, 1, 2, 3].map(|channel| u32::from(picture[start + channel]))
            });
            // Weighting by alpha keeps the black of transparent pixels out of the edges.
            let alpha = block.iter().map(|pixel| pixel[3]).sum::<u32>();
            let colour = |channel: usize| {
                block.iter().map(|pixel| pixel[channel] * pixel[3]).sum::<u32>() / alpha.max(1)
            };
            halved.extend([colour(0), colour(1), colour(2), alpha / 4].map(|value| value as u8));
        }
    }
    halved
}

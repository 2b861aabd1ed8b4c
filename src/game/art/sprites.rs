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

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SpriteImages>().init_resource::<SpriteQuality>().add_systems(
        PostUpdate,
        decode_wanted.before(UiSystems::Content).before(AssetEventSystems),
    );
}

/// How sprites are decoded.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct SpriteQuality {
    /// The side of the largest copy, in pixels. It is a power of two, up to the files' own 256.
    pub(crate) side: u32,
    /// Whether two neighbouring sizes are blended, or only the nearer one is used.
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
        Blast = "blast.png", Bulb = "bulb.png", Check = "check.png", Chevron = "chevron.png",
        Chip = "chip.png", Crazy = "crazy.png", Dock = "dock.png", Dot = "dot.png",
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
        Unhelped = "unhelped.png",
    }
}

impl Art {
    pub(crate) fn decode(self) -> Image {
        let (kind, formats) = (ImageType::Extension("png"), CompressedImageFormats::NONE);
        Image::from_buffer(
            self.bytes(),
            kind,
            formats,
            true,
            ImageSampler::linear(),
            RenderAssetUsages::default(),
        )
        .expect("the embedded sprites are valid")
    }
}

/// The sprites. One is decoded only when it has been asked for, and is there by the end of that frame.
#[derive(Resource)]
pub(crate) struct SpriteImages(Vec<(Handle<Image>, AtomicBool)>);

impl SpriteImages {
    pub(crate) fn get(&self, art: Art) -> Handle<Image> {
        let (handle, is_wanted) = &self.0[art as usize];
        is_wanted.store(true, Ordering::Relaxed);
        handle.clone()
    }
}

impl FromWorld for SpriteImages {
    fn from_world(world: &mut World) -> Self {
        let images = world.resource::<Assets<Image>>();
        Self(Art::ALL.iter().map(|_| (images.reserve_handle(), false.into())).collect())
    }
}

fn decode_wanted(
    sprite_images: Res<SpriteImages>,
    quality: Res<SpriteQuality>,
    mut images: ResMut<Assets<Image>>,
) {
    for (art, (handle, is_wanted)) in Art::ALL.iter().zip(&sprite_images.0) {
        if is_wanted.load(Ordering::Relaxed)
            && images.get(handle).is_none_or(|image| image.width() < quality.side)
        {
            images
                .insert(handle, with_mipmaps(art.decode(), *quality))
                .expect("the sprite_images keeps its handles alive");
        }
    }
}

/// One square sprite serves cells from 4 to 300 pixels wide. Without smaller copies it would shimmer.
/// Those above the side of `quality` are left out.
fn with_mipmaps(mut image: Image, quality: SpriteQuality) -> Image {
    let largest = quality.side;
    let mut side = image.width() as usize;
    let mut data: Vec<u8> = image.data.take().unwrap_or_default();
    while side > 1 {
        let larger: usize = data.len() - side * side * 4;
        for (y, x) in (0..side).step_by(2).flat_map(|y| (0..side).step_by(2).map(move |x| (y, x))) {
            let pixels: [[u32; 4]; 4] = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(dy, dx)| {
                std::array::from_fn(|channel| {
                    data[larger + ((y + dy) * side + x + dx) * 4 + channel].into()
                })
            });
            // Weighing by alpha keeps the black of transparent pixels out of the edges.
            let alpha: u32 = pixels.iter().map(|pixel| pixel[3]).sum();
            let colour = |channel: usize| {
                pixels.iter().map(|pixel| pixel[channel] * pixel[3]).sum::<u32>() / alpha.max(1)
            };
            data.extend([colour(0), colour(1), colour(2), alpha / 4].map(|value| value as u8));
        }
        side /= 2;
        if side >= largest as usize {
            data.drain(..larger + side * side * 16);
        }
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

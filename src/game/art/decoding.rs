//! Turns an embedded PNG file into an image with mipmaps.

use bevy::asset::RenderAssetUsages;
use bevy::image::{
    CompressedImageFormats, ImageFilterMode, ImageSampler, ImageSamplerDescriptor, ImageType,
    ToExtents,
};
use bevy::prelude::*;

const BYTES_PER_PIXEL: usize = 4;
/// The side of a sprite's file, in pixels.
const FULL_SIDE: u32 = 256;

/// How sprites and square pictures are decoded.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct SpriteQuality {
    /// The side of a sprite's largest mipmap, in pixels. It is a power of two, up to the files' own
    /// 256. A larger picture is reduced by the same factor.
    pub(crate) side: u32,
    /// Whether two neighbouring mipmaps are blended, or only the nearer one is used.
    pub(crate) mipmap_filter: ImageFilterMode,
}

impl Default for SpriteQuality {
    fn default() -> Self {
        Self { side: FULL_SIDE, mipmap_filter: ImageFilterMode::Linear }
    }
}

/// With `is_srgb` a shader samples linear colours, and without it the file's own values.
pub(super) fn decode_png(bytes: &[u8], is_srgb: bool) -> Image {
    Image::from_buffer(
        bytes,
        ImageType::Extension("png"),
        CompressedImageFormats::NONE,
        is_srgb,
        ImageSampler::linear(),
        RenderAssetUsages::RENDER_WORLD,
    )
    .expect("the embedded pictures are valid")
}

/// Adds mipmaps to a square sprite, and leaves out the sizes above that of `quality`. One sprite
/// serves cells from 4 to 300 pixels wide, and would shimmer without them.
pub(super) fn with_mipmaps(mut image: Image, quality: SpriteQuality) -> Image {
    let largest = image.width() * quality.side / FULL_SIDE;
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
    Image { data: Some(data), sampler: ImageSampler::Descriptor(sampler), ..image }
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

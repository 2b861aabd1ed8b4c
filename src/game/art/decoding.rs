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
    let (pixels, _) = picture.as_chunks::<BYTES_PER_PIXEL>();
    let mut halved = Vec::with_capacity(pixels.len() / 4);
    for rows in pixels.chunks_exact(2 * side) {
        let (upper, lower) = rows.split_at(side);
        let blocks = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
        halved.extend(blocks.map(|(&[a, b], &[c, d])| average([a, b, c, d])));
    }
    halved.into_flattened()
}

/// Weighting by alpha keeps the black of transparent pixels out of the edges.
fn average(block: [[u8; BYTES_PER_PIXEL]; 4]) -> [u8; BYTES_PER_PIXEL] {
    let [a, b, c, d] = block;
    if a == b && b == c && c == d {
        return a;
    }
    let weighted = |pixel: [u8; 4], channel: usize| u32::from(pixel[channel]) * u32::from(pixel[3]);
    let alpha = u32::from(a[3]) + u32::from(b[3]) + u32::from(c[3]) + u32::from(d[3]);
    let colour = |channel| {
        let sum = weighted(a, channel)
            + weighted(b, channel)
            + weighted(c, channel)
            + weighted(d, channel);
        (sum / alpha.max(1)) as u8
    };
    [colour(0), colour(1), colour(2), (alpha / 4) as u8]
}

#[cfg(test)]
mod tests {
    use super::halve;

    #[test]
    fn halving_averages_each_block_and_ignores_the_colour_of_clear_pixels() {
        let (red, blue, clear) = ([200, 0, 0, 255], [0, 0, 100, 255], [0, 0, 0, 0]);
        let picture = [
            [red, red, red, blue],
            [red, red, blue, red],
            [clear, blue, clear, clear],
            [clear, clear, clear, clear],
        ];
        let halved = [red, [100, 0, 50, 255], [0, 0, 100, 63], clear];
        assert_eq!(halve(picture.as_flattened().as_flattened(), 4), halved.as_flattened());
    }
}

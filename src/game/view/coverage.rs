//! A texture of how much of each part of the board is wall, for a view so far out that a pixel
//! holds several cells. Sampling one cell for each pixel would turn fine walls into a moiré
//! pattern.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::rules::{Board, Buffer};

/// How many cells lie along the side of a texel when a cell is `pixels` wide. It is `None` if cells
/// are large enough to be drawn one by one.
pub(super) fn cells_per_texel(pixels: f32) -> Option<usize> {
    (pixels < 1.5).then(|| (pixels.recip().round() as usize).max(1))
}

/// Returns the texels and the width of the texture. A texel is `step` cells wide, and is the mean
/// of the cells around it, with the near ones weighing more.
fn downsample(board: &Board, step: usize) -> (Vec<u8>, usize) {
    let rows = board.rows() as usize;
    let cols = board.cols() as usize;
    let cells = Buffer::from(board.to_bytes(0, 1, &[]));
    // The rows or the columns that count towards a texel, each with its weight.
    let taps = |texel: usize, side: usize| {
        let middle = texel * step + step / 2;
        (middle.saturating_sub(step)..(middle + step + 1).min(side))
            .map(move |at| (at, (step + 1 - at.abs_diff(middle)) as u32))
    };
    let mut texels = Vec::new();
    let width = cols.div_ceil(step);
    for line in 0..rows.div_ceil(step) {
        let mut sums = vec![0_u32; cols];
        let mut row_weights = 0;
        for (row, weight) in taps(line, rows) {
            for (sum, &cell) in sums.iter_mut().zip(&cells[row * cols..]) {
                *sum += weight * u32::from(cell);
            }
            row_weights += weight;
        }
        texels.extend((0..width).map(|texel| {
            let (walls, all) = taps(texel, cols).fold((0, 0), |(walls, all), (col, weight)| {
                (walls + weight * sums[col], all + weight * row_weights)
            });
            (255 * walls / all.max(1)) as u8
        }));
    }
    (texels, width)
}

/// The coverage of `board`, with `step` cells along the side of each texel.
pub(super) fn coverage_image(board: &Board, step: usize) -> Image {
    let (texels, width) = downsample(board, step);
    let size = Extent3d {
        width: width as u32,
        height: (texels.len() / width) as u32,
        depth_or_array_layers: 1,
    };
    let image = Image::new(
        size,
        TextureDimension::D2,
        texels,
        TextureFormat::R8Unorm,
        RenderAssetUsages::RENDER_WORLD,
    );
    Image { sampler: ImageSampler::linear(), ..image }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fine_diagonal_pattern_is_an_even_shade() {
        let mut board = Board::open(96, 96);
        board.cells().for_each(|cell| board.set_wall(cell, (cell.row + cell.col) % 3 == 2));
        for step in 2..=6 {
            let (texels, width) = downsample(&board, step);
            let inner =
                texels.chunks(width).skip(1).take(width - 2).flat_map(|line| &line[1..width - 1]);
            assert!(inner.clone().all(|shade| shade.abs_diff(85) < 4), "{step}: {:?}", inner.max());
        }
    }
}

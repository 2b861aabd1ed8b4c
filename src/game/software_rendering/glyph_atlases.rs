//! Keeps glyph atlases small. Bevy gives each font at each size an atlas of a whole megabyte, in
//! main memory and again as a texture, unless it finds one with room in it. So a smaller one is put
//! there first.

use std::hash::BuildHasher;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::text::{
    ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSmoothing,
};
use bevy::ui::UiSystems;
use bevy::ui::widget::text_system;

/// An atlas's side as a multiple of its font's size, which gives room for about a hundred letters.
const SIDE_IN_FONT_SIZES: f32 = 9.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, add_small_atlases.after(UiSystems::Layout).before(text_system));
}

fn add_small_atlases(
    texts: Query<(&ComputedTextBlock, &FontHinting), Changed<ComputedTextBlock>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    let font_smoothing = FontSmoothing::default();
    for (text, &hinting) in &texts {
        for run in text.buffer().lines().flat_map(|line| line.runs()) {
            let key = FontAtlasKey {
                id: run.font().data.id() as u32,
                index: run.font().index,
                font_size_bits: run.font_size().to_bits(),
                variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                hinting,
                font_smoothing,
            };
            let side = (run.font_size() * SIDE_IN_FONT_SIZES).clamp(32.0, 512.0) as u32;
            atlases.entry(key).or_insert_with(|| {
                vec![FontAtlas::new(&mut images, UVec2::splat(side), font_smoothing)]
            });
        }
    }
}

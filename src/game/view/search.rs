//! Hands the robot's search to the board's shader.

use std::sync::{Arc, Weak};

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::board::{BoardMaterial, cell_image};
use super::overlays::{Overlays, SearchView};
use crate::game::base::GameSystems;
use crate::rules::{Board, Distances, Pose};
use crate::sim::{Actors, Pathfinder, Terrain};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, upload_distances.in_set(GameSystems::Describe));
}

fn upload_distances(
    (overlays, pathfinder, terrain): (Res<Overlays>, Res<Pathfinder>, Res<Terrain>),
    actors: Actors,
    mut uploaded: Local<(Weak<Distances>, Option<Pose>)>,
    quad: Single<&MeshMaterial2d<BoardMaterial>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (Some(view), Some(distances)) = (overlays.search, pathfinder.distances()) else { return };
    let stranded: Option<Pose> = actors.robot().filter(|_| view == SearchView::Reach);
    if uploaded.0.ptr_eq(&Arc::downgrade(distances)) && uploaded.1 == stranded {
        return;
    }
    *uploaded = (Arc::downgrade(distances), stranded);
    let texels: Vec<u8> = match stranded {
        // Every drive can be driven back, so what leads to the robot is what it can reach.
        Some(robot) => pack(&terrain, &Distances::search(&terrain, robot)),
        None => pack(&terrain, distances),
    };
    if let Some(mut material) = materials.get_mut(&quad.0) {
        material.distances = images.add(cell_image(&terrain, texels, TextureFormat::R32Uint));
    }
}

/// A cell's facings are at most two turns apart, so the least distance and four small offsets fit
/// in 32 bits.
fn pack(board: &Board, distances: &Distances) -> Vec<u8> {
    let mut texels: Vec<u32> = vec![u32::MAX; board.rows() as usize * board.cols() as usize];
    distances.for_each(|pose, distance| {
        let texel: &mut u32 = &mut texels[board.index(pose.cell)];
        *texel = (*texel).min(distance << 8);
    });
    distances.for_each(|pose, distance| {
        let texel: &mut u32 = &mut texels[board.index(pose.cell)];
        *texel |= (distance - (*texel >> 8)) << (2 * pose.facing as u32);
    });
    texels.into_iter().flat_map(u32::to_le_bytes).collect()
}

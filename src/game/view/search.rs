//! Hands the robot's search to the board's shader.

use std::sync::{Arc, Weak};

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::Overlays;
use super::board::{BoardMaterial, cell_image};
use crate::game::GameSystems;
use crate::rules::{Board, Distances, Pose};
use crate::sim::{Cast, Pathfinder, Terrain};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, upload_distances.in_set(GameSystems::Describe));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum SearchView {
    /// The poses up to `wave` commands from the dock, of `last` in all.
    Spreading { wave: u32, last: u32 },
    /// All of them, faintly.
    Finished { last: u32 },
    /// The cells that a robot without a route can reach.
    Reach,
}

impl SearchView {
    pub(super) fn uniform(self) -> Vec4 {
        match self {
            Self::Spreading { wave, last } => Vec4::new(1.0, wave as f32, last as f32, 0.0),
            Self::Finished { last } => Vec4::new(2.0, last as f32, last as f32, 0.0),
            Self::Reach => Vec4::new(3.0, 0.0, 0.0, 0.0),
        }
    }
}

fn upload_distances(
    (overlays, pathfinder, terrain): (Res<Overlays>, Res<Pathfinder>, Res<Terrain>),
    cast: Cast,
    mut uploaded: Local<(Weak<Distances>, Option<Pose>)>,
    quad: Single<&MeshMaterial2d<BoardMaterial>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (Some(view), Some(distances)) = (overlays.search, pathfinder.distances()) else { return };
    let stranded: Option<Pose> = cast.robot().filter(|_| view == SearchView::Reach);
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

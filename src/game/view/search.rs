//! Hands the robot's search to the board's shader.

use std::sync::{Arc, Mutex, Weak};

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::board::{BoardMaterial, cell_image};
use super::overlays::{Overlays, SearchView};
use crate::game::base::{Courier, GameSystems};
use crate::rules::{Board, Distances, Pose};
use crate::search::Lesson;
use crate::sim::{Actors, Pathfinder, Terrain};
use crate::task::{Pulse, Task};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, upload_distances.in_set(GameSystems::Describe));
}

/// The picture of a search, or of a stranded robot's reach. It is taken out once it is made.
#[derive(Default)]
struct Upload {
    of: (Weak<Distances>, Option<Pose>),
    lesson: Option<(Weak<Lesson>, usize)>,
    image: Option<Task<Mutex<Option<Image>>>>,
}

fn upload_distances(
    mut overlays: ResMut<Overlays>,
    (pathfinder, terrain, courier): (Res<Pathfinder>, Res<Terrain>, Res<Courier>),
    actors: Actors,
    mut upload: Local<Upload>,
    quad: Single<&MeshMaterial2d<BoardMaterial>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (Some(view), Some(distances)) = (overlays.search, pathfinder.distances()) else {
        (*upload, overlays.search) = default();
        return;
    };
    if let Some((lesson, step)) = &overlays.lesson {
        if upload
            .lesson
            .as_ref()
            .is_none_or(|(old, at)| !old.ptr_eq(&Arc::downgrade(lesson)) || at != step)
            && let Some(mut material) = materials.get_mut(&quad.0)
        {
            *upload = Upload { lesson: Some((Arc::downgrade(lesson), *step)), ..default() };
            material.distances = images.add(cell_image(
                &terrain,
                pack_lesson(&terrain, lesson, *step),
                TextureFormat::R32Uint,
            ));
        }
        return;
    }
    let stranded = actors.robot().filter(|_| view == SearchView::Reach);
    if !upload.of.0.ptr_eq(&Arc::downgrade(distances)) || upload.of.1 != stranded {
        let of = (Arc::downgrade(distances), stranded);
        let (board, distances, courier) =
            (Board::clone(&terrain), distances.clone(), courier.clone());
        let draw = move |pulse: Pulse| {
            let texels = match stranded {
                // Every drive can be driven back, so what leads to the robot is what it can reach.
                Some(robot) => {
                    pack(&board, &Distances::search_unless(&board, robot, pulse)?, pulse)
                }
                None => pack(&board, &distances, pulse),
            };
            Some(Mutex::new(Some(cell_image(&board, texels?, TextureFormat::R32Uint))))
        };
        let image = Task::spawn_if(terrain.is_large(), draw, move || courier.wake());
        *upload = Upload { of, lesson: None, image: Some(image) };
    }
    let Some(made) = upload.image.as_ref().and_then(Task::result) else {
        // The texture still shows another search.
        overlays.search = None;
        return;
    };
    if let Some(image) = made.lock().ok().and_then(|mut made| made.take())
        && let Some(mut material) = materials.get_mut(&quad.0)
    {
        material.distances = images.add(image);
    }
}

/// A cell's facings are at most two turns apart, so the least distance and four small offsets fit
/// in 32 bits.
fn pack(board: &Board, distances: &Distances, pulse: Pulse) -> Option<Vec<u8>> {
    let mut texels = vec![u32::MAX; board.rows() as usize * board.cols() as usize];
    distances.for_each(|pose, distance| {
        let texel = &mut texels[board.index(pose.cell)];
        *texel = (*texel).min(distance << 8);
    });
    pulse(1).continue_value()?;
    distances.for_each(|pose, distance| {
        let texel = &mut texels[board.index(pose.cell)];
        *texel |= (distance - (*texel >> 8)) << (2 * pose.facing as u32);
    });
    Some(to_bytes(board, texels))
}

/// A byte for each facing. The shader has the same numbers.
fn pack_lesson(board: &Board, lesson: &Lesson, step: usize) -> Vec<u8> {
    const UNSEEN: u8 = 255;
    const QUEUED: u8 = 254;
    let farthest =
        lesson.visits(lesson.last_step()).last().map_or(0, |visit| visit.distance).max(1);
    let mut texels = vec![[UNSEEN; 4]; board.rows() as usize * board.cols() as usize];
    for visit in lesson.visits(step) {
        let shade = (visit.distance.min(farthest) * u32::from(QUEUED - 1) / farthest) as u8;
        texels[board.index(visit.pose.cell)][visit.pose.facing as usize] =
            if visit.is_queued_at(step) { QUEUED } else { shade };
    }
    to_bytes(board, texels.into_iter().map(u32::from_le_bytes).collect())
}

/// A wall gets the texel of the floor before it. From afar, a pixel that falls on a thin wall then shows the search
/// like its neighbours.
fn to_bytes(board: &Board, mut texels: Vec<u32>) -> Vec<u8> {
    for cell in board.cells().filter(|&cell| !board.is_floor(cell)) {
        let beside = [cell.offset(0, -1), cell.offset(-1, 0)]
            .into_iter()
            .filter(|&other| board.is_floor(other));
        texels[board.index(cell)] =
            beside.map(|other| texels[board.index(other)]).min().unwrap_or(u32::MAX);
    }
    texels.into_iter().flat_map(u32::to_le_bytes).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    #[test]
    fn the_search_runs_neither_along_a_wall_nor_round_the_edge() {
        let board = level(&["I##.", "#..."], "").board;
        let bytes = to_bytes(&board, vec![1, 9, 9, 0, 9, 5, 5, 5]);
        assert_eq!(bytes.into_iter().step_by(4).collect::<Vec<_>>(), [1, 1, 255, 0, 1, 5, 5, 5]);
    }
}

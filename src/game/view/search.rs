//! Hands the robot's search to its shader.

use std::sync::{Arc, Mutex, Weak};

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::board::cell_image;
use super::options::{SearchView, ViewOptions, ViewSystems};
use super::search_layer::SearchMaterial;
use crate::game::events::EventSender;
use crate::game::frame::GameSystems;
use crate::rules::{Board, Buffer, Distances, Pose};
use crate::search::Lesson;
use crate::sim::{Actors, Pathfinder, Terrain};
use crate::task::{ProgressCallback, Task};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        upload_distances.before(ViewSystems::StartTurn).in_set(GameSystems::Animate),
    );
}

/// What the material's `distances` texture shows, or is about to show.
#[derive(Default)]
struct SearchUpload {
    distances: Weak<Distances>,
    /// The pose of a robot without a route, if the texture shows the cells that it can reach.
    stranded_robot: Option<Pose>,
    /// The lesson and its step, if the texture shows one.
    lesson: Option<(Weak<Lesson>, usize)>,
    /// Makes the texels, which are taken out of the mutex once they are ready.
    task: Option<Task<Mutex<Option<Buffer<u32>>>>>,
}

/// Makes the texture again whenever the search to show changes. On a large board that happens on
/// another thread, and the search is hidden until it is done.
fn upload_distances(
    mut view_options: ResMut<ViewOptions>,
    pathfinder: Res<Pathfinder>,
    terrain: Res<Terrain>,
    sender: Res<EventSender>,
    actors: Actors,
    mut upload: Local<SearchUpload>,
    quad: Single<&MeshMaterial2d<SearchMaterial>>,
    mut materials: ResMut<Assets<SearchMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (Some(view), Some(distances)) = (view_options.search, pathfinder.distances()) else {
        *upload = SearchUpload::default();
        view_options.search = None;
        return;
    };
    if let Some((lesson, step)) = &view_options.lesson {
        let is_uploaded = upload.lesson.as_ref().is_some_and(|(old_lesson, old_step)| {
            old_lesson.ptr_eq(&Arc::downgrade(lesson)) && old_step == step
        });
        if !is_uploaded && let Some(mut material) = materials.get_mut(&quad.0) {
            *upload = SearchUpload { lesson: Some((Arc::downgrade(lesson), *step)), ..default() };
            material.distances =
                images.add(search_image(&terrain, &pack_lesson(&terrain, lesson, *step)));
        }
        return;
    }
    let stranded_robot = if view == SearchView::Reach { actors.robot() } else { None };
    let wanted = Arc::downgrade(distances);
    if !upload.distances.ptr_eq(&wanted) || upload.stranded_robot != stranded_robot {
        let board = Board::clone(&terrain);
        let distances = distances.clone();
        let sender = sender.clone();
        let make_texels = move |on_progress: ProgressCallback| {
            let texels = match stranded_robot {
                // Every drive can be driven back, so what leads to the robot is what it can reach.
                Some(robot) => pack_distances(
                    &board,
                    &Distances::search_unless(&board, robot, on_progress)?,
                    on_progress,
                ),
                None => pack_distances(&board, &distances, on_progress),
            };
            Some(Mutex::new(Some(texels?)))
        };
        let task = Task::spawn_if(terrain.is_large(), make_texels, move || sender.wake());
        *upload =
            SearchUpload { distances: wanted, stranded_robot, lesson: None, task: Some(task) };
    }
    let Some(made) = upload.task.as_ref().and_then(Task::result) else {
        // The texture still shows another search.
        view_options.search = None;
        return;
    };
    if let Some(texels) = made.lock().ok().and_then(|mut made| made.take())
        && let Some(mut material) = materials.get_mut(&quad.0)
    {
        material.distances = images.add(search_image(&terrain, &texels));
    }
}

/// Bevy frees an image's bytes once they are uploaded, so they cannot come from the pool of buffers.
/// They are allocated on the main thread instead, where the allocator reuses one block for them.
fn search_image(board: &Board, texels: &[u32]) -> Image {
    let bytes = texels.iter().flat_map(|texel| texel.to_le_bytes()).collect();
    cell_image(board, bytes, TextureFormat::R32Uint)
}

/// Packs each cell into a texel: its least distance, shifted left by 8, and two bits for what each
/// facing adds to that. Two bits are enough, because facings are at most two turns apart.
fn pack_distances(
    board: &Board,
    distances: &Distances,
    on_progress: ProgressCallback,
) -> Option<Buffer<u32>> {
    let mut texels = Buffer::filled(u32::MAX, board.rows() as usize * board.cols() as usize);
    distances.for_each(|pose, distance| {
        let texel = &mut texels[board.index(pose.cell)];
        *texel = (*texel).min(distance << 8);
    });
    on_progress(1).continue_value()?;
    distances.for_each(|pose, distance| {
        let texel = &mut texels[board.index(pose.cell)];
        *texel |= (distance - (*texel >> 8)) << (2 * pose.facing as u32);
    });
    extend_into_walls(board, &mut texels);
    Some(texels)
}

/// Packs each cell into a texel with a byte for each facing: its distance as a shade, or `UNSEEN`
/// or `QUEUED`. The shader has the same two numbers.
fn pack_lesson(board: &Board, lesson: &Lesson, step: usize) -> Vec<u32> {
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
    let mut texels: Vec<_> = texels.into_iter().map(u32::from_le_bytes).collect();
    extend_into_walls(board, &mut texels);
    texels
}

/// Gives each wall the texel of the floor to its left or above it. From far out, a pixel that falls
/// on a thin wall then shows the search as its neighbours do.
fn extend_into_walls(board: &Board, texels: &mut [u32]) {
    for cell in board.cells().filter(|&cell| !board.is_floor(cell)) {
        let beside = [cell.offset(0, -1), cell.offset(-1, 0)]
            .into_iter()
            .filter(|&other| board.is_floor(other));
        texels[board.index(cell)] =
            beside.map(|other| texels[board.index(other)]).min().unwrap_or(u32::MAX);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    #[test]
    fn the_search_runs_neither_along_a_wall_nor_round_the_edge() {
        let board = level(&["I##.", "#..."], "").board;
        let mut texels = [1, 9, 9, 0, 9, 5, 5, 5];
        extend_into_walls(&board, &mut texels);
        assert_eq!(texels, [1, 1, u32::MAX, 0, 1, 5, 5, 5]);
    }
}

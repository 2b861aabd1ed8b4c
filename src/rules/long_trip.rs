//! Chooses a start and a dock that lie far apart, for a maze whose file names neither.

use super::{Board, Cell, CellSet, Distances, Facing, Pose};

/// The pose from which the drive to `goal` takes the most commands.
pub(crate) fn farthest_from(board: &Board, goal: Pose) -> Pose {
    // The tie-break makes the answer independent of the order in which the poses are visited.
    let rank = |distance: u32, pose: Pose| (distance, pose.cell, pose.facing as u8);
    let mut farthest = goal;
    let mut greatest_distance = 0;
    Distances::search(board, goal).for_each(|pose, distance| {
        if rank(distance, pose) > rank(greatest_distance, farthest) {
            farthest = pose;
            greatest_distance = distance;
        }
    });
    farthest
}

/// A pose at a far end of the largest region of floor, if there is any floor.
pub(crate) fn far_end(board: &Board) -> Option<Pose> {
    let mut seen = CellSet::new(board.rows(), board.cols());
    // This is a flood fill. It gives 0 for a cell of a region that was filled before.
    let mut region_size = |start: Cell| -> usize {
        let mut open = vec![start];
        let mut size = 0;
        while let Some(cell) = open.pop() {
            if board.is_floor(cell) && seen.insert(cell) {
                size += 1;
                open.extend(Facing::ALL.map(|facing| Pose::new(cell, facing).ahead(1)));
            }
        }
        size
    };
    let floor = board.cells().filter(|&cell| board.is_floor(cell));
    let (_, inside) = floor.map(|cell| (region_size(cell), cell)).max()?;
    Some(farthest_from(board, Pose::new(inside, Facing::East)))
}

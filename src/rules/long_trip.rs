//! Chooses a long trip on a board that has no robot yet.

use super::{Board, Cell, CellSet, Distances, Facing, Pose};

/// A pose as many commands as can be from `pose`, and connected to it.
pub(crate) fn farthest_from(board: &Board, pose: Pose) -> Pose {
    let mut best: (u32, Pose) = (0, pose);
    Distances::search(board, pose).for_each(|other, distance| {
        // The tie-break makes the answer independent of the order in which poses are visited.
        let rank = |distance: u32, pose: Pose| (distance, pose.cell, pose.facing as u8);
        if rank(distance, other) > rank(best.0, best.1) {
            best = (distance, other);
        }
    });
    best.1
}

/// A pose at a far end of the largest region of floor, if there is any floor.
pub(crate) fn far_end(board: &Board) -> Option<Pose> {
    let mut seen = CellSet::new(board.rows(), board.cols());
    let mut region_size = |start: Cell| -> usize {
        let (mut open, mut size): (Vec<Cell>, usize) = (vec![start], 0);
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

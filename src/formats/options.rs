//! What a reader can be told besides the text: which of several inputs, and a maze's poses.

use super::error::Fault;
use super::grid::floor_cell;
use crate::rules::{Board, Cell, Facing, Level, MAX_SIDE, Pose, far_end, farthest_from};
use crate::words::say;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ReadOptions {
    /// These two take the place of a maze's own marks.
    pub(crate) from: Option<Pose>,
    pub(crate) to: Option<Pose>,
    /// Whether a missing pose is chosen, far from the other, or is an error.
    pub(crate) choose_missing: bool,
    /// Which of the text's inputs to read, from 1.
    pub(crate) case: Option<usize>,
}

impl ReadOptions {
    pub(crate) const ANY: Self = Self { from: None, to: None, choose_missing: true, case: None };

    pub(crate) fn has_poses(self) -> bool {
        self.from.is_some() || self.to.is_some()
    }

    /// Puts the robot and its dock in a maze that begins at `at`, and may have marked their cells.
    pub(super) fn furnish(
        self,
        board: Board,
        [start, goal]: [Option<Cell>; 2],
        at: usize,
    ) -> Result<Level, Fault> {
        for (pose, who) in
            [(self.from, say!("error-robot-from")), (self.to, say!("error-dock-too"))]
        {
            if let Some((row, col)) = pose.map(|pose| pose.cell.ordinal()) {
                floor_cell(&board, who, (at, row.into()), (at, col.into()))?;
            }
        }
        let facing_east = |cell: Cell| Pose::new(cell, Facing::East);
        let poses = (self.from.or(start.map(facing_east)), self.to.or(goal.map(facing_east)));
        let (robot, dock) = match poses {
            (Some(from), Some(to)) => (from, to),
            (from, to) if !self.choose_missing => {
                let (cause, flags) = match (from, to) {
                    (Some(_), _) => (say!("error-map-has-no"), say!("error-row-col-facing-too")),
                    (_, Some(_)) => (say!("error-map-has-no-robot"), say!("error-from-row-col")),
                    _ => (say!("error-map-has-no-robot-or"), say!("error-from-row-col-facing")),
                };
                return Err(Fault::new(at, cause, flags));
            }
            (Some(from), None) => (from, farthest_from(&board, from)),
            (None, to) => {
                let to = to.or_else(|| far_end(&board));
                let to = to.ok_or_else(|| {
                    Fault::new(at, say!("error-map-has-no-floor"), say!("error-a"))
                })?;
                (farthest_from(&board, to), to)
            }
        };
        let mut level = Level::on(board);
        (level.start.robot, level.dock) = (Some(robot), Some(dock));
        Ok(level)
    }
}

/// Reads `ROW,COL,FACING`.
pub(crate) fn parse_pose(text: &str) -> Result<Pose, String> {
    let index = |part: &str| match part.parse::<i16>() {
        Ok(value @ 1..=MAX_SIDE) => Ok(value - 1),
        _ => Err(format!("rows and columns are numbers from 1 to {MAX_SIDE}")),
    };
    let [row, col, facing] = text.split(',').map(str::trim).collect::<Vec<&str>>()[..] else {
        return Err("expected ROW,COL,FACING, as in 1,1,east".into());
    };
    let facing: Facing =
        Facing::from_name(facing).ok_or("the facing is north, east, south or west")?;
    Ok(Pose::new(Cell::new(index(row)?, index(col)?), facing))
}

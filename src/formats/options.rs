//! What a reader can be told besides the text: which of several inputs, and a maze's poses.

use super::error::ParseError;
use super::grid::floor_cell;
use crate::localization::tr;
use crate::rules::{Board, Cell, Facing, Level, MAX_SIDE, Pose, far_end, farthest_from};

/// How to read a user's text.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ReadOptions {
    /// The robot's pose, in the place of a maze's own start.
    pub(crate) from: Option<Pose>,
    /// The dock's pose, in the place of a maze's own goal.
    pub(crate) to: Option<Pose>,
    /// Whether a missing pose is chosen, far from the other, or is an error.
    pub(crate) choose_missing: bool,
    /// Which of the text's inputs to read, from 1.
    pub(crate) case: Option<usize>,
    /// Whether the caller has no use for the moves, so that a doubt about them does not matter.
    pub(crate) ignores_moves: bool,
}

impl ReadOptions {
    /// Chooses the poses that a maze lacks, and is otherwise the default.
    pub(crate) const CHOOSING_POSES: Self =
        Self { from: None, to: None, choose_missing: true, case: None, ignores_moves: false };

    pub(crate) fn has_poses(self) -> bool {
        self.from.is_some() || self.to.is_some()
    }

    /// Puts the robot and its dock in a maze that begins at `at`, and may have marked their cells.
    pub(super) fn place_robot(
        self,
        board: Board,
        [start, goal]: [Option<Cell>; 2],
        at: usize,
    ) -> Result<Level, ParseError> {
        for (pose, who) in [(self.from, tr!("actor-from-flag")), (self.to, tr!("actor-to-flag"))] {
            if let Some((row, col)) = pose.map(|pose| pose.cell.one_based()) {
                floor_cell(&board, who, (at, row.into()), (at, col.into()))?;
            }
        }
        let facing_east = |cell: Cell| Pose::new(cell, Facing::East);
        let error = |cause, expected| Err(ParseError::new(at, cause, expected));
        let (robot, dock) =
            match (self.from.or(start.map(facing_east)), self.to.or(goal.map(facing_east))) {
                (Some(from), Some(to)) => (from, to),
                (Some(from), None) if self.choose_missing => (from, farthest_from(&board, from)),
                (None, to) if self.choose_missing => match to.or_else(|| far_end(&board)) {
                    Some(to) => (farthest_from(&board, to), to),
                    None => return error(tr!("error-no-floor"), tr!("expected-floor-cell")),
                },
                (Some(_), _) => return error(tr!("error-no-dock"), tr!("expected-to-flag")),
                (_, Some(_)) => return error(tr!("error-no-robot"), tr!("expected-from-flag")),
                _ => return error(tr!("error-no-poses"), tr!("expected-pose-flags")),
            };
        let mut level = Level::empty(board);
        level.start.robot = Some(robot);
        level.dock = Some(dock);
        Ok(level)
    }
}

/// Parses `ROW,COL,FACING`.
pub(crate) fn parse_pose(text: &str) -> Result<Pose, String> {
    let index = |part: &str| match part.parse::<i16>() {
        Ok(value @ 1..=MAX_SIDE) => Ok(value - 1),
        _ => Err(format!("rows and columns are numbers from 1 to {MAX_SIDE}")),
    };
    let [row, col, facing] = text.split(',').map(str::trim).collect::<Vec<_>>()[..] else {
        return Err("expected ROW,COL,FACING, as in 1,1,east".into());
    };
    let facing = Facing::from_name(facing).ok_or("the facing is north, east, south or west")?;
    Ok(Pose::new(Cell::new(index(row)?, index(col)?), facing))
}

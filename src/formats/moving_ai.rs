//! Benchmark maps in the format of the Moving AI Lab.

use super::document::Parsed;
use super::error::Fault;
use super::grid::{Layout, Legend, floor_cell, read_rows, side};
use super::scan::Span;
use crate::rules::{Board, Cell, Facing, Level, MAX_SIDE, Pose, far_end, farthest_from};
use crate::words::count;

const LEGEND: Legend = Legend {
    expected: "`.`, `G` or `S` (floor), or `@`, `O`, `T` or `W` (wall)",
    walls: b"@OTW",
    floors: b".GS",
    actors: b"",
    later: b"",
};

/// The poses for a map, which has none of its own.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Trip {
    pub(crate) from: Option<Pose>,
    pub(crate) to: Option<Pose>,
    /// Whether a missing pose is chosen, far from the other, or is an error.
    pub(crate) choose_missing: bool,
}

impl Trip {
    pub(crate) const ANY: Self = Self { from: None, to: None, choose_missing: true };

    pub(crate) fn is_given(self) -> bool {
        self.from.is_some() || self.to.is_some()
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

pub(super) fn read(body: Span, trip: Trip) -> Result<Parsed, Fault> {
    let mut rest: Span = body;
    rest.next_line();
    let (mut rows, mut cols): (Option<i16>, Option<i16>) = (None, None);
    let size: (i16, i16) = loop {
        let expected: &str = "`height N`, `width N`, then `map`";
        let word: Span = rest
            .next_word()
            .ok_or_else(|| Fault::new(rest.start, "the map is missing", expected))?;
        let mut read_side = |what: &str| {
            let (at, value) = rest.next_number("the number is missing", expected)?;
            side(at, value, what).map(Some)
        };
        match (word.word().to_ascii_lowercase().as_str(), rows, cols) {
            ("height", None, _) => rows = read_side("rows")?,
            ("width", _, None) => cols = read_side("columns")?,
            ("map", Some(rows), Some(cols)) => break (rows, cols),
            (other, ..) => {
                return Err(Fault::new(
                    word.start,
                    format!("`{other}` does not belong here"),
                    expected,
                ));
            }
        }
    };
    let mut level: Level = read_rows(&mut rest, size, &LEGEND, Layout::RowPerLine)?;
    rest.expect_end(&format!("the end after {}", count(size.0 as usize, "row")))?;
    let (robot, dock) = poses(&level.board, trip, body.start)?;
    (level.start.robot, level.dock) = (Some(robot), Some(dock));
    Ok(level.into())
}

fn poses(board: &Board, trip: Trip, at: usize) -> Result<(Pose, Pose), Fault> {
    for (pose, who) in [(trip.from, "robot (--from)"), (trip.to, "dock (--to)")] {
        if let Some((row, col)) = pose.map(|pose| pose.cell.ordinal()) {
            floor_cell(board, who, (at, row.into()), (at, col.into()))?;
        }
    }
    match (trip.from, trip.to) {
        (Some(from), Some(to)) => Ok((from, to)),
        _ if !trip.choose_missing => Err(Fault::new(
            at,
            "a map has no robot or dock of its own",
            "--from ROW,COL,FACING and --to ROW,COL,FACING",
        )),
        (Some(from), None) => Ok((from, farthest_from(board, from))),
        (None, to) => {
            let to: Pose = to
                .or_else(|| far_end(board))
                .ok_or_else(|| Fault::new(at, "the map has no floor", "a `.`"))?;
            Ok((farthest_from(board, to), to))
        }
    }
}

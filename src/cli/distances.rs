//! `distances`: the table that a breadth-first search fills, for students to hold theirs against.

use std::io::Write;

use super::failure::Failure;
use crate::formats::{Document, FACINGS};
use crate::rules::{Distances, Pose};

/// Prints a table for each facing, in the order in which problem 1726 numbers the facings.
pub(super) fn distances(
    document: &Document,
    to_dock: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let level = &document.level;
    let Some((robot, dock)) = level.start.robot.zip(level.dock) else {
        return Err(document.refused_whole("there is no robot, so there are no distances").into());
    };
    let board = level.board_at_start();
    // The search gives distances to a pose. Those from a pose are the same with every pose turned
    // round, because a route driven backwards is a route too.
    let oriented = |pose: Pose| if to_dock { pose } else { pose.reversed() };
    let mut table = vec![[u32::MAX; 4]; board.rows() as usize * board.cols() as usize];
    let origin = if to_dock { dock } else { robot };
    let mut greatest = 0;
    if board.is_floor(origin.cell) {
        Distances::search(&board, oriented(origin)).for_each(|pose, distance| {
            table[board.index(pose.cell)][oriented(pose).facing as usize] = distance;
            greatest = greatest.max(distance);
        });
    }
    let width = greatest.to_string().len();
    for (number, facing) in (1..).zip(FACINGS) {
        writeln!(out, "{}{} ({number})", if number > 1 { "\n" } else { "" }, facing.name())?;
        for cell in board.cells() {
            let end = if cell.col + 1 == board.cols() { '\n' } else { ' ' };
            match table[board.index(cell)][facing as usize] {
                u32::MAX => {
                    write!(out, "{:>width$}{end}", if board.is_floor(cell) { '-' } else { '#' })?
                }
                distance => write!(out, "{distance:width$}{end}")?,
            }
        }
    }
    Ok(())
}

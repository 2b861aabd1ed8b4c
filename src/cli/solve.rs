//! `solve`: a shortest win.

use std::io::Write;

use super::failure::Failure;
use super::progress::ProgressLine;
use crate::rules::{Distances, Keypad, Level, Lookahead};
use crate::search::{Budget, Solution, Solver};

pub(super) fn solve(level: &Level, budget: Budget, out: &mut impl Write) -> Result<(), Failure> {
    let distances: Option<Distances> = level.distances();
    if let (None, Some(robot), Some(distances)) =
        (level.start.player, level.start.robot, &distances)
    {
        if distances.get(robot).is_none() {
            writeln!(out, "unwinnable")?;
        }
        return Ok(distances
            .route(robot)
            .try_for_each(|(command, _)| writeln!(out, "{command}"))?);
    }
    match search(Solver::new(level, distances.as_ref(), budget), level) {
        Solution::Win(keys) => Ok(writeln!(out, "{}", Keypad::digits(&keys))?),
        Solution::Unwinnable => Ok(writeln!(out, "unwinnable")?),
        Solution::Unknown => {
            writeln!(out, "unknown")?;
            Err(Failure::Unknown)
        }
    }
}

fn search(mut solver: Solver, level: &Level) -> Solution {
    let line = ProgressLine::default();
    solver.solve_reporting(&level.start, |progress| {
        line.show(|| {
            format!(
                "Searching: {} positions, no win in under {} turns",
                progress.positions, progress.bound
            )
        })
    })
}

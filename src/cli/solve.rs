//! `solve`: a shortest win.

use std::io::Write;

use super::failure::Failure;
use super::progress::ProgressLine;
use crate::rules::{EventSet, Keypad, Level};
use crate::search::{Budget, Solution, Solver};

/// Prints the keys of a shortest win that has none of the `avoided` events. Without a player no
/// event can happen, and it prints the robot's commands.
pub(super) fn solve(
    level: &Level,
    avoided: EventSet,
    budget: Budget,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let distances = level.distances();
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
    let solver = Solver::new(level, distances.as_ref(), budget).without(avoided);
    match solve_with_progress(solver, level) {
        Solution::Win(keys) => Ok(writeln!(out, "{}", Keypad::digits(&keys))?),
        Solution::Unwinnable => Ok(writeln!(out, "unwinnable")?),
        Solution::Unknown => {
            writeln!(out, "unknown")?;
            Err(Failure::OutOfBudget)
        }
    }
}

fn solve_with_progress(mut solver: Solver, level: &Level) -> Solution {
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

//! `solve`: a shortest win.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::failure::Failure;
use crate::rules::{Distances, Keypad, Level, Lookahead};
use crate::search::{Budget, Solution, Solver};

pub(super) fn solve(
    level: &Level,
    max_states: Option<usize>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let distances: Option<Distances> = level.distances();
    if let (None, Some(robot), Some(distances)) =
        (level.start.player, level.start.robot, &distances)
    {
        if distances.get(robot).is_none() {
            writeln!(out, "unwinnable")?;
        }
        return Ok(distances
            .route(&level.board, robot)
            .try_for_each(|(command, _)| writeln!(out, "{command}"))?);
    }
    let budget: Budget = max_states.map_or(Budget::DEFAULT, Budget::states);
    match search(Solver { rules: Lookahead::of(level, distances.as_ref()), budget }, level) {
        Solution::Win(keys) => Ok(writeln!(out, "{}", Keypad::digits(&keys))?),
        Solution::Unwinnable => Ok(writeln!(out, "unwinnable")?),
        Solution::Unknown => {
            writeln!(out, "unknown")?;
            Err(Failure::Unknown)
        }
    }
}

/// Solves, with a line of progress on a terminal once it has taken a second.
fn search(mut solver: Solver, level: &Level) -> Solution {
    let mut terminal = Some(io::stderr()).filter(IsTerminal::is_terminal);
    let mut next_report: Instant = Instant::now() + Duration::from_secs(1);
    let mut shown: usize = 0;
    let solution: Solution = solver.solve_reporting(&level.start, |progress| {
        if let Some(terminal) = terminal.as_mut().filter(|_| Instant::now() >= next_report) {
            let line: String = format!(
                "Searching: {} positions, no win in under {} turns",
                progress.states, progress.bound
            );
            let _ = write!(terminal, "\r{line}");
            (shown, next_report) = (line.len(), Instant::now() + Duration::from_millis(200));
        }
        ControlFlow::Continue(())
    });
    if let Some(mut terminal) = terminal.filter(|_| shown > 0) {
        let _ = write!(terminal, "\r{:shown$}\r", "");
    }
    solution
}

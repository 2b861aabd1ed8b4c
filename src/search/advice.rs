//! What a player is told about a position: a shortest win, or where the last one was lost.

use super::solver::{Budget, Solution, Solver};
use crate::rules::{Distances, Keypad, Level, Position};
use crate::task::ProgressCallback;

/// This is a few seconds of work at most, and little enough memory to sit beside a running game.
const BUDGET: Budget = Budget { positions: 3_000_000, bytes: 256 << 20 };

/// What the solver can say about a game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// The keys of a shortest win from here.
    Win(Vec<Keypad>),
    /// No win is left. `rewind_to` is the last turn from which there was one, if there was any.
    DeadEnd { rewind_to: Option<usize> },
    /// The budget ran out, or the work was called off.
    Unknown,
}

/// The advice for `level`, which has a player, after the keys in `played`. `distances` is the
/// result of [`Level::distances`].
pub(crate) fn advise(
    level: &Level,
    distances: Option<&Distances>,
    played: &[Keypad],
    on_progress: ProgressCallback,
) -> Advice {
    let mut solver = Solver::new(level, distances, BUDGET);
    let mut solve_after = |turns: usize| {
        let mut position = level.start.clone();
        let mut next = Position::default();
        for &key in &played[..turns] {
            match solver.lookahead.play(&position, key, &mut next) {
                _ if on_progress(0).is_break() => return Solution::Unknown,
                Ok(outcome) if !outcome.is_lost() => std::mem::swap(&mut position, &mut next),
                _ => return Solution::Unwinnable,
            }
        }
        solver.solve_reporting(&position, |progress| on_progress(progress.positions))
    };
    match solve_after(played.len()) {
        Solution::Win(keys) => Advice::Win(keys),
        Solution::Unknown => Advice::Unknown,
        Solution::Unwinnable => {
            // Once no win is left, none comes back. So a binary search finds the turn that lost it.
            let turns: Vec<_> = (0..played.len()).collect();
            let winnable =
                turns.partition_point(|&turn| matches!(solve_after(turn), Solution::Win(_)));
            Advice::DeadEnd { rewind_to: winnable.checked_sub(1) }
        }
    }
}

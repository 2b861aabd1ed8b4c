//! What a player is told about a position: a shortest win, or where the last one was lost.

use super::solver::{Budget, Solution, Solver};
use crate::rules::{Distances, Keypad, Level, Lookahead, Position};
use crate::task::Pulse;

/// A few seconds of work at most, and modest memory beside a running game.
const BUDGET: Budget = Budget { states: 3_000_000, bytes: 256 << 20 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Win(Vec<Keypad>),
    /// No win is left. `rewind_to` is the last turn from which one was, if there was any.
    DeadEnd {
        rewind_to: Option<usize>,
    },
    Unknown,
}

/// About `level`, which has a player, after the keys in `played`. `distances` is the search with every gate open.
pub(crate) fn advise(
    level: &Level,
    distances: Option<&Distances>,
    played: &[Keypad],
    pulse: Pulse,
) -> Advice {
    let mut solver = Solver { rules: Lookahead::of(level, distances), budget: BUDGET };
    let mut solve_after = |turns: usize| {
        let (mut position, mut next) = (level.start.clone(), Position::default());
        for &key in &played[..turns] {
            match solver.rules.play(&position, key, &mut next) {
                _ if pulse(0).is_break() => return Solution::Unknown,
                Ok(outcome) if !outcome.is_lost() => std::mem::swap(&mut position, &mut next),
                _ => return Solution::Unwinnable,
            }
        }
        solver.solve_reporting(&position, |progress| pulse(progress.states))
    };
    match solve_after(played.len()) {
        Solution::Win(keys) => Advice::Win(keys),
        Solution::Unknown => Advice::Unknown,
        Solution::Unwinnable => {
            // Once no win is left none comes back, so the turn that lost it can be bisected.
            let turns: Vec<_> = (0..played.len()).collect();
            let winnable =
                turns.partition_point(|&turn| matches!(solve_after(turn), Solution::Win(_)));
            Advice::DeadEnd { rewind_to: winnable.checked_sub(1) }
        }
    }
}

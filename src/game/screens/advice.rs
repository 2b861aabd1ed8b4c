//! Asks the solver about a position on another thread.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock, Weak};

use crate::game::base::Courier;
use crate::rules::{Distances, Keypad, Level, Lookahead, Position};
use crate::search::{Budget, Solution, Solver};

/// A few seconds of work at most, and modest memory beside a running game.
const BUDGET: Budget = Budget { states: 3_000_000, bytes: 256 << 20 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Advice {
    Win(Vec<Keypad>),
    /// No win is left. `rewind_to` is the last turn from which one was, if there was any.
    DeadEnd {
        rewind_to: Option<usize>,
    },
    Unknown,
}

#[derive(Default)]
struct Shared {
    advice: OnceLock<Advice>,
    states: AtomicUsize,
}

/// One question and, in time, its answer. Each question has an answer of its own, so a stale one
/// has nowhere to arrive. Dropping the inquiry calls the search off.
#[derive(Default)]
pub(super) struct Inquiry(Arc<Shared>);

impl Inquiry {
    pub(super) fn answered(advice: Advice) -> Self {
        Self(Arc::new(Shared { advice: advice.into(), states: 0.into() }))
    }

    /// Asks about `level`, which has a player, after the keys in `played`.
    pub(super) fn start(
        level: Arc<Level>,
        distances: Option<Arc<Distances>>,
        played: Vec<Keypad>,
        courier: Courier,
    ) -> Self {
        let inquiry = Self::default();
        let asker: Weak<Shared> = Arc::downgrade(&inquiry.0);
        std::thread::spawn(move || {
            let advice: Advice = advise(&level, distances.as_deref(), &played, &asker);
            if asker.upgrade().is_some_and(|shared| shared.advice.set(advice).is_ok()) {
                courier.wake();
            }
        });
        inquiry
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.0.advice.get()
    }

    /// The positions searched so far.
    pub(super) fn states(&self) -> usize {
        self.0.states.load(Ordering::Relaxed)
    }
}

fn advise(
    level: &Level,
    distances: Option<&Distances>,
    played: &[Keypad],
    asker: &Weak<Shared>,
) -> Advice {
    let mut solver = Solver { rules: Lookahead::of(level, distances), budget: BUDGET };
    let mut solve_after = |turns: usize| -> Solution {
        let (mut position, mut next): (Position, Position) =
            (level.start.clone(), Position::default());
        for &key in &played[..turns] {
            match solver.rules.play(&position, key, &mut next) {
                _ if asker.strong_count() == 0 => return Solution::Unknown,
                Ok(outcome) if !outcome.is_lost() => std::mem::swap(&mut position, &mut next),
                _ => return Solution::Unwinnable,
            }
        }
        solver.solve_reporting(&position, |progress| match asker.upgrade() {
            Some(shared) => {
                shared.states.store(progress.states, Ordering::Relaxed);
                ControlFlow::Continue(())
            }
            None => ControlFlow::Break(()),
        })
    };
    match solve_after(played.len()) {
        Solution::Win(keys) => Advice::Win(keys),
        Solution::Unknown => Advice::Unknown,
        Solution::Unwinnable => {
            // Once no win is left none comes back, so the turn that lost it can be bisected.
            let turns: Vec<usize> = (0..played.len()).collect();
            let winnable: usize =
                turns.partition_point(|&turn| matches!(solve_after(turn), Solution::Win(_)));
            Advice::DeadEnd { rewind_to: winnable.checked_sub(1) }
        }
    }
}

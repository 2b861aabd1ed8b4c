//! A level and the turns played on it, for the timeline.

use std::sync::Arc;

use crate::formats::ReadError;
use crate::rules::{Keypad, Level, Refusal, Report};
use crate::sim::{History, Order, Simulation, turn_cost};
use crate::storage::{Progress, Stored};
use crate::task::{Pulse, Task};

/// What is played before the replay opens, in the units of [`turn_cost`]: under a tenth of a second.
const PLAYED_AT_ONCE: usize = 6_000_000;

pub(crate) struct Reel {
    pub(in crate::game) level: Arc<Level>,
    pub(in crate::game) orders: Arc<[Order]>,
    /// Plays it through once. Its progress is in turns.
    pub(in crate::game) run_through: Task<RunThrough>,
}

pub(in crate::game) struct RunThrough {
    /// Up to a loss or a refused move, with the checkpoints that make the timeline quick.
    pub(in crate::game) history: History,
    pub(in crate::game) last_turn: Report,
    pub(in crate::game) crazies_left: usize,
    pub(in crate::game) refused: Option<ReadError>,
}

impl Reel {
    /// Keys that were played in the game, and not read from someone's file.
    pub(in crate::game) fn of_keys(level: Arc<Level>, keys: &[Keypad]) -> Self {
        let orders = keys.iter().filter_map(|&key| Order::for_key(&level, key)).collect();
        Self::of_orders(level, orders)
    }

    pub(in crate::game) fn of_orders(level: Arc<Level>, orders: Arc<[Order]>) -> Self {
        Self::new(level, orders, |index, why| {
            ReadError::whole(Progress::FILE, why.of_move(index + 1))
        })
    }

    /// A short one is played through at once, and a long one in the background. `explain` makes the
    /// error for the index of an order that is refused.
    pub(in crate::game) fn new(
        level: Arc<Level>,
        orders: Arc<[Order]>,
        explain: impl FnOnce(usize, Refusal) -> ReadError + Send + 'static,
    ) -> Self {
        let is_long = orders.len() * turn_cost(level.start.pieces.len()) > PLAYED_AT_ONCE;
        let (start, played) = (level.clone(), orders.clone());
        let work = move |pulse: Pulse| {
            let (mut game, mut refused) = (Simulation::with_history(&start), None);
            for (index, &order) in played.iter().enumerate() {
                pulse(index).continue_value()?;
                match game.play(order) {
                    Ok(status) if !status.outcome.is_lost() => continue,
                    Ok(_) => {}
                    Err(refusal) => refused = Some(explain(index, refusal)),
                }
                break;
            }
            let (last_turn, history) = (game.report_last_turn(), game.history().clone());
            Some(RunThrough {
                history,
                last_turn,
                crazies_left: game.position().crazies_left(),
                refused,
            })
        };
        Self { level, orders, run_through: Task::spawn_if(is_long, work, || {}) }
    }
}

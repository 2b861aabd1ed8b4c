//! A level and the turns played on it, for the timeline.

use std::sync::Arc;

use crate::formats::ReadError;
use crate::game::levels::LevelWithOrigin;
use crate::rules::{Keypad, Refusal, Report};
use crate::sim::{History, Order, Simulation, turn_cost};
use crate::task::{Pulse, Task};

/// What is played before the replay opens, in the units of [`turn_cost`]: under a tenth of a second.
const PLAYED_AT_ONCE: usize = 6_000_000;

/// A level and the turns that were played on it.
pub(crate) struct Replay {
    pub(crate) level: LevelWithOrigin,
    pub(crate) orders: Arc<[Order]>,
    /// Plays it through once. Its progress is in turns.
    pub(crate) result: Task<ReplayResult>,
}

/// What playing a replay through once has found.
pub(crate) struct ReplayResult {
    /// Up to a loss or a refused move, with the checkpoints that make the timeline quick.
    pub(crate) history: History,
    pub(crate) last_turn: Report,
    pub(crate) crazies_left: usize,
    pub(crate) refused: Option<ReadError>,
}

impl Replay {
    /// Keys that were played in the game, and not read from someone's file.
    pub(crate) fn of_keys(level: LevelWithOrigin, keys: &[Keypad]) -> Self {
        let orders = keys.iter().filter_map(|&key| Order::for_key(&level.level, key)).collect();
        Self::of_orders(level, orders)
    }

    pub(crate) fn of_orders(level: LevelWithOrigin, orders: Arc<[Order]>) -> Self {
        Self::new(level, orders, |index, why| {
            ReadError::whole("progress.toml", why.of_move(index + 1))
        })
    }

    /// A short one is played through at once, and a long one in the background. `explain` makes the
    /// error for the index of an order that is refused.
    pub(crate) fn new(
        level: LevelWithOrigin,
        orders: Arc<[Order]>,
        explain: impl FnOnce(usize, Refusal) -> ReadError + Send + 'static,
    ) -> Self {
        let is_long = orders.len() * turn_cost(level.level.start.pieces.len()) > PLAYED_AT_ONCE;
        let start = level.level.clone();
        let played = orders.clone();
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
            Some(ReplayResult {
                history,
                last_turn,
                crazies_left: game.position().crazies_left(),
                refused,
            })
        };
        Self { level, orders, result: Task::spawn_if(is_long, work, || {}) }
    }
}

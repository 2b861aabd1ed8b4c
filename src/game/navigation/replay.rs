//! A level and the turns played on it, for the timeline.

use std::sync::Arc;

use crate::formats::ReadError;
use crate::game::levels::LevelWithOrigin;
use crate::rules::{Keypad, Refusal, Report};
use crate::sim::{History, Order, Simulation, turn_cost};
use crate::task::{ProgressCallback, Task};

/// A replay that costs more than this, in the units of [`turn_cost`], is played through in the
/// background. This much takes under a tenth of a second.
const MAX_FOREGROUND_COST: usize = 6_000_000;

/// A level and the turns that were played on it.
pub(crate) struct Replay {
    pub(crate) level: LevelWithOrigin,
    pub(crate) orders: Arc<[Order]>,
    /// The task that plays the replay through once. Its progress is in turns.
    pub(crate) result: Task<ReplayResult>,
}

/// What playing a replay through once has found.
pub(crate) struct ReplayResult {
    /// The turns up to a loss or a refused move, with the checkpoints that make seeking quick.
    pub(crate) history: History,
    pub(crate) last_turn: Report,
    pub(crate) crazies_left: usize,
    /// The error for the first move that the rules refused, if there was one.
    pub(crate) refused: Option<ReadError>,
}

impl Replay {
    /// A replay of keys that were played in the game, and not read from someone's file.
    pub(crate) fn of_keys(level: LevelWithOrigin, keys: &[Keypad]) -> Self {
        let orders = keys.iter().filter_map(|&key| Order::for_key(&level.level, key)).collect();
        Self::of_orders(level, orders)
    }

    /// A replay of orders from the player's saves, which an error names as their source.
    pub(crate) fn of_orders(level: LevelWithOrigin, orders: Arc<[Order]>) -> Self {
        Self::new(level, orders, |index, why| {
            ReadError::whole("progress.toml", why.numbered_message(index + 1))
        })
    }

    /// Plays a short replay through at once, and a long one in the background. `explain` makes the
    /// error for the index of an order that is refused.
    pub(crate) fn new(
        level: LevelWithOrigin,
        orders: Arc<[Order]>,
        explain: impl FnOnce(usize, Refusal) -> ReadError + Send + 'static,
    ) -> Self {
        let is_long =
            orders.len() * turn_cost(level.level.start.pieces.len()) > MAX_FOREGROUND_COST;
        let start = level.level.clone();
        let played = orders.clone();
        let work = move |on_progress: ProgressCallback| {
            let mut game = Simulation::with_history(&start);
            let mut refused = None;
            for (index, &order) in played.iter().enumerate() {
                on_progress(index).continue_value()?;
                match game.play(order) {
                    Ok(status) if status.outcome.is_lost() => break,
                    Ok(_) => {}
                    Err(refusal) => {
                        refused = Some(explain(index, refusal));
                        break;
                    }
                }
            }
            let last_turn = game.report_last_turn();
            let history = game.history().clone();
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

//! `arcade --autoplay --games N`: the autoplayer's games without a window.

use std::io::Write;
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use serde_json::json;

use super::failure::Failure;
use crate::arcade::{self, Run, Variant};
use crate::search::fresh_seed;

/// Plays the games on all cores, and prints a line for each in their order. Game `n` has the seed
/// `SEED-n`.
pub(super) fn play_games(
    variant: Variant,
    seed: Option<String>,
    games: usize,
    waves: Option<u32>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let seed: &str = &seed.unwrap_or_else(fresh_seed);
    // With safe teleports the autoplayer can go on for hours.
    let max_waves = waves.unwrap_or(if variant == Variant::Bsd { u32::MAX } else { 100 });
    let workers = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        let spawn_worker = |first: usize| -> Receiver<Run> {
            let (sender, receiver) = mpsc::channel();
            let mut numbers = (first..=games).step_by(workers);
            scope.spawn(move || {
                numbers.try_for_each(|game| {
                    sender.send(arcade::autoplay(variant, &format!("{seed}-{game}"), max_waves))
                })
            });
            receiver
        };
        let results: Vec<Receiver<Run>> = (1..=workers).map(spawn_worker).collect();
        // The workers take the games in turn, so asking them in turn gives the games in order.
        for (game, run) in
            (1..=games).zip(results.iter().cycle().map_while(|worker| worker.recv().ok()))
        {
            let line = json!({
                "game": game,
                "seed": run.seed,
                "waves": run.waves_cleared,
                "score": run.score,
                "turns": run.actions.len(),
            });
            writeln!(out, "{line}")?;
            out.flush()?;
        }
        Ok(())
    })
}

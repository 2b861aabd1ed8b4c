//! `arcade --autoplay --games N`: runs without a window.

use std::io::Write;
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use serde_json::json;

use super::failure::Failure;
use crate::arcade::{self, Run, Variant};
use crate::search::fresh_seed;

/// Game `n` has the seed `SEED-n`. The games run on all cores, and are printed in order.
pub(super) fn play_games(
    variant: Variant,
    seed: Option<String>,
    games: usize,
    waves: Option<u32>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let seed: &str = &seed.unwrap_or_else(fresh_seed);
    // With safe teleports the autoplayer can go on for hours.
    let most_waves = waves.unwrap_or(if variant == Variant::Bsd { u32::MAX } else { 100 });
    let workers: usize = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        let spawn_worker = |first: usize| -> Receiver<Run> {
            let (sender, receiver) = mpsc::channel();
            let numbers = (first..=games).step_by(workers);
            scope.spawn(move || {
                { numbers }.try_for_each(|game| {
                    sender.send(arcade::autoplay(variant, &format!("{seed}-{game}"), most_waves))
                })
            });
            receiver
        };
        let results: Vec<Receiver<Run>> = (1..=workers).map(spawn_worker).collect();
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

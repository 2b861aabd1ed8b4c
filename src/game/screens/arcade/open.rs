//! Starts a run, or takes up a saved one.

use std::sync::Arc;

use bevy::prelude::*;

use super::state::Arcade;
use crate::arcade::Run;
use crate::game::base::{Enter, PerScreen, Screen};
use crate::game::flow::Opening;
use crate::search::fresh_seed;
use crate::sim::{Load, Seek};
use crate::storage::{Progress, SavedRun};

pub(super) fn plugin(app: &mut App) {
    app.remove_on_exit::<Arcade>(Screen::Arcade).add_observer(open);
}

fn open(opening: On<Opening>, progress: Res<Progress>, mut commands: Commands) {
    let (SavedRun { game, seed, rush, aided, actions }, key, autoplay) = match opening.clone() {
        Opening::Arcade { game, seed, rush, autoplay } => (
            SavedRun { game, seed, rush, aided: autoplay, actions: String::new() },
            format!("run/{}", fresh_seed()),
            autoplay,
        ),
        Opening::ResumeRun(kept) => (kept.run, kept.key, false),
        _ => return,
    };
    let (run, mut waves) = Run::replay(game, &seed, &actions);
    let (wave, orders) = waves.pop().expect("a run has a first wave");
    let wave = Arc::new(wave);
    commands.queue(Enter(Screen::Arcade));
    commands.queue(Load(wave.clone(), orders));
    commands.queue(Seek(usize::MAX));
    commands.insert_resource(Arcade {
        key,
        is_own: !actions.is_empty(),
        run,
        wave,
        rush,
        aided,
        autoplay,
        wants_hint: false,
        plan: default(),
        thinking: None,
        clock_ran: false,
        former_best: progress.scores(game, rush).next().map(|entry| entry.score),
        playing: None,
        clock: 0.0,
    });
}

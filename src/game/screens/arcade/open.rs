//! Starts a new run, or resumes a saved one.

use std::sync::Arc;

use bevy::prelude::*;

use super::state::Arcade;
use crate::arcade::Run;
use crate::game::frame::{ChangeScreen, GameSystems, OnScreen, PerScreen, Screen};
use crate::game::levels::{Packs, Theme};
use crate::game::navigation::OpenArcade;
use crate::search::fresh_seed;
use crate::sim::{LoadLevel, LoadedLevel, SeekToTurn};
use crate::storage::{Progress, SavedRun};

pub(super) fn plugin(app: &mut App) {
    app.remove_on_exit::<Arcade>(Screen::Arcade).add_observer(open);
    app.add_systems(
        Update,
        choose_theme
            .run_if(resource_changed::<LoadedLevel>)
            .in_set(GameSystems::Observe)
            .in_set(OnScreen(Screen::Arcade)),
    );
}

/// Each wave is played in the next device of the machine, to its music.
fn choose_theme(arcade: Res<Arcade>, packs: Res<Packs>, mut theme: ResMut<Theme>) {
    *theme = packs.borrowed_theme((arcade.wave_number - 1).into());
}

fn open(event: On<OpenArcade>, progress: Res<Progress>, mut commands: Commands) {
    let OpenArcade { run: SavedRun { game, seed, rush, aided, actions }, key, autoplay } =
        event.clone();
    // A run is stored as its seed and the player's actions. Replaying them gives each wave as a level,
    // with the simulation's orders for its turns.
    let (run, mut waves) = Run::replay(game, &seed, &actions);
    let (wave, orders) = waves.pop().expect("a run has a first wave");
    let wave = Arc::new(wave);
    commands.queue(ChangeScreen(Screen::Arcade));
    commands.queue(LoadLevel(wave.clone(), orders));
    commands.queue(SeekToTurn(usize::MAX));
    let unique_save_key = || format!("run/{}", fresh_seed());
    commands.insert_resource(Arcade {
        key: key.unwrap_or_else(unique_save_key),
        has_player_moved: !actions.is_empty(),
        run,
        wave,
        wave_number: waves.len() as u32 + 1,
        rush,
        aided,
        autoplay,
        wants_hint: false,
        plan: default(),
        planning: None,
        clock_was_running: false,
        previous_best: progress.scores(game, rush).next().map(|entry| entry.score),
        pending_action: None,
        seconds_since_turn: 0.0,
    });
}

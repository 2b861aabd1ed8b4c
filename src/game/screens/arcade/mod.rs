//! Arcade in the window.

mod panel;
mod result;
mod turns;

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Screen, watch};
use crate::arcade::{Action, Run};
use crate::game::input::Control;
use crate::game::menus::{control_item, item};
use crate::game::ui::Widget;
use crate::rules::{Level, Outcome};
use crate::sim::{self, History, Simulation, Status};
use crate::storage::SavedRun;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((turns::plugin, result::plugin, panel::plugin));
}

/// The run being played, and how.
#[derive(Resource)]
struct Arcade {
    run: Run,
    rush: bool,
    aided: bool,
    autoplay: bool,
    wants_hint: bool,
    /// What the autoplayer would do from here, if it has been asked.
    plan: VecDeque<Action>,
    /// The action that this tick plays, and the crazy Arduinos before it.
    playing: Option<(Action, usize)>,
    /// Seconds of play since the last turn.
    clock: f32,
}

impl Arcade {
    fn saved(&self) -> SavedRun {
        let actions: String = self.run.actions.iter().map(|action| action.symbol()).collect();
        SavedRun { seed: self.run.seed.clone(), rush: self.rush, aided: self.aided, actions }
    }

    /// The seconds that Rush allows for a move.
    fn patience(&self) -> f32 {
        (3.0 * 0.85_f32.powi(self.run.waves_cleared as i32)).max(0.6)
    }

    /// A last stand goes on until its wave is over.
    fn is_standing(&self, status: &Status) -> bool {
        status.turn > 0 && self.run.actions.last() == Some(&Action::Stand)
    }
}

pub(in crate::game) fn start(world: &mut World, seed: &str, rush: bool, autoplay: bool) {
    resume(
        world,
        &SavedRun { seed: seed.to_owned(), rush, aided: autoplay, actions: String::new() },
    );
    world.resource_mut::<Arcade>().autoplay = autoplay;
}

pub(in crate::game) fn resume(world: &mut World, saved: &SavedRun) {
    let mut run = Run::new(&saved.seed);
    sim::load(world, &run.wave());
    for action in saved.actions.chars().filter_map(Action::from_symbol) {
        run.play_now(world, action);
    }
    let SavedRun { rush, aided, .. } = *saved;
    world.insert_resource(Arcade {
        run,
        rush,
        aided,
        autoplay: false,
        wants_hint: false,
        plan: VecDeque::new(),
        playing: None,
        clock: 0.0,
    });
    Screen::Arcade.enter(world);
}

/// Replays a run on the timeline, wave by wave.
pub(in crate::game) fn watch_run(world: &mut World, saved: &SavedRun) {
    let mut run = Run::new(&saved.seed);
    let mut actions = saved.actions.chars().filter_map(Action::from_symbol).peekable();
    let mut waves: Vec<(Level, History)> = Vec::new();
    let mut outcome: Option<Outcome> = Some(Outcome::Won);
    while outcome == Some(Outcome::Won) && (waves.is_empty() || actions.peek().is_some()) {
        let wave: Level = run.wave();
        let mut game = Simulation::with_history(&wave);
        outcome = actions
            .by_ref()
            .map_while(|action| run.play_now(game.world_mut(), action))
            .find(|&outcome| outcome != Outcome::Playing);
        waves.push((wave, game.world_mut().resource::<History>().clone()));
    }
    watch::start_replay(world, waves);
}

pub(super) fn menu_items() -> Vec<Widget> {
    let replay: Widget =
        item("Replay this run", |world| watch_run(world, &world.resource::<Arcade>().saved()));
    vec![control_item(Control::Hint), control_item(Control::Autoplay), replay]
}

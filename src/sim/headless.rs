//! The same systems without a window or a clock, for the commands, Arcade's replays and tests.

use bevy::ecs::system::SystemState;
use bevy::prelude::*;

use super::actors::{Actors, Engaged, FixtureKind, GridPosition};
use super::history::History;
use super::loading::load_level;
use super::pathfinder::Pathfinder;
use super::plugin::plugin;
use super::seeking::{SeekToTurn, play_now};
use super::turn::{GameStatus, Order, TurnPlayed, TurnRecorder};
use crate::rules::{Cell, Level, Position, Refusal, Report};

/// A game in a `World` of its own. Each order runs `FixedUpdate` once.
pub(crate) struct Simulation {
    world: World,
    actors: SystemState<Actors<'static, 'static>>,
    fixtures: QueryState<(&'static FixtureKind, &'static GridPosition, &'static Engaged)>,
}

impl Simulation {
    /// A game at the start of `level`. It keeps no history.
    pub(crate) fn new(level: &Level) -> Self {
        Self::in_app(App::empty(), level)
    }

    /// A game that keeps a [`History`], so that it can seek.
    pub(crate) fn with_history(level: &Level) -> Self {
        let mut app = App::empty();
        app.init_resource::<History>();
        Self::in_app(app, level)
    }

    fn in_app(mut app: App, level: &Level) -> Self {
        app.add_plugins(plugin).insert_resource(TurnRecorder(None));
        let mut world = std::mem::take(app.world_mut());
        load_level(&mut world, level.clone().into());
        Self { actors: SystemState::new(&mut world), fixtures: world.query(), world }
    }

    /// Starts again, on another level.
    pub(crate) fn load(&mut self, level: &Level) {
        load_level(&mut self.world, level.clone().into());
    }

    /// Plays one turn. After a loss it does nothing.
    pub(crate) fn play(&mut self, order: Order) -> Result<GameStatus, Refusal> {
        play_now(&mut self.world, order)
    }

    /// Like [`Simulation::play`], and returns what happened. After a loss the report is empty.
    pub(crate) fn report(&mut self, order: Order) -> Result<Report, Refusal> {
        self.world.insert_resource(TurnRecorder(Some(default())));
        let status = play_now(&mut self.world, order);
        self.world.insert_resource(TurnRecorder(None));
        let outcome = status?.outcome;
        let played = self.world.resource_mut::<Messages<TurnPlayed>>().drain().last();
        Ok(played.map_or(Report { outcome, ..default() }, |played| played.0))
    }

    pub(crate) fn status(&self) -> GameStatus {
        *self.world.resource()
    }

    /// A copy of where everyone stands, with the pieces sorted.
    pub(crate) fn position(&mut self) -> Position {
        self.actors.get(&self.world).expect("plain queries are always valid").position()
    }

    /// The cells of the gates that are shut, sorted.
    pub(crate) fn shut_gates(&mut self) -> Vec<Cell> {
        let fixtures = self.fixtures.iter(&self.world);
        let shut = fixtures.filter(|(fixture, _, engaged)| fixture.is_gate() && engaged.0);
        let mut cells: Vec<_> = shut.map(|(_, position, _)| position.0).collect();
        cells.sort_unstable();
        cells
    }

    pub(crate) fn pathfinder(&self) -> &Pathfinder {
        self.world.resource()
    }

    /// This and the methods below panic unless the game was made [`Simulation::with_history`].
    pub(crate) fn history(&self) -> &History {
        self.world.resource()
    }

    /// Plays the last turn again, and returns what happened in it.
    pub(crate) fn report_last_turn(&mut self) -> Report {
        let GameStatus { turn, outcome, .. } = self.status();
        let again = turn.checked_sub(1).and_then(|before| {
            self.seek(before);
            self.report(self.history().orders()[before]).ok()
        });
        again.unwrap_or(Report { outcome, ..default() })
    }

    /// Puts the game as it stood after so many turns, or at the end of the history.
    pub(crate) fn seek(&mut self, turn: usize) {
        SeekToTurn(turn).apply(&mut self.world);
    }
}

//! The same systems without a window or a clock.

use bevy::ecs::system::SystemState;
use bevy::prelude::*;

use super::actors::{Actors, Blocks};
use super::history::History;
use super::pathfinder::Pathfinder;
use super::plugin::plugin;
use super::stage::{self, Seek};
use super::turn::{Journal, Order, Status, TurnPlayed};
use crate::rules::{Cell, Level, Position, Refusal, Report};

/// A world of its own in which each order is one `FixedUpdate`.
pub(crate) struct Simulation {
    world: World,
    actors: SystemState<Actors<'static, 'static>>,
    blocks: SystemState<Blocks<'static, 'static>>,
}

impl Simulation {
    pub(crate) fn new(level: &Level) -> Self {
        Self::in_app(App::empty(), level)
    }

    /// A simulation that keeps a [`History`].
    pub(crate) fn with_history(level: &Level) -> Self {
        let mut app = App::empty();
        app.init_resource::<History>();
        Self::in_app(app, level)
    }

    fn in_app(mut app: App, level: &Level) -> Self {
        app.add_plugins(plugin).insert_resource(Journal(None));
        let mut world = std::mem::take(app.world_mut());
        stage::load(&mut world, level.clone().into());
        Self { actors: SystemState::new(&mut world), blocks: SystemState::new(&mut world), world }
    }

    /// Starts again, on another level.
    pub(crate) fn load(&mut self, level: &Level) {
        stage::load(&mut self.world, level.clone().into());
    }

    pub(crate) fn play(&mut self, order: Order) -> Result<Status, Refusal> {
        stage::play(&mut self.world, order)
    }

    /// Like [`Simulation::play`], and tells what happened. After a loss nothing does.
    pub(crate) fn report(&mut self, order: Order) -> Result<Report, Refusal> {
        self.world.insert_resource(Journal(Some(default())));
        let status = stage::play(&mut self.world, order);
        self.world.insert_resource(Journal(None));
        let outcome = status?.outcome;
        let played = self.world.resource_mut::<Messages<TurnPlayed>>().drain().last();
        Ok(played.map_or(Report { outcome, ..default() }, |played| played.0))
    }

    pub(crate) fn status(&self) -> Status {
        *self.world.resource()
    }

    pub(crate) fn position(&mut self) -> Position {
        self.actors.get(&self.world).expect("plain queries are always valid").position()
    }

    /// Sorted.
    pub(crate) fn shut_gates(&mut self) -> Vec<Cell> {
        let blocks = self.blocks.get(&self.world).expect("plain queries are always valid");
        let mut cells: Vec<_> = blocks.shut_gates().collect();
        cells.sort_unstable();
        cells
    }

    pub(crate) fn pathfinder(&self) -> &Pathfinder {
        self.world.resource()
    }

    /// Only for one made [`Simulation::with_history`], as are the methods below.
    pub(crate) fn history(&self) -> &History {
        self.world.resource()
    }

    /// Plays the last turn again, to tell what happened in it.
    pub(crate) fn report_last_turn(&mut self) -> Report {
        let Status { turn, outcome, .. } = self.status();
        let again = turn.checked_sub(1).and_then(|before| {
            self.seek(before);
            self.report(self.history().orders()[before]).ok()
        });
        again.unwrap_or(Report { outcome, ..default() })
    }

    pub(crate) fn seek(&mut self, turn: usize) {
        Seek(turn).apply(&mut self.world);
    }
}

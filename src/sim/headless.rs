//! The same systems without a window or a clock.

use bevy::prelude::*;

use super::{History, Order, Pathfinder, Status, load, play_now, snapshot};
use crate::rules::{Level, Position, Refusal};

/// A world of its own in which each order is one `FixedUpdate`.
pub(crate) struct Simulation(World);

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
        app.add_plugins(super::plugin);
        let mut world: World = std::mem::take(app.world_mut());
        load(&mut world, level);
        Self(world)
    }

    pub(crate) fn play(&mut self, order: Order) -> Result<Status, Refusal> {
        play_now(&mut self.0, order)
    }

    pub(crate) fn status(&self) -> Status {
        *self.0.resource()
    }

    pub(crate) fn position(&mut self) -> Position {
        snapshot(&mut self.0)
    }

    pub(crate) fn pathfinder(&self) -> &Pathfinder {
        self.0.resource()
    }

    pub(crate) fn world_mut(&mut self) -> &mut World {
        &mut self.0
    }
}

//! The game as entities and systems. It knows nothing of pictures, keys or files.
//!
//! Put an [`Order`] in [`NextOrder`], and the next `FixedUpdate` plays it as one turn. What
//! happened comes out as messages.

mod actors;
mod chase;
mod collide;
mod headless;
mod history;
mod movement;
mod pathfinder;
mod stage;
#[cfg(test)]
mod tests;
mod turn;

use bevy::prelude::*;

pub(crate) use actors::{Cast, Crazy, Dock, GridPosition, Heading, Player, Robot, Wreck};
pub(crate) use headless::Simulation;
pub(crate) use history::{History, seek};
pub(crate) use pathfinder::Pathfinder;
pub(crate) use stage::{Terrain, WreckRule, level_now, load, snapshot};
pub(crate) use turn::{Destroyed, NextOrder, Order, Refused, Status, TurnPlayed, play_now};

/// The parts of a tick, in the order in which they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum TurnSystems {
    /// Brings the robot's routes up to date, and accepts or refuses the next order.
    Prepare,
    Move,
    Chase,
    Collide,
    /// Counts the turn, checks for a win and writes the log.
    Conclude,
}

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(
        FixedUpdate,
        (
            TurnSystems::Prepare,
            (TurnSystems::Move, TurnSystems::Chase, TurnSystems::Collide, TurnSystems::Conclude)
                .chain()
                .run_if(turn::is_due),
        )
            .chain(),
    );
    app.edit_schedule(FixedUpdate, |schedule| {
        // Every system waits for the one before it, so threads would only add hand-overs.
        schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
    });
    app.add_plugins((
        stage::plugin,
        pathfinder::plugin,
        turn::plugin,
        movement::plugin,
        chase::plugin,
        collide::plugin,
        history::plugin,
    ));
}

//! The order of a turn: move, chase, collide.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use super::turn::is_due;

pub(super) fn plugin(app: &mut App) {
    use TurnSystems::*;
    app.configure_sets(
        FixedUpdate,
        (Plan, Admit, (Move, Chase, Collide, Conclude, Log).chain().run_if(is_due)).chain(),
    );
    app.edit_schedule(FixedUpdate, |schedule| {
        // Every system waits for the one before it, so threads would only add hand-overs.
        schedule.set_executor(SingleThreadedExecutor::new());
    });
}

/// The parts of a tick, in the order in which they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum TurnSystems {
    /// Brings the robot's routes up to date.
    Plan,
    /// Accepts or refuses the next order. Without one the tick ends here.
    Admit,
    Move,
    Chase,
    Collide,
    /// Counts the turn, checks for a win and sends the report.
    Conclude,
    Log,
}

//! The order of a turn: move, chase, collide.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use super::actors::{Fast, Wiring};
use super::terrain::LoadedLevel;
use super::turn::{Status, is_due};

pub(super) fn plugin(app: &mut App) {
    use TurnSystems::*;
    let turn = (
        (Step, Reroute, Drive).chain().in_set(Move),
        Chase,
        Collide,
        (ChaseAgain, CollideAgain).chain().run_if(goes_on_with::<Fast>),
        Gates.run_if(goes_on_with::<Wiring>),
        Conclude,
        Log,
    );
    app.configure_sets(FixedUpdate, (Plan, Admit, turn.chain().run_if(is_due)).chain());
    app.configure_sets(
        FixedUpdate,
        OnlyWithParts.run_if(|level: Res<LoadedLevel>| level.has_parts),
    );
    app.edit_schedule(FixedUpdate, |schedule| {
        // Every system waits for the one before it, so threads would only add hand-overs.
        schedule.set_executor(SingleThreadedExecutor::new());
    });
}

fn goes_on_with<C: Component>(status: Res<Status>, found: Query<(), With<C>>) -> bool {
    !found.is_empty() && !status.outcome.is_lost()
}

/// The parts of a tick, in the order in which they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum TurnSystems {
    /// Brings the robot's routes up to date.
    Plan,
    /// Accepts or refuses the next order. Without one the tick ends here.
    Admit,
    /// The next three.
    Move,
    Step,
    /// After a push.
    Reroute,
    Drive,
    Chase,
    Collide,
    /// The fast ones alone.
    ChaseAgain,
    CollideAgain,
    Gates,
    /// Counts the turn, checks for a win and sends the report.
    Conclude,
    Log,
    /// No part of the order: systems anywhere in it that most levels need not pay for.
    OnlyWithParts,
}

//! The order of a turn: move, chase, collide.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use super::actors::{Crazy, PieceKind};
use super::level::{LevelParts, has_parts};
use super::turn::{GameStatus, is_turn_admitted};
use crate::rules::turn::needs_second_round;

pub(super) fn plugin(app: &mut App) {
    use TurnSystems::*;
    let turn = (
        (Step, Reroute, Drive).chain().in_set(Move),
        // The chase spawns and despawns nothing, so no commands need to be applied after it.
        (Chase, Collide).chain_ignore_deferred(),
        (ChaseAgain, CollideAgain).chain_ignore_deferred().run_if(has_second_round),
        Gates.run_if(is_not_lost),
        End,
        Log,
    );
    let tick = (Plan, Admit, turn.chain().run_if(is_turn_admitted), RerouteAgain);
    app.configure_sets(FixedUpdate, tick.chain());
    app.configure_sets(FixedUpdate, OnlyWithParts.run_if(has_parts));
    app.edit_schedule(FixedUpdate, |schedule| {
        // Every system waits for the one before it, so threads would only add overhead.
        schedule.set_executor(SingleThreadedExecutor::new());
    });
}

/// The steps of one tick of `FixedUpdate`, in the order in which they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum TurnSystems {
    /// The `Pathfinder` searches, if the walls or the dock have changed.
    Plan,
    /// The next order is accepted or refused. Without an order, `Move` to `Log` are skipped.
    Admit,
    /// Holds `Step`, `Reroute` and `Drive`.
    Move,
    /// The player steps, and may push a piece.
    Step,
    /// The `Pathfinder` takes in a crate that was pushed.
    Reroute,
    /// The robot runs one command.
    Drive,
    /// Sleepers wake, and the crazy Arduinos step.
    Chase,
    /// The game is lost, or crazy Arduinos are destroyed.
    Collide,
    /// The fast crazy Arduinos take their second step.
    ChaseAgain,
    /// All collide again.
    CollideAgain,
    /// The gates follow their buttons.
    Gates,
    /// The turn is counted, the win is checked and the report is sent.
    End,
    /// The order goes into the `History`.
    Log,
    /// The `Pathfinder` takes in the gates that moved and the goal that is live, or a position that
    /// was just loaded.
    RerouteAgain,
    /// This is no step. It marks the systems in any step that a level without parts skips.
    OnlyWithParts,
}

fn is_not_lost(status: Res<GameStatus>) -> bool {
    !status.outcome.is_lost()
}

fn has_second_round(
    status: Res<GameStatus>,
    parts: Res<LevelParts>,
    crazies: Query<&PieceKind, With<Crazy>>,
) -> bool {
    parts.0.is_some()
        && !status.outcome.is_lost()
        && needs_second_round(crazies.iter().map(|kind| kind.0))
}

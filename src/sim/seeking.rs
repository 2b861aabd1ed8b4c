//! Jumps to any turn of the history, for undo, redo and timelines.
//!
//! A jump loads the last checkpoint before that turn, and plays the turns since through the
//! systems.

use bevy::prelude::*;

use super::history::History;
use super::loading::load_position;
use super::pathfinder::Pathfinder;
use super::turn::{
    BackgroundWork, GameStatus, NextOrder, Order, OrderRefused, PendingSeek, TurnPlayed,
    TurnRecorder,
};
use crate::rules::{Refusal, Report};

/// How much one [`SeekToTurn`] may play in the window, in the units of [`turn_cost`].
const WORK_PER_SEEK: usize = 1_500_000;

/// The work of a turn with so many pieces. The unit is the work of moving one piece.
pub(crate) fn turn_cost(pieces: usize) -> usize {
    // This is the cost of running the schedule at all.
    const FIXED_COST: usize = 400;
    pieces + FIXED_COST
}

/// If this resource exists, a [`SeekToTurn`] leaves in it the report of the turn that it ends on.
#[derive(Resource, Default)]
pub(crate) struct SeekReport(pub(crate) Option<Report>);

/// A run condition: whether the board shows what was asked for, with no search or seek under way.
pub(crate) fn is_settled(pathfinder: Res<Pathfinder>, pending: Res<PendingSeek>) -> bool {
    !pathfinder.is_searching() && pending.is_none()
}

/// A command that puts the game as it stood after so many turns of the history, or at the history's
/// end. If it stops early to keep the frame short, it leaves its goal in [`PendingSeek`].
pub(crate) struct SeekToTurn(pub(crate) usize);

impl Command for SeekToTurn {
    type Out = ();

    fn apply(self, world: &mut World) {
        let now = world.resource::<GameStatus>().turn;
        let history = world.resource::<History>();
        let goal = self.0.min(history.orders().len());
        // A turn has a report only if it is played, so then the seek starts at least one turn
        // early.
        let wants_report = world.contains_resource::<SeekReport>();
        let latest_start = if wants_report { goal.saturating_sub(1) } else { goal };
        let Some(checkpoint) = history.checkpoint_before(latest_start).cloned() else { return };
        if latest_start < now || checkpoint.status.turn > now {
            load_position(world, &checkpoint.position, checkpoint.status);
        }

        let start = world.resource::<GameStatus>().turn;
        let end = if world.resource::<Pathfinder>().is_searching() {
            start
        } else if world.contains_resource::<BackgroundWork>() {
            goal.min(start + WORK_PER_SEEK.div_ceil(turn_cost(checkpoint.position.pieces.len())))
        } else {
            goal
        };
        let mut is_done = end == goal;
        for turn in start..end {
            let order = world.resource::<History>().orders()[turn];
            let played = if wants_report && turn == latest_start {
                play_and_keep_report(world, order)
            } else {
                play_without_report(world, order)
            };
            // After a loss or a refused order, the rest of the history cannot be played.
            if !played.is_ok_and(|status| status.turn > turn) {
                is_done = true;
                break;
            }
        }
        world.insert_resource(PendingSeek(if is_done { None } else { Some(goal) }));
        world.resource_mut::<GameStatus>().set_changed();
    }
}

/// Plays one order now, instead of at the next tick.
pub(super) fn play_now(world: &mut World, order: Order) -> Result<GameStatus, Refusal> {
    world.resource_mut::<NextOrder>().0 = Some(order);
    world.run_schedule(FixedUpdate);
    let refused = world.resource_mut::<Messages<OrderRefused>>().drain().last();
    match refused {
        Some(OrderRefused(refusal)) => Err(refusal),
        None => Ok(*world.resource()),
    }
}

/// Like [`play_now`], but the report goes into [`SeekReport`] instead of being sent.
fn play_and_keep_report(world: &mut World, order: Order) -> Result<GameStatus, Refusal> {
    let played = play_now(world, order);
    let message = world.resource_mut::<Messages<TurnPlayed>>().drain().last();
    world.insert_resource(SeekReport(message.map(|TurnPlayed(report)| report)));
    played
}

/// Like [`play_now`], with no report. Reports that were not read yet are out of date, and go too.
fn play_without_report(world: &mut World, order: Order) -> Result<GameStatus, Refusal> {
    let report = world.resource_mut::<TurnRecorder>().0.take();
    let played = play_now(world, order);
    world.resource_mut::<TurnRecorder>().0 = report;
    world.resource_mut::<Messages<TurnPlayed>>().clear();
    played
}

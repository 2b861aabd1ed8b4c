//! What goes into a turn and what comes out of it: an order in, a status and messages out.

use bevy::prelude::*;

use crate::rules::turn::PlayerStep;
use crate::rules::{
    Cell, EventSet, Incident, Keypad, Level, Outcome, Phase, Recorder, Refusal, Report,
    RobotCommand,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextOrder>();
    app.init_resource::<CurrentTurn>();
    app.init_resource::<GameStatus>();
    app.init_resource::<PendingSeek>();
    app.insert_resource(TurnRecorder(Some(Report::default())));
    app.add_message::<OrderRefused>();
    app.add_message::<TurnPlayed>();
}

/// The input that makes one turn happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// The player steps or stays.
    Step(Keypad),
    /// The player lands on a free cell, in Arcade.
    Teleport(Cell),
    /// There is no player, and the robot drives by itself.
    Autopilot,
    /// There is no player, and the robot runs this command instead of its own.
    Drive(RobotCommand),
}

impl Order {
    /// What a key does in `level`: the player's step, or without a player a command for the robot.
    pub(crate) fn for_key(level: &Level, key: Keypad) -> Option<Self> {
        match level.start.player {
            Some(_) => Some(Self::Step(key)),
            None => RobotCommand::from_key(key).map(Self::Drive),
        }
    }

    /// The key that gives this order, if one does.
    pub(crate) fn key(self) -> Option<Keypad> {
        match self {
            Self::Step(key) => Some(key),
            Self::Drive(command) => command.key(),
            Self::Teleport(_) | Self::Autopilot => None,
        }
    }
}

/// The order for the next tick of `FixedUpdate`, which takes it out.
#[derive(Resource, Default)]
pub(crate) struct NextOrder(pub(crate) Option<Order>);

/// The turn that this tick plays.
#[derive(Resource, Default)]
pub(super) struct CurrentTurn {
    /// `None` if this tick plays no turn.
    pub(super) order: Option<Order>,
    /// What the order makes the player do.
    pub(super) step: Option<PlayerStep>,
}

/// A run condition: whether this tick plays a turn.
pub(super) fn is_turn_admitted(turn: Res<CurrentTurn>) -> bool {
    turn.order.is_some()
}

/// The report of the current turn so far. It is `None` while turns are played that nobody watches,
/// since a report of a crowd's turn costs more than the turn.
#[derive(Resource)]
pub(super) struct TurnRecorder(pub(super) Option<Report>);

impl Recorder for TurnRecorder {
    #[inline]
    fn record(&mut self, phase: Phase, incident: Incident) {
        if let Some(report) = &mut self.0 {
            report.record(phase, incident);
        }
    }

    #[inline]
    fn note(&mut self, events: EventSet) {
        if let Some(report) = &mut self.0 {
            report.note(events);
        }
    }

    #[inline]
    fn keeps_events(&self) -> bool {
        self.0.is_some()
    }
}

/// How far the game has come. It is marked as changed by every turn, undo and new level.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameStatus {
    /// How many turns have been played.
    pub(crate) turn: usize,
    pub(crate) outcome: Outcome,
    /// The cell on which the game was lost, if it was.
    pub(crate) lost_at: Option<Cell>,
    /// What the robot did in the last turn.
    pub(crate) command: Option<RobotCommand>,
}

/// The window inserts this resource, so that work which would hold up a frame goes to another
/// thread or is spread over several frames. Without it all work is done at once.
#[derive(Resource)]
pub(crate) struct BackgroundWork;

/// The turn that the last [`super::SeekToTurn`] was asked for and has not reached yet. Another seek to
/// that turn goes on where it stopped.
#[derive(Resource, Default, Deref)]
pub(crate) struct PendingSeek(pub(super) Option<usize>);

/// An order was refused, and no turn passed.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct OrderRefused(pub(crate) Refusal);

/// A turn was played, and this is what happened in it.
#[derive(Message, Debug, Deref)]
pub(crate) struct TurnPlayed(pub(crate) Report);

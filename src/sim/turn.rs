//! What goes into a turn and what comes out: orders in, messages out.

use bevy::prelude::*;

use crate::rules::{
    Cell, Command, Demise, Incident, Keypad, Level, Outcome, Phase, Piece, Refusal, Report, Step,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextOrder>().init_resource::<Turn>().init_resource::<Status>();
    app.init_resource::<Seeking>();
    app.insert_resource(Journal(Some(Report::default())));
    app.add_message::<Refused>().add_message::<TurnPlayed>();
}

/// What makes one turn happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// The player steps.
    Step(Keypad),
    /// The player lands on a free cell.
    Teleport(Cell),
    /// Nobody but the robot's autopilot acts.
    Autopilot,
    /// The robot runs this command in place of its own.
    Drive(Command),
}

impl Order {
    /// What a key does in `level`: the player's step, or without a player a command for the robot.
    pub(crate) fn for_key(level: &Level, key: Keypad) -> Option<Self> {
        match level.start.player {
            Some(_) => Some(Self::Step(key)),
            None => Command::from_key(key).map(Self::Drive),
        }
    }

    /// The key that gives it.
    pub(crate) fn key(self) -> Option<Keypad> {
        match self {
            Self::Step(key) => Some(key),
            Self::Drive(command) => command.key(),
            Self::Teleport(_) | Self::Autopilot => None,
        }
    }
}

/// The order for the next tick, which takes it.
#[derive(Resource, Default)]
pub(crate) struct NextOrder(pub(crate) Option<Order>);

/// The turn that this tick plays, if it plays one.
#[derive(Resource, Default)]
pub(super) struct Turn {
    pub(super) order: Option<Order>,
    /// What the order makes the player do.
    pub(super) step: Option<Step>,
}

pub(super) fn is_due(turn: Res<Turn>) -> bool {
    turn.order.is_some()
}

/// The report of this tick's turn so far. It is `None` while turns are played that nobody watches.
#[derive(Resource)]
pub(super) struct Journal(pub(super) Option<Report>);

impl Journal {
    pub(super) fn note(&mut self, phase: Phase, incident: Incident) {
        if let Some(report) = &mut self.0 {
            report.note(phase, incident);
        }
    }

    /// Takes a piece off the board, and notes why.
    pub(super) fn destroy(
        &mut self,
        commands: &mut Commands,
        entity: Entity,
        piece: Piece,
        phase: Phase,
        demise: Demise,
    ) {
        commands.entity(entity).despawn();
        self.note(phase, Incident::Destroyed { piece, demise });
    }
}

/// How the game stands. It changes with every turn, undo and new level.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Status {
    /// The turns played.
    pub(crate) turn: usize,
    pub(crate) outcome: Outcome,
    /// The cell on which the game was lost.
    pub(crate) scene: Option<Cell>,
    /// What the robot did in the last of them.
    pub(crate) command: Option<Command>,
}

/// With this resource, work that would hold up a frame goes to another thread or over several frames.
#[derive(Resource)]
pub(crate) struct Responsive;

/// The turn that a [`super::Seek`] has not reached yet. Another one goes on from there.
#[derive(Resource, Default, Deref)]
pub(crate) struct Seeking(pub(super) Option<usize>);

/// With this resource, a [`super::Seek`] leaves the report of the turn that it ends on here.
#[derive(Resource, Default)]
pub(crate) struct Retold(pub(crate) Option<Report>);

/// The work of a turn with so many pieces, in steps of one piece.
pub(crate) fn turn_cost(pieces: usize) -> usize {
    pieces + 400
}

/// An order was not played, and no turn passed.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Refused(pub(crate) Refusal);

#[derive(Message, Debug, Deref)]
pub(crate) struct TurnPlayed(pub(crate) Report);

//! The start and the end of a turn: orders in, messages out.

use bevy::prelude::*;

use super::stage::WreckMap;
use super::{Cast, Terrain, TurnSystems};
use crate::rules::{Cell, Command, Demise, Keypad, Outcome, Refusal, is_won, player_step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextOrder>().init_resource::<Turn>().init_resource::<Status>();
    app.add_message::<Refused>().add_message::<Destroyed>().add_message::<TurnPlayed>();
    app.add_systems(
        FixedUpdate,
        (admit_order.in_set(TurnSystems::Prepare), end_turn.in_set(TurnSystems::Conclude)),
    );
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
    /// The key of a step.
    pub(crate) fn key(self) -> Option<Keypad> {
        match self {
            Self::Step(key) => Some(key),
            _ => None,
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
    /// Where the order takes the player.
    pub(super) destination: Option<Cell>,
}

/// How the game stands. It changes with every turn, undo and new level.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Status {
    /// The turns played.
    pub(crate) turn: usize,
    pub(crate) outcome: Outcome,
    /// What the robot did in the last of them.
    pub(crate) command: Option<Command>,
}

/// An order was not played, and no turn passed.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Refused(pub(crate) Refusal);

/// A crazy Arduino is gone.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Destroyed {
    pub(crate) entity: Entity,
    pub(crate) cell: Cell,
    pub(crate) demise: Demise,
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct TurnPlayed(pub(crate) Order);

pub(super) fn is_due(turn: Res<Turn>) -> bool {
    turn.order.is_some()
}

pub(super) fn admit_order(
    mut next: ResMut<NextOrder>,
    mut turn: ResMut<Turn>,
    status: Res<Status>,
    terrain: Res<Terrain>,
    wrecks: Res<WreckMap>,
    cast: Cast,
    mut refusals: MessageWriter<Refused>,
) {
    *turn = Turn::default();
    // A move list runs on after a win, as problem 8972 requires, but never after a loss.
    let Some(order) = next.0.take().filter(|_| !status.outcome.is_lost()) else {
        return;
    };
    let destination: Result<Option<Cell>, Refusal> = match (order, cast.player(), cast.robot()) {
        (Order::Step(key), Some(player), robot) => {
            let robot: Option<Cell> = robot.map(|pose| pose.cell);
            player_step(&terrain, player, key, robot, |cell| wrecks.contains(cell)).map(Some)
        }
        (Order::Teleport(cell), ..) => Ok(Some(cell)),
        (Order::Drive(command), _, Some(robot)) if !command.fits(&terrain, robot) => {
            let is_wall = |cell: Cell| terrain.contains(cell) && !terrain.is_floor(cell);
            Err(if command.path(robot).any(is_wall) { Refusal::Wall } else { Refusal::Edge })
        }
        _ => Ok(None),
    };
    match destination {
        Ok(destination) => *turn = Turn { order: Some(order), destination },
        Err(refusal) => {
            refusals.write(Refused(refusal));
        }
    }
}

pub(super) fn end_turn(
    turn: Res<Turn>,
    mut status: ResMut<Status>,
    cast: Cast,
    mut played: MessageWriter<TurnPlayed>,
) {
    status.turn += 1;
    if !status.outcome.is_lost() {
        let won: bool = is_won(cast.crazies().len() > 0, cast.robot(), cast.dock());
        status.outcome = if won { Outcome::Won } else { Outcome::Playing };
    }
    played.write_batch(turn.order.map(TurnPlayed));
}

/// Plays one order at once instead of at the next tick, and tells nobody of it.
pub(crate) fn play_now(world: &mut World, order: Order) -> Result<Status, Refusal> {
    world.resource_mut::<NextOrder>().0 = Some(order);
    world.run_schedule(FixedUpdate);
    let refused: Option<Refused> = world.resource_mut::<Messages<Refused>>().drain().last();
    discard_messages(world);
    match refused {
        Some(Refused(refusal)) => Err(refusal),
        None => Ok(*world.resource::<Status>()),
    }
}

pub(super) fn discard_messages(world: &mut World) {
    world.resource_mut::<Messages<Destroyed>>().clear();
    world.resource_mut::<Messages<TurnPlayed>>().clear();
}

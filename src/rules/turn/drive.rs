//! The robot's command, and the crazy Arduinos that it rams.

use super::destroy::destroy_crazies_on;
use crate::rules::{
    BestCommands, Board, Cell, DestroyedBy, EventSet, Goal, Incident, Phase, PieceStore, Pose,
    Recorder, Refusal, RobotCommand, TurnEvent,
};

/// What the robot's searches say about its pose.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DrivePlan {
    pub(crate) goal: Goal,
    /// The commands that bring it nearer to its goal, with the gates and the crates as they stand.
    pub(crate) best: BestCommands,
    /// Those that would with every gate open and no crate, if they can differ. They only tell a
    /// detour, so they may be left out for a recorder that keeps no events.
    pub(crate) best_if_open: Option<BestCommands>,
}

impl DrivePlan {
    /// The plan of a robot that a person drives.
    pub(crate) fn only(command: RobotCommand) -> Self {
        Self { best: BestCommands::only(command), ..Self::default() }
    }
}

/// Runs one command of the robot, and returns it.
///
/// The robot takes the first of its best commands that neither enters nor crosses the player's
/// cell, and waits if there is none. It rams every crazy Arduino that it crosses or stops on.
#[inline(always)]
pub(crate) fn drive_robot(
    plan: DrivePlan,
    player: Option<Cell>,
    robot: &mut Pose,
    pieces: &mut impl PieceStore,
    recorder: &mut impl Recorder,
) -> RobotCommand {
    let from = *robot;
    let command = plan.best.pick(from, player);
    *robot = command.apply(from);
    recorder.record(Phase::Drive, Incident::Drove { from, command });
    if recorder.keeps_events() {
        recorder.note(reasons_for(command, plan, from));
    }
    if let Some(line) = command.line(from) {
        let is_crossed = |cell| line.contains(cell);
        destroy_crazies_on(is_crossed, Phase::Drive, DestroyedBy::Ram, pieces, recorder);
    }
    command
}

/// The events that say why the robot ran `command`.
#[inline(always)]
fn reasons_for(command: RobotCommand, plan: DrivePlan, from: Pose) -> EventSet {
    let mut events = EventSet::EMPTY;
    if command != plan.best.pick(from, None) {
        events.insert(TurnEvent::Block);
    }
    if command == RobotCommand::Wait {
        return events;
    }
    if command != plan.best_if_open.unwrap_or(plan.best).pick(from, None) {
        events.insert(TurnEvent::Detour);
    }
    if plan.goal == Goal::Siding {
        events.insert(TurnEvent::Call);
    }
    events
}

/// Refuses a command that a person gave if it would drive the robot into a wall or off the board.
pub(crate) fn check_command(
    command: RobotCommand,
    board: &Board,
    robot: Pose,
) -> Result<(), Refusal> {
    if command.fits(board, robot) {
        Ok(())
    } else if command.path(robot).any(|cell| board.contains(cell) && !board.is_floor(cell)) {
        Err(Refusal::Wall)
    } else {
        Err(Refusal::Edge)
    }
}

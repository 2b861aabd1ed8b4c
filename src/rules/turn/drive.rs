//! The robot's command, and the crazy Arduinos that it rams.

use super::destroy::destroy_crazies_on;
use crate::rules::{
    BestCommands, Board, Cell, DestroyedBy, Incident, Phase, PieceStore, Pose, Recorder, Refusal,
    RobotCommand,
};

/// Runs one command of the robot, and returns it.
///
/// The robot takes the first of the `best` commands that neither enters nor crosses the player's
/// cell, and waits if there is none. It rams every crazy Arduino that it crosses or stops on.
#[inline(always)]
pub(crate) fn drive_robot(
    best: BestCommands,
    player: Option<Cell>,
    robot: &mut Pose,
    pieces: &mut impl PieceStore,
    recorder: &mut impl Recorder,
) -> RobotCommand {
    let from = *robot;
    let command = best.pick(from, player);
    *robot = command.apply(from);
    recorder.record(Phase::Drive, Incident::Drove { from, command });
    if let Some(line) = command.line(from) {
        let is_crossed = |cell| line.contains(cell);
        destroy_crazies_on(is_crossed, Phase::Drive, DestroyedBy::Ram, pieces, recorder);
    }
    command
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

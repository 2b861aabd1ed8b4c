//! The player's step, and the push that may come with it.

use super::destroy::destroy_crazies_on;
use crate::rules::{
    Cell, DestroyedBy, Incident, Keypad, Kind, Level, PartsState, Phase, Piece, PieceStore, Pose,
    Recorder, Refusal,
};

/// A move of the player that the rules allow.
#[derive(Clone, Copy, Debug)]
pub(crate) enum PlayerStep {
    /// A step to a neighbouring cell, or a stay.
    Walk { to: Cell },
    /// A step onto the cell of `piece`, which slides on to `piece_to`.
    Push { piece: Piece, piece_to: Cell },
    /// A jump to any free cell, in Arcade.
    Teleport { to: Cell },
}

/// Works out where `key` takes the player, or why it is refused. It changes nothing.
///
/// Only the target cell matters, so a diagonal step squeezes between two walls. A step onto a crazy
/// Arduino is allowed, and loses later in the turn.
#[inline(always)]
pub(crate) fn plan_step(
    key: Keypad,
    level: &Level,
    parts: Option<&PartsState>,
    player: Cell,
    robot: Option<Pose>,
    obstacle_on: impl Fn(Cell) -> Option<Kind>,
) -> Result<PlayerStep, Refusal> {
    let to = key.step_from(player);
    check_cell(to, level, parts, robot)?;
    let Some(kind) = obstacle_on(to) else { return Ok(PlayerStep::Walk { to }) };
    if !level.can_push(kind) {
        return Err(Refusal::Wreck);
    }
    let piece_to = key.step_from(to);
    if check_cell(piece_to, level, parts, robot).is_err() || obstacle_on(piece_to).is_some() {
        return Err(Refusal::Stuck(kind));
    }
    Ok(PlayerStep::Push { piece: Piece::new(kind, to), piece_to })
}

/// Refuses a cell that neither the player nor a pushed piece can enter. It does not look at pieces.
#[inline(always)]
fn check_cell(
    cell: Cell,
    level: &Level,
    parts: Option<&PartsState>,
    robot: Option<Pose>,
) -> Result<(), Refusal> {
    if !level.board.is_floor(cell) {
        Err(if level.board.contains(cell) { Refusal::Wall } else { Refusal::Edge })
    } else if robot.is_some_and(|robot| robot.cell == cell) {
        Err(Refusal::Robot)
    } else if parts.is_some_and(|parts| parts.is_shut_gate(&level.circuit, cell)) {
        Err(Refusal::Gate)
    } else {
        Ok(())
    }
}

/// Makes the player's step. A piece that it pushes crushes any crazy Arduino on its new cell.
#[inline(always)]
pub(crate) fn move_player(
    step: PlayerStep,
    parts: Option<&mut PartsState>,
    player: &mut Cell,
    pieces: &mut impl PieceStore,
    recorder: &mut impl Recorder,
) {
    let from = *player;
    match step {
        PlayerStep::Walk { to } => {
            *player = to;
            recorder.record(Phase::Step, Incident::Stepped { from, to });
        }
        PlayerStep::Teleport { to } => {
            *player = to;
            recorder.record(Phase::Step, Incident::Teleported { to });
        }
        PlayerStep::Push { piece, piece_to } => {
            *player = piece.cell;
            recorder.record(Phase::Step, Incident::Stepped { from, to: piece.cell });
            pieces.move_obstacle(piece, piece_to);
            recorder.record(Phase::Step, Incident::Moved { piece, to: piece_to });
            let is_under = |cell| cell == piece_to;
            destroy_crazies_on(is_under, Phase::Step, DestroyedBy::Crush, pieces, recorder);
            if let Some(parts) = parts
                && piece.kind.properties().blocks
            {
                parts.mark_board_stale();
            }
        }
    }
}

//! What happens where crazy Arduinos have landed: a loss, or else explosions and wrecks.

use super::round::Round;
use crate::rules::{
    Cell, CollisionGrid, DestroyedBy, Incident, Kind, Level, Loss, Outcome, PartsState, Piece,
    PieceStore, Pose, Recorder,
};

/// Resolves the collisions after one round's chase. Returns the loss, if the game is lost.
///
/// A loss comes first, and then nothing explodes. So several that reach the player together still
/// catch it, and the board shows who did it.
#[inline(always)]
pub(crate) fn collide(
    round: Round,
    level: &Level,
    parts: Option<&PartsState>,
    player: Cell,
    robot: Option<Pose>,
    grid: &mut CollisionGrid,
    pieces: &mut impl PieceStore,
    recorder: &mut impl Recorder,
) -> Option<Loss> {
    let phase = round.collide_phase();
    // On an empty board two crazy Arduinos that take the same step stay apart, and two whose steps
    // differ can meet only in the player's row or column. That spares a look at most of a crowd.
    // The operators do not short-circuit, so that the test has no branch and can be vectorised.
    let can_meet_anywhere =
        parts.is_some() || level.wreck_rule || level.board.has_walls() || robot.is_some();
    pieces.select_crazies(|cell| {
        can_meet_anywhere | (cell.row == player.row) | (cell.col == player.col)
    });

    grid.mark(pieces.selected_cells());
    let loss = find_loss(level, player, robot, grid);
    let may_destroy = grid.has_collisions()
        || robot.is_some_and(|robot| grid.is_marked(robot.cell))
        || (level.wreck_rule && pieces.each_obstacle().next().is_some());
    grid.keep_only_collisions(pieces.selected_cells());
    if let Some(loss) = loss {
        grid.drain_collisions(|_| {});
        recorder.record(phase, Incident::Lost(loss));
        return Some(loss);
    }
    if !may_destroy {
        return None;
    }

    pieces.remove_selected(|piece, is_on_obstacle| {
        // The game is not lost, so a robot that was reached is shielded.
        let destroyed_by = if robot.is_some_and(|robot| robot.cell == piece.cell) {
            DestroyedBy::Shield
        } else if is_on_obstacle {
            DestroyedBy::Wreck
        } else if grid.is_collision(piece.cell) {
            DestroyedBy::Collision
        } else {
            return false;
        };
        recorder.record(phase, Incident::Destroyed { piece, destroyed_by });
        true
    });
    grid.drain_collisions(|cell| {
        if level.wreck_rule && pieces.obstacle_on(cell).is_none() {
            pieces.add_obstacle(Piece::new(Kind::Wreck, cell));
            recorder.record(phase, Incident::WreckLeft(cell));
        }
    });
    None
}

/// The loss, if a crazy Arduino is on the player, or on a robot that is not shielded.
#[inline(always)]
fn find_loss(
    level: &Level,
    player: Cell,
    robot: Option<Pose>,
    grid: &CollisionGrid,
) -> Option<Loss> {
    if grid.is_marked(player) {
        return Some(Loss { outcome: Outcome::Caught, cell: player });
    }
    let robot = robot?;
    if grid.is_marked(robot.cell) && !level.shields(robot) {
        return Some(Loss { outcome: Outcome::Wrecked, cell: robot.cell });
    }
    None
}

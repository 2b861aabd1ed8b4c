//! Sleepers wake, and the crazy Arduinos step towards the player.

use super::round::Round;
use crate::rules::{Board, Cell, Incident, Kind, Level, PartsState, Phase, PieceStore, Recorder};

/// A sleeper wakes when the player is at most this many cells away, in both row and column.
pub(crate) const WAKING_RANGE: i16 = 2;

/// Wakes every sleeper near the player. Walls between the two do not keep it asleep.
#[inline(always)]
pub(crate) fn wake_sleepers(
    player: Cell,
    pieces: &mut impl PieceStore,
    recorder: &mut impl Recorder,
) {
    pieces.change_crazy_kinds(|piece| {
        let awake = piece.kind.traits().wakes_as?;
        if piece.cell.steps_to(player) > WAKING_RANGE {
            return None;
        }
        recorder.record(Phase::Wake, Incident::Woke(piece.cell));
        Some(awake)
    });
}

/// Takes each crazy Arduino that moves in this round one step towards the player. Shut gates and
/// crates stop it as walls do. No step depends on another, so the order of the pieces cannot
/// matter.
#[inline(always)]
pub(crate) fn chase(
    round: Round,
    level: &Level,
    parts: Option<&PartsState>,
    player: Cell,
    pieces: &mut impl PieceStore,
    recorder: &mut impl Recorder,
) {
    let phase = round.chase_phase();
    let board = parts.map_or(&level.board, PartsState::board);
    let around_walls = |from| chase_step(board, from, player);
    let straight = |from| straight_step(from, player);
    let in_round = |kind| round.moves(kind);
    // The first arm is right for every level, and the others give the same result with less work.
    // Without parts every crazy Arduino is a plain one, and without walls the loop is vectorised.
    match (parts.is_some(), board.has_walls()) {
        (true, true) => step_crazies(in_round, around_walls, phase, pieces, recorder),
        (true, false) => step_crazies(in_round, straight, phase, pieces, recorder),
        (false, true) => step_crazies(|_| true, around_walls, phase, pieces, recorder),
        (false, false) => step_crazies(|_| true, straight, phase, pieces, recorder),
    }
}

/// Moves each crazy Arduino of a kind that `moves` to the cell that `step` gives.
#[inline(always)]
fn step_crazies(
    moves: impl Fn(Kind) -> bool,
    step: impl Fn(Cell) -> Cell,
    phase: Phase,
    pieces: &mut impl PieceStore,
    recorder: &mut impl Recorder,
) {
    pieces.move_crazies(|piece| {
        if !moves(piece.kind) {
            return piece.cell;
        }
        let to = step(piece.cell);
        recorder.record(phase, Incident::Moved { piece, to });
        to
    });
}

/// Where a crazy Arduino on `from` goes. It steps straight at the player. If a wall is there, it
/// slides along the larger gap (vertically on a tie), or else along the other one, or else it
/// stays.
#[inline]
pub(crate) fn chase_step(board: &Board, from: Cell, player: Cell) -> Cell {
    let direct = straight_step(from, player);
    if board.is_floor(direct) {
        return direct;
    }
    let row_gap = player.row - from.row;
    let col_gap = player.col - from.col;
    // If the step is not diagonal, one of these is `direct` again and the other is `from`.
    let vertical = from.offset(row_gap.signum(), 0);
    let horizontal = from.offset(0, col_gap.signum());
    let tries = if row_gap.abs() >= col_gap.abs() {
        [vertical, horizontal]
    } else {
        [horizontal, vertical]
    };
    tries.into_iter().find(|&cell| board.is_floor(cell)).unwrap_or(from)
}

/// The neighbour of `from` in the direction of the player, whatever is there.
#[inline]
fn straight_step(from: Cell, player: Cell) -> Cell {
    from.offset((player.row - from.row).clamp(-1, 1), (player.col - from.col).clamp(-1, 1))
}

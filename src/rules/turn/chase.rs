//! Sleepers wake, and the crazy Arduinos step towards the player.

use super::round::Round;
use crate::rules::{Board, Cell, Incident, Level, PartsState, Phase, PieceStore, Recorder};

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
        let awake = piece.kind.properties().wakes_as?;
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
    let board = parts.map_or(&level.board, PartsState::board);
    // The first arm is right for every level, and the others give the same result with less work.
    match (parts.is_some(), board.has_walls()) {
        (true, true) => step_crazies::<true, true>(round, board, player, pieces, recorder),
        (true, false) => step_crazies::<true, false>(round, board, player, pieces, recorder),
        (false, true) => step_crazies::<false, true>(round, board, player, pieces, recorder),
        (false, false) => step_crazies::<false, false>(round, board, player, pieces, recorder),
    }
}

/// The loop of [`chase`]. Without parts every crazy Arduino is a plain one, so its kind need not be
/// read. Without walls too, nothing is looked up, and the compiler vectorises the loop.
#[inline(always)]
fn step_crazies<const HAS_PARTS: bool, const HAS_WALLS: bool>(
    round: Round,
    board: &Board,
    player: Cell,
    pieces: &mut impl PieceStore,
    recorder: &mut impl Recorder,
) {
    pieces.move_crazies(
        #[inline(always)]
        |piece| {
            let from = piece.cell;
            if HAS_PARTS && !round.moves(piece.kind) {
                return from;
            }
            let to = if HAS_WALLS {
                chase_step(board, from, player)
            } else {
                straight_step(from, player)
            };
            recorder.record(round.chase_phase(), Incident::Moved { piece, to });
            to
        },
    );
}

/// Where a crazy Arduino on `from` goes. It steps straight at the player. If a wall is there, it
/// slides along the larger gap (vertically on a tie), or else along the other one, or else it
/// stays.
#[inline(always)]
pub(crate) fn chase_step(board: &Board, from: Cell, player: Cell) -> Cell {
    let direct = straight_step(from, player);
    if board.is_floor(direct) { direct } else { slide_along_wall(board, from, player) }
}

/// Where a crazy Arduino goes when its straight step would hit a wall.
#[inline]
fn slide_along_wall(board: &Board, from: Cell, player: Cell) -> Cell {
    let row_gap = player.row - from.row;
    let col_gap = player.col - from.col;
    // If the step is not diagonal, one of these is that wall again and the other is `from`.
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

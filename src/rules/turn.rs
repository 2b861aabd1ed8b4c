//! The player's step, the chase and the collisions.

use thiserror::Error;

use super::{Board, Cell, Crowd, Keypad, Kind, Piece, Pose};

/// How a game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Outcome {
    #[default]
    Playing,
    Won,
    /// A crazy Arduino reached the player.
    Caught,
    /// A crazy Arduino reached the robot.
    Wrecked,
}

impl Outcome {
    pub(crate) fn is_lost(self) -> bool {
        matches!(self, Self::Caught | Self::Wrecked)
    }

    pub(crate) fn name(self) -> &'static str {
        ["playing", "won", "caught", "wrecked"][self as usize]
    }
}

/// How a game was lost, and on which cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loss {
    pub(crate) outcome: Outcome,
    pub(crate) scene: Cell,
}

/// Why a move was not made. The text completes "The move ...".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub(crate) enum Refusal {
    #[error("leaves the board")]
    Edge,
    #[error("runs into a wall")]
    Wall,
    #[error("runs into a wreck")]
    Wreck,
    #[error("runs into the robot")]
    Robot,
}

/// Where a key takes the player. Only the target cell matters, also on a diagonal.
pub(crate) fn player_step(
    board: &Board,
    from: Cell,
    key: Keypad,
    robot: Option<Cell>,
    obstacle_on: impl FnOnce(Cell) -> Option<Kind>,
) -> Result<Cell, Refusal> {
    let to: Cell = key.from(from);
    if !board.contains(to) {
        Err(Refusal::Edge)
    } else if !board.is_floor(to) {
        Err(Refusal::Wall)
    } else if robot == Some(to) {
        Err(Refusal::Robot)
    } else if obstacle_on(to).is_some() {
        Err(Refusal::Wreck)
    } else {
        Ok(to)
    }
}

/// Takes each crazy Arduino one step on, and tells `moved` of it. No step depends on another, so
/// their order cannot matter.
#[inline]
pub(crate) fn chase<'a>(
    board: &Board,
    crazies: impl Iterator<Item = (Kind, &'a mut Cell)>,
    player: Cell,
    mut moved: impl FnMut(Piece, Cell),
) {
    let mut step =
        |kind, cell: &mut Cell, to| moved(Piece::new(kind, std::mem::replace(cell, to)), to);
    if board.has_walls() {
        crazies.for_each(|(kind, cell)| step(kind, cell, chase_step(board, *cell, player)));
    } else {
        // With nothing to look up, this loop is vectorised.
        crazies.for_each(|(kind, cell)| step(kind, cell, straight_at(*cell, player)));
    }
}

#[inline]
fn straight_at(from: Cell, player: Cell) -> Cell {
    from.offset((player.row - from.row).clamp(-1, 1), (player.col - from.col).clamp(-1, 1))
}

/// Where a crazy Arduino goes: straight at the player, sliding along a wall if it can.
#[inline]
pub(crate) fn chase_step(board: &Board, from: Cell, player: Cell) -> Cell {
    let direct: Cell = straight_at(from, player);
    if board.is_floor(direct) {
        return direct;
    }
    let (row_gap, col_gap) = (player.row - from.row, player.col - from.col);
    // For a straight step one of these is `direct` again and the other is `from`, so it stays.
    let vertical: Cell = from.offset(row_gap.signum(), 0);
    let horizontal: Cell = from.offset(0, col_gap.signum());
    let tries: [Cell; 2] = if row_gap.abs() >= col_gap.abs() {
        [vertical, horizontal]
    } else {
        [horizontal, vertical]
    };
    tries.into_iter().find(|&cell| board.is_floor(cell)).unwrap_or(from)
}

/// Whether a game that is not lost is won. `robot` and `dock` are both `None` without a robot.
pub(crate) fn is_won(crazies_left: bool, robot: Option<Pose>, dock: Option<Pose>) -> bool {
    !crazies_left && robot == dock
}

/// What destroyed a crazy Arduino.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demise {
    Rammed,
    Shield,
    Collision,
    Wreck,
}

/// What a crazy Arduino can hit besides another one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Targets {
    pub(crate) player: Cell,
    pub(crate) robot: Option<Pose>,
    pub(crate) dock: Option<Pose>,
}

impl Targets {
    /// The loss, if any. It comes before every explosion, so a crowd still catches the player.
    #[inline]
    pub(crate) fn loss(&self, crowd: &Crowd) -> Option<Loss> {
        if crowd.is_on(self.player) {
            return Some(Loss { outcome: Outcome::Caught, scene: self.player });
        }
        let exposed = self.robot.filter(|&robot| Some(robot) != self.dock)?;
        crowd.is_on(exposed.cell).then_some(Loss { outcome: Outcome::Wrecked, scene: exposed.cell })
    }

    /// What destroys a crazy Arduino on `cell`, if anything, in a turn that is not lost.
    #[inline]
    pub(crate) fn demise(&self, cell: Cell, crowd: &Crowd, on_wreck: bool) -> Option<Demise> {
        if self.robot.is_some_and(|robot| robot.cell == cell) {
            Some(Demise::Shield)
        } else if crowd.is_shared(cell) {
            Some(Demise::Collision)
        } else {
            on_wreck.then_some(Demise::Wreck)
        }
    }
}

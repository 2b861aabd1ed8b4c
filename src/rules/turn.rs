//! The player's step, the chase and the collisions.

use thiserror::Error;

use super::{Board, Cell, CellSet, Keypad, Pose};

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
    is_wreck: impl FnOnce(Cell) -> bool,
) -> Result<Cell, Refusal> {
    let to: Cell = key.from(from);
    if !board.contains(to) {
        Err(Refusal::Edge)
    } else if !board.is_floor(to) {
        Err(Refusal::Wall)
    } else if robot == Some(to) {
        Err(Refusal::Robot)
    } else if is_wreck(to) {
        Err(Refusal::Wreck)
    } else {
        Ok(to)
    }
}

/// Where a crazy Arduino goes: straight at the player, sliding along a wall if it can.
#[inline]
pub(crate) fn chase_step(board: &Board, from: Cell, player: Cell) -> Cell {
    let (row_gap, col_gap) = (player.row - from.row, player.col - from.col);
    let direct: Cell = from.offset(row_gap.signum(), col_gap.signum());
    if !board.has_walls() || board.is_floor(direct) {
        return direct;
    }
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

/// What comes of a crazy Arduino's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Survives,
    Destroyed(Demise),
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
    pub(crate) fn loss(&self, crowd: &Crowd) -> Option<Outcome> {
        let exposed: Option<Pose> = self.robot.filter(|&robot| Some(robot) != self.dock);
        if crowd.occupied.contains(self.player) {
            Some(Outcome::Caught)
        } else if exposed.is_some_and(|robot| crowd.occupied.contains(robot.cell)) {
            Some(Outcome::Wrecked)
        } else {
            None
        }
    }

    /// The fate of a crazy Arduino on `cell`, in a turn that is not lost.
    #[inline]
    pub(crate) fn fate(&self, cell: Cell, crowd: &Crowd, on_wreck: bool) -> Fate {
        if self.robot.is_some_and(|robot| robot.cell == cell) {
            Fate::Destroyed(Demise::Shield)
        } else if crowd.shared.contains(cell) {
            Fate::Destroyed(Demise::Collision)
        } else if on_wreck {
            Fate::Destroyed(Demise::Wreck)
        } else {
            Fate::Survives
        }
    }
}

/// Which cells hold a crazy Arduino after the chase, and which hold several.
///
/// It is emptied entry by entry, so a turn costs by the actors and not by the board's area.
#[derive(Clone, Debug)]
pub(crate) struct Crowd {
    occupied: CellSet,
    shared: CellSet,
    collisions: Vec<Cell>,
}

impl Crowd {
    pub(crate) fn new(board: &Board) -> Self {
        let empty = CellSet::new(board.rows(), board.cols());
        Self { occupied: empty.clone(), shared: empty, collisions: Vec::new() }
    }

    #[inline]
    pub(crate) fn enter(&mut self, cell: Cell) {
        if !self.occupied.insert(cell) && self.shared.insert(cell) {
            self.collisions.push(cell);
        }
    }

    /// Forgets that anyone entered `cell`. Its collision stays known until [`Crowd::settle`].
    #[inline]
    pub(crate) fn leave(&mut self, cell: Cell) {
        self.occupied.remove(cell);
    }

    /// Ends the turn, once everyone has left, and calls `each` for every cell with a collision.
    pub(crate) fn settle(&mut self, mut each: impl FnMut(Cell)) {
        for cell in self.collisions.drain(..) {
            self.shared.remove(cell);
            each(cell);
        }
    }
}

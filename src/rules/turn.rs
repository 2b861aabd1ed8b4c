//! The player's step, waking, the chase and the collisions.

use super::{Board, Cell, Crowd, Keypad, Kind, Level, Piece, Pose};
use crate::words::{Phrase, Words, say};

/// A sleeper wakes when the player is this many cells away, or fewer.
pub(crate) const WAKING_RANGE: i16 = 2;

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
    pub(crate) fn label(self) -> Phrase {
        [say!("move-playing"), say!("move-won"), say!("move-caught"), say!("move-wrecked")]
            [self as usize]
    }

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

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Edge,
    Wall,
    Wreck,
    Robot,
    Gate,
    Stuck(Kind),
}

impl Refusal {
    /// About the move that was just tried.
    pub(crate) fn of_this_move(self) -> Phrase {
        match self {
            Self::Edge => say!("move-move-leaves-board"),
            Self::Wall => say!("move-move-runs-into"),
            Self::Wreck => say!("move-move-runs-into-wreck"),
            Self::Robot => say!("move-move-runs-into-robot"),
            Self::Gate => say!("move-move-runs-into-shut"),
            Self::Stuck(Kind::Wreck) => say!("move-move-pushes-wreck"),
            Self::Stuck(_) => say!("move-move-pushes-crate"),
        }
    }

    /// About a move in a list, counted from 1.
    pub(crate) fn of_move(self, number: usize) -> Words {
        match self {
            Self::Edge => say!("move-move-leaves-board-number", number),
            Self::Wall => say!("move-move-runs-into-wall", number),
            Self::Wreck => say!("move-move-runs-into-wreck-number", number),
            Self::Robot => say!("move-move-runs-into-robot-number", number),
            Self::Gate => say!("move-move-runs-into-shut-gate", number),
            Self::Stuck(Kind::Wreck) => say!("move-move-pushes-wreck-cannot", number),
            Self::Stuck(_) => say!("move-move-pushes-crate-cannot", number),
        }
    }
}

/// What can stand in the player's way, besides a wall.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Barrier {
    Robot,
    /// A shut one.
    Gate,
    /// An obstacle. A crazy Arduino is none.
    Piece(Kind),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(crate) to: Cell,
    /// The piece that it pushes, and where to.
    pub(crate) push: Option<(Piece, Cell)>,
}

/// Where a key takes the player. Only the target cell matters, also on a diagonal.
#[inline(always)]
pub(crate) fn player_step(
    level: &Level,
    from: Cell,
    key: Keypad,
    barrier_on: impl Fn(Cell) -> Option<Barrier>,
) -> Result<Step, Refusal> {
    let to = key.from(from);
    if !level.board.is_floor(to) {
        return Err(if level.board.contains(to) { Refusal::Wall } else { Refusal::Edge });
    }
    match barrier_on(to) {
        None => Ok(Step { to, push: None }),
        Some(Barrier::Robot) => Err(Refusal::Robot),
        Some(Barrier::Gate) => Err(Refusal::Gate),
        Some(Barrier::Piece(kind)) if !level.can_push(kind) => Err(Refusal::Wreck),
        Some(Barrier::Piece(kind)) => {
            let beyond = key.from(to);
            let has_room = level.board.is_floor(beyond) && barrier_on(beyond).is_none();
            let push = Some((Piece::new(kind, to), beyond));
            if has_room { Ok(Step { to, push }) } else { Err(Refusal::Stuck(kind)) }
        }
    }
}

/// What a piece becomes if the player's being on this cell wakes it. Walls do not keep it asleep.
#[inline]
pub(crate) fn wakes(piece: Piece, player: Cell) -> Option<Kind> {
    piece.kind.traits().wakes_as.filter(|_| piece.cell.steps_to(player) <= WAKING_RANGE)
}

/// Takes each crazy Arduino one step on, and tells `moved` who went from where to where. No step
/// depends on another, so their order cannot matter.
#[inline(always)]
pub(crate) fn chase<'a, Who>(
    board: &Board,
    crazies: impl Iterator<Item = (Who, &'a mut Cell)>,
    player: Cell,
    mut moved: impl FnMut(Who, Cell, Cell),
) {
    let mut step = |who, cell: &mut Cell, to| moved(who, std::mem::replace(cell, to), to);
    if board.has_walls() {
        crazies.for_each(|(who, cell)| step(who, cell, chase_step(board, *cell, player)));
    } else {
        // With nothing to look up, this loop is vectorised.
        crazies.for_each(|(who, cell)| step(who, cell, straight_at(*cell, player)));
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

/// On a board without walls or parts, whether two crazy Arduinos can have met on `cell`. Two that take the
/// same step stay apart, and two whose steps differ can meet only in the player's row or column.
#[inline]
pub(crate) fn may_meet_on(cell: Cell, player: Cell) -> bool {
    (cell.row == player.row) | (cell.col == player.col)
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
    /// By a pushed piece.
    Crushed,
    Gate,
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

    /// Whether anyone has run into another or into the robot. Ask before the crowd forgets where they are.
    #[inline]
    pub(super) fn could_destroy(&self, crowd: &Crowd) -> bool {
        crowd.has_collisions() || self.robot.is_some_and(|robot| crowd.is_on(robot.cell))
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

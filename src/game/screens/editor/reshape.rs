//! Moves whole rectangles of a level: it cuts, pastes, mirrors, turns and shifts them.

use crate::rules::{Board, Cell, Circuit, Facing, Keypad, Level, Piece, Pose, Position, Siding};

/// A rectangle of cells. It may reach beyond the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CellRect {
    pub(super) top_left: Cell,
    pub(super) rows: i16,
    pub(super) cols: i16,
}

impl CellRect {
    /// The rectangle that has these two cells as opposite corners.
    pub(super) fn between(a: Cell, b: Cell) -> Self {
        Self {
            top_left: Cell::new(a.row.min(b.row), a.col.min(b.col)),
            rows: (a.row - b.row).abs() + 1,
            cols: (a.col - b.col).abs() + 1,
        }
    }

    /// The rectangle that `board` covers when its first cell is on `top_left`.
    pub(super) fn of(board: &Board, top_left: Cell) -> Self {
        Self { top_left, rows: board.rows(), cols: board.cols() }
    }

    pub(super) fn bottom_right(self) -> Cell {
        self.top_left.offset(self.rows - 1, self.cols - 1)
    }

    pub(super) fn contains(self, cell: Cell) -> bool {
        let Cell { row, col } = self.relative(cell);
        (0..self.rows).contains(&row) && (0..self.cols).contains(&col)
    }

    /// A cell of the board, counted from this rectangle's top left corner.
    pub(super) fn relative(self, cell: Cell) -> Cell {
        cell.offset(-self.top_left.row, -self.top_left.col)
    }

    /// The nearest rectangle of this size that lies on `board`, or `None` if it is too large.
    pub(super) fn pushed_onto(self, board: &Board) -> Option<Self> {
        let last = Cell::new(board.rows() - self.rows, board.cols() - self.cols);
        let Cell { row, col } = self.top_left;
        let fits = last.row >= 0 && last.col >= 0;
        fits.then(|| Self {
            top_left: Cell::new(row.clamp(0, last.row), col.clamp(0, last.col)),
            ..self
        })
    }
}

/// The level on an open board of this size, with each wall and each thing on the cell that `to`
/// gives for its old one. Whatever gets no cell is left out.
fn rearranged(level: &Level, rows: i16, cols: i16, to: impl Fn(Cell) -> Option<Cell>) -> Level {
    let mut board = Board::open(rows, cols);
    for wall in level.board.cells().filter(|&cell| !level.board.is_floor(cell)).filter_map(&to) {
        board.set_wall(wall, true);
    }
    let mut circuit = Circuit::default();
    for &(cell, fixture) in level.circuit.fixtures() {
        if let Some(cell) = to(cell) {
            circuit.insert(cell, fixture);
        }
    }
    let pose = |pose: Pose| Some(Pose::new(to(pose.cell)?, pose.facing));
    let piece = |piece: &Piece| Some(Piece::new(piece.kind, to(piece.cell)?));
    let mut start = Position {
        player: level.start.player.and_then(&to),
        robot: level.start.robot.and_then(pose),
        pieces: level.start.pieces.iter().filter_map(piece).collect(),
    };
    start.pieces.sort();
    Level {
        board,
        circuit,
        start,
        dock: level.dock.and_then(pose),
        siding: level.siding.and_then(|siding| Some(Siding { pose: pose(siding.pose)?, ..siding })),
        ..level.clone()
    }
}

/// The part of the level within `rect`, as a level of that size. What lies beyond the old board is
/// empty floor, so this also makes a board larger.
pub(super) fn cropped(level: &Level, rect: CellRect) -> Level {
    rearranged(level, rect.rows, rect.cols, |cell| rect.contains(cell).then(|| rect.relative(cell)))
}

/// The level with nothing but floor in `rect`.
pub(super) fn cleared(level: &Level, rect: CellRect) -> Level {
    let board = &level.board;
    rearranged(level, board.rows(), board.cols(), |cell| (!rect.contains(cell)).then_some(cell))
}

/// The level with `patch` in the place of all that is under it. The patch must lie on the board. If
/// it has the player, the robot or a goal, the level loses its own, and the solution goes with the
/// player.
pub(super) fn pasted(level: &Level, patch: &Level, top_left: Cell) -> Level {
    let mut level = cleared(level, CellRect::of(&patch.board, top_left));
    let place = |cell: Cell| top_left.offset(cell.row, cell.col);
    for wall in patch.board.cells().filter(|&cell| !patch.board.is_floor(cell)) {
        level.board.set_wall(place(wall), true);
    }
    for &(cell, fixture) in patch.circuit.fixtures() {
        level.circuit.insert(place(cell), fixture);
    }
    let pieces = patch.start.pieces.iter().map(|piece| Piece::new(piece.kind, place(piece.cell)));
    level.start.pieces = pieces.chain(level.start.pieces.iter().copied()).collect();
    level.start.pieces.sort();
    if let Some(player) = patch.start.player {
        level.start.player = Some(place(player));
        level.solution.clone_from(&patch.solution);
    }
    let pose = |pose: Pose| Pose::new(place(pose.cell), pose.facing);
    level.start.robot = patch.start.robot.map(pose).or(level.start.robot);
    level.dock = patch.dock.map(pose).or(level.dock);
    level.siding =
        patch.siding.map(|siding| Siding { pose: pose(siding.pose), ..siding }).or(level.siding);
    level
}

/// The level with everything moved by one step. What leaves the board comes back on the other side.
pub(super) fn shifted(level: &Level, step: Keypad) -> Level {
    let (rows, cols) = (level.board.rows(), level.board.cols());
    rearranged(level, rows, cols, |cell| {
        let Cell { row, col } = step.step_from(cell);
        Some(Cell::new(row.rem_euclid(rows), col.rem_euclid(cols)))
    })
}

/// A way to lay a rectangle down differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reorientation {
    /// Left and right are swapped.
    Mirror,
    /// Top and bottom are swapped.
    Flip,
    /// A quarter turn clockwise.
    Turn,
}

impl Reorientation {
    /// The whole level in the new way, with the facings and the keys of its solution.
    ///
    /// It may play differently, because the rules break ties by direction.
    pub(super) fn applied_to(self, level: &Level) -> Level {
        let (rows, cols) = (level.board.rows(), level.board.cols());
        let (new_rows, new_cols) = if self == Self::Turn { (cols, rows) } else { (rows, cols) };
        let to = |Cell { row, col }| match self {
            Self::Mirror => Cell::new(row, cols - 1 - col),
            Self::Flip => Cell::new(rows - 1 - row, col),
            Self::Turn => Cell::new(col, rows - 1 - row),
        };
        let mut level = rearranged(level, new_rows, new_cols, |cell| Some(to(cell)));

        let siding = level.siding.as_mut().map(|siding| &mut siding.pose);
        for pose in [level.start.robot.as_mut(), level.dock.as_mut(), siding].into_iter().flatten()
        {
            pose.facing = match (self, pose.facing) {
                (Self::Turn, facing) => facing.right(),
                (Self::Mirror, Facing::East | Facing::West)
                | (Self::Flip, Facing::North | Facing::South) => pose.reversed().facing,
                (_, facing) => facing,
            };
        }
        let origin = Cell::default();
        for key in &mut level.solution {
            *key = Keypad::towards(to(origin), to(key.step_from(origin)));
        }
        level
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::formats::{parse_draft, write_level};
    use crate::testing::{RandomLevel, any_keys, any_level, level, seeded, siding, trip};

    #[test]
    fn facings_and_the_solution_follow_the_board() {
        let with = |rows, [robot, dock, goal]: [(i16, i16, &str); 3], solution: &str| {
            level(rows, &format!("{}{}solution = '{solution}'", trip(robot, dock), siding(goal, 1)))
        };
        let drawn =
            with(&["I1.#", "..OR"], [(2, 1, "east"), (1, 3, "north"), (2, 2, "west")], "6598");
        assert_eq!(
            [Reorientation::Mirror, Reorientation::Flip, Reorientation::Turn]
                .map(|way| way.applied_to(&drawn)),
            [
                with(&["#.1I", "RO.."], [(2, 4, "west"), (1, 2, "north"), (2, 3, "east")], "4578"),
                with(&["..OR", "I1.#"], [(1, 1, "east"), (2, 3, "south"), (1, 2, "west")], "6532"),
                with(
                    &[".I", ".1", "O.", "R#"],
                    [(1, 1, "south"), (3, 2, "east"), (2, 1, "north")],
                    "2536"
                ),
            ]
        );
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn every_change_can_be_reversed_and_leaves_a_draft_that_reads_back(
            level in any_level(RandomLevel::BEYOND_CONTESTS, 8, 6),
            solution in any_keys(6),
            picks in any::<[prop::sample::Index; 3]>(),
        ) {
            let level = Level { solution, ..level };
            let cells: Vec<_> = level.board.cells().collect();
            let [a, b, c] = picks.map(|pick| *pick.get(&cells));
            let rect = CellRect::between(a, b);
            let patch = cropped(&level, rect);
            prop_assert_eq!(&pasted(&cleared(&level, rect), &patch, rect.top_left), &level);
            prop_assert_eq!(&shifted(&shifted(&level, Keypad::UpLeft), Keypad::DownRight), &level);

            let elsewhere = CellRect { top_left: c, ..rect }.pushed_onto(&level.board).unwrap();
            let mut changed = vec![pasted(&level, &patch, elsewhere.top_left), patch];
            for (way, times) in [(Reorientation::Mirror, 2), (Reorientation::Flip, 2), (Reorientation::Turn, 4)] {
                let back = (0..times).fold(level.clone(), |level, _| way.applied_to(&level));
                prop_assert_eq!(&back, &level);
                changed.push(way.applied_to(&level));
            }
            for draft in changed {
                prop_assert_eq!(parse_draft("draft", &write_level(&draft, None)).unwrap(), draft);
            }
        }
    }
}

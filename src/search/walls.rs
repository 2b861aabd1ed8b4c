//! Walls for generated levels: blocks and corridors, never noise. All floor stays connected.

use super::Dice;
use crate::rules::{Board, Cell, Facing, Pose};

/// Rows and columns of the chips that [`chips`] places.
const SHAPES: [(i16, i16); 10] =
    [(2, 2), (2, 2), (2, 3), (3, 2), (1, 3), (3, 1), (1, 4), (4, 1), (1, 2), (2, 1)];

/// Rectangles over about `percent` of the board. None touches another, even at a corner.
pub(super) fn chips(rows: i16, cols: i16, percent: i16, dice: &mut Dice) -> Board {
    let mut board = Board::open(rows, cols);
    let mut wanted: i16 = rows * cols * percent / 100;
    for _ in 0..200 {
        let (height, width) = SHAPES[dice.below(SHAPES.len())];
        let corner = Cell::new(dice.within(0..=rows - height), dice.within(0..=cols - width));
        let area = |margin: i16| {
            (-margin..height + margin).flat_map(move |row| {
                (-margin..width + margin).map(move |col| corner.offset(row, col))
            })
        };
        if wanted > 0 && area(1).all(|cell| !board.contains(cell) || board.is_floor(cell)) {
            area(0).for_each(|cell| board.set_wall(cell, true));
            wanted -= height * width;
        }
    }
    board
}

/// A maze of corridors on odd `rows` and `cols`, with some loops so that routes compete.
pub(super) fn corridors(rows: i16, cols: i16, dice: &mut Dice) -> Board {
    let mut board = Board::solid(rows, cols);
    let mut trail: Vec<Pose> = vec![Pose::new(Cell::new(0, 0), Facing::East)];
    board.set_wall(Cell::new(0, 0), false);
    while let Some(&last) = trail.last() {
        // Going straight counts twice, which makes corridors long enough for `go 3`.
        let ways: Vec<Pose> = [last.facing]
            .into_iter()
            .chain(Facing::ALL)
            .map(|facing| Pose::new(last.cell, facing))
            .filter(|way| board.contains(way.ahead(2)) && !board.is_floor(way.ahead(2)))
            .collect();
        match dice.pick(&ways) {
            Some(way) => {
                board.set_wall(way.ahead(1), false);
                board.set_wall(way.ahead(2), false);
                trail.push(Pose::new(way.ahead(2), way.facing));
            }
            None => drop(trail.pop()),
        }
    }
    let is_wall = |board: &Board, cell: Cell| board.contains(cell) && !board.is_floor(cell);
    let neighbours = |cell: Cell| Facing::ALL.map(|facing| Pose::new(cell, facing).ahead(1));
    for cell in board.cells().filter(|cell| (cell.row + cell.col) % 2 == 1) {
        // A gap must not leave a post standing alone.
        let keeps_company =
            |post: Cell| neighbours(post).iter().any(|&next| next != cell && is_wall(&board, next));
        if dice.below(6) == 0
            && neighbours(cell).into_iter().filter(|&post| is_wall(&board, post)).all(keeps_company)
        {
            board.set_wall(cell, false);
        }
    }
    board
}

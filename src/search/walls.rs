//! The walls of generated levels: rectangles or corridors. All the floor stays connected.

use super::Dice;
use crate::rules::{Board, Cell, Facing, Pose};

/// The heights and widths that [`rectangles`] picks from. The square is here twice, to come more
/// often.
const SHAPES: [(i16, i16); 10] =
    [(2, 2), (2, 2), (2, 3), (3, 2), (1, 3), (3, 1), (1, 4), (4, 1), (1, 2), (2, 1)];

/// A board with rectangles of wall on about `percent` of its cells. None touches another, even at a
/// corner, so they cannot close anything off.
pub(super) fn rectangles(rows: i16, cols: i16, percent: i16, dice: &mut Dice) -> Board {
    let mut board = Board::open(rows, cols);
    let mut wanted = rows * cols * percent / 100;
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

/// A maze of corridors, with some loops so that there are several routes. `rows` and `cols` are
/// odd.
pub(super) fn corridors(rows: i16, cols: i16, dice: &mut Dice) -> Board {
    let mut board = Board::solid(rows, cols);
    // A depth-first walk carves a perfect maze, two cells at a time.
    let mut trail = vec![Pose::new(Cell::new(0, 0), Facing::East)];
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
            None => {
                trail.pop();
            }
        }
    }
    // Then some walls between two corridors are opened, which makes the loops.
    let is_wall = |board: &Board, cell: Cell| board.contains(cell) && !board.is_floor(cell);
    let neighbours = |cell: Cell| Facing::ALL.map(|facing| Pose::new(cell, facing).ahead(1));
    for cell in board.cells().filter(|cell| (cell.row + cell.col) % 2 == 1) {
        // No gap may leave a single wall cell standing by itself.
        let has_other_neighbour =
            |post: Cell| neighbours(post).iter().any(|&next| next != cell && is_wall(&board, next));
        if dice.below(6) == 0
            && neighbours(cell)
                .into_iter()
                .filter(|&post| is_wall(&board, post))
                .all(has_other_neighbour)
        {
            board.set_wall(cell, false);
        }
    }
    board
}

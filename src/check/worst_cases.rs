//! The legal inputs that ask the most of a solution. Random inputs never come near them.

use rustc_hash::FxHashMap;

use super::case::{CONTEST_LIMIT, Case};
use crate::formats::Problem;
use crate::rules::turn::chase_step;
use crate::rules::{Board, Cell, Facing, Keypad, Kind, Level, Piece, Pose, far_end, farthest_from};
use crate::search::Dice;

/// The last row and the last column of the largest board.
const LAST: i16 = CONTEST_LIMIT - 1;
const MIDDLE: Cell = Cell::new(LAST / 2, LAST / 2);

/// The worst cases of a problem. Those that catch the most programs come first.
pub(super) fn worst_cases(problem: Problem, dice: &mut Dice) -> Vec<Case> {
    match problem {
        Problem::Robot => worst_1726(),
        Problem::Chase => worst_8972(dice),
    }
}

/// The longest routes, and the fullest queues.
fn worst_1726() -> Vec<Case> {
    let mirrored = |cell: Cell| Cell::new(cell.row, LAST - cell.col);
    let transposed = |cell: Cell| Cell::new(cell.col, cell.row);
    let open = || Board::open(CONTEST_LIMIT, CONTEST_LIMIT);
    vec![
        longest_trip(walled(is_staircase_wall)),
        // From the middle of an open board the search spreads four ways, and finds the dock last.
        trip_from(open(), Pose::new(MIDDLE, Facing::East)),
        // Between opposite corners there are the most shortest routes, which fill the queue of a
        // search that marks a state only when it takes it.
        longest_trip(open()),
        longest_trip(walled(|cell| is_staircase_wall(mirrored(cell)))),
        longest_trip(walled(|cell| is_serpentine_wall(cell, LAST))),
        longest_trip(walled(|cell| is_serpentine_wall(transposed(cell), LAST))),
        longest_trip(walled(|cell| cell.row % 2 == 1 && cell.col % 2 == 1)),
        longest_trip(Board::open(1, CONTEST_LIMIT)),
        longest_trip(Board::open(CONTEST_LIMIT, 1)),
    ]
}

/// Every third diagonal is a wall, with a gap at one end and then at the other. Between two of them
/// each cell takes a turn and a `go 1`, so the route has 12,809 commands.
fn is_staircase_wall(Cell { row, col }: Cell) -> bool {
    let diagonal = row + col;
    let is_gap =
        if diagonal / 3 % 2 == 0 { col == 0 || row == LAST } else { row == 0 || col == LAST };
    diagonal % 3 == 2 && !is_gap
}

/// Every second row is a wall, with a gap in the `last` column and then in the first.
pub(super) fn is_serpentine_wall(cell: Cell, last: i16) -> bool {
    cell.row % 2 == 1 && cell.col != if cell.row % 4 == 1 { last } else { 0 }
}

fn walled(is_wall: impl Fn(Cell) -> bool) -> Board {
    let mut board = Board::open(CONTEST_LIMIT, CONTEST_LIMIT);
    board.cells().for_each(|cell| board.set_wall(cell, is_wall(cell)));
    board
}

fn longest_trip(board: Board) -> Case {
    let robot = far_end(&board).expect("each of these boards has floor").reversed();
    trip_from(board, robot)
}

/// The input whose dock is the state that lies farthest from `robot`.
fn trip_from(board: Board, robot: Pose) -> Case {
    let dock = farthest_from(&board, robot.reversed()).reversed();
    let mut level = Level { dock: Some(dock), ..Level::empty(board) };
    level.start.robot = Some(robot);
    Case { level, moves: Vec::new() }
}

/// The most crazy Arduinos, the most collisions, the greatest distances and the latest loss.
fn worst_8972(dice: &mut Dice) -> Vec<Case> {
    let board = Board::open(CONTEST_LIMIT, CONTEST_LIMIT);
    let turns = CONTEST_LIMIT as usize;
    let stays = |turns| vec![Keypad::Stay; turns];
    let mut wander = |from: Cell, turns: usize| {
        let mut player = from;
        let keys = std::iter::repeat_with(|| Keypad::ALL[dice.below(9)]).filter(|key| {
            let to = key.step_from(player);
            player = if board.contains(to) { to } else { player };
            player == to
        });
        keys.take(turns).collect::<Vec<_>>()
    };
    let [top_left, bottom_right] = [Cell::new(0, 0), Cell::new(LAST, LAST)];
    // The player survives all the moves, or is caught no earlier than in the given turn.
    let games = [
        (bottom_right, stays(1), None),
        (top_left, wander(top_left, turns), None),
        (MIDDLE, wander(MIDDLE, turns), Some(1)),
        // No crazy Arduino needs more than 99 turns, so this is the latest loss.
        (top_left, stays(turns), Some(turns - 1)),
        (MIDDLE, wander(MIDDLE, 20), None),
        (MIDDLE, stays(turns), None),
        (top_left, wander(top_left, 50), None),
        (top_left, [vec![Keypad::DownRight; turns - 1], stays(1)].concat(), None),
    ];
    games.map(|(player, moves, loss)| fullest_game(&board, player, moves, loss)).into()
}

/// A game with a crazy Arduino on every cell, but for those that would catch the player before the
/// turn `first_loss`. One that reaches the player has met no other, so leaving it out changes
/// nothing else.
fn fullest_game(board: &Board, start: Cell, moves: Vec<Keypad>, first_loss: Option<usize>) -> Case {
    let mut kept: Vec<_> = board.cells().map(|cell| cell != start).collect();
    // Each crazy Arduino is where it started and where it is now.
    let mut crazies: Vec<_> =
        board.cells().filter(|&cell| cell != start).map(|cell| (cell, cell)).collect();
    let mut player = start;
    for key in moves.iter().take(first_loss.map_or(usize::MAX, |turn| turn - 1)) {
        player = key.step_from(player);
        let mut arrivals: FxHashMap<Cell, usize> = FxHashMap::default();
        for (origin, cell) in &mut crazies {
            *cell = chase_step(board, *cell, player);
            *arrivals.entry(*cell).or_default() += 1;
            kept[board.index(*origin)] = *cell != player;
        }
        crazies.retain(|(_, cell)| *cell != player && arrivals[cell] == 1);
    }
    let mut level = Level::empty(board.clone());
    let cells = board.cells().filter(|&cell| kept[board.index(cell)]);
    level.start.pieces = cells.map(|cell| Piece::new(Kind::Crazy, cell)).collect();
    level.start.player = Some(start);
    Case { level, moves }
}

//! What the formats have in common: sizes, rows of cells, poses and moves.

use super::error::Fault;
use super::scan::Span;
use crate::rules::{
    Board, Cell, Circuit, Fixture, Keypad, Kind, Level, MAX_CRAZIES, MAX_FIXTURES, MAX_MOVES,
    MAX_SIDE, Piece,
};
use crate::words::{Phrase, say};

/// The symbols that one format draws its board with, in upper case.
pub(super) struct Legend {
    pub(super) expected: Phrase,
    pub(super) walls: &'static [u8],
    pub(super) floors: &'static [u8],
    /// The symbols of the player, the pieces and the fixtures, as far as the format has them.
    pub(super) actors: &'static [u8],
    /// Those that only a later version of the format has.
    pub(super) later: &'static [u8],
}

/// How the rows lie in the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    RowPerLine,
    /// Line breaks mean nothing, as in an input pasted onto one line.
    Flowing,
}

#[derive(Clone, Copy)]
pub(super) enum Axis {
    Rows,
    Columns,
}

/// Checks a number of rows or columns against the limits.
pub(super) fn side(at: usize, value: u64, axis: Axis) -> Result<i16, Fault> {
    let expected = match axis {
        Axis::Rows => say!("error-1-rows", most = MAX_SIDE),
        Axis::Columns => say!("error-1-columns", most = MAX_SIDE),
    };
    match i16::try_from(value) {
        Ok(0) => Err(Fault::new(at, say!("error-board-has-no"), expected)),
        Ok(side @ ..=MAX_SIDE) => Ok(side),
        _ => Err(Fault::new(at, say!("error-board-past-size", most = MAX_SIDE), expected)),
    }
}

/// Cuts `rows` rows of `cols` cells off `rest`.
pub(super) fn read_rows(
    rest: &mut Span,
    (rows, cols): (i16, i16),
    legend: &Legend,
    layout: Layout,
) -> Result<Level, Fault> {
    let mut level = Level::on(Board::solid(rows, cols));
    let mut cells: Vec<u8> = Vec::new();
    let mut found = Found::default();
    for row in 0..rows {
        let missing = |at: usize| {
            Fault::new(at, say!("error-board-has-not", row, rows), say!("error-row", row = row + 1))
        };
        let line: Span = match layout {
            Layout::RowPerLine => rest.next_line(),
            Layout::Flowing => rest.first_symbol().map(|_| {
                let next: Option<(usize, char)> = rest.symbols().nth(cols as usize);
                rest.take_until(next.map_or(rest.end(), |(at, _)| at))
            }),
        }
        .ok_or_else(|| missing(rest.start))?;
        line.squeeze_into(&mut cells);
        let place = |index: usize| line.symbols().nth(index).unwrap_or((line.trimmed_end(), ' '));

        let known = [legend.walls, legend.floors, legend.actors].concat();
        let tally = |symbol: u8| {
            cells
                .chunks(255)
                .map(|part| {
                    usize::from(part.iter().fold(0_u8, |sum, &cell| sum + u8::from(cell == symbol)))
                })
                .sum::<usize>()
        };
        if known.iter().map(|&symbol| tally(symbol)).sum::<usize>() != cells.len() {
            let index: usize = cells.iter().position(|cell| !known.contains(cell)).unwrap_or(0);
            let (at, symbol) = place(index);
            // After a missing row come the moves or a pose.
            let is_next_part: bool = cells.iter().all(u8::is_ascii_digit)
                && (cells.len() != cols as usize || !known.contains(&b'0'));
            return Err(if is_next_part && row > 0 && legend.later.is_empty() {
                missing(place(0).0)
            } else if legend.later.contains(&cells[index]) {
                let cause = say!("error-part-format-1", symbol);
                Fault::new(at, cause, say!("error-format-2-at", cells = legend.expected))
            } else {
                Fault::new(at, say!("error-not-cell", symbol), legend.expected)
            });
        }
        if cells.len() != cols as usize {
            return Err(uneven_row(place(cols as usize).0, row, cells.len(), cols as usize));
        }
        match *legend.walls {
            [wall] => level.board.carve_row(row, &cells, |&cell| cell != wall),
            _ => level.board.carve_row(row, &cells, |cell| !legend.walls.contains(cell)),
        }
        if !legend.actors.is_empty() {
            found.enter_row(row, &cells).map_err(|fault| fault.moved_to(|index| place(index).0))?;
        }
    }
    (level.start.player, level.circuit) = (found.player, found.circuit);
    level.start.pieces = found.pieces.into_iter().collect();
    Ok(level)
}

pub(super) fn uneven_row(at: usize, row: i16, cells: usize, width: usize) -> Fault {
    Fault::new(
        at,
        say!("error-row-has-not", row = row + 1, cells, width),
        say!("error-every-row", width),
    )
}

/// Who stands on the rows read so far.
#[derive(Default)]
struct Found {
    player: Option<Cell>,
    pieces: Vec<Piece>,
    circuit: Circuit,
    crazies: usize,
    /// Gates, buttons and crates.
    fixtures: usize,
}

impl Found {
    /// A fault's place is the index of the cell.
    fn enter_row(&mut self, row: i16, cells: &[u8]) -> Result<(), Fault> {
        for (index, &symbol) in
            cells.iter().enumerate().filter(|&(_, &symbol)| symbol != b'.' && symbol != b'#')
        {
            let cell = Cell::new(row, index as i16);
            if let Some(kind) = Kind::from_glyph(symbol) {
                self.pieces.push(Piece::new(kind, cell));
                self.crazies += usize::from(kind.traits().is_crazy);
                self.fixtures += usize::from(kind.traits().blocks);
                if self.crazies > MAX_CRAZIES {
                    let cause = say!("error-past-limit-1");
                    return Err(Fault::new(index, cause, say!("error-fewer-r")));
                }
            } else if let Some(fixture) = Fixture::from_glyph(symbol) {
                self.circuit.insert(cell, fixture);
                self.fixtures += 1;
            } else if symbol == b'I'
                && let Some(first) = self.player.replace(cell)
            {
                let cause = say!("error-second-i-first", first);
                return Err(Fault::new(index, cause, say!("error-one-player")));
            }
            if self.fixtures > MAX_FIXTURES {
                let cause = say!("error-past-limit-1-000");
                return Err(Fault::new(index, cause, say!("error-fewer-them")));
            }
        }
        Ok(())
    }
}

/// The floor cell at a row and a column counted from 1, each with its offset.
pub(super) fn floor_cell(
    board: &Board,
    who: Phrase,
    row: (usize, i64),
    col: (usize, i64),
) -> Result<Cell, Fault> {
    let index = |(at, value): (usize, i64), limit: i16, axis: Axis| {
        let (place, expected) = match axis {
            Axis::Rows => (say!("error-row", row = value), say!("error-row-from-1", limit)),
            Axis::Columns => {
                (say!("error-column", column = value), say!("error-column-from-1", limit))
            }
        };
        match value {
            ..=0 => Err(Fault::new(at, say!("error-but-rows-columns", who, place), expected)),
            _ if value > limit.into() => {
                Err(Fault::new(at, say!("error-off-board", who, place), expected))
            }
            _ => Ok(value as i16 - 1),
        }
    };
    let cell =
        Cell::new(index(row, board.rows(), Axis::Rows)?, index(col, board.cols(), Axis::Columns)?);
    if board.is_floor(cell) {
        Ok(cell)
    } else {
        Err(Fault::new(row.0, say!("error-on-wall-at", who, cell), say!("error-floor-cell")))
    }
}

/// Reads all of `text` as moves.
pub(super) fn read_moves(text: Span) -> Result<Vec<Keypad>, Fault> {
    let mut moves: Vec<Keypad> = Vec::new();
    for (at, symbol) in text.symbols() {
        let Some(key) = Keypad::from_digit(symbol) else {
            let cause = say!("error-move", number = moves.len() + 1, symbol);
            return Err(Fault::new(at, cause, say!("error-digit-from-1")));
        };
        if moves.len() == MAX_MOVES {
            return Err(Fault::new(
                at,
                say!("error-past-limit-1-000-000"),
                say!("error-end-moves"),
            ));
        }
        moves.push(key);
    }
    Ok(moves)
}

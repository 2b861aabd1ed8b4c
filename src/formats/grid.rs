//! What the formats have in common: sizes, rows of cells, poses and moves.

use super::error::Fault;
use super::scan::Span;
use crate::rules::{Board, Cell, Keypad, Level, MAX_CRAZIES, MAX_MOVES, MAX_SIDE};

/// The symbols that one format draws its board with, in upper case.
pub(super) struct Legend {
    pub(super) expected: &'static str,
    pub(super) walls: &'static [u8],
    pub(super) floors: &'static [u8],
    /// Those of `I`, `R` and `*` that the format has.
    pub(super) actors: &'static [u8],
}

/// How the rows lie in the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    RowPerLine,
    /// Line breaks mean nothing, as in an input pasted onto one line.
    Flowing,
}

/// Checks a number of rows or columns against the limits.
pub(super) fn side(at: usize, value: u64, what: &str) -> Result<i16, Fault> {
    let expected: String = format!("1 to {MAX_SIDE} {what}");
    match i16::try_from(value) {
        Ok(0) => Err(Fault::new(at, "the board has no cells", expected)),
        Ok(side @ ..=MAX_SIDE) => Ok(side),
        _ => Err(Fault::new(
            at,
            format!("the board is past the size limit of {MAX_SIDE} x {MAX_SIDE}"),
            expected,
        )),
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
    for row in 0..rows {
        let missing = |at: usize| {
            Fault::new(
                at,
                format!("the board has {row} rows, not {rows}"),
                format!("row {}", row + 1),
            )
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
        let count = |symbol: u8| {
            cells
                .chunks(255)
                .map(|part| {
                    usize::from(part.iter().fold(0_u8, |sum, &cell| sum + u8::from(cell == symbol)))
                })
                .sum::<usize>()
        };
        if known.iter().map(|&symbol| count(symbol)).sum::<usize>() != cells.len() {
            let index: usize = cells.iter().position(|cell| !known.contains(cell)).unwrap_or(0);
            let (at, symbol) = place(index);
            // After a missing row come the moves or a pose.
            let is_next_part: bool = cells.iter().all(u8::is_ascii_digit)
                && (cells.len() != cols as usize || !known.contains(&b'0'));
            return Err(if is_next_part && row > 0 {
                missing(place(0).0)
            } else {
                Fault::new(at, format!("`{symbol}` is not a cell"), legend.expected)
            });
        }
        if cells.len() != cols as usize {
            let cause: String = format!("row {} has {} cells, not {cols}", row + 1, cells.len());
            return Err(Fault::new(
                place(cols as usize).0,
                cause,
                format!("{cols} cells in every row"),
            ));
        }
        match *legend.walls {
            [wall] => level.board.carve_row(row, &cells, |&cell| cell != wall),
            _ => level.board.carve_row(row, &cells, |cell| !legend.walls.contains(cell)),
        }
        if !legend.actors.is_empty() {
            place_actors(&mut level, row, &cells)
                .map_err(|fault| fault.moved_to(|index| place(index).0))?;
        }
    }
    Ok(level)
}

/// A fault's place is the index of the cell.
fn place_actors(level: &mut Level, row: i16, cells: &[u8]) -> Result<(), Fault> {
    let start = &mut level.start;
    for (index, &symbol) in cells.iter().enumerate().filter(|&(_, &symbol)| symbol != b'.') {
        let cell = Cell::new(row, index as i16);
        match (symbol, start.player) {
            (b'I', None) => start.player = Some(cell),
            (b'I', Some(first)) => {
                return Err(Fault::new(
                    index,
                    format!("this is a second `I`; the first is at {first}"),
                    "one player",
                ));
            }
            (b'R', _) if start.crazies.len() == MAX_CRAZIES => {
                return Err(Fault::new(
                    index,
                    "this is past the limit of 1,000,000 crazy Arduinos",
                    "fewer of `R`",
                ));
            }
            (b'R', _) => start.crazies.push(cell),
            (b'*', _) => start.wrecks.push(cell),
            _ => {}
        }
    }
    Ok(())
}

/// The floor cell at a row and a column counted from 1, each with its offset.
pub(super) fn floor_cell(
    board: &Board,
    who: &str,
    row: (usize, i64),
    col: (usize, i64),
) -> Result<Cell, Fault> {
    let index = |(at, value): (usize, i64), count: i16, what: &str| {
        let expected: String = format!("a {what} from 1 to {count}");
        match value {
            ..=0 => Err(Fault::new(
                at,
                format!("the {who} is in {what} {value}, but rows and columns count from 1"),
                expected,
            )),
            _ if value > count.into() => Err(Fault::new(
                at,
                format!("the {who} is off the board, in {what} {value}"),
                expected,
            )),
            _ => Ok(value as i16 - 1),
        }
    };
    let cell = Cell::new(index(row, board.rows(), "row")?, index(col, board.cols(), "column")?);
    if board.is_floor(cell) {
        Ok(cell)
    } else {
        Err(Fault::new(row.0, format!("the {who} is on a wall, at {cell}"), "a floor cell"))
    }
}

/// Reads all of `text` as moves.
pub(super) fn read_moves(text: Span) -> Result<Vec<Keypad>, Fault> {
    let mut moves: Vec<Keypad> = Vec::new();
    for (at, symbol) in text.symbols() {
        let Some(key) = Keypad::from_digit(symbol) else {
            let before: &str = &text.text[..at - text.start];
            let starts_line: bool = before.trim_end_matches([' ', '\t']).ends_with('\n');
            return Err(match symbol {
                '.' | 'I' | 'R' if starts_line && moves.is_empty() => Fault::new(
                    at,
                    "the board has more rows than its first line says",
                    "the moves, as digits from 1 to 9",
                ),
                _ if starts_line && !moves.is_empty() && !symbol.is_ascii_digit() => Fault::new(
                    at,
                    "this line is not part of the input",
                    "more moves, or the end; leave out the answer",
                ),
                _ => Fault::new(
                    at,
                    format!("move {} is `{symbol}`", moves.len() + 1),
                    "a digit from 1 to 9",
                ),
            });
        };
        if moves.len() == MAX_MOVES {
            return Err(Fault::new(
                at,
                "this is past the limit of 1,000,000 moves",
                "the end of the moves",
            ));
        }
        moves.push(key);
    }
    Ok(moves)
}

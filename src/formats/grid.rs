//! What the formats have in common: sizes, rows of cells, poses and moves.

use super::error::ParseError;
use super::span::{QUOTES, Span};
use crate::localization::{MessageId, tr};
use crate::rules::{
    Board, Cell, Fixture, Keypad, Kind, Level, MAX_CRAZIES, MAX_FIXTURES, MAX_MOVES, MAX_SIDE,
    Piece, Wire,
};

/// The symbols that one format draws its board with, in upper case.
pub(super) struct Legend {
    /// Every symbol: floors, walls, and the player, pieces and fixtures if the format has them.
    pub(super) cells: &'static str,
    pub(super) walls: &'static [u8],
    /// How an error lists the symbols.
    pub(super) expected: MessageId,
}

impl Legend {
    pub(super) fn has(&self, symbol: char) -> bool {
        self.cells.contains(symbol.to_ascii_uppercase())
    }
}

/// How the rows lie in the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    RowPerLine,
    /// Line breaks mean nothing, as in an input pasted onto one line.
    Flowing,
}

/// Checks a number of rows or of columns, given with its offset, against the limits.
pub(super) fn check_side((at, value): (usize, impl TryInto<i16>)) -> Result<i16, ParseError> {
    let cause = match value.try_into() {
        Ok(side @ 1..=MAX_SIDE) => return Ok(side),
        Ok(0) => tr!("error-no-cells").into(),
        _ => tr!("error-board-too-large", most = MAX_SIDE),
    };
    Err(ParseError::new(at, cause, tr!("expected-size-in-range", most = MAX_SIDE)))
}

/// Cuts `rows` rows of `cols` cells off `rest`. A quotation mark ends the last row.
pub(super) fn parse_rows(
    rest: &mut Span,
    (rows, cols): (i16, i16),
    legend: &Legend,
    layout: Layout,
) -> Result<Level, ParseError> {
    let mut level = None;
    let mut pieces = PieceList::default();
    let mut cells = Vec::new();
    for row in 0..rows {
        let missing = |at| {
            let cause = tr!("error-too-few-rows", row, rows);
            ParseError::new(at, cause, tr!("place-row", row = row + 1))
        };
        let next = match layout {
            Layout::RowPerLine => { *rest }.next_line(),
            Layout::Flowing => next_flowing_row(*rest, cols, legend),
        };
        let mut line = next.ok_or_else(|| missing(rest.start))?;
        if row == rows - 1 {
            line = line.before(line.position(|c| QUOTES.contains(&c)));
        }
        *rest = rest.after(line.end());
        let place = |index| line.symbols().nth(index).map_or(line.end(), |(at, _)| at);
        if !squeeze_clean_row(line.as_bytes(), legend, &mut cells) {
            if let Some((at, symbol)) = line.symbols().find(|&(_, c)| !legend.has(c)) {
                // Where a row is missing, the moves or a pose stand in its place.
                let could_be_row = legend.has('1') && line.symbols().count() == cols as usize;
                if row > 0 && line.has_only("0123456789") && !could_be_row {
                    return Err(missing(place(0)));
                }
                return Err(ParseError::new(at, tr!("error-not-a-cell", symbol), legend.expected));
            }
            cells = line.symbols().map(|(_, c)| c.to_ascii_uppercase() as u8).collect();
        }
        if cells.len() != cols as usize {
            return Err(uneven_row(place(cols as usize), row as usize, cells.len(), cols as usize));
        }
        // The board is made late, so that two stray numbers in a text do not cost a large one.
        let level = level.get_or_insert_with(|| Level::empty(Board::solid(rows, cols)));
        match *legend.walls {
            [wall] => level.board.carve_row(row, &cells, |&cell| cell != wall),
            _ => level.board.carve_row(row, &cells, |cell| !legend.walls.contains(cell)),
        }
        if legend.has('I') {
            pieces.add_row(level, row, &cells).map_err(|error| error.moved_to(place))?;
        }
    }
    let mut level = level.expect("a board has at least one row");
    level.start.pieces = pieces.list.into_iter().collect();
    Ok(level)
}

/// The next `cols` symbols. It stops early after one that is no cell.
fn next_flowing_row<'a>(rest: Span<'a>, cols: i16, legend: &Legend) -> Option<Span<'a>> {
    let mut symbols = (1..=cols).zip(rest.symbols()).peekable();
    while symbols.next_if(|&(count, (_, c))| count < cols && legend.has(c)).is_some() {}
    let end = symbols.next().map_or(rest.end(), |(_, (at, last))| at + last.len_utf8());
    (!rest.is_blank()).then(|| rest.before(end))
}

/// The fast path: copies the cells of a row that has only cells, packed or with one space after
/// each, and tells whether it was such a row. Folds, unlike `all`, are vectorised.
fn squeeze_clean_row(bytes: &[u8], legend: &Legend, cells: &mut Vec<u8>) -> bool {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let pairs = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
    cells.clear();
    if bytes.get(1) == Some(&b' ') && pairs.clone().fold(0, |or, pair| or | (pair ^ 0x2000)) < 256 {
        cells.extend(pairs.map(|pair| pair as u8));
        cells.extend(odd_byte);
    } else {
        cells.extend(bytes);
    }
    let mut known = 0;
    legend.cells.bytes().any(|symbol| {
        known += memchr::memchr_iter(symbol, cells).count();
        known == cells.len()
    })
}

/// The error for the row at `index`, which has `cells` cells where the others have `width`.
pub(super) fn uneven_row(at: usize, index: usize, cells: usize, width: usize) -> ParseError {
    let cause = tr!("error-uneven-row", row = index + 1, cells, width);
    ParseError::new(at, cause, tr!("expected-even-rows", width))
}

/// The error to give if a further row follows a board that is `cols` wide.
pub(super) fn extra_row(rest: Span, cols: i16, legend: &Legend) -> Option<ParseError> {
    let line = rest.lines().next()?;
    let cells = line.symbols().take_while(|&(_, c)| legend.has(c)).count();
    let error = ParseError::new(line.start, tr!("error-too-many-rows"), tr!("expected-last-row"));
    (cells >= cols as usize).then_some(error)
}

/// The pieces on the rows that have been read so far. They are sorted only once, at the end.
#[derive(Default)]
struct PieceList {
    list: Vec<Piece>,
    crazies: usize,
    crates: usize,
}

impl PieceList {
    /// Puts the player and the fixtures straight into `level`. An error's place is its cell's index.
    fn add_row(&mut self, level: &mut Level, row: i16, cells: &[u8]) -> Result<(), ParseError> {
        let occupied = cells.iter().enumerate().filter(|(_, cell)| !matches!(cell, b'.' | b'#'));
        for (index, &symbol) in occupied {
            let cell = Cell::new(row, index as i16);
            if let Some(kind) = Kind::from_glyph(symbol) {
                self.list.push(Piece::new(kind, cell));
                self.crazies += usize::from(kind.properties().is_crazy);
                self.crates += usize::from(kind == Kind::Crate);
            } else if let Some(fixture) = Fixture::from_glyph(symbol) {
                level.circuit.insert(cell, fixture);
            } else if let Some(first) = level.start.player.replace(cell) {
                let cause = tr!("error-second-player", first);
                return Err(ParseError::new(index, cause, tr!("expected-one-player")));
            }
            let too_many = |cause| Err(ParseError::new(index, cause, tr!("expected-fewer")));
            if self.crazies > MAX_CRAZIES {
                return too_many(tr!("error-too-many-crazies"));
            } else if level.circuit.fixtures().len() + self.crates > MAX_FIXTURES {
                return too_many(tr!("error-too-many-fixtures"));
            }
        }
        Ok(())
    }
}

/// The floor cell at a row and a column that count from 1. Each comes with its offset.
pub(super) fn floor_cell(
    board: &Board,
    who: MessageId,
    row: (usize, i64),
    col: (usize, i64),
) -> Result<Cell, ParseError> {
    let index = |(at, value): (usize, i64), limit: i16, place| {
        let cause = match value {
            ..=0 => tr!("error-counts-from-one", who, place),
            _ if value > limit.into() => tr!("error-off-board", who, place),
            _ => return Ok(value as i16 - 1),
        };
        Err(ParseError::new(at, cause, tr!("expected-number-up-to", limit)))
    };
    let cell = Cell::new(
        index(row, board.rows(), tr!("place-row", row = row.1))?,
        index(col, board.cols(), tr!("place-column", column = col.1))?,
    );
    if !board.is_floor(cell) {
        let cause = tr!("error-on-wall", who, cell);
        return Err(ParseError::new(row.0, cause, tr!("expected-floor-cell")));
    }
    Ok(cell)
}

/// The wire of a button's number, which comes with its offset.
pub(super) fn wire_of((at, number): (usize, i64)) -> Result<Wire, ParseError> {
    Wire::from_number(number).ok_or_else(|| {
        let expected = tr!("expected-number-up-to", limit = Wire::ALL.len());
        ParseError::new(at, tr!("error-no-such-button", number), expected)
    })
}

/// Adds a button that the map does not show, from its row, column and number with their offsets.
pub(super) fn add_button(
    level: &mut Level,
    [row, col, number]: [(usize, i64); 3],
) -> Result<(), ParseError> {
    let cell = floor_cell(&level.board, tr!("actor-button"), row, col)?;
    let wire = wire_of(number)?;
    if level.circuit.fixture_on(cell).is_some() {
        let cause = tr!("error-button-on-fixture", cell);
        return Err(ParseError::new(row.0, cause, tr!("expected-cell-under-piece")));
    }
    if level.circuit.fixtures().len() + level.start.crates().count() >= MAX_FIXTURES {
        return Err(ParseError::new(row.0, tr!("error-too-many-fixtures"), tr!("expected-fewer")));
    }
    level.circuit.insert(cell, Fixture::Button(wire));
    Ok(())
}

/// Parses all of `text` as moves, and returns them with their offsets.
pub(super) fn parse_moves(text: Span) -> Result<(Vec<Keypad>, Vec<u32>), ParseError> {
    let parse = |(index, (at, symbol))| match Keypad::from_digit(symbol) {
        _ if index == MAX_MOVES => {
            Err(ParseError::new(at, tr!("error-too-many-moves"), tr!("expected-fewer")))
        }
        Some(key) => Ok((key, at as u32)),
        None => {
            let cause = tr!("error-not-a-move", number = index + 1, symbol);
            Err(ParseError::new(at, cause, tr!("expected-moves")))
        }
    };
    text.symbols().enumerate().map(parse).collect()
}

//! Finds the contest inputs inside whatever was copied along with them.
//!
//! An input is known by its shape alone: two numbers, and then a row of cells. It is read as far as its
//! own size says, and what follows is left out, unless it could be a damaged part of the input.

use super::answer::find_answer;
use super::contest::{Body, read_body};
use super::document::Parsed;
use super::error::Fault;
use super::grid::read_moves;
use super::inputs::Inputs;
use super::options::ReadOptions;
use super::scan::Span;
use crate::words::say;

/// So many cells show what a row is.
pub(super) const SAMPLE: usize = 64;

/// Where an input may begin.
#[derive(Clone, Copy)]
struct Opening {
    at: usize,
    /// Whether its board has lines of its own. Numbers in prose can pass for the other sort, so that
    /// counts only if it is flawless.
    is_plain: bool,
}

pub(super) fn find_contest_inputs(text: &str, _: ReadOptions, inputs: &mut Inputs) {
    let mut next = next_opening(text, 0);
    while let Some(Opening { at, is_plain }) = next.filter(|_| !inputs.is_full()) {
        let read = read_input(text, at);
        let end = read.as_ref().map_or_else(|fault| line_start(text, fault.at), |&(_, end)| end);
        next = next_opening(text, end.max(line_end(text, at)));
        if is_plain || read.is_ok() {
            let after = Span::of(text, end.max(at)..next.map_or(text.len(), |next| next.at));
            inputs.add(at, || {
                let (parsed, _) = read?;
                Ok(Parsed {
                    pasted_answer: find_answer(after, &parsed.level, next.is_some()),
                    ..parsed
                })
            });
        }
    }
}

/// For a text without an input: what is wrong with it, if it begins as one does.
pub(super) fn explain_near_miss(text: &str) -> Option<Fault> {
    let is_size = |line: &Span| {
        let mut numbers = line.head().words().take(2).map(Span::number);
        let (first, second) = (numbers.next().flatten(), numbers.next());
        first.is_some()
            && second.map_or(first != Some(8972) && first != Some(1726), |cols| cols.is_some())
    };
    let line = Span::from(text, 0).lines().take(3).find(is_size)?;
    read_input(text, line.start).err()
}

fn line_start(text: &str, at: usize) -> usize {
    text[..text.floor_char_boundary(at)].rfind('\n').map_or(0, |end| end + 1)
}

fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |length| at + length)
}

fn next_opening(text: &str, from: usize) -> Option<Opening> {
    Span::from(text, from).lines().find_map(|line| opening_on(text, line))
}

/// The first two numbers in a row on a line: where they begin, their values and where they end.
pub(super) fn size_on(line: Span) -> Option<(usize, [u64; 2], usize)> {
    line.head().text.find(char::is_numeric)?;
    let mut run: Vec<(usize, u64, usize)> = Vec::new();
    let mut is_labelled = false;
    for mut word in line.head().words() {
        if word.number().is_none() {
            if run.len() >= 2 {
                is_labelled = false;
                break;
            }
            // A mark or a label may touch the first number.
            let last_other = word.symbols().filter(|(_, c)| !c.is_ascii_digit()).last()?.0;
            let digits = word.symbols().find(|&(at, _)| at > last_other);
            word.take_until(digits.map_or(word.end(), |(at, _)| at));
            (run, is_labelled) = (Vec::new(), true);
        }
        run.extend(
            word.number()
                .filter(|_| !word.text.is_empty())
                .map(|value| (word.start, value, word.end())),
        );
    }
    // In `Case 1 3 4` the first number is the label's.
    match run[usize::from(is_labelled && run.len() == 3)..] {
        [(at, rows, _), (_, cols, end), ..] => Some((at, [rows, cols], end)),
        _ => None,
    }
}

fn opening_on(text: &str, line: Span) -> Option<Opening> {
    let Some((at, [rows, cols], end)) = size_on(line) else {
        // `ROWS` and `COLS` on a line each.
        let mut lines = Span::from(text, line.start).lines();
        let mut lone =
            || lines.next().filter(|line| line.head().words().nth(1).is_none())?.head().number();
        let is_split = lone().and_then(|_| lone()).is_some()
            && lines.next().is_some_and(|row| share_of_cells(row, 1) == 1.0);
        return is_split.then_some(Opening { at: line.start, is_plain: false });
    };
    let row = Span::from(text, end).lines().next()?;
    if row.start < line.end() {
        let sample = SAMPLE.min(rows.saturating_mul(cols) as usize);
        let is_board = share_of_cells(Span::from(text, end), sample) == 1.0;
        return is_board.then_some(Opening { at, is_plain: false });
    }
    let share = share_of_cells(row, SAMPLE);
    let is_row = share == 1.0 || (share >= 0.5 && row.symbols().count() as u64 == cols);
    // So begins a maze of 0 and 1 with two columns.
    let could_be_maze =
        rows.max(cols) <= 1 && row.head().words().filter_map(Span::number).count() == 2;
    is_row.then_some(Opening { at, is_plain: !could_be_maze })
}

/// Among the first `most` symbols, the share of those that are cells of one of the two problems.
pub(super) fn share_of_cells(row: Span, most: usize) -> f32 {
    let symbols = || row.symbols().take(most).map(|(_, c)| c.to_ascii_uppercase());
    let cells = [".IR", "01"].map(|cells| symbols().filter(|&c| cells.contains(c)).count());
    cells[0].max(cells[1]) as f32 / symbols().count().max(1) as f32
}

/// The input at `at`, and where it ends.
fn read_input(text: &str, at: usize) -> Result<(Parsed, usize), Fault> {
    let Body { level, rest, extra_row, is_one_column } = read_body(Span::from(text, at))?;
    if level.start.player.is_none() {
        return match left_over(text, rest, is_one_column) {
            Some(fault) => Err(extra_row.unwrap_or(fault)),
            None => Ok((level.into(), rest.start)),
        };
    }
    let end = end_of_moves(text, rest)?;
    let moves = read_moves(Span::of(text, rest.start..end))?;
    let is_moves = |line: &Span| {
        line.head().symbols().all(|(_, c)| ('1'..='9').contains(&c))
            && !opens_an_input(text, *line)
            && !labels_an_input(text, *line)
    };
    if let Some(line) =
        Span::from(text, end).lines().take(4).find(is_moves).filter(|_| moves.is_empty())
    {
        return Err(Fault::new(
            line.start,
            say!("error-moves-apart"),
            say!("error-moves-below-board"),
        ));
    }
    Ok((Parsed { moves, moves_at: rest.start, ..level.into() }, end))
}

/// Numbers after the dock mean that everything has slipped, unless one alone on its line is the answer.
fn left_over(text: &str, rest: Span, is_one_column: bool) -> Option<Fault> {
    let line = rest.lines().next()?;
    let numbers = line.head().words().take_while(|word| word.number().is_some()).count();
    let is_on_docks_line = line.start == rest.start;
    let is_numbers = numbers == line.head().words().count();
    let is_next_input = opens_an_input(text, line);
    let has_slipped = (is_on_docks_line && numbers > 0)
        || (is_numbers && (numbers > 1 || is_one_column) && !is_next_input);
    has_slipped.then(|| {
        let cause = say!("error-left-over-so");
        Fault::new(
            line.first_symbol().map_or(line.start, |(at, _)| at),
            cause,
            say!("error-end-after-dock"),
        )
    })
}

/// Where the moves end. A stray character among them stays inside, for their reader to name.
fn end_of_moves(text: &str, rest: Span) -> Result<usize, Fault> {
    let mut end = rest.start;
    for line in rest.lines() {
        let has_moves = end > rest.start;
        if has_moves && opens_an_input(text, line) {
            break;
        }
        let Some((at, _)) = line.symbols().find(|(_, c)| !c.is_ascii_digit()) else {
            end = line.end();
            continue;
        };
        let (other, has_digits) = (
            Span::of(text, at..line.end()).head(),
            line.first_symbol().is_some_and(|(first, _)| first < at),
        );
        if !has_moves && !has_digits && share_of_cells(line, SAMPLE) == 1.0 {
            let cause = say!("error-board-has-more");
            return Err(Fault::new(at, cause, say!("error-moves-as-digits")));
        }
        let is_stray = match (has_digits, has_moves) {
            // The number of a list's next item.
            (true, true) if other.text.starts_with(')') => false,
            (true, _) if is_closing(other) => return Ok(at),
            // A remark after a space ends the moves, unless their line is itself a label, as `2 cases` is.
            (true, false)
                if text[..at].ends_with(char::is_whitespace) && !looks_like_moves(other) =>
            {
                return Ok(at);
            }
            (true, false) => true,
            (_, true) => looks_like_moves(line.head()) && !labels_an_input(text, line),
            (false, false) => other.symbols().any(|(_, c)| c.is_alphanumeric()),
        };
        return Ok(if is_stray { line.end() } else { end });
    }
    Ok(end)
}

fn opens_an_input(text: &str, line: Span) -> bool {
    opening_on(text, line)
        .is_some_and(|next| next.is_plain || read_body(Span::from(text, next.at)).is_ok())
}

fn labels_an_input(text: &str, line: Span) -> bool {
    Span::from(text, line.end()).lines().next().is_some_and(|next| opens_an_input(text, next))
}

/// Quotes or brackets, such as those that end a string or a comment.
fn is_closing(rest: Span) -> bool {
    rest.symbols().all(|(_, c)| c.is_ascii_punctuation())
        && rest.symbols().any(|(_, c)| "\"'`/)]}>".contains(c))
}

/// Digits with a slip among them, or a slip alone: no word, and no mere mark.
fn looks_like_moves(part: Span) -> bool {
    let symbols: Vec<_> = part.symbols().map(|(_, c)| c).collect();
    let digits = symbols.iter().filter(|c| c.is_ascii_digit()).count();
    let has_word = symbols.windows(2).any(|pair| pair.iter().all(|c| c.is_alphabetic()));
    let is_one_run =
        part.words().nth(1).is_none() && symbols.iter().all(char::is_ascii_alphanumeric);
    match symbols[..] {
        [only] => only.is_ascii_alphanumeric() && !matches!(only, 'I' | 'R'),
        [first, ..] if first.is_ascii_digit() && is_one_run => true,
        _ => digits * 2 >= symbols.len() && !has_word,
    }
}

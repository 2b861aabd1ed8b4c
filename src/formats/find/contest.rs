//! Finds the inputs of the two contest problems. One is known by its shape alone: two numbers, and
//! then a row of cells. Its size says how far it goes, except for the moves of 8972.

use super::answer::find_answer;
use super::input::{FoundInput, MAX_INPUTS, Surroundings};
use super::moves::find_moves;
use crate::formats::contest::{LEGEND_1726, LEGEND_8972, parse_contest_board};
use crate::formats::document::Document;
use crate::formats::error::ParseError;
use crate::formats::options::ReadOptions;
use crate::formats::span::Span;
use crate::localization::tr;
use crate::rules::Level;

pub(super) fn find(text: Span, options: ReadOptions) -> Vec<FoundInput> {
    let mut inputs = Vec::new();
    let mut rest = text;
    let has_lines = text.lines().nth(1).is_some();
    let mut are_moves_due = false;
    while inputs.len() < MAX_INPUTS
        && let Some(line) = rest.next_line()
    {
        let is_moves_line = std::mem::take(&mut are_moves_due);
        let Some((start, has_row_below)) = opening_on(line, rest) else { continue };
        let mut after = text.after(start);
        let parsed = parse_contest_board(&mut after);
        // The search goes on from where the parser stopped, so no line is parsed many times.
        let end = match &parsed {
            Ok(_) => after.start,
            Err(error) => text.line_start(error.at).max(start),
        };
        rest = text.after(end.max(line.end()));
        // Numbers in prose, spaced moves and the rows of a maze can all begin as an input does. So
        // a damaged one counts only if its first row stands below its size.
        let is_maze_row = || text.slice(start..end).has_only("01") && has_lines;
        let counts = match parsed {
            Ok(_) => has_row_below || !(after.starts_with(char::is_alphabetic) || is_maze_row()),
            Err(_) => has_row_below && !is_moves_line,
        };
        if counts {
            are_moves_due = parsed.as_ref().is_ok_and(|level| level.start.player.is_some());
            let is_certain = parsed.is_ok();
            let input = FoundInput::new(start..end, move |around| match parsed? {
                level if level.start.player.is_some() => find_moves(level, around, options),
                level => complete_1726(level, around),
            });
            inputs.push(FoundInput { is_certain, ..input });
        }
    }
    inputs
}

/// Adds the pasted answer, and checks that nothing of the input is left over.
fn complete_1726(level: Level, around: Surroundings) -> Result<Document, ParseError> {
    let Surroundings { text, after, has_next, .. } = around;
    // Numbers after the dock mean that everything has slipped, unless one alone on its line is the answer.
    let docks_line = text.slice(text.line_start(after.start)..after.start);
    let most_below = usize::from(docks_line.words().count() > 1);
    let is_left_over = |line: &Span| {
        let numbers = line.words().map_while(Span::number).take(3).count();
        let is_sentence = numbers < 3 && line.contains(char::is_alphabetic);
        if line.start == after.start { numbers > 0 } else { numbers > most_below && !is_sentence }
    };
    let below = after.all_lines().skip(1).find(|line| !line.is_blank());
    if let Some(line) = after.all_lines().take(1).chain(below).find(is_left_over) {
        let expected = tr!("expected-end-after-dock");
        return Err(ParseError::new(line.trimmed().start, tr!("doubt-left-over"), expected));
    }
    Ok(Document { pasted_answer: find_answer(after, &level, has_next), ..Document::new(level) })
}

/// Where an input may begin on `line`, and whether its size ends that line with a row below it.
fn opening_on(line: Span, mut below: Span) -> Option<(usize, bool)> {
    let Some((size, [rows, cols])) = size_on(line) else {
        // `ROWS` and `COLS` may have a line each.
        let is_number = |line: Span| line.part(line.text.trim()).number().is_some();
        return (is_number(line) && is_number(below.next_line()?)).then_some((line.start, false));
    };
    if !line.after(size.end()).is_blank() {
        return Some((size.start, false));
    }
    let row = below.next_line()?;
    let cells = row.symbols().count() as i64;
    let is_clean = row.has_only(LEGEND_8972.cells) || row.has_only(LEGEND_1726.cells);
    let has_cell = row.contains(['.', 'I', 'R', '0', '1']) && !row.contains(['#', 'S']);
    let is_row = if is_clean { cells > 1 || cols == 1 } else { cells == cols && has_cell };
    // So begins a maze of 0 and 1 that has two columns.
    let is_maze = rows.max(cols) <= 1 && cells == 2 && row.has_only("01");
    (!is_maze).then_some((size.start, is_row))
}

/// The first two numbers in a row on a line, and their values. A mark or a label may touch the first.
pub(super) fn size_on(line: Span) -> Option<(Span, [i64; 2])> {
    let mut previous = Span::new("");
    let mut pairs = line.words().map(|word| (std::mem::replace(&mut previous, word), word));
    let (first, second) = pairs.find(|(first, second)| {
        first.ends_with(|c: char| c.is_ascii_digit()) && second.number().is_some()
    })?;
    let first = first.part(first.text.rsplit(|c: char| !c.is_ascii_digit()).next()?);
    let (rows, cols) = match line.after(second.end()).words().take(2).collect::<Vec<_>>()[..] {
        // In `Case 1 3 4` the first number is the label's.
        [third] if third.number().is_some() && !line.before(first.start).is_blank() => {
            (second, third)
        }
        _ => (first, second),
    };
    Some((line.slice(rows.start..cols.end()), [rows.number()?, cols.number()?]))
}

/// For a text without an input: what is wrong with it, if it begins as one does.
pub(super) fn explain_near_miss(text: Span) -> Option<ParseError> {
    let starts_with_size = |line: &Span| line.words().map_while(Span::number).nth(1).is_some();
    let line = text.lines().take(3).find(starts_with_size)?;
    let mut error = parse_contest_board(&mut text.after(line.start)).err()?;
    error.cause = tr!("error-near-contest-input", cause = error.cause);
    Some(error)
}

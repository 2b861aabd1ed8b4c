//! Finds the moves of 8972. Nothing in the input says how many there are, so any digits near their
//! end could be more of them.

use regex::{Regex, regex};

use super::answer::find_answer;
use super::input::Surroundings;
use super::plain_text::END_OF_BOX;
use crate::formats::contest::LEGEND_8972;
use crate::formats::document::Document;
use crate::formats::error::ParseError;
use crate::formats::grid::{extra_row, parse_moves};
use crate::formats::options::ReadOptions;
use crate::formats::span::{QUOTES, Span};
use crate::localization::tr;
use crate::rules::{Keypad, Level, Lookahead};

/// What parts some text from the moves. Beyond a stronger border, less is in doubt.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Border {
    Nothing,
    LineEnd,
    BlankLine,
    /// A fence of Markdown, or a line of other words.
    Fence,
    /// The end of a program's string or comment.
    ClosingQuote,
}

impl Border {
    /// What could be more moves beyond this border.
    fn doubt(self) -> &'static Regex {
        match self {
            // Any digit.
            Self::Nothing => regex!(r"[1-9]"),
            // A digit at the start, or a word of moves anywhere.
            Self::LineEnd => regex!(r#"^\W*\w?[1-9]|[\s:=]\W*[1-9][1-9\W]*($|[\s"'`])"#),
            // A word of moves at the start, or one that no other word follows.
            Self::BlankLine => regex!(r#"^\W*[1-9]+\b|[\s:=]\W*[1-9]+(\W*$|\s+[^\w\s]|["'`])"#),
            // Moves alone or after a label, with at most a remark.
            Self::Fence => regex!(r#"(^|[:=])\W*[1-9][1-9 ]*([1-9\W]*$|\s[^\w\s]|["'`])"#),
            // Another string of moves.
            Self::ClosingQuote => regex!(r#"(^|[+,"'`])\s*["'`]+[1-9]"#),
        }
    }
}

/// Adds the moves and the pasted answer to a board of 8972.
pub(super) fn find_moves(
    level: Level,
    around: Surroundings,
    options: ReadOptions,
) -> Result<Document, ParseError> {
    let Surroundings { text, before, after, has_next } = around;
    let spacing = spacing_above(text, text.line_start(after.start)).max(1);
    let is_apart = |line: Span| spacing_above(text, line.start) > spacing;
    let rest = after.after(end_of_moves(after, is_apart));
    let (moves, move_offsets) = parse_moves(after.before(rest.start))?;
    let pasted_answer = find_answer(rest, &level, has_next);

    // The digits of `kraj 4` are the answer's, and those of `Output 1` number what follows.
    let is_followed = has_next || pasted_answer.is_some();
    // In lower case such a line goes on with a sentence, as `then 6` does, unless the input's own
    // label is like it.
    let is_lower_case = |line: Span| {
        line.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_lowercase)
            && line.contains(|c: char| c.is_ascii_digit())
    };
    let may_be_label =
        |line: Span| !is_lower_case(line) || before.lines().rev().take(2).any(is_lower_case);
    let could_be_moves = |&(line, border): &(Span, Border)| {
        let others = match is_followed && line.start > rest.start && may_be_label(line) {
            true => regex!(r"(?i)kraj\W*[0-9]+|^[^0-9:=]*\p{L}[ #]*[1-9]\b|^[1-9][.)] *$"),
            false => regex!(r"(?i)kraj\W*[0-9]+"),
        };
        border.doubt().is_match(&others.replace_all(&line, ""))
    };
    let doubt = if moves.is_empty() {
        if let Some(line) = rest.lines().next().filter(|&line| !is_apart(line)) {
            if let Some(error) = extra_row(line, level.board.cols(), &LEGEND_8972) {
                return Err(error);
            } else if !is_followed && regex!(r"^\s*[A-Za-z.]+\s*$").is_match(&line) {
                parse_moves(line)?;
            }
        }
        // With no moves at all, they may be anywhere below, or after a label above.
        let above = before.lines().rev().take(2);
        let above = above.filter(|line| line.contains([':', '=']));
        let below = rest.lines().map(|line| (line, Border::Nothing));
        above.map(|line| (line, Border::Fence)).chain(below).find(could_be_moves)
    } else {
        neighbours(rest, is_apart).find(could_be_moves)
    };
    match doubt {
        Some((line, _)) if !options.ignores_moves && !ends_early(&level, &moves) => {
            let at = line.position(|c| c.is_ascii_digit());
            Err(ParseError::new(at, tr!("doubt-more-moves"), tr!("expected-moves-together")))
        }
        _ => Ok(Document { moves, move_offsets, pasted_answer, ..Document::new(level) }),
    }
}

/// How many line ends lie between the line that starts at `at` and the text above it.
fn spacing_above(text: Span, at: usize) -> usize {
    text.before(at).all_lines().rev().take_while(|line| line.is_blank()).count()
}

/// The moves are the digits after the board. They go on in lines of digits alone, which are spaced
/// as the board's are. A slip among them stays inside, for their parser to name.
fn end_of_moves(after: Span, is_apart: impl Fn(Span) -> bool) -> usize {
    let mut end = after.start;
    for line in after.lines().map(Span::trimmed) {
        // A tab after a run of digits leads to a table's next cell.
        let cell = line.find('\t').filter(|&tab| tab > 1).unwrap_or(line.len());
        let tail = line.after(line.before(line.start + cell).position(|c| !c.is_ascii_digit()));
        let is_first = end == after.start;
        if tail.start == line.start || (is_apart(line) && !is_first) {
            break;
        } else if tail.is_blank() {
            end = line.end();
            continue;
        }
        // A letter that touches the digits or stands alone is a slip, and dots stand for more.
        if regex!(r"^[0-9 ]*([0-9][A-Za-z\u{fffd}]|[A-Za-z]\s*$|\.\.)").is_match(&line) {
            return line.end();
        }
        // `2)` numbers a list, and `2 replies` is a sentence. A quote or `*/` only closes the input.
        let is_closing = tail.starts_with(QUOTES) || regex!(r"^[^\w\s]{2}\W*$").is_match(&tail);
        return if is_closing || (is_first && !is_apart(line)) { tail.start } else { end };
    }
    end
}

/// The rest of the moves' last line, the next line with words, and the lines that touch that one.
fn neighbours(rest: Span, is_apart: impl Fn(Span) -> bool) -> impl Iterator<Item = (Span, Border)> {
    let mut border = Border::Nothing;
    let mut has_passed_words = false;
    rest.lines().map_while(move |line| {
        let is_tail = line.start == rest.start;
        let start = line.trim_start();
        let has_words = line.contains(char::is_alphanumeric);
        let crossed = match start.chars().next()? {
            END_OF_BOX => return None,
            _ if has_passed_words && is_apart(line) => return None,
            _ if start.starts_with("```") || start.starts_with("~~~") => Border::Fence,
            first if QUOTES.contains(&first) || start.starts_with("*/") => Border::ClosingQuote,
            _ if has_passed_words => Border::Fence,
            _ if is_tail => Border::Nothing,
            _ if is_apart(line) || !has_words => Border::BlankLine,
            _ => Border::LineEnd,
        };
        border = border.max(crossed);
        has_passed_words |= has_words && !is_tail && crossed != Border::Fence;
        Some((line, border))
    })
}

/// Whether the game is over within the moves, so that further ones could not change the result.
fn ends_early(level: &Level, moves: &[Keypad]) -> bool {
    let mut rules = Lookahead::new(level, None);
    let mut position = level.start.clone();
    !moves.iter().all(|&key| {
        rules.play(&position.clone(), key, &mut position).is_ok_and(|outcome| !outcome.is_lost())
    })
}

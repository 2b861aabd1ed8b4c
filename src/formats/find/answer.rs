//! The answer that people paste below a contest input.

use regex::{Regex, regex};

use super::plain_text::END_OF_BOX;
use crate::formats::span::Span;
use crate::rules::Level;

/// This many lines of labels and fences may stand before the answer.
const MAX_LINES_BEFORE: usize = 5;

/// What `after` gives as the answer, as `judge` would print it. `is_followed` says that it also holds
/// the label of another input.
pub(super) fn find_answer(after: Span, level: &Level, is_followed: bool) -> Option<String> {
    let rows = level.board.rows() as usize;
    let cols = level.board.cols() as usize;
    let plain = |line: Span| line.symbols().map(|(_, c)| c.to_ascii_uppercase()).collect();
    let lines = after.lines().filter(|line| !line.contains(END_OF_BOX)).map(plain);
    if level.start.player.is_none() {
        let lines: Vec<_> = lines.take(MAX_LINES_BEFORE).collect();
        return find_number(&lines, is_followed).map(|number| format!("{number}\n"));
    }
    let lines: Vec<String> = lines.take(MAX_LINES_BEFORE + rows).collect();
    let kraj =
        |line: &String| Some(format!("kraj {}\n", &regex!("KRAJ0*([0-9]+)").captures(line)?[1]));
    let is_row = |row: &str| row.len() == cols && row.chars().all(|c| ".IR".contains(c));
    let board = |lines: &[String]| {
        // The first row may stand on its label's line.
        let map = lines.join("\n").get(lines[0].len().checked_sub(cols)?..)?.to_owned();
        (map.contains('I') && map.lines().all(is_row)).then(|| map + "\n")
    };
    lines
        .iter()
        .take(MAX_LINES_BEFORE)
        .find_map(kraj)
        .or_else(|| lines.windows(rows).find_map(board))
}

/// A number on a line of its own, or else one that ends a label. Of several, such as a wrong
/// output beside the right one, none is taken.
fn find_number(lines: &[String], is_followed: bool) -> Option<i64> {
    lines.first()?;
    let number = |pattern: &Regex, line: &String| pattern.captures(line)?[1].parse::<i64>().ok();
    let bare = regex!(r#"^[`*"']*(-?[0-9]+)[`*"']*$"#);
    let labelled = |(index, line): (usize, &String)| match (index, is_followed) {
        _ if regex!("[0-9].*/").is_match(line) => None,
        (0, false) => number(regex!(r#"(-?[0-9]+)[`*"').]*$"#), line),
        _ => number(regex!(r#"[:=>→][`*"']*(-?[0-9]+)[`*"').]*$"#), line),
    };
    let mut alone: Vec<_> = lines.iter().filter_map(|line| number(bare, line)).collect();
    if alone.is_empty() {
        alone.extend(lines.iter().enumerate().filter_map(labelled));
    }
    alone.first().copied().filter(|first| alone.iter().all(|other| other == first))
}

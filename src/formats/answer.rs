//! The answer that people paste below a contest input.

use super::scan::Span;
use crate::rules::Level;

/// So many lines of labels and fences may stand before it.
const REACH: usize = 5;

/// What `after` gives as the answer, as `judge` would print it. `is_followed` says that it also holds
/// the label of another input.
pub(super) fn find_answer(after: Span, level: &Level, is_followed: bool) -> Option<String> {
    let (rows, cols) = (level.board.rows() as usize, level.board.cols() as usize);
    let plain =
        |line: Span| line.symbols().map(|(_, c)| c.to_ascii_uppercase()).collect::<String>();
    if level.start.player.is_none() {
        let lines: Vec<_> = after.lines().take(REACH).map(|line| plain(line.head())).collect();
        return find_number(&lines, is_followed).map(|number| format!("{number}\n"));
    }
    let lines: Vec<_> = after.lines().take(REACH + rows).map(plain).collect();
    (0..lines.len().min(REACH)).find_map(|first| {
        if let Some((_, rest)) = lines[first].split_once("KRAJ") {
            let turn = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u64>().ok()?;
            return Some(format!("kraj {turn}\n"));
        }
        let row = |(index, line): (usize, &String)| {
            // The first row may stand on its label's line.
            let cells = if index == 0 { line.get(line.len().checked_sub(cols)?..)? } else { line };
            (cells.len() == cols && cells.chars().all(|c| ".IR".contains(c)))
                .then(|| format!("{cells}\n"))
        };
        let map: String =
            lines.get(first..first + rows)?.iter().enumerate().map(row).collect::<Option<_>>()?;
        map.contains('I').then_some(map)
    })
}

/// A number on a line of its own, or else one that ends a label. Of several, such as a wrong
/// output beside the right one, none is taken.
fn find_number(lines: &[String], is_followed: bool) -> Option<i64> {
    let bare = |line: &String| line.replace(['`', '*', '"', '\''], "");
    let labelled = |(index, line): (usize, String)| {
        let line = if is_followed { line.as_str() } else { line.trim_end_matches([')', '.']) };
        let label = line.trim_end_matches(|c: char| c.is_ascii_digit());
        let label = label.strip_suffix('-').unwrap_or(label);
        let is_answer = label.ends_with([':', '=', '>', '→']) || (index == 0 && !is_followed);
        let is_only_one = !label.contains('/') || !label.contains(|c: char| c.is_ascii_digit());
        line[label.len()..].parse::<i64>().ok().filter(|_| is_answer && is_only_one)
    };
    let mut alone = lines.iter().filter_map(|line| bare(line).parse().ok()).collect::<Vec<i64>>();
    if alone.is_empty() {
        alone.extend(lines.iter().map(bare).enumerate().filter_map(labelled));
    }
    alone.first().copied().filter(|first| alone.iter().all(|other| other == first))
}

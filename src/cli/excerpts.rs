//! Cuts what a program printed down to what fits on a screen, and makes it harmless to a terminal.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::check::significant_lines;
use crate::formats::printable;
use crate::localization::{Language, tr};

/// The most characters of a line that are shown.
const MAX_LINE: usize = 100;
/// How many frames of a stack trace are shown below its exception.
const MAX_FRAMES: usize = 3;
/// The most rows and columns of maps that are shown side by side.
const MAP_WINDOW: (usize, usize) = (8, 22);
/// Stands where something is left out.
const GAP: &str = "(...)";

/// A line, without its middle if it is too long.
fn shortened(line: &str) -> String {
    let symbols: Vec<_> = printable(&line.replace('\t', "    ")).chars().collect();
    if symbols.len() <= MAX_LINE {
        return String::from_iter(symbols);
    }
    let half = (MAX_LINE - GAP.len()) / 2;
    let [start, end] = [&symbols[..half], &symbols[symbols.len() - half..]].map(String::from_iter);
    start + GAP + &end
}

/// The first lines of an output.
pub(super) fn start_of(output: &str, lines: usize, language: &Language) -> String {
    let all = significant_lines(output);
    let mut shown: Vec<_> = all.iter().take(lines).map(|line| shortened(line)).collect();
    if all.is_empty() {
        shown.push(language.text(&tr!("check-no-output").into()));
    } else if all.len() > lines {
        shown.push(language.text(&tr!("check-more-lines", lines = all.len() - lines)));
    }
    shown.join("\n")
}

/// The last lines of standard error. Java, C# and Node.js print an exception above its frames, so
/// only the first few of those count.
pub(super) fn end_of(errors: &str, lines: usize) -> String {
    let mut frames = 0;
    let mut all = significant_lines(errors);
    all.retain(|line| {
        let is_frame = line.starts_with([' ', '\t']) && line.trim_start().starts_with("at ");
        frames = if is_frame { frames + 1 } else { 0 };
        frames <= MAX_FRAMES && !line.is_empty()
    });
    let first = all.len().saturating_sub(lines);
    let gap = (first > 0).then(|| GAP.to_owned());
    let shown = gap.into_iter().chain(all[first..].iter().map(|line| shortened(line)));
    shown.collect::<Vec<_>>().join("\n")
}

/// The line and the column, from 0, at which two outputs first differ.
pub(super) fn first_difference(a: &str, b: &str) -> (usize, usize) {
    let [a, b] = [a, b].map(significant_lines);
    let row = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
    let [a, b] = [a, b].map(|lines| lines.get(row).copied().unwrap_or_default());
    (row, a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count())
}

/// The part of large maps that is shown.
pub(super) struct MapWindow {
    pub(super) rows: Range<usize>,
    pub(super) columns: Range<usize>,
}

impl MapWindow {
    /// The window with this row and column near its middle, on a map of this size.
    pub(super) fn around(place: (usize, usize), size: (usize, usize)) -> Self {
        let range = |at: usize, size: usize, length: usize| {
            // A place past the map is an output's surplus, which must be seen too.
            let last_start = size.max(at + 1).saturating_sub(length);
            let start = at.saturating_sub(length / 2).min(last_start);
            start..start + length
        };
        Self {
            rows: range(place.0, size.0, MAP_WINDOW.0),
            columns: range(place.1, size.1, MAP_WINDOW.1),
        }
    }

    /// Whether it shows all of a map of this size.
    pub(super) fn covers(&self, size: (usize, usize)) -> bool {
        (self.rows.start, self.columns.start) == (0, 0)
            && size.0 <= self.rows.end
            && size.1 <= self.columns.end
    }

    /// Outputs side by side, each under its title.
    pub(super) fn side_by_side(&self, outputs: &[(String, &str)]) -> String {
        let cut = |line: &&str| {
            let kept = line.chars().skip(self.columns.start).take(self.columns.len());
            printable(&kept.collect::<String>()).chars().take(self.columns.len()).collect()
        };
        let column = |(title, text): &(String, &str)| -> Vec<String> {
            let lines = significant_lines(text);
            let rows = lines.iter().skip(self.rows.start).take(self.rows.len()).map(cut);
            std::iter::once(title.clone()).chain(rows).collect()
        };
        let columns: Vec<_> = outputs.iter().map(column).collect();
        let row = |row: usize| {
            let cells = columns.iter().map(|lines| {
                let width = lines.iter().map(|line| line.width()).max().unwrap_or(0) + 4;
                let cell = lines.get(row).map_or("", String::as_str);
                cell.to_owned() + &" ".repeat(width - cell.width())
            });
            format!("  {}", cells.collect::<String>().trim_end())
        };
        let rows = columns.iter().map(Vec::len).max().unwrap_or(0);
        (0..rows).map(row).collect::<Vec<_>>().join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_of_a_stack_trace_keeps_the_exception_above_it() {
        let noise = "debug\n".repeat(500);
        let frames = "\tat Main.search(Main.java:7)\n".repeat(1024);
        let shown = end_of(&format!("{noise}java.lang.StackOverflowError\n{frames}"), 5);
        let frames = "\n    at Main.search(Main.java:7)".repeat(3);
        assert_eq!(shown, format!("(...)\ndebug\njava.lang.StackOverflowError{frames}"));
    }

    #[test]
    fn a_long_line_keeps_both_its_ends() {
        let shown = end_of(&format!("first {} IndexError", "가".repeat(9000)), 5);
        assert!(shown.starts_with("first") && shown.ends_with("IndexError"));
        assert!(shown.chars().count() <= MAX_LINE);
    }

    #[test]
    fn the_window_on_large_maps_holds_their_first_difference() {
        let right = format!("{}\n", ".".repeat(100)).repeat(100);
        let mut wrong = right.clone();
        wrong.replace_range(101 * 70 + 99..101 * 70 + 100, "R");
        assert_eq!(first_difference(&right, &wrong), (70, 99));
        let window = MapWindow::around((70, 99), (100, 100));
        let shown = window.side_by_side(&[("a".into(), &right), ("b".into(), &wrong)]);
        assert!(shown.lines().count() == 9 && shown.lines().nth(5).unwrap().ends_with('R'));
        assert!(!window.covers((100, 100)) && MapWindow::around((7, 3), (8, 4)).covers((8, 4)));
    }
}

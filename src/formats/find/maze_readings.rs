//! The ways to take a maze's cells. Spaces around it may be floor or only indentation, for instance.

use std::ops::Range;

use crate::formats::maze::{MazeGrid, Selection, Style};

/// The plain reading first, and then any others.
pub(super) fn readings_of(maze: &MazeGrid) -> Vec<Selection> {
    let MazeGrid { cells, style, .. } = maze;
    let select = |rows: Range<usize>, cols: Range<usize>| Selection {
        rows: rows.collect(),
        cols: cols.collect(),
    };
    let width = cells.iter().map(Vec::len).max().unwrap_or(0);
    let whole = select(0..cells.len(), 0..width);
    let mut used = whole.clone();
    used.rows.retain(|&row| !cells[row].trim_ascii().is_empty());
    used.cols.retain(|&col| used.rows.iter().any(|&row| maze.cell(row, col) != b' '));
    let (&[top, .., bottom], &[left, .., right]) = (&used.rows[..], &used.cols[..]) else {
        return vec![whole];
    };
    let visible = select(top..bottom + 1, left..right + 1);
    let unindented = select(0..cells.len(), left..width);
    // Spaces that make all lines equally long were put there as cells.
    let is_padded =
        cells.iter().all(|row| row.len() == width) && !maze.is_wall(&whole.rows, &[right]);
    let plain = match style {
        _ if maze.has_drawn_floor() => visible.clone(),
        Style::Columns if is_padded => unindented.clone(),
        Style::Columns => visible.clone(),
        _ => whole.clone(),
    };
    let mut readings = vec![plain.clone()];
    // Blank margins may be floor, where any floor is blank.
    if !maze.has_drawn_floor() || cells.iter().any(|row| row.trim_ascii().contains(&b' ')) {
        readings.push(if maze.is_wall(&whole.rows, &[left]) { unindented } else { whole });
    }
    // Blank columns may only part the cells, or follow a comment's mark.
    let gap = used.cols[1] - left;
    let pitch = used.cols.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(1);
    let is_spaced = pitch > 1 && used.cols.iter().all(|col| (col - left) % pitch == 0);
    let with_cols = |cols| Selection { rows: plain.rows.clone(), cols };
    if *style == Style::Columns && is_spaced {
        readings.push(with_cols(plain.cols.iter().copied().step_by(pitch).collect()));
    }
    if *style == Style::Columns && gap > 1 && maze.is_wall(&visible.rows, &[left]) {
        for (mark, step) in [(2, 1), (gap, 1), (2, pitch)] {
            readings.push(with_cols((left + mark..width).step_by(step).collect()));
        }
    }
    readings.extend(maze.has_drawn_floor().then_some(used));
    readings.dedup();
    readings
}

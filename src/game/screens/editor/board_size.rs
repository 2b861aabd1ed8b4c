//! Makes the draft's board larger or smaller, at any of its edges.

use bevy::prelude::*;

use super::reshape::{CellRect, cropped};
use super::state::{EditorState, InEditor};
use crate::game::screens::drawing::{Draft, parse_size};
use crate::game::ui::Toast;
use crate::localization::tr;
use crate::rules::{Cell, Facing, MAX_SIDE};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(resize);
}

/// Changes the size of the board. New cells are floor, and whatever is cut off is gone until an undo.
#[derive(Event, Clone)]
pub(super) enum ResizeBoard {
    /// Adds a line of cells at the edge that lies this way for 1, or cuts one off for -1.
    AtEdge(Facing, i16),
    /// Goes to a size that was typed, such as "9 x 13", at the bottom and the right.
    ToTyped(String),
}

fn resize(
    request: On<ResizeBoard>,
    mut draft: Single<&mut Draft, With<InEditor>>,
    mut state: ResMut<EditorState>,
    mut commands: Commands,
) {
    let old = CellRect::of(&draft.level().board, Cell::default());
    let CellRect { top_left, rows, cols } = old;
    let new = match *request {
        ResizeBoard::AtEdge(Facing::North, lines) => {
            CellRect { top_left: Cell::new(-lines, 0), rows: rows + lines, cols }
        }
        ResizeBoard::AtEdge(Facing::West, lines) => {
            CellRect { top_left: Cell::new(0, -lines), rows, cols: cols + lines }
        }
        ResizeBoard::AtEdge(Facing::South, lines) => CellRect { rows: rows + lines, ..old },
        ResizeBoard::AtEdge(Facing::East, lines) => CellRect { cols: cols + lines, ..old },
        ResizeBoard::ToTyped(ref typed) => match parse_size(typed) {
            Ok((rows, cols)) => CellRect { top_left, rows, cols },
            Err(advice) => return commands.trigger(Toast::warning(advice)),
        },
    };
    if [new.rows, new.cols].iter().any(|side| !(1..=MAX_SIDE).contains(side)) {
        commands.trigger(Toast::refusal(tr!("editor-size-at-limit", most = MAX_SIDE)));
        return;
    }
    draft.change(|level| *level = cropped(level, new));
    state.cursor = state.cursor.filter(|&cell| new.contains(cell)).map(|cell| new.relative(cell));
}

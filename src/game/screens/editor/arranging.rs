//! The buttons that resize, shift, mirror and turn. The panel has them for the pointer, and a page
//! has them for the keys and the gamepad.

use bevy::prelude::*;

use super::board_size::ResizeBoard;
use super::reshape::Reorientation;
use super::selection::{Arrange, Selector};
use super::state::InEditor;
use crate::game::events::AnyEvent;
use crate::game::screens::drawing::Draft;
use crate::game::ui::theme::{CONTROL, DIM_TEXT, SURFACE, TEXT};
use crate::game::ui::{
    AddPage, OpenPage, Page, TextPrompt, Widget, back_button, button, column, facing_arrow, grid,
    heading, label, row, spacer, titled_card,
};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::{Board, Facing, Keypad};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_page);
}

/// The page with the board's size, and all that can be done to a selection.
#[derive(Clone)]
pub(super) struct ArrangePage;

impl Page for ArrangePage {}

fn describe_page(
    _: In<ArrangePage>,
    draft: Single<&Draft, With<InEditor>>,
    selector: Res<Selector>,
) -> Widget {
    let subject = if selector.rect().is_some() {
        tr!("arrange-selection")
    } else {
        tr!("arrange-whole-board")
    };
    titled_card(tr!("arrange-title"), 440.0).children([
        size_button(&draft.level().board),
        edge_buttons(38.0),
        heading(subject).pad(0.0, 6.0),
        arrange_buttons(&selector, 38.0).style(|node| node.margin.bottom = px(10)),
        back_button(),
    ])
}

/// Shows the size of the board, and lets another be typed.
pub(super) fn size_button(board: &Board) -> Widget {
    let (rows, cols) = (board.rows(), board.cols());
    let typed = format!("{rows} x {cols}");
    let prompt = TextPrompt::new(tr!("editor-size-prompt"), typed, ResizeBoard::ToTyped);
    button(tr!("editor-size", rows, cols), OpenPage::new(prompt.selected())).keyed("size")
}

/// A button whose face is a sign or a short word. `name` is for a screen reader.
fn sign_button(face: Widget, name: impl Into<LocalizedText>, event: impl Into<AnyEvent>) -> Widget {
    row(0.0).centred().fill(CONTROL, 8.0).child(face.bold()).pressable(name, event)
}

/// For each edge of the board, a button that cuts a line of cells off it and one that adds a line.
pub(super) fn edge_buttons(height: f32) -> Widget {
    let edges = [
        (Facing::North, tr!("editor-edge-top")),
        (Facing::South, tr!("editor-edge-bottom")),
        (Facing::West, tr!("editor-edge-left")),
        (Facing::East, tr!("editor-edge-right")),
    ];
    let pair = |(way, edge): (Facing, MessageId)| {
        let step = |sign, name, lines| {
            sign_button(label(sign, 15.0), name, ResizeBoard::AtEdge(way, lines))
                .size(height + 4.0, height)
        };
        row(2.0).fill(SURFACE, 8.0).style(|node| node.padding.left = px(12)).children([
            label(edge, 14.0),
            spacer(),
            step("−", tr!("editor-edge-cut", edge), -1),
            step("+", tr!("editor-edge-add", edge), 1),
        ])
    };
    grid(2, 4.0, edges.map(pair))
}

/// The buttons for all that can be done to the selection, or to the whole board.
pub(super) fn arrange_buttons(selector: &Selector, height: f32) -> Widget {
    let shifts = [
        (Facing::West, Keypad::Left, tr!("arrange-shift-left")),
        (Facing::North, Keypad::Up, tr!("arrange-shift-up")),
        (Facing::South, Keypad::Down, tr!("arrange-shift-down")),
        (Facing::East, Keypad::Right, tr!("arrange-shift-right")),
    ];
    let shift = |(way, step, name)| {
        sign_button(label(facing_arrow(way), 15.0), name, Arrange::Shift(step)).height(height)
    };
    let for_selection = if selector.rect().is_some() { TEXT } else { DIM_TEXT };
    let others = [
        (tr!("arrange-turn"), Arrange::Reorient(Reorientation::Turn), TEXT),
        (tr!("arrange-mirror"), Arrange::Reorient(Reorientation::Mirror), TEXT),
        (tr!("arrange-flip"), Arrange::Reorient(Reorientation::Flip), TEXT),
        (tr!("arrange-copy"), Arrange::Copy, for_selection),
        (tr!("arrange-clear"), Arrange::Clear, for_selection),
    ];
    let other = |(name, action, ink): (MessageId, Arrange, _)| {
        sign_button(label(name, 13.0).colour(ink), name, action).height(height)
    };
    column(4.0).child(grid(4, 4.0, shifts.map(shift))).child(grid(5, 4.0, others.map(other)))
}

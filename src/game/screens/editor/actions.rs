//! What the pointer, the keys and the buttons do to the draft.

use bevy::prelude::*;

use super::analysis::DraftAnalysis;
use super::state::{EditorState, InEditor, blank_level};
use crate::formats::write_level;
use crate::game::controls::{BoardTouched, Control, ControlUsed, TouchPhase};
use crate::game::files::{CopyGame, CopyText};
use crate::game::frame::Screen;
use crate::game::levels::{LevelOrigin, LevelWithOrigin};
use crate::game::navigation::{OpenEditor, OpenLevel, OpenWatch};
use crate::game::screens::drawing::{Draft, Tool, parse_size};
use crate::game::ui::{Toast, cycle};
use crate::rules::{Board, Cell, Level, MAX_SIDE, Wire};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act);
    app.add_observer(draw.run_if(in_state(Screen::Editor)));
    app.add_observer(obey_keys.run_if(in_state(Screen::Editor)));
    app.add_observer(copy_draft.run_if(in_state(Screen::Editor)));
}

#[derive(Event, Clone)]
pub(super) enum EditorAction {
    Take(Tool),
    /// So many more rows and columns.
    Resize(i16, i16),
    /// These three go a step on or back among their choices.
    TurnTool(i32),
    TurnWire(i32),
    TurnWreckRule(i32),
    /// The size as it was typed.
    SetSize(String),
    New,
    Try,
    Watch,
    Share,
}

fn act(
    action: On<EditorAction>,
    mut draft: Single<&mut Draft, With<InEditor>>,
    mut state: ResMut<EditorState>,
    analysis: DraftAnalysis,
    mut commands: Commands,
) {
    match action.clone() {
        EditorAction::Take(tool) => state.tool = tool,
        EditorAction::Resize(rows, cols) => draft
            .change(|level| resize(level, level.board.rows() + rows, level.board.cols() + cols)),
        EditorAction::TurnTool(step) => {
            state.tool = cycle(&Tool::all(state.wire), state.tool, step)
        }
        EditorAction::TurnWire(step) => {
            let place = Tool::all(state.wire).iter().position(|&tool| tool == state.tool);
            state.wire = cycle(&Wire::ALL, state.wire, step);
            state.tool = Tool::all(state.wire)[place.unwrap_or(0)];
        }
        EditorAction::TurnWreckRule(step) => draft.change(|level| {
            let rules = [(false, false), (true, false), (true, true)];
            (level.wreck_rule, level.push_wrecks) =
                cycle(&rules, (level.wreck_rule, level.push_wrecks), step);
        }),
        EditorAction::SetSize(typed) => match parse_size(&typed) {
            Ok((rows, cols)) => draft.change(|level| resize(level, rows, cols)),
            Err(advice) => commands.trigger(Toast::warning(advice)),
        },
        EditorAction::New => {
            commands.trigger(OpenEditor::copy_of(blank_level().into(), Vec::new()));
        }
        EditorAction::Watch if draft.level().start.robot.and(draft.level().dock).is_none() => {
            commands.trigger(Toast::warning(say!("editor-not-yet-there")))
        }
        EditorAction::Watch => {
            let level = draft.level().robot_alone().into();
            commands
                .trigger(OpenWatch::Maze(LevelWithOrigin { level, origin: LevelOrigin::Draft }));
        }
        _ if let Some(flaw) = draft.level().flaw() => {
            commands.trigger(Toast::warning(say!("common-not-yet", flaw)))
        }
        EditorAction::Try => {
            let level = analysis.with_par(draft.level()).into();
            commands.trigger(OpenLevel::new(LevelWithOrigin { level, origin: LevelOrigin::Draft }));
        }
        EditorAction::Share => commands.trigger(CopyText::level(&analysis.with_par(draft.level()))),
    }
}

/// Adds or removes rows at the bottom and columns at the right.
fn resize(level: &mut Level, rows: i16, cols: i16) {
    let mut board = Board::open(rows.clamp(1, MAX_SIDE), cols.clamp(1, MAX_SIDE));
    for cell in level.board.cells() {
        board.set_wall(cell, !level.board.is_floor(cell));
    }
    level.start.pieces.retain(|piece| board.contains(piece.cell));
    level.circuit.retain(|cell, _| board.contains(cell));
    level.start.player.take_if(|cell| !board.contains(*cell));
    level.start.robot.take_if(|pose| !board.contains(pose.cell));
    level.dock.take_if(|pose| !board.contains(pose.cell));
    level.board = board;
}

fn draw(
    touch: On<BoardTouched>,
    mut draft: Single<&mut Draft, With<InEditor>>,
    mut state: ResMut<EditorState>,
) {
    state.cursor = None;
    draft.draw(state.tool, *touch);
}

fn obey_keys(
    used: On<ControlUsed>,
    mut draft: Single<&mut Draft, With<InEditor>>,
    mut state: ResMut<EditorState>,
    mut commands: Commands,
) {
    let board = &draft.level().board;
    let middle = Cell::new(board.rows() / 2, board.cols() / 2);
    let cell = state.cursor.filter(|&cell| board.contains(cell)).unwrap_or(middle);
    match used.control {
        Control::Move(key) => {
            state.cursor = Some(if board.contains(key.from(cell)) { key.from(cell) } else { cell });
        }
        Control::UseTool => {
            state.cursor = Some(cell);
            draft.draw(state.tool, BoardTouched { cell, touch: TouchPhase::Press });
            draft.draw(state.tool, BoardTouched { cell, touch: TouchPhase::Release });
        }
        Control::Undo => _ = draft.undo(),
        Control::Redo => _ = draft.redo(),
        Control::NextTool => commands.trigger(EditorAction::TurnTool(1)),
        Control::TryLevel => commands.trigger(EditorAction::Try),
        _ => {}
    }
}

fn copy_draft(_: On<CopyGame>, draft: Single<&Draft, With<InEditor>>, mut commands: Commands) {
    commands.trigger(CopyText::game(write_level(draft.level(), None)));
}

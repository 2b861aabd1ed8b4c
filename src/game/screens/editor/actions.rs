//! What the pointer, the keys and the buttons do to the draft.

use bevy::prelude::*;

use super::analysis::DraftAnalysis;
use super::state::{EditorState, InEditor, blank_level};
use crate::formats::write_level;
use crate::game::controls::{BoardTouched, Control, ControlUsed, PointerPhase};
use crate::game::files::{CopyGame, CopyText};
use crate::game::frame::Screen;
use crate::game::levels::{LevelOrigin, LevelWithOrigin};
use crate::game::navigation::{OpenEditor, OpenLevel, OpenWatch};
use crate::game::screens::drawing::{Draft, Tool, parse_size};
use crate::game::ui::{Toast, cycle};
use crate::localization::tr;
use crate::rules::{Board, Cell, Level, MAX_SIDE, Wire};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_action);
    app.add_observer(draw.run_if(in_state(Screen::Editor)));
    app.add_observer(use_control.run_if(in_state(Screen::Editor)));
    app.add_observer(copy_draft.run_if(in_state(Screen::Editor)));
}

/// What a button of the editor does.
#[derive(Event, Clone)]
pub(super) enum EditorAction {
    SelectTool(Tool),
    /// Adds this many rows and columns. A negative number removes some.
    Resize {
        rows: i16,
        cols: i16,
    },
    /// Goes to the next tool for 1, or the one before for -1.
    CycleTool(i32),
    /// Goes to the next wire for 1, or the one before for -1.
    CycleWire(i32),
    /// Steps through: no wrecks, wrecks, and wrecks that can be pushed.
    CycleWreckRule(i32),
    /// Resizes the board to a size that was typed, such as "9 x 13".
    SetSize(String),
    /// Starts a blank level.
    New,
    /// Plays the draft.
    Try,
    /// Shows the robot's autopilot on the draft.
    Watch,
    /// Copies the level to the clipboard.
    Share,
}

fn apply_action(
    action: On<EditorAction>,
    mut draft: Single<&mut Draft, With<InEditor>>,
    mut state: ResMut<EditorState>,
    analysis: DraftAnalysis,
    mut commands: Commands,
) {
    match action.clone() {
        EditorAction::SelectTool(tool) => state.tool = tool,
        EditorAction::Resize { rows, cols } => draft
            .change(|level| resize(level, level.board.rows() + rows, level.board.cols() + cols)),
        EditorAction::CycleTool(step) => {
            state.tool = cycle(&Tool::all(state.wire), state.tool, step)
        }
        EditorAction::CycleWire(step) => {
            let place = Tool::all(state.wire).iter().position(|&tool| tool == state.tool);
            state.wire = cycle(&Wire::ALL, state.wire, step);
            state.tool = Tool::all(state.wire)[place.unwrap_or(0)];
        }
        EditorAction::CycleWreckRule(step) => draft.change(|level| {
            // Each choice is a pair of `wreck_rule` and `push_wrecks`.
            let choices = [(false, false), (true, false), (true, true)];
            let (wreck_rule, push_wrecks) =
                cycle(&choices, (level.wreck_rule, level.push_wrecks), step);
            level.wreck_rule = wreck_rule;
            level.push_wrecks = push_wrecks;
        }),
        EditorAction::SetSize(typed) => match parse_size(&typed) {
            Ok((rows, cols)) => draft.change(|level| resize(level, rows, cols)),
            Err(advice) => commands.trigger(Toast::warning(advice)),
        },
        EditorAction::New => {
            commands.trigger(OpenEditor::copy_of(blank_level().into(), Vec::new()));
        }
        EditorAction::Watch if draft.level().start.robot.and(draft.level().dock).is_none() => {
            commands.trigger(Toast::warning(tr!("editor-cannot-watch")))
        }
        EditorAction::Watch => {
            let level = draft.level().robot_alone().into();
            commands
                .trigger(OpenWatch::Maze(LevelWithOrigin { level, origin: LevelOrigin::Draft }));
        }
        // The remaining actions need a complete level.
        _ if let Some(flaw) = draft.level().flaw() => {
            commands.trigger(Toast::warning(tr!("editor-cannot-play", flaw)))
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
    level.siding.take_if(|siding| !board.contains(siding.pose.cell));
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

fn use_control(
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
            state.cursor =
                Some(if board.contains(key.step_from(cell)) { key.step_from(cell) } else { cell });
        }
        Control::UseTool => {
            state.cursor = Some(cell);
            draft.draw(state.tool, BoardTouched { cell, touch: PointerPhase::Press });
            draft.draw(state.tool, BoardTouched { cell, touch: PointerPhase::Release });
        }
        Control::Undo => _ = draft.undo(),
        Control::Redo => _ = draft.redo(),
        Control::NextTool => commands.trigger(EditorAction::CycleTool(1)),
        Control::TryLevel => commands.trigger(EditorAction::Try),
        _ => {}
    }
}

fn copy_draft(_: On<CopyGame>, draft: Single<&Draft, With<InEditor>>, mut commands: Commands) {
    commands.trigger(CopyText::game(write_level(draft.level(), None)));
}

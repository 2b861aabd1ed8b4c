//! What the pointer, the keys and the buttons do to the draft.

use bevy::prelude::*;

use super::check::Findings;
use super::draft::Draft;
use crate::formats::write_level;
use crate::game::base::Screen;
use crate::game::controls::{BoardTouched, Control, ControlUsed, Touch};
use crate::game::flow::{CopyGame, CopyText, Opening};
use crate::game::screens::tools::{Tool, parse_size};
use crate::game::ui::{Toast, cycle};
use crate::rules::{Cell, Keypad, Wire};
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
    mut draft: ResMut<Draft>,
    findings: Findings,
    mut commands: Commands,
) {
    match action.clone() {
        EditorAction::Take(tool) => draft.tool = tool,
        EditorAction::Resize(rows, cols) => draft.resize(rows, cols),
        EditorAction::TurnTool(step) => {
            draft.tool = cycle(&Tool::all(draft.wire), draft.tool, step)
        }
        EditorAction::TurnWire(step) => {
            let place = Tool::all(draft.wire).iter().position(|&tool| tool == draft.tool);
            draft.wire = cycle(&Wire::ALL, draft.wire, step);
            draft.tool = Tool::all(draft.wire)[place.unwrap_or(0)];
        }
        EditorAction::TurnWreckRule(step) => draft.change(|level| {
            let rules = [(false, false), (true, false), (true, true)];
            (level.wreck_rule, level.push_wrecks) =
                cycle(&rules, (level.wreck_rule, level.push_wrecks), step);
        }),
        EditorAction::SetSize(typed) => match parse_size(&typed) {
            Ok((rows, cols)) => {
                let (more_rows, more_cols) =
                    (rows - draft.level.board.rows(), cols - draft.level.board.cols());
                draft.resize(more_rows, more_cols);
            }
            Err(advice) => commands.trigger(Toast::warning(advice)),
        },
        EditorAction::New => {
            commands.trigger(Opening::edit_copy(Draft::blank().into(), Vec::new()));
        }
        EditorAction::Watch if draft.level.start.robot.and(draft.level.dock).is_none() => {
            commands.trigger(Toast::warning(say!("editor-not-yet-there")))
        }
        EditorAction::Watch => commands.trigger(Opening::autopilot(draft.level.clone())),
        _ if let Some(flaw) = draft.level.flaw() => {
            commands.trigger(Toast::warning(say!("common-not-yet", flaw)))
        }
        EditorAction::Try => {
            commands.trigger(Opening::Trial(findings.with_par(&draft.level).into()))
        }
        EditorAction::Share => commands.trigger(CopyText::level(&findings.with_par(&draft.level))),
    }
}

fn draw(touch: On<BoardTouched>, mut draft: ResMut<Draft>) {
    draft.cursor = None;
    draft.touch(*touch);
}

fn obey_keys(used: On<ControlUsed>, mut draft: ResMut<Draft>, mut commands: Commands) {
    let board = &draft.level.board;
    let middle = Cell::new(board.rows() / 2, board.cols() / 2);
    let cell = draft.cursor.filter(|&cell| board.contains(cell)).unwrap_or(middle);
    match used.control {
        Control::Move(Keypad::Stay) if !used.held => {
            draft.cursor = Some(cell);
            draft.touch(BoardTouched { cell, touch: Touch::Press });
            draft.touch(BoardTouched { cell, touch: Touch::Release });
        }
        Control::Move(key) => {
            draft.cursor = Some(if board.contains(key.from(cell)) { key.from(cell) } else { cell })
        }
        Control::Undo => draft.undo(),
        Control::Redo => draft.redo(),
        Control::Hint => commands.trigger(EditorAction::TurnTool(1)),
        Control::Autoplay => commands.trigger(EditorAction::Try),
        _ => {}
    }
}

fn copy_draft(_: On<CopyGame>, draft: Res<Draft>, mut commands: Commands) {
    commands.trigger(CopyText::game(write_level(&draft.level, None)));
}

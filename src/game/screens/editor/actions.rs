//! What the pointer, the keys and the buttons do to the draft.

use bevy::prelude::*;

use super::analysis::DraftAnalysis;
use super::proof_page::{ProofPage, ProofTab};
use super::reshape::Reorientation;
use super::selection::{Arrange, Selector};
use super::state::{EditorState, EditorTool, InEditor, blank_level};
use super::trials::TryDraft;
use crate::formats::write_level;
use crate::game::controls::{BoardTouched, Control, ControlUsed, PointerPhase};
use crate::game::files::{CopyGame, CopyText};
use crate::game::frame::Screen;
use crate::game::navigation::OpenEditor;
use crate::game::screens::drawing::{Draft, Hindrance};
use crate::game::ui::{OpenPage, Toast, cycle};
use crate::localization::tr;
use crate::rules::{Cell, Wire};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_action).add_observer(use_tool);
    app.add_observer(follow_pointer.run_if(in_state(Screen::Editor)));
    app.add_observer(use_control.run_if(in_state(Screen::Editor)));
    app.add_observer(copy_draft.run_if(in_state(Screen::Editor)));
}

/// What a button of the editor does.
#[derive(Event, Clone)]
pub(super) enum EditorAction {
    TakeTool(EditorTool),
    /// Goes to the next tool for 1, or the one before for -1.
    CycleTool(i32),
    /// Goes to the next wire for 1, or the one before for -1.
    CycleWire(i32),
    /// Steps through: no wrecks, wrecks, and wrecks that can be pushed.
    CycleWreckRule(i32),
    /// Starts a blank level.
    New,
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
        EditorAction::TakeTool(tool) => state.tool = tool,
        EditorAction::CycleTool(step) => {
            state.tool = cycle(&EditorTool::all(state.wire), state.tool, step)
        }
        EditorAction::CycleWire(step) => {
            let place = EditorTool::all(state.wire).iter().position(|&tool| tool == state.tool);
            state.wire = cycle(&Wire::ALL, state.wire, step);
            state.tool = EditorTool::all(state.wire)[place.unwrap_or(0)];
        }
        EditorAction::CycleWreckRule(step) => draft.change(|level| {
            // Each choice is a pair of `wreck_rule` and `push_wrecks`.
            let choices = [(false, false), (true, false), (true, true)];
            let (wreck_rule, push_wrecks) =
                cycle(&choices, (level.wreck_rule, level.push_wrecks), step);
            level.wreck_rule = wreck_rule;
            level.push_wrecks = push_wrecks;
        }),
        EditorAction::New => {
            commands.trigger(OpenEditor::copy_of(blank_level().into(), Vec::new()));
        }
        EditorAction::Share if let Some(flaw) = draft.level().flaw() => {
            commands.trigger(Toast::warning(tr!("editor-cannot-play", flaw)))
        }
        EditorAction::Share => commands.trigger(CopyText::level(&analysis.with_par(draft.level()))),
    }
}

/// One step of a stroke with the tool in hand, from the pointer or from the keys.
#[derive(Event)]
struct UseTool(BoardTouched);

fn use_tool(
    used: On<UseTool>,
    mut draft: Single<&mut Draft, With<InEditor>>,
    state: Res<EditorState>,
    mut selector: ResMut<Selector>,
    mut commands: Commands,
) {
    let EditorTool::Draw(tool) = state.tool else { return selector.touch(&mut draft, used.0) };
    let Some(hindrance) = draft.draw(tool, used.0) else { return };
    let why = hindrance.explanation();
    commands.trigger(match (hindrance, used.0.touch) {
        (Hindrance::TurnedInstead, _) => Toast::news(why),
        // A refusal would go away with the stroke's next change.
        (_, PointerPhase::Drag) => Toast::warning(why),
        _ => Toast::refusal(why),
    });
}

fn follow_pointer(touch: On<BoardTouched>, mut state: ResMut<EditorState>, mut commands: Commands) {
    state.cursor = None;
    commands.trigger(UseTool(*touch));
}

fn use_control(
    used: On<ControlUsed>,
    mut draft: Single<&mut Draft, With<InEditor>>,
    mut state: ResMut<EditorState>,
    selector: Res<Selector>,
    mut commands: Commands,
) {
    let board = &draft.level().board;
    let middle = Cell::new(board.rows() / 2, board.cols() / 2);
    let cell = state.cursor.filter(|&cell| board.contains(cell)).unwrap_or(middle);
    let mut touch = |cell, touch| commands.trigger(UseTool(BoardTouched { cell, touch }));
    match used.control {
        Control::Move(key) => {
            let cell = Some(key.step_from(cell)).filter(|&to| board.contains(to)).unwrap_or(cell);
            state.cursor = Some(cell);
            if selector.is_dragging() {
                touch(cell, PointerPhase::Drag);
            }
        }
        Control::UseTool => {
            state.cursor = Some(cell);
            // A key is a whole click, except that Select takes one press for each end of a drag.
            let selects = state.tool == EditorTool::Select;
            if !selects || !selector.is_dragging() {
                touch(cell, PointerPhase::Press);
            }
            if !selects || selector.is_dragging() {
                touch(cell, PointerPhase::Release);
            }
        }
        Control::Undo => _ = draft.undo(),
        Control::Redo => _ = draft.redo(),
        Control::NextTool => commands.trigger(EditorAction::CycleTool(1)),
        Control::TryLevel => commands.trigger(TryDraft::Play),
        Control::Proof => commands.trigger(OpenPage::new(ProofPage::at(ProofTab::Crux))),
        Control::TurnSelection => commands.trigger(Arrange::Reorient(Reorientation::Turn)),
        Control::MirrorSelection => commands.trigger(Arrange::Reorient(Reorientation::Mirror)),
        Control::FlipSelection => commands.trigger(Arrange::Reorient(Reorientation::Flip)),
        _ => {}
    }
}

fn copy_draft(_: On<CopyGame>, draft: Single<&Draft, With<InEditor>>, mut commands: Commands) {
    commands.trigger(CopyText::game(write_level(draft.level(), None)));
}

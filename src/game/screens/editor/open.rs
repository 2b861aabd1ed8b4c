//! Opens the editor, and asks before a draft that is not saved is replaced.

use bevy::prelude::*;

use super::saving::SaveEditorDraft;
use super::state::{EditorState, InEditor, blank_level};
use crate::game::events::AnyEvent;
use crate::game::frame::{ChangeScreen, Screen};
use crate::game::navigation::OpenEditor;
use crate::game::saving::{ConfirmLeavingDraft, DiscardUnfinished};
use crate::game::screens::drawing::{Draft, SaveTarget, Tool};
use crate::game::ui::{Dialog, OpenPage};
use crate::localization::tr;
use crate::rules::Level;
use crate::storage::Unfinished;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(replace_draft)
        .add_observer(confirm_leaving)
        .add_observer(start_anew_if_discarded);
}

/// Opens the editor on another draft, without asking.
#[derive(Event, Clone)]
struct ReplaceDraft(OpenEditor);

fn open(
    event: On<OpenEditor>,
    mut draft: Single<&mut Draft, With<InEditor>>,
    mut unfinished: ResMut<Unfinished>,
    mut commands: Commands,
) {
    match &*event {
        OpenEditor::CurrentDraft => commands.queue(ChangeScreen(Screen::Editor)),
        // The draft can have been replaced meanwhile, by discarding it.
        OpenEditor::Redrawn { maze, .. } if board_size(maze) != board_size(draft.level()) => {
            commands.trigger(OpenEditor::copy_of(maze.clone(), Vec::new()))
        }
        OpenEditor::Redrawn { maze, key } => {
            draft.change(|level| take_over_drawing(level, maze));
            unfinished.finish(key);
            commands.queue(ChangeScreen(Screen::Editor))
        }
        OpenEditor::UnfinishedDraft(key) if *key == draft.key => {
            commands.queue(ChangeScreen(Screen::Editor))
        }
        other => commands.trigger(ConfirmLeavingDraft(ReplaceDraft(other.clone()).into())),
    }
}

fn board_size(level: &Level) -> (i16, i16) {
    (level.board.rows(), level.board.cols())
}

/// Gives `level` the walls, the robot and the dock of `maze`. A new wall replaces a piece or a
/// fixture as the wall tool does, and none is put on the player or the siding.
fn take_over_drawing(level: &mut Level, maze: &Level) {
    level.start.robot = maze.start.robot;
    level.dock = maze.dock;
    for cell in maze.board.cells() {
        match (level.board.is_floor(cell), maze.board.is_floor(cell)) {
            (true, false) => _ = Tool::Wall.put(level, cell),
            (false, true) => level.board.set_wall(cell, false),
            _ => {}
        }
    }
}

fn replace_draft(
    event: On<ReplaceDraft>,
    mut draft: Single<&mut Draft, With<InEditor>>,
    mut state: ResMut<EditorState>,
    unfinished: Res<Unfinished>,
    mut commands: Commands,
) {
    match &event.0 {
        OpenEditor::Level { level, file, moves } => {
            **draft = Draft::new(level, file.clone());
            *state = EditorState { moves: moves.clone(), ..default() };
        }
        OpenEditor::UnfinishedDraft(key) if let Some(kept) = unfinished.draft(key) => {
            **draft = Draft::resume(key, kept);
            *state = EditorState::default();
        }
        _ => {}
    }
    commands.queue(ChangeScreen(Screen::Editor));
}

fn confirm_leaving(
    event: On<ConfirmLeavingDraft>,
    draft: Single<&Draft, With<InEditor>>,
    mut commands: Commands,
) {
    let then = event.0.clone();
    if draft.is_saved() {
        then.trigger(&mut commands);
        return;
    }
    let dialog = Dialog::new(tr!("draft-unsaved-title"), tr!("draft-unsaved-text"))
        .choice(
            tr!("common-save"),
            SaveEditorDraft { target: SaveTarget::OwnFile, then: then.clone() },
        )
        .choice(
            tr!("common-discard"),
            AnyEvent::from(DiscardUnfinished(draft.key.clone())).then(then),
        )
        .choice(tr!("common-cancel"), AnyEvent::nothing());
    commands.trigger(OpenPage::new(dialog));
}

fn start_anew_if_discarded(
    event: On<DiscardUnfinished>,
    mut state: ResMut<EditorState>,
    mut draft: Single<&mut Draft, With<InEditor>>,
) {
    if event.0 == draft.key {
        **draft = Draft::new(&blank_level(), None);
        *state = EditorState::default();
    }
}

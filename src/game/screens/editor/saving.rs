//! Saves the editor's draft, and exports it as input for a contest problem.

use std::path::PathBuf;

use bevy::prelude::*;

use super::analysis::DraftAnalysis;
use super::state::{EditorState, InEditor};
use crate::formats::{Problem, write_contest};
use crate::game::events::AnyEvent;
use crate::game::files::{ChooseFile, CopyText};
use crate::game::frame::Screen;
use crate::game::saving::{SaveRequested, Saves, file_stem, report_saving, write_chosen_file};
use crate::game::screens::drawing::{Draft, SaveDraft, SaveTarget};
use crate::game::ui::{Dialog, OpenPage};
use crate::localization::{LocalizedText, tr};
use crate::rules::{Keypad, Level};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save).add_observer(save_as);
    app.add_observer(export).add_observer(write_export);
    app.add_observer(save_on_request.run_if(in_state(Screen::Editor)));
}

/// Saves the editor's draft with its par, and then triggers `then`.
#[derive(Event, Clone)]
pub(super) struct SaveEditorDraft {
    pub(super) target: SaveTarget,
    pub(super) then: AnyEvent,
}

/// Asks for a file, and saves the draft to it.
#[derive(Event, Clone)]
pub(super) struct SaveAs;

/// Offers the draft as input for a contest problem, or says why it does not fit that problem.
#[derive(Event, Clone)]
pub(super) struct ExportForContest(pub(super) Problem);

/// Writes an export to the file that the player chose.
#[derive(Event, Clone)]
struct WriteExport {
    path: PathBuf,
    text: String,
}

fn save_on_request(_: On<SaveRequested>, mut commands: Commands) {
    commands.trigger(SaveEditorDraft { target: SaveTarget::OwnFile, then: AnyEvent::nothing() });
}

fn save_as(_: On<SaveAs>, draft: Single<&Draft, With<InEditor>>, mut commands: Commands) {
    let save =
        |path| SaveEditorDraft { target: SaveTarget::Chosen(path), then: AnyEvent::nothing() };
    let advice = tr!("draft-without-file-dialog");
    commands.trigger(ChooseFile::to_save(
        format!("{}.toml", file_stem(draft.level())),
        advice,
        save,
    ));
}

fn save(
    request: On<SaveEditorDraft>,
    draft: Single<(Entity, &Draft), With<InEditor>>,
    analysis: DraftAnalysis,
    mut commands: Commands,
) {
    let (entity, draft) = *draft;
    let SaveEditorDraft { target, then } = request.clone();
    commands.trigger(SaveDraft { draft: entity, target, par: analysis.par(draft.level()), then });
}

/// The moves to export, and a sentence that says which were kept. The contest needs at least one
/// move and none that leaves the board, which an old move may do after an edit.
fn moves_to_export(level: &Level, all_moves: &[Keypad]) -> (Vec<Keypad>, LocalizedText) {
    let mut player = level.start.player.unwrap_or_default();
    let stays_on = |key: &Keypad| {
        player = key.step_from(player);
        level.board.contains(player)
    };
    let moves: Vec<_> = all_moves.iter().copied().take_while(stays_on).collect();
    let kept = moves.len();
    match moves.len() {
        0 => (vec![Keypad::Stay], tr!("export-no-moves").into()),
        length if length < all_moves.len() => (moves, tr!("export-some-moves", kept)),
        _ => (moves, tr!("export-all-moves", kept)),
    }
}

fn export(
    request: On<ExportForContest>,
    state: Res<EditorState>,
    draft: Single<&Draft, With<InEditor>>,
    mut commands: Commands,
) {
    let problem = request.0;
    let number = request.0.number();
    let (moves, about_moves) = moves_to_export(draft.level(), &state.moves);
    let dialog = match write_contest(problem, draft.level(), &moves) {
        Err(obstacles) => Dialog::new(
            tr!("export-unfit-title", number),
            tr!("export-unfit-text", obstacles = LocalizedText::list(obstacles, "; ")),
        ),
        Ok(text) => {
            let name = format!("{}.{number}.txt", file_stem(draft.level()));

            Dialog::new(
                tr!("export-title", number),
                LocalizedText::from(tr!("export-fits"))
                    .and((problem == Problem::Chase).then_some(about_moves)),
            )
            .choice(
                tr!("export-copy"),
                CopyText { news: tr!("export-copied"), text: text.clone().into() },
            )
            .choice(
                tr!("common-save-as"),
                ChooseFile::to_save(name, tr!("export-without-file-dialog"), move |path| {
                    WriteExport { path, text: text.clone() }
                }),
            )
        }
    };
    commands.trigger(OpenPage::new(dialog.choice(tr!("export-close"), AnyEvent::nothing())));
}

fn write_export(export: On<WriteExport>, saves: Res<Saves>, mut commands: Commands) {
    report_saving(write_chosen_file(&export.path, &export.text, &saves), &mut commands);
}

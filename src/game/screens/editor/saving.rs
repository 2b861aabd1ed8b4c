//! Saving and exporting a draft, and never dropping one unasked.

use std::path::PathBuf;

use bevy::prelude::*;

use super::check::Findings;
use super::draft::Draft;
use crate::formats::{Problem, write_contest, write_level};
use crate::game::base::{Screen, Signal};
use crate::game::flow::{
    ChooseFile, ConfirmDiscard, CopyText, Disk, Forget, SaveRequested, file_stem, free_path,
    write_telling,
};
use crate::game::ui::{Dialog, OpenPage};
use crate::rules::Keypad;
use crate::words::{Words, say};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(confirm_discard).add_observer(save).add_observer(save_as);
    app.add_observer(export).add_observer(write_export);
    app.add_observer(save_on_request.run_if(in_state(Screen::Editor)));
}

/// Saves to `path`, to the draft's own file, or to a new one under My levels. If that works, `then`
/// follows.
#[derive(Event, Clone)]
struct Save {
    path: Option<PathBuf>,
    then: Signal,
}

#[derive(Event, Clone)]
pub(super) struct SaveAs;

#[derive(Event, Clone)]
pub(super) struct Export(pub(super) Problem);

#[derive(Event, Clone)]
struct WriteExport(PathBuf, String);

fn confirm_discard(request: On<ConfirmDiscard>, draft: Res<Draft>, mut commands: Commands) {
    let then = request.0.clone();
    if draft.is_saved() {
        return then.trigger(&mut commands);
    }
    let dialog = Dialog::new(say!("editor-save-your-level"), say!("editor-level-editor-has"))
        .choice(say!("common-save"), Save { path: None, then: then.clone() })
        .choice(say!("common-discard"), Signal::from(Forget(draft.key.clone())).then(then))
        .choice(say!("common-cancel"), Signal::nothing());
    commands.trigger(OpenPage::new(dialog));
}

fn save_on_request(_: On<SaveRequested>, mut commands: Commands) {
    commands.trigger(Save { path: None, then: Signal::nothing() });
}

fn save_as(_: On<SaveAs>, draft: Res<Draft>, mut commands: Commands) {
    let save = |path| Save { path: Some(path), then: Signal::nothing() };
    let advice = say!("editor-meanwhile-save-keeps");
    commands.trigger(ChooseFile::to_save(
        format!("{}.toml", file_stem(&draft.level)),
        advice,
        save,
    ));
}

fn save(
    request: On<Save>,
    mut draft: ResMut<Draft>,
    findings: Findings,
    disk: Res<Disk>,
    mut commands: Commands,
) {
    if let Some(flaw) = draft.level.flaw() {
        let why = say!("editor-would-not-open", flaw);
        return commands.trigger(Dialog::tell(say!("editor-level-cannot-be"), why));
    }
    let path = request.path.clone().or_else(|| draft.path.clone());
    let path = path.unwrap_or_else(|| free_path(&disk.folder.levels(), &draft.level, "toml"));
    if write_telling(&path, &write_level(&findings.with_par(&draft.level), None), &mut commands) {
        (draft.saved, draft.path) = (Some(draft.level.clone()), Some(path));
        request.then.trigger(&mut commands);
    }
}

/// The contest wants at least one move, and none that leaves the board, as it may since an edit.
fn moves_to_export(draft: &Draft) -> (Vec<Keypad>, Words) {
    let mut player = draft.level.start.player.unwrap_or_default();
    let stays_on = |key: &Keypad| {
        player = key.from(player);
        draft.level.board.contains(player)
    };
    let moves: Vec<_> = draft.moves.iter().copied().take_while(stays_on).collect();
    let kept = moves.len();
    match moves.len() {
        0 => (vec![Keypad::Stay], say!("editor-its-moves-are").into()),
        length if length < draft.moves.len() => (moves, say!("editor-keeps-its-first", kept)),
        _ => (moves, say!("editor-keeps-its", kept)),
    }
}

fn export(request: On<Export>, draft: Res<Draft>, mut commands: Commands) {
    let (problem, number) = (request.0, request.0.number());
    let (moves, about_moves) = moves_to_export(&draft);
    let dialog = match write_contest(problem, &draft.level, &moves) {
        Err(obstacles) => Dialog::new(
            say!("editor-not-input-for", number),
            say!("editor-level-does-not", obstacles = Words::list(obstacles, "; ")),
        ),
        Ok(text) => {
            let name = format!("{}.{number}.txt", file_stem(&draft.level));

            Dialog::new(
                say!("editor-export-as-input", number),
                Words::from(say!("editor-level-fits-problem"))
                    .and((problem == Problem::Chase).then_some(about_moves)),
            )
            .choice(
                say!("editor-copy"),
                CopyText { news: say!("editor-copied-input"), text: text.clone().into() },
            )
            .choice(
                say!("common-save-as"),
                ChooseFile::to_save(name, say!("editor-meanwhile-copy-gives"), move |to| {
                    WriteExport(to, text.clone())
                }),
            )
        }
    };
    commands.trigger(OpenPage::new(dialog.choice(say!("editor-close"), Signal::nothing())));
}

fn write_export(export: On<WriteExport>, mut commands: Commands) {
    write_telling(&export.0, &export.1, &mut commands);
}

//! Saving and exporting a draft, and never dropping one unasked.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::check::Findings;
use super::draft::Draft;
use crate::formats::{Problem, write_contest, write_level};
use crate::game::base::{Screen, Signal};
use crate::game::flow::{ChooseFile, ConfirmDiscard, CopyText, Disk, Forget, SaveRequested};
use crate::game::ui::{Dialog, OpenPage, Toast, shorten};
use crate::rules::{Keypad, Level};
use crate::storage::write_atomically;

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
    let dialog =
        Dialog::new("Save your level?", "The level in the editor has changes that are not saved.")
            .choice("Save", Save { path: None, then: then.clone() })
            .choice("Discard", Signal::from(Forget(draft.key.clone())).then(then))
            .choice("Cancel", Signal::nothing());
    commands.trigger(OpenPage::new(dialog));
}

fn save_on_request(_: On<SaveRequested>, mut commands: Commands) {
    commands.trigger(Save { path: None, then: Signal::nothing() });
}

fn save_as(_: On<SaveAs>, draft: Res<Draft>, mut commands: Commands) {
    let save = |path| Save { path: Some(path), then: Signal::nothing() };
    let advice = "Meanwhile Save keeps the level under My levels, and Ctrl+C copies its text.";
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
        let why = format!("It would not open again: {flaw}.");
        return commands.trigger(Dialog::tell("The level cannot be saved yet", why));
    }
    let path = request.path.clone().or_else(|| draft.path.clone());
    let path = path.unwrap_or_else(|| new_path(&disk.folder.levels(), &draft.level));
    if write(&path, &write_level(&findings.with_par(&draft.level), None), &mut commands) {
        (draft.saved, draft.path) = (Some(draft.level.clone()), Some(path));
        request.then.trigger(&mut commands);
    }
}

fn new_path(folder: &Path, level: &Level) -> PathBuf {
    // If this fails so does the write, which says why.
    let _ = std::fs::create_dir_all(folder);
    let stem = file_stem(level);
    let mut names = (1..).map(|number: u32| match number {
        1 => folder.join(format!("{stem}.toml")),
        _ => folder.join(format!("{stem}-{number}.toml")),
    });
    names.find(|path| !path.exists()).unwrap_or_default()
}

/// Writes a file, and says how that went.
fn write(path: &Path, text: &str, commands: &mut Commands) -> bool {
    let result = write_atomically(path, text);
    match &result {
        Ok(()) => commands.trigger(Toast::news(format!("Saved {}", path.display()))),
        Err(error) => commands.trigger(Dialog::tell("Nothing was saved", error)),
    }
    result.is_ok()
}

/// The level's name with only what every file system allows. The prefix keeps clear of the names
/// that Windows reserves.
fn file_stem(level: &Level) -> String {
    let name = shorten(level.name.as_deref().unwrap_or("untitled"), 40).to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    std::iter::once("level").chain(words).collect::<Vec<_>>().join("-")
}

fn export(request: On<Export>, draft: Res<Draft>, mut commands: Commands) {
    let (problem, number) = (request.0, request.0.number());
    // The contest wants at least one move.
    let dialog = match write_contest(problem, &draft.level, &[Keypad::Stay]) {
        Err(obstacles) => Dialog::new(
            format!("This is not an input for {number}"),
            format!("The level does not fit: {}.", obstacles.join("; ")),
        ),
        Ok(text) => {
            let name = format!("{}.{number}.txt", file_stem(&draft.level));
            let moves = if problem == Problem::Chase { " Its moves are a single 5." } else { "" };
            Dialog::new(
                format!("Export as {number} input"),
                format!("The level fits the problem.{moves}"),
            )
            .choice("Copy", CopyText { what: "the input", text: text.clone() })
            .choice(
                "Save as…",
                ChooseFile::to_save(
                    name,
                    "Meanwhile Copy gives you the text, to paste into a file.",
                    move |to| WriteExport(to, text.clone()),
                ),
            )
        }
    };
    commands.trigger(OpenPage::new(dialog.choice("Close", Signal::nothing())));
}

fn write_export(export: On<WriteExport>, mut commands: Commands) {
    write(&export.0, &export.1, &mut commands);
}

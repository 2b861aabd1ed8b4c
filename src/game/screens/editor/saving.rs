//! Saving and exporting a draft, and never dropping one unasked.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::{Draft, panel};
use crate::formats::{Problem, write_contest, write_level};
use crate::game::menus::{self, Dialog, Menu};
use crate::game::saves::Disk;
use crate::game::screens::Screen;
use crate::game::{files, ui};
use crate::rules::{Keypad, Level};
use crate::storage::write_atomically;

/// Runs `then`, which drops the draft, once the draft is saved or the player has given it up.
pub(in crate::game) fn unless_work_is_lost(
    world: &mut World,
    then: impl Fn(&mut World) + Send + Sync + 'static,
) {
    if world.resource::<Draft>().is_saved() {
        return then(world);
    }
    let after_saving = Arc::new(then);
    let after_discarding = after_saving.clone();
    let dialog =
        Dialog::new("Save your level?", "The level in the editor has changes that are not saved.")
            .choice("Save", move |world| {
                if save(world) {
                    after_saving(world);
                }
            })
            .choice("Discard", move |world| after_discarding(world))
            .choice("Cancel", |_| {});
    menus::open(world, Menu::Dialog(dialog));
}

pub(in crate::game) fn save_if_editing(world: &mut World) {
    if Screen::of(world) == Screen::Editor {
        save(world);
    }
}

/// Saves to the draft's own file, or to a new one under My levels.
fn save(world: &mut World) -> bool {
    let draft: &Draft = world.resource();
    let path: PathBuf = draft.path.clone().unwrap_or_else(|| {
        let (folder, stem) = (world.resource::<Disk>().folder.levels(), file_stem(&draft.level));
        // If this fails so does the write, which says why.
        let _ = std::fs::create_dir_all(&folder);
        let mut names = (1..).map(|number: u32| {
            folder.join(if number == 1 {
                format!("{stem}.toml")
            } else {
                format!("{stem}-{number}.toml")
            })
        });
        names.find(|path| !path.exists()).unwrap_or_default()
    });
    save_to(world, path)
}

pub(super) fn save_as(world: &mut World) {
    let name: String = format!("{}.toml", file_stem(&world.resource::<Draft>().level));
    files::choose_target(world, name, |world, path| _ = save_to(world, path));
}

fn save_to(world: &mut World, path: PathBuf) -> bool {
    let level: Level = world.resource::<Draft>().level.clone();
    if let Some(flaw) = level.flaw() {
        menus::tell(
            world,
            "The level cannot be saved yet",
            format!("It would not open again: {flaw}."),
        );
        return false;
    }
    let text: String = write_level(&Level { par: panel::proven_par(world), ..level.clone() }, None);
    let written: bool = write(world, &path, &text);
    if written {
        let mut draft = world.resource_mut::<Draft>();
        (draft.saved, draft.path) = (level, Some(path));
    }
    written
}

fn write(world: &mut World, path: &Path, text: &str) -> bool {
    let result: Result<(), String> = write_atomically(path, text);
    match &result {
        Ok(()) => ui::toast(world, format!("Saved {}", path.display())),
        Err(error) => menus::tell(world, "Nothing was saved", error),
    }
    result.is_ok()
}

/// The level's name with only what every file system allows. The prefix keeps clear of the names
/// that Windows reserves.
fn file_stem(level: &Level) -> String {
    let name: String = ui::shorten(level.name.as_deref().unwrap_or("untitled"), 40).to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    std::iter::once("level").chain(words).collect::<Vec<&str>>().join("-")
}

pub(super) fn export(world: &mut World, problem: Problem) {
    let level: &Level = &world.resource::<Draft>().level;
    let number: u32 = problem.number();
    // The contest wants at least one move.
    let dialog: Dialog = match write_contest(problem, level, &[Keypad::Stay]) {
        Err(obstacles) => Dialog::new(
            format!("This is not an input for {number}"),
            format!("The level does not fit: {}.", obstacles.join("; ")),
        ),
        Ok(text) => {
            let (name, copied) = (format!("{}.{number}.txt", file_stem(level)), text.clone());
            let moves: &str =
                if problem == Problem::Chase { " Its moves are a single 5." } else { "" };
            Dialog::new(
                format!("Export as {number} input"),
                format!("The level fits the problem.{moves}"),
            )
            .choice("Copy", move |world| files::copy(world, "the input", copied.clone()))
            .choice("Save as…", move |world| {
                let text: String = text.clone();
                files::choose_target(world, name.clone(), move |world, path| {
                    _ = write(world, &path, &text)
                });
            })
        }
    };
    menus::open(world, Menu::Dialog(dialog.choice("Close", |_| {})));
}

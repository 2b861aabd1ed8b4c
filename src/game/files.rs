//! Open, drag and drop, paste and copy. A bad input shows its error and changes nothing.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::AsyncFileDialog;

use super::screens::{self, Screen, editor};
use super::{GameSystems, Opening, jobs, menus, ui};
use crate::formats::{self, Document, ReadError, Trip};
use crate::search::{self, LevelId};

const MAKING: &str = "Making the level";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_dropped_file.before(GameSystems::Observe));
}

fn open_dropped_file(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            commands.queue(|world: &mut World| open_path(world, path_buf));
        }
    }
}

fn open_path(world: &mut World, path: PathBuf) {
    if Screen::of(world) == Screen::Editor {
        read_path(world, path, editor::edit_document);
    } else {
        read_then(
            world,
            move || Opening::suited_to(formats::read_file(&path, Trip::ANY)?),
            |world, opening| opening.open(world),
        );
    }
}

pub(super) fn read_path(
    world: &mut World,
    path: PathBuf,
    then: fn(&mut World, Document, Option<PathBuf>),
) {
    let file: PathBuf = path.clone();
    read_then(
        world,
        move || formats::read_file(&file, Trip::ANY),
        move |world, document| then(world, document, Some(path)),
    );
}

/// Reads in the background, and then hands the result on or shows its error.
fn read_then<T: Send + 'static>(
    world: &mut World,
    read: impl FnOnce() -> Result<T, ReadError> + Send + 'static,
    then: impl FnOnce(&mut World, T) + Send + 'static,
) {
    jobs::start(world, "Reading", read, |world, result| match result {
        Ok(value) => then(world, value),
        Err(error) => menus::tell(world, "This cannot be opened", format!("{error:#}")),
    });
}

pub(super) fn open_id(world: &mut World, id: LevelId) {
    jobs::start(
        world,
        MAKING,
        move || Opening::generated(&id),
        |world, opening| opening.open(world),
    );
}

pub(super) fn clipboard_text(world: &mut World) -> Option<String> {
    world.get_resource_mut::<Clipboard>()?.fetch_text().poll_result()?.ok()
}

pub(super) fn paste(world: &mut World) {
    match clipboard_text(world) {
        Some(text) => open_text(world, text),
        None => ui::warn(world, "The clipboard holds no text."),
    }
}

/// Opens any of the formats, or a level ID. The editor edits it; anywhere else it is played or watched.
pub(super) fn open_text(world: &mut World, text: String) {
    let id: Option<Result<LevelId, &str>> =
        (!text.trim().contains('\n') && text.contains('-')).then(|| text.parse());
    let is_editing: bool = Screen::of(world) == Screen::Editor;
    let read = |text: String| formats::read("Pasted text", text.into_bytes(), Trip::ANY);
    match id {
        Some(Err(advice)) if text.split_whitespace().nth(1).is_none() => {
            menus::tell(world, "This is not a level ID", format!("Note that {advice}."))
        }
        Some(Ok(id)) if is_editing => jobs::start(
            world,
            MAKING,
            move || search::generate(&id),
            |world, level| editor::edit(world, level, None),
        ),
        Some(Ok(id)) => open_id(world, id),
        _ if is_editing => read_then(
            world,
            move || read(text),
            |world, document| editor::edit_document(world, document, None),
        ),
        _ => read_then(
            world,
            move || Opening::suited_to(read(text)?),
            |world, opening| opening.open(world),
        ),
    }
}

/// Puts `text` on the clipboard, and says that `what` is there.
pub(super) fn copy(world: &mut World, what: &str, text: String) {
    match world.get_resource_mut::<Clipboard>().map(|mut clipboard| clipboard.set_text(text)) {
        Some(Ok(())) => ui::toast(world, format!("Copied {what}.")),
        _ => ui::warn(world, "The clipboard cannot be reached."),
    }
}

/// Copies whatever is on the board as a level file, with its moves.
pub(super) fn copy_game(world: &mut World) {
    if let Some(text) = screens::as_level_file(world) {
        copy(world, "the game as a level file", text);
    }
}

pub(super) fn choose_and_open(world: &mut World) {
    let choose = || {
        block_on(
            AsyncFileDialog::new().set_title("Open a level, a contest input or a map").pick_file(),
        )
    };
    ask_for_path(world, choose, open_path);
}

/// Asks where to save, suggesting `name`.
pub(super) fn choose_target(
    world: &mut World,
    name: String,
    then: impl FnOnce(&mut World, PathBuf) + Send + 'static,
) {
    ask_for_path(world, || block_on(AsyncFileDialog::new().set_file_name(name).save_file()), then);
}

fn ask_for_path(
    world: &mut World,
    dialog: impl FnOnce() -> Option<rfd::FileHandle> + Send + 'static,
    then: impl FnOnce(&mut World, PathBuf) + Send + 'static,
) {
    let asked: Instant = Instant::now();
    jobs::start(
        world,
        "Choose a file",
        || dialog().map(PathBuf::from),
        move |world, path| match path {
            Some(path) => then(world, path),
            // A dialog that could not open looks like one that was cancelled, only sooner.
            None if asked.elapsed() < Duration::from_millis(500) => {
                let advice: &str = "Install xdg-desktop-portal or zenity. Meanwhile you can drop a file on the window, or copy and paste its text.";
                menus::tell(world, "This system has no file dialog", advice);
            }
            None => {}
        },
    );
}

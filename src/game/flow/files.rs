//! Opens files, text and level IDs, in the background. A bad one shows its error and changes nothing.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::{AsyncFileDialog, FileHandle};

use super::opening::Opening;
use crate::formats::{self, Document, ReadError, Trip};
use crate::game::base::{FrameStart, Jobs, Screen, Signal};
use crate::game::ui::{Dialog, Handler};
use crate::search::{self, LevelId};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, open_dropped_file.in_set(FrameStart::Input));
    app.add_observer(open_file).add_observer(open_text).add_observer(open_id);
    app.add_observer(choose_file).add_observer(choose_target);
}

/// What a level is opened for.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) enum Purpose {
    /// The editor edits it. Anywhere else it is played or watched, as suits it.
    AsSuits,
    Play,
    Edit,
}

impl Purpose {
    fn on(self, screen: &State<Screen>) -> Self {
        if self == Self::AsSuits && *screen == Screen::Editor { Self::Edit } else { self }
    }

    fn open(self, read: Result<Document, ReadError>, path: Option<PathBuf>) -> Signal {
        let opening = read.and_then(|document| match self {
            Self::AsSuits => Opening::suited_to(document),
            Self::Play => Ok(Opening::play(document)),
            Self::Edit => Ok(Opening::edit(document, path)),
        });
        match opening {
            Ok(opening) => opening.into(),
            Err(error) => Dialog::tell("This cannot be opened", format!("{error:#}")).into(),
        }
    }
}

#[derive(Event, Clone)]
pub(in crate::game) struct OpenFile(pub(in crate::game) PathBuf, pub(in crate::game) Purpose);

/// Opens any of the formats, or a level ID.
#[derive(Event, Clone)]
pub(in crate::game) struct OpenText(pub(in crate::game) String);

#[derive(Event, Clone)]
pub(in crate::game) struct OpenId(pub(in crate::game) LevelId);

fn open_dropped_file(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(OpenFile(path_buf.clone(), Purpose::AsSuits));
        }
    }
}

fn open_file(file: On<OpenFile>, screen: Res<State<Screen>>, mut jobs: Jobs) {
    let (path, purpose) = (file.0.clone(), file.1.on(&screen));
    jobs.start("Reading", move || purpose.open(formats::read_file(&path, Trip::ANY), Some(path)));
}

fn open_text(
    text: On<OpenText>,
    screen: Res<State<Screen>>,
    mut jobs: Jobs,
    mut commands: Commands,
) {
    let (text, purpose) = (text.0.clone(), Purpose::AsSuits.on(&screen));
    match (!text.trim().contains('\n') && text.contains('-')).then(|| text.parse()) {
        Some(Ok(id)) => commands.trigger(OpenId(id)),
        Some(Err(advice)) if text.split_whitespace().nth(1).is_none() => {
            commands
                .trigger(Dialog::tell("This is not a level ID", format!("Note that {advice}.")));
        }
        _ => jobs.start("Reading", move || {
            purpose.open(formats::read("Pasted text", text.into_bytes(), Trip::ANY), None)
        }),
    }
}

fn open_id(id: On<OpenId>, screen: Res<State<Screen>>, mut jobs: Jobs) {
    let (id, purpose) = (id.0.clone(), Purpose::AsSuits.on(&screen));
    jobs.start("Making the level", move || match purpose {
        Purpose::Edit => Opening::Edit { level: search::generate(&id).into(), path: None },
        _ => Opening::generated(&id),
    });
}

/// Asks for a file, and opens it.
#[derive(Event, Clone)]
pub(in crate::game) struct ChooseFile;

/// Asks where to save.
#[derive(Event, Clone)]
pub(in crate::game) struct ChooseTarget {
    name: String,
    then: Handler<PathBuf>,
}

impl ChooseTarget {
    /// Suggests `name`. `then` makes the event that carries the choice.
    pub(in crate::game) fn new<S: Into<Signal>>(
        name: String,
        then: impl Fn(PathBuf) -> S + Send + Sync + 'static,
    ) -> Self {
        Self { name, then: Arc::new(move |path| then(path).into()) }
    }
}

fn choose_file(_: On<ChooseFile>, mut jobs: Jobs) {
    let dialog = AsyncFileDialog::new().set_title("Open a level, a contest input or a map");
    let open = Arc::new(|path| OpenFile(path, Purpose::AsSuits).into());
    ask_for_path(&mut jobs, || block_on(dialog.pick_file()), open);
}

fn choose_target(target: On<ChooseTarget>, mut jobs: Jobs) {
    let dialog = AsyncFileDialog::new().set_file_name(&target.name);
    ask_for_path(&mut jobs, || block_on(dialog.save_file()), target.then.clone());
}

fn ask_for_path(
    jobs: &mut Jobs,
    dialog: impl FnOnce() -> Option<FileHandle> + Send + 'static,
    then: Handler<PathBuf>,
) {
    let asked = Instant::now();
    jobs.start("Choose a file", move || match dialog() {
        Some(file) => then(file.into()),
        // A dialog that could not open looks like one that was cancelled, only sooner.
        None if asked.elapsed() < Duration::from_millis(500) => {
            let advice = "Install xdg-desktop-portal or zenity. Meanwhile you can drop a file on the window, or copy and paste its text.";
            Dialog::tell("This system has no file dialog", advice).into()
        }
        None => Signal::nothing(),
    });
}

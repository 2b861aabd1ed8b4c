//! Opens files, text and level IDs, in the background. A bad one shows its error and changes nothing.

use std::path::PathBuf;

use bevy::prelude::*;

use super::opening::Opening;
use crate::formats::{self, Document, ReadError, Trip};
use crate::game::base::{FrameStart, Jobs, Screen, Signal};
use crate::game::ui::Dialog;
use crate::search::{self, LevelId};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, open_dropped_file.in_set(FrameStart::Input));
    app.add_observer(open_file).add_observer(open_text).add_observer(open_id);
    app.add_observer(open_typed_id);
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

/// Opens text that is meant as a level ID.
#[derive(Event, Clone)]
pub(in crate::game) struct OpenTypedId(pub(in crate::game) String);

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
    let is_one_word = text.split_whitespace().nth(1).is_none();
    if !text.trim().contains('\n')
        && text.contains('-')
        && (is_one_word || text.parse::<LevelId>().is_ok())
    {
        return commands.trigger(OpenTypedId(text));
    }
    jobs.start("Reading", move || {
        purpose.open(formats::read("Pasted text", text.into_bytes(), Trip::ANY), None)
    });
}

fn open_id(id: On<OpenId>, screen: Res<State<Screen>>, mut jobs: Jobs) {
    let (id, purpose) = (id.0.clone(), Purpose::AsSuits.on(&screen));
    jobs.start_search("Making the level", move |pulse| {
        let level = search::generate_unless(&id, pulse)?.into();
        Some(if purpose == Purpose::Edit {
            Opening::Edit { level, path: None }
        } else {
            Opening::by_id(&id, level)
        })
    });
}

fn open_typed_id(typed: On<OpenTypedId>, mut commands: Commands) {
    match typed.0.parse() {
        Ok(id) => commands.trigger(OpenId(id)),
        Err(advice) => {
            commands
                .trigger(Dialog::tell("This is not a level ID", format!("Note that {advice}.")));
        }
    }
}

//! Opens files, text and level IDs, in the background. A bad one shows its error and changes nothing.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::opening::Opening;
use crate::formats::{self, Document, ReadError, ReadOptions};
use crate::game::base::{FrameStart, Jobs, Locale, Screen, Signal};
use crate::game::ui::{
    AddPage, Dialog, OpenPage, Page, ReplacePage, Widget, back_button, button, paged, titled_card,
};
use crate::search::{self, LevelId};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, open_dropped_file.in_set(FrameStart::Input));
    app.add_observer(open_file).add_observer(open_text).add_observer(open_id);
    app.add_observer(open_typed_id).add_observer(read).add_page(describe_cases);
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

    fn opening(self, document: Document, path: Option<PathBuf>) -> Result<Opening, ReadError> {
        match self {
            Self::AsSuits => Opening::suited_to(document),
            Self::Play => Ok(Opening::play(document)),
            Self::Edit => Ok(Opening::edit(document, path)),
        }
    }
}

#[derive(Clone)]
enum Source {
    File(PathBuf),
    Pasted(Arc<str>),
}

#[derive(Event, Clone)]
struct Read {
    source: Source,
    purpose: Purpose,
    case: Option<usize>,
}

/// Asks which of a text's inputs to open.
#[derive(Clone)]
struct CasesPage {
    read: Read,
    /// The line on which each begins.
    lines: Arc<[usize]>,
    page: usize,
}

impl Page for CasesPage {}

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

fn open_file(file: On<OpenFile>, screen: Res<State<Screen>>, mut commands: Commands) {
    commands.trigger(Read {
        source: Source::File(file.0.clone()),
        purpose: file.1.on(&screen),
        case: None,
    });
}

fn open_text(text: On<OpenText>, screen: Res<State<Screen>>, mut commands: Commands) {
    let text = text.0.trim_end();
    let is_id = || text.split_whitespace().nth(1).is_none() || text.parse::<LevelId>().is_ok();
    if !text.trim().contains('\n') && text.contains('-') && is_id() && !formats::has_code(text) {
        return commands.trigger(OpenTypedId(text.into()));
    }
    commands.trigger(Read {
        source: Source::Pasted(text.into()),
        purpose: Purpose::AsSuits.on(&screen),
        case: None,
    });
}

fn read(request: On<Read>, locale: Res<Locale>, mut jobs: Jobs) {
    let (read, pasted) = (request.clone(), locale.text(&say!("files-pasted-text").into()));
    jobs.start(say!("files-reading"), move || -> Signal {
        let options = ReadOptions { case: read.case, ..ReadOptions::ANY };
        let (document, path) = match &read.source {
            // Saving one input of several over their file would lose the others.
            Source::File(path) => {
                (formats::read_file(path, options), read.case.is_none().then(|| path.clone()))
            }
            Source::Pasted(text) => (formats::read(&pasted, text.as_bytes().into(), options), None),
        };
        match document.and_then(|document| read.purpose.opening(document, path)) {
            Ok(opening) => opening.into(),
            Err(error) if error.inputs.len() > 1 => {
                OpenPage::new(CasesPage { read, lines: error.inputs.into(), page: 0 }).into()
            }
            Err(error) => Dialog::tell(say!("files-cannot-be-opened"), &error).into(),
        }
    });
}

fn describe_cases(In(cases): In<CasesPage>) -> Widget {
    let entry = |(index, line): (usize, &usize)| {
        button(
            say!("files-input-from-line", number = index + 1, line),
            Read { case: Some(index + 1), ..cases.read.clone() },
        )
    };
    let turned = cases.clone();
    let turn = move |page| ReplacePage::new(CasesPage { page, ..turned.clone() });
    titled_card(say!("files-which-inputs", inputs = cases.lines.len()), 440.0)
        .children(paged(cases.lines.iter().enumerate().map(entry), cases.page, turn))
        .child(back_button())
}

fn open_id(id: On<OpenId>, screen: Res<State<Screen>>, mut jobs: Jobs) {
    let (id, purpose) = (id.0.clone(), Purpose::AsSuits.on(&screen));
    jobs.start_search(say!("files-making-level"), move |pulse| {
        let level = search::generate_unless(&id, pulse)?.into();
        Some(if purpose == Purpose::Edit {
            Opening::edit_copy(level, Vec::new())
        } else {
            Opening::by_id(&id, level)
        })
    });
}

fn open_typed_id(typed: On<OpenTypedId>, mut commands: Commands) {
    match typed.0.parse() {
        Ok(id) => commands.trigger(OpenId(id)),
        Err(_) => {
            commands.trigger(Dialog::tell(
                say!("files-not-level-id"),
                say!("files-id-mode-difficulty"),
            ));
        }
    }
}

/// What the command line asked for, until it is on the board.
#[derive(Resource)]
pub(in crate::game) struct FirstOpening(pub(in crate::game) Option<Opening>);

pub(super) fn open_first(mut first: ResMut<FirstOpening>, mut commands: Commands) {
    match first.0.take() {
        Some(Opening::File(path)) => {
            commands.trigger(Opening::Title);
            commands.trigger(OpenFile(path, Purpose::AsSuits));
        }
        Some(opening) => commands.trigger(opening),
        None => {}
    }
}

//! Opens files, text and level IDs in the background. A bad one shows its error and changes
//! nothing.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::choosing::ChooseInputPage;
use crate::formats::{
    Contents, Document, ReadError, ReadOptions, contains_level_code, file_bytes, read_codes,
    read_contents,
};
use crate::game::events::{AnyEvent, Jobs};
use crate::game::frame::{FrameStart, Screen};
use crate::game::levels::LevelWithOrigin;
use crate::game::library::ReceivePack;
use crate::game::locale::Locale;
use crate::game::navigation::{OpenEditor, OpenLevel, OpenWatch};
use crate::game::ui::{Dialog, OpenPage};
use crate::localization::tr;
use crate::rules::Keypad;
use crate::search::{LevelId, generate_cancellable};
use crate::storage::LevelFile;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, open_dropped_file.in_set(FrameStart::ThreadResults));
    app.add_observer(open_file).add_observer(open_text).add_observer(open_id);
    app.add_observer(open_typed_id).add_observer(read_in_background);
}

/// What a level is opened for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OpenPurpose {
    /// Decided by the situation. In the editor the level is edited. Elsewhere it is played if it
    /// has a player and no moves, and otherwise watched.
    Automatic,
    Play,
    Edit,
}

impl OpenPurpose {
    /// Resolves `Automatic` to `Edit` while the editor is open.
    fn on_screen(self, screen: &State<Screen>) -> Self {
        if self == Self::Automatic && *screen == Screen::Editor { Self::Edit } else { self }
    }

    /// The event that opens a document for this purpose.
    fn event(self, document: Document, file: Option<LevelFile>) -> Result<AnyEvent, ReadError> {
        let is_to_play = document.moves.is_empty() && document.level.start.player.is_some();
        Ok(match self {
            Self::Automatic if !is_to_play => OpenWatch::document(document)?.into(),
            Self::Automatic | Self::Play => {
                OpenLevel::new(LevelWithOrigin::from_file(document.into_named_level())).into()
            }
            Self::Edit => OpenEditor::Level {
                level: document.level.into(),
                file,
                moves: document.moves.into(),
            }
            .into(),
        })
    }
}

/// Where the text of a level comes from.
#[derive(Clone)]
enum TextSource {
    File(PathBuf),
    Pasted(Arc<str>),
}

/// Reads a level in the background, and then opens it.
#[derive(Event, Clone)]
struct ReadRequest {
    source: TextSource,
    purpose: OpenPurpose,
    /// Which level to open, from 1, if the text holds several, as a list of test cases does.
    case: Option<usize>,
}

/// Opens the level in a file of any format.
#[derive(Event, Clone)]
pub(crate) struct OpenFile(pub(crate) PathBuf, pub(crate) OpenPurpose);

/// Opens pasted text, which holds a level in any format or a level ID.
#[derive(Event, Clone)]
pub(crate) struct OpenText(pub(crate) String);

/// Generates the level that has this ID, and opens it.
#[derive(Event, Clone)]
pub(crate) struct OpenId(pub(crate) LevelId);

/// Opens text that is meant as a level ID.
#[derive(Event, Clone)]
pub(crate) struct OpenTypedId(pub(crate) String);

fn open_dropped_file(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(OpenFile(path_buf.clone(), OpenPurpose::Automatic));
        }
    }
}

fn open_file(file: On<OpenFile>, screen: Res<State<Screen>>, mut commands: Commands) {
    commands.trigger(ReadRequest {
        source: TextSource::File(file.0.clone()),
        purpose: file.1.on_screen(&screen),
        case: None,
    });
}

fn open_text(text: On<OpenText>, screen: Res<State<Screen>>, mut commands: Commands) {
    let text = text.0.trim_end();
    if looks_like_id(text) {
        commands.trigger(OpenTypedId(text.into()));
        return;
    }
    commands.trigger(ReadRequest {
        source: TextSource::Pasted(text.into()),
        purpose: OpenPurpose::Automatic.on_screen(&screen),
        case: None,
    });
}

/// Whether text is meant as a level ID, even a mistyped one. An ID names a level for the generator
/// to make, while a level code holds the level itself.
fn looks_like_id(text: &str) -> bool {
    let is_one_line = !text.trim().contains('\n');
    let is_one_word = text.split_whitespace().nth(1).is_none();
    is_one_line
        && text.contains('-')
        && (is_one_word || text.parse::<LevelId>().is_ok())
        && !contains_level_code(text)
}

fn read_in_background(request: On<ReadRequest>, locale: Res<Locale>, mut jobs: Jobs) {
    let request = request.clone();
    let pasted_name = locale.text(&tr!("open-pasted-text-name").into());
    jobs.start(tr!("busy-reading-file"), move || {
        read_source(request, &pasted_name)
            .unwrap_or_else(|error| Dialog::tell(tr!("open-failed-title"), &error).into())
    });
}

/// Returns the event that opens the level or the pack, or asks which input is meant. Errors call
/// pasted text by `pasted_name`, in place of a file's name.
fn read_source(request: ReadRequest, pasted_name: &str) -> Result<AnyEvent, ReadError> {
    let options = ReadOptions { case: request.case, ..ReadOptions::CHOOSING_POSES };
    let mut file = None;
    let (name, bytes) = match &request.source {
        TextSource::File(path) => {
            if request.purpose == OpenPurpose::Edit {
                file = Some(LevelFile::with_current_checksum(path.clone()));
            }
            (path.display().to_string(), file_bytes(path)?)
        }
        TextSource::Pasted(text) => (pasted_name.to_owned(), text.as_bytes().to_vec()),
    };
    let is_code = matches!(&request.source, TextSource::Pasted(text) if contains_level_code(text));
    match read_contents(&name, &bytes, options) {
        Ok(Contents::Pack(pack)) => Ok(ReceivePack(pack.into()).into()),
        Ok(Contents::Input(document)) if is_code && !document.moves.is_empty() => {
            replay_solution(*document)
        }
        Ok(Contents::Input(document)) => request.purpose.event(*document, file),
        Err(error) if error.input_lines.len() > 1 => {
            let open = move |case| ReadRequest { case: Some(case), ..request.clone() };
            let page = ChooseInputPage::new(error.input_lines, read_codes(&name, &bytes), open);
            Ok(OpenPage::new(page).into())
        }
        Err(error) => Err(error),
    }
}

/// A solution plays by itself, even if it is pasted into the editor, whose draft stays as it is.
fn replay_solution(document: Document) -> Result<AnyEvent, ReadError> {
    let level = LevelWithOrigin::from_file(document.level.clone());
    let moves = Keypad::digits(&document.moves);
    // This finds any move that the rules refuse.
    OpenWatch::document(document)?;
    Ok(OpenWatch::Record { level, moves }.into())
}

fn open_id(id: On<OpenId>, screen: Res<State<Screen>>, mut jobs: Jobs) {
    let id = id.0.clone();
    let purpose = OpenPurpose::Automatic.on_screen(&screen);
    jobs.start_search(tr!("busy-generating-level"), move |on_progress| {
        let level = generate_cancellable(&id, on_progress)?;
        Some(if purpose == OpenPurpose::Edit {
            AnyEvent::from(OpenEditor::copy_of(level.into(), Vec::new()))
        } else {
            OpenLevel::new(LevelWithOrigin::generated(id, level)).into()
        })
    });
}

fn open_typed_id(typed: On<OpenTypedId>, mut commands: Commands) {
    match typed.0.parse() {
        Ok(id) => commands.trigger(OpenId(id)),
        Err(_) => {
            commands.trigger(Dialog::tell(tr!("open-bad-id-title"), tr!("open-bad-id-text")));
        }
    }
}

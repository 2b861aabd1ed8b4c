//! The system's file dialog, one at a time.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::AsyncFileDialog;

use super::reading::{OpenFile, OpenPurpose};
use crate::game::events::{AnyEvent, EventSender};
use crate::game::ui::{Dialog, Handler, Toast};
use crate::localization::{LocalizedText, MessageId, tr};

/// A dialog that could not open returns the same as one that was cancelled. If it returns sooner
/// than this, no person can have cancelled it.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FileDialog { is_open: false, show: Arc::new(show_system_dialog) });
    app.add_observer(choose_file).add_observer(note_dialog_closed);
}

/// Opens the system's file dialog, to ask the player for a path.
#[derive(Event, Clone)]
pub(crate) struct ChooseFile {
    /// The name to suggest, if the file is to be written.
    save_as: Option<String>,
    /// What the player can do instead, if the system has no file dialog.
    advice: MessageId,
    /// Makes the event that is triggered with the chosen path.
    then: Handler<PathBuf>,
}

impl ChooseFile {
    /// Asks for a file, and opens it.
    pub(crate) fn to_open() -> Self {
        Self {
            save_as: None,
            advice: tr!("file-dialog-missing-workaround"),
            then: Arc::new(|path| OpenFile(path, OpenPurpose::Automatic).into()),
        }
    }

    /// Asks where to save a file, suggesting `name`. `then` makes the event that saves it there.
    pub(crate) fn to_save<S: Into<AnyEvent>>(
        name: String,
        advice: MessageId,
        then: impl Fn(PathBuf) -> S + Send + Sync + 'static,
    ) -> Self {
        Self { save_as: Some(name), advice, then: Arc::new(move |path| then(path).into()) }
    }
}

/// The system's file dialog. Tests replace it with a function of their own.
#[derive(Resource)]
pub(crate) struct FileDialog {
    is_open: bool,
    /// Blocks until the choice is made. It is given the name to suggest for saving.
    pub(crate) show: Arc<dyn Fn(Option<String>) -> Option<PathBuf> + Send + Sync>,
}

fn show_system_dialog(save_as: Option<String>) -> Option<PathBuf> {
    let dialog = AsyncFileDialog::new();
    let file = match save_as {
        Some(name) => block_on(dialog.set_file_name(name).save_file()),
        None => block_on(dialog.pick_file()),
    };
    file.map(PathBuf::from)
}

/// The file dialog has closed, with or without a choice.
#[derive(Event, Clone)]
struct DialogClosed;

/// Shows the dialog on a thread of its own. It does not use `Jobs`, because a change of screen
/// cancels a job, and that would lose the player's choice.
fn choose_file(
    request: On<ChooseFile>,
    mut dialog: ResMut<FileDialog>,
    sender: Res<EventSender>,
    mut commands: Commands,
) {
    if dialog.is_open {
        commands.trigger(Toast::warning(tr!("file-dialog-already-open")));
        return;
    }
    dialog.is_open = true;
    commands.trigger(Toast::news(tr!("file-dialog-title")));
    let request = request.clone();
    let show = dialog.show.clone();
    let sender = sender.clone();
    std::thread::spawn(move || {
        let asked = Instant::now();
        let answer = match show(request.save_as) {
            Some(path) => (request.then)(path),
            None if asked.elapsed() < QUICKEST_CANCEL => {
                let advice =
                    LocalizedText::list([tr!("file-dialog-missing-install"), request.advice], " ");
                Dialog::tell(tr!("file-dialog-missing-title"), advice).into()
            }
            None => AnyEvent::nothing(),
        };
        sender.send(AnyEvent::from(DialogClosed).then(answer));
    });
}

fn note_dialog_closed(_: On<DialogClosed>, mut dialog: ResMut<FileDialog>) {
    dialog.is_open = false;
}

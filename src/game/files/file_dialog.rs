//! The system's file dialog, one at a time.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::AsyncFileDialog;

use super::reading::{OpenFile, OpenPurpose};
use crate::game::events::{AnyEvent, EventSender};
use crate::game::ui::{Dialog, DropToast, Handler, Toast};
use crate::localization::{LocalizedText, MessageId, tr};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FileDialog {
        is_open: false,
        show: Arc::new(show_system_dialog),
        exists: system_has_dialog,
    });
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
    pub(crate) is_open: bool,
    /// Blocks until the choice is made. It is given the name to suggest for saving.
    pub(crate) show: Arc<dyn Fn(Option<String>) -> Option<PathBuf> + Send + Sync>,
    /// Whether the system has one at all. A missing dialog returns the same as a cancelled one.
    pub(crate) exists: fn() -> bool,
}

fn show_system_dialog(save_as: Option<String>) -> Option<PathBuf> {
    let dialog = AsyncFileDialog::new();
    let file = match save_as {
        Some(name) => block_on(dialog.set_file_name(name).save_file()),
        None => block_on(dialog.pick_file()),
    };
    file.map(PathBuf::from)
}

#[cfg(not(target_os = "linux"))]
fn system_has_dialog() -> bool {
    true
}

/// The dialog is the desktop portal's, or else zenity's.
#[cfg(target_os = "linux")]
fn system_has_dialog() -> bool {
    let ask_portal = async {
        let session = zbus::Connection::session().await?;
        let chooser = zbus::Proxy::new(
            &session,
            "org.freedesktop.portal.Desktop",
            "/org/freedesktop/portal/desktop",
            "org.freedesktop.portal.FileChooser",
        );
        chooser.await?.get_property::<u32>("version").await
    };
    block_on(ask_portal).is_ok()
        || std::process::Command::new("zenity").arg("--version").output().is_ok()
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
    let exists = dialog.exists;
    let sender = sender.clone();
    std::thread::spawn(move || {
        let answer = match show(request.save_as) {
            Some(path) => (request.then)(path),
            None if !exists() => {
                let advice =
                    LocalizedText::list([tr!("file-dialog-missing-install"), request.advice], " ");
                Dialog::tell(tr!("file-dialog-missing-title"), advice).into()
            }
            None => AnyEvent::nothing(),
        };
        sender.send(AnyEvent::from(DialogClosed).then(answer));
    });
}

fn note_dialog_closed(_: On<DialogClosed>, mut dialog: ResMut<FileDialog>, mut commands: Commands) {
    dialog.is_open = false;
    commands.trigger(DropToast);
}

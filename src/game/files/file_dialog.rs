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
use crate::words::{Phrase, Words, say};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FileDialog { is_open: false, show: Arc::new(show_the_systems) });
    app.add_observer(choose).add_observer(close);
}

/// Asks for a path.
#[derive(Event, Clone)]
pub(crate) struct ChooseFile {
    /// The name to suggest, if the file is to be written.
    save_as: Option<String>,
    /// What to do instead where there is no dialog.
    advice: Phrase,
    then: Handler<PathBuf>,
}

impl ChooseFile {
    pub(crate) fn to_open() -> Self {
        Self {
            save_as: None,
            advice: say!("dialog-meanwhile-you-can"),
            then: Arc::new(|path| OpenFile(path, OpenPurpose::Suitable).into()),
        }
    }

    /// `then` makes the event that carries the choice.
    pub(crate) fn to_save<S: Into<AnyEvent>>(
        name: String,
        advice: Phrase,
        then: impl Fn(PathBuf) -> S + Send + Sync + 'static,
    ) -> Self {
        Self { save_as: Some(name), advice, then: Arc::new(move |path| then(path).into()) }
    }
}

#[derive(Resource)]
pub(crate) struct FileDialog {
    is_open: bool,
    /// Blocks until the choice is made. It is given the name to suggest for saving.
    pub(crate) show: Arc<dyn Fn(Option<String>) -> Option<PathBuf> + Send + Sync>,
}

fn show_the_systems(save_as: Option<String>) -> Option<PathBuf> {
    let dialog = AsyncFileDialog::new();
    let file = match save_as {
        Some(name) => block_on(dialog.set_file_name(name).save_file()),
        None => block_on(dialog.pick_file()),
    };
    file.map(PathBuf::from)
}

#[derive(Event, Clone)]
struct DialogClosed;

/// It is no job, because a change of screen must not drop the choice.
fn choose(
    request: On<ChooseFile>,
    mut dialog: ResMut<FileDialog>,
    sender: Res<EventSender>,
    mut commands: Commands,
) {
    if std::mem::replace(&mut dialog.is_open, true) {
        return commands.trigger(Toast::warning(say!("dialog-file-dialog-open")));
    }
    commands.trigger(Toast::news(say!("dialog-choose-file")));
    let (request, show, sender) = (request.clone(), dialog.show.clone(), sender.clone());
    std::thread::spawn(move || {
        let asked = Instant::now();
        let answer = match show(request.save_as) {
            Some(path) => (request.then)(path),
            // A dialog that could not open looks like one that was cancelled, only sooner.
            None if asked.elapsed() < Duration::from_millis(500) => {
                let advice = Words::list([say!("dialog-install-xdg-desktop"), request.advice], " ");
                Dialog::tell(say!("dialog-system-has-no"), advice).into()
            }
            None => AnyEvent::nothing(),
        };
        sender.send(AnyEvent::from(DialogClosed).then(answer));
    });
}

fn close(_: On<DialogClosed>, mut dialog: ResMut<FileDialog>) {
    dialog.is_open = false;
}

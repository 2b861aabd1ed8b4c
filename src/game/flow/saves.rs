//! Keeps the stored resources and their files in step.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use crate::game::base::Courier;
use crate::game::ui::{Dialog, Toast};
use crate::storage::{
    Drafts, Folder, Games, Placement, Progress, Settings, Stored, Writer, write_atomically,
};
use crate::words::{Words, say};

#[derive(Resource)]
pub(in crate::game) struct Disk {
    pub(in crate::game) folder: Folder,
    /// The file of `play --record`.
    pub(in crate::game) record: Option<PathBuf>,
    writer: Writer,
    /// A full disk fails every turn, and is worth saying once.
    reported: Vec<Words>,
}

impl Disk {
    /// Replaces a file, in the background, by the text that `compose` makes there.
    pub(in crate::game) fn write(
        &self,
        path: PathBuf,
        compose: impl FnOnce() -> String + Send + 'static,
    ) {
        self.writer.queue(path.clone(), move |notices| {
            notices.extend(write_atomically(&path, &compose()).err())
        });
    }
}

pub(in crate::game) fn load_saves(app: &mut App, folder: Folder, record: Option<PathBuf>) {
    let mut notices = Vec::new();
    let is_veteran = folder.has_first_format::<Progress>()
        || folder.has_first_format::<Games>()
        || folder.has_first_format::<Settings>();
    keep::<Settings>(app, &folder, &mut notices);
    keep::<Progress>(app, &folder, &mut notices);
    app.world_mut().resource_mut::<Progress>().from_first_release |= is_veteran;
    keep::<Games>(app, &folder, &mut notices);
    keep::<Drafts>(app, &folder, &mut notices);
    keep::<Placement>(app, &folder, &mut notices);

    let courier = app.world().resource::<Courier>().clone();
    let writer = Writer::new(move |notice| courier.send(SaveFailed(notice)));
    app.insert_resource(Disk { folder, record, writer, reported: notices });
    app.add_observer(report_failure);
}

/// Loads `T`, and saves it whenever it differs from what was last loaded or saved.
fn keep<T: Stored + Resource + PartialEq>(
    app: &mut App,
    folder: &Folder,
    notices: &mut Vec<Words>,
) {
    let mut saved: T = folder.load(notices);
    app.insert_resource(saved.clone());
    // The writer skips a value that a newer one has overtaken, so only it knows what was saved last.
    let base = Arc::new(Mutex::new(saved.clone()));
    app.add_systems(PostUpdate, move |value: Res<T>, disk: Res<Disk>| {
        if value.is_changed() && *value != saved {
            saved = value.clone();
            let (folder, value, base) = (disk.folder.clone(), value.clone(), base.clone());
            disk.writer.queue(folder.0.join(T::FILE), move |notices| {
                folder.save(
                    value,
                    &mut base.lock().unwrap_or_else(PoisonError::into_inner),
                    notices,
                );
            });
        }
    });
}

/// Shows what went wrong in [`load_saves`], on top of the first screen.
pub(super) fn report_load(disk: Res<Disk>, mut commands: Commands) {
    if !disk.reported.is_empty() {
        commands.trigger(Dialog::tell(
            say!("saves-about-your-saved"),
            Words::list(&disk.reported, "\n\n"),
        ));
    }
}

#[derive(Event, Clone)]
struct SaveFailed(Words);

fn report_failure(failed: On<SaveFailed>, mut disk: ResMut<Disk>, mut commands: Commands) {
    if !disk.reported.contains(&failed.0) {
        disk.reported.push(failed.0.clone());
        commands.trigger(Toast::warning(&failed.0));
    }
}

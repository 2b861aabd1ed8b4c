//! Keeps the stored resources and their files in step.

use std::collections::HashSet;
use std::path::PathBuf;

use bevy::prelude::*;

use super::campaign::Campaign;
use super::jobs::Courier;
use super::{menus, ui};
use crate::storage::{Folder, Games, Progress, Settings, Stored, Writer, write_atomically};

#[derive(Resource)]
pub(super) struct Disk {
    pub(super) folder: Folder,
    /// The file of `play --record`.
    pub(super) record: Option<PathBuf>,
    writer: Writer,
    /// A full disk fails every turn, and is worth saying once.
    reported: HashSet<String>,
}

impl Disk {
    /// Replaces a file, in the background, by the text that `compose` makes there.
    pub(super) fn write(&self, path: PathBuf, compose: impl FnOnce() -> String + Send + 'static) {
        self.writer.queue(path.clone(), move |notices| {
            notices.extend(write_atomically(&path, &compose()).err())
        });
    }
}

pub(super) fn load(app: &mut App, folder: Folder, record: Option<PathBuf>) {
    let mut notices: Vec<String> = Vec::new();
    app.insert_resource(folder.load::<Settings>(&mut notices));
    app.insert_resource(folder.load::<Progress>(&mut notices));
    app.insert_resource(folder.load::<Games>(&mut notices));
    app.init_resource::<Campaign>();

    let courier: Courier = app.world().resource::<Courier>().clone();
    let writer = Writer::new(move |notice| courier.send(|world| report(world, notice)));
    app.insert_resource(Disk { folder, record, writer, reported: notices.into_iter().collect() });
    let savers = (saver::<Settings>(app), saver::<Progress>(app), saver::<Games>(app));
    app.add_systems(PostUpdate, savers);
}

/// Shows what went wrong in [`load`], on top of the first screen.
pub(super) fn report_load(world: &mut World) {
    let mut notices: Vec<String> = world.resource::<Disk>().reported.iter().cloned().collect();
    if !notices.is_empty() {
        notices.sort();
        menus::tell(world, "About your saved files", notices.join("\n\n"));
    }
}

fn report(world: &mut World, notice: String) {
    if world.resource_mut::<Disk>().reported.insert(notice.clone()) {
        ui::warn(world, notice);
    }
}

/// A system that saves `T` whenever it differs from what was last loaded or saved.
fn saver<T: Stored + Resource + Clone + PartialEq>(
    app: &App,
) -> impl FnMut(Res<T>, Res<Disk>) + use<T> {
    let mut saved: T = app.world().resource::<T>().clone();
    move |value, disk| {
        if value.is_changed() && *value != saved {
            saved = value.clone();
            let (folder, value) = (disk.folder.clone(), value.clone());
            disk.writer.queue(folder.0.join(T::FILE), move |notices| folder.save(value, notices));
        }
    }
}

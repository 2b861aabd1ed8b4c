//! Writes the saved resources to disk in every frame in which they change.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::notices::StartupNotices;
use crate::game::events::EventSender;
use crate::game::frame::FrameEnd;
use crate::game::ui::Toast;
use crate::localization::LocalizedText;
use crate::rules::Level;
use crate::storage::{
    DataFolder, LastPlayed, Progress, SavedData, Settings, Stored, Unfinished, UnfinishedFiles,
    WindowPlacement, Writer, write_atomically,
};

pub(super) fn plugin(app: &mut App) {
    let sender = app.world().resource::<EventSender>().clone();
    app.insert_resource(SaveWriter(Writer::new(move |problem| {
        sender.send(Toast::warning(problem))
    })));
    save_when_changed::<Settings>(app);
    save_when_changed::<Progress>(app);
    save_when_changed::<WindowPlacement>(app);
    save_when_changed::<LastPlayed>(app);
    app.add_systems(Last, save_unfinished.in_set(FrameEnd::Save));
}

/// Where the game saves.
#[derive(Resource)]
pub(crate) struct Saves {
    pub(crate) folder: DataFolder,
    pub(crate) unfinished_files: UnfinishedFiles,
}

/// Writes files in the background, and tries again until it succeeds.
#[derive(Resource, Deref)]
pub(crate) struct SaveWriter(Writer);

impl SaveWriter {
    /// Replaces a file by the text that `compose` makes on the writer's thread.
    pub(crate) fn write_text(&self, path: PathBuf, compose: impl Fn() -> String + Send + 'static) {
        self.queue(path.clone(), move |_| write_atomically(&path, &compose()));
    }

    /// Saves a level that is being played, so that the player can go on without its file.
    pub(crate) fn write_played_level(&self, saves: &Saves, record_key: String, level: Arc<Level>) {
        let files = saves.unfinished_files.clone();
        self.queue(files.level_path(&record_key), move |_| files.write_level(&record_key, &level));
    }
}

/// Inserts everything that is saved in `folder` as resources. `notices` are shown to the player
/// together with any problems that loading finds.
pub(crate) fn load_saves(app: &mut App, folder: DataFolder, mut notices: Vec<LocalizedText>) {
    let data = SavedData::load(&folder);
    notices.extend(data.notices);
    app.insert_resource(data.settings)
        .insert_resource(data.progress)
        .insert_resource(data.placement)
        .insert_resource(data.last_played)
        .insert_resource(data.unfinished)
        .insert_resource(Saves { folder, unfinished_files: data.unfinished_files });
    app.insert_resource(StartupNotices::new(notices, app.world().resource()));
}

/// Saves the resource `T` whenever its value differs from the last one that was loaded or queued.
fn save_when_changed<T: Stored + Resource + PartialEq>(app: &mut App) {
    let mut queued = app.world().resource::<T>().clone();
    let save = move |value: Res<T>, saves: Res<Saves>, writer: Res<SaveWriter>| {
        if value.is_changed() && *value != queued {
            queued = value.clone();
            let value = value.clone();
            let folder = saves.folder.clone();
            writer.queue(folder.0.join(T::FILE), move |notices| value.save(&folder, notices));
        }
    };
    app.add_systems(Last, save.in_set(FrameEnd::Save));
}

fn save_unfinished(mut unfinished: ResMut<Unfinished>, saves: Res<Saves>, writer: Res<SaveWriter>) {
    for change in unfinished.take_changes() {
        let files = saves.unfinished_files.clone();
        writer.queue(files.path_of(&change), move |notices| files.apply(&change, notices));
    }
}

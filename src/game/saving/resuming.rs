//! Takes up saved work on the screen that it belongs to.

use std::sync::Arc;

use bevy::prelude::*;

use super::autosave::{SaveWriter, Saves};
use crate::game::levels::{LevelWithOrigin, Packs};
use crate::game::navigation::{OpenArcade, OpenEditor, OpenLevel};
use crate::game::ui::Dialog;
use crate::localization::tr;
use crate::storage::{SavedAttempt, Unfinished, Work};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(resume);
}

/// Opens the run or the draft with this key, or the level with this record key.
#[derive(Event, Clone)]
pub(crate) struct Resume(pub(crate) String);

fn resume(
    event: On<Resume>,
    mut unfinished: ResMut<Unfinished>,
    saves: Res<Saves>,
    writer: Res<SaveWriter>,
    packs: Res<Packs>,
    mut commands: Commands,
) {
    let key = &event.0;
    saves.unfinished_files.reload(key, &mut unfinished);
    let level = match unfinished.find(key).map(|item| &item.work) {
        Some(Work::Run(run)) => {
            commands.trigger(OpenArcade {
                run: run.clone(),
                key: Some(key.clone()),
                autoplay: false,
            });
            return;
        }
        Some(Work::Draft(_)) => {
            commands.trigger(OpenEditor::UnfinishedDraft(key.clone()));
            return;
        }
        _ if let Some(found) = packs.find_by_record_key(key) => Ok(found.level.clone()),
        Some(Work::Attempt(SavedAttempt { level: Some(level), .. })) => Ok(level.clone()),
        _ => {
            // The level may have been opened so recently that its file is still being written.
            writer.flush();
            saves.unfinished_files.read_level(key).map(Arc::new)
        }
    };
    match level {
        Ok(level) => {
            commands
                .trigger(OpenLevel::new(LevelWithOrigin { level, origin: packs.origin_of(key) }));
        }
        Err(error) => commands.trigger(Dialog::tell(tr!("open-failed-title"), error)),
    }
}

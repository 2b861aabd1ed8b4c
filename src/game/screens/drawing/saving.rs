//! Saves a draft as a level file, without losing anything that a file held before.

use std::path::PathBuf;

use bevy::prelude::*;

use super::draft::Draft;
use crate::formats::write_level;
use crate::game::events::AnyEvent;
use crate::game::levels::LevelTexts;
use crate::game::saving::{Saves, file_stem, report_saving, write_chosen_file};
use crate::game::ui::{Dialog, OpenPage, shorten_user_text};
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;
use crate::storage::{LevelFile, Unfinished, free_path, write_atomically};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save_draft);
}

/// Saves the draft of an entity.
#[derive(Event, Clone)]
pub(crate) struct SaveDraft {
    pub(crate) draft: Entity,
    pub(crate) target: SaveTarget,
    /// The par to write, if it is known.
    pub(crate) par: Option<u32>,
    /// This is triggered once the draft is saved.
    pub(crate) then: AnyEvent,
}

/// Which file a draft is saved to.
#[derive(Clone, PartialEq)]
pub(crate) enum SaveTarget {
    /// The draft's own file, if it has one that holds nothing but its level, and else a new file.
    /// If the level has been renamed, the player is asked first.
    OwnFile,
    /// The same, after the player has agreed to replace the level of the old name.
    OwnFileRenamed,
    /// A new file under My levels.
    NewFile,
    /// The file that the player chose in the file dialog.
    Chosen(PathBuf),
}

fn save_draft(
    request: On<SaveDraft>,
    mut drafts: Query<&mut Draft>,
    saves: Res<Saves>,
    mut unfinished: ResMut<Unfinished>,
    mut commands: Commands,
) {
    let Ok(mut draft) = drafts.get_mut(request.draft) else { return };
    let level = Level { par: request.par, ..Level::clone(draft.level()) };
    if let Some(flaw) = level.flaw() {
        let why = tr!("draft-flawed-text", flaw);
        commands.trigger(Dialog::tell(tr!("draft-flawed-title"), why));
        return;
    }

    let new_path = || free_path(&saves.folder.levels(), &file_stem(&level), "toml");
    let mut remark = None;
    let path = match (&request.target, &draft.file) {
        (SaveTarget::Chosen(path), _) => path.clone(),
        (SaveTarget::NewFile, _) | (_, None) => new_path(),
        (target, Some(file)) => match file.replaceable_level() {
            Some(old) if old.name != level.name && *target == SaveTarget::OwnFile => {
                commands.trigger(ask_if_new(&old, &level, &request));
                return;
            }
            Some(_) => file.path.clone(),
            None if file.path.exists() => {
                remark = Some(tr!("draft-saved-beside-original", original = file.path.display()));
                new_path()
            }
            None => new_path(),
        },
    };

    let text = write_level(&level, None);
    let result = if let SaveTarget::Chosen(_) = request.target {
        write_chosen_file(&path, &text, &saves)
    } else {
        let message = tr!("file-saved", path = path.display());
        write_atomically(&path, &text)
            .map(|()| LocalizedText::list([message].into_iter().chain(remark), "\n"))
    };
    let is_saved = result.is_ok();
    report_saving(result, &mut commands);
    if is_saved {
        draft.mark_saved(LevelFile::with_current_checksum(path));
        unfinished.finish(&draft.key);
        request.then.trigger(&mut commands);
    }
}

/// The dialog that asks whether a renamed level is a new one, or replaces the old one.
fn ask_if_new(old: &Level, new: &Level, request: &SaveDraft) -> OpenPage {
    let [old, new] =
        [old, new].map(|level| shorten_user_text(LevelTexts::as_written(level).name, 60));
    let save_to = |target| SaveDraft { target, ..request.clone() };
    OpenPage::new(
        Dialog::new(tr!("draft-renamed-title"), tr!("draft-renamed-text", old, new))
            .choice(tr!("draft-save-as-new"), save_to(SaveTarget::NewFile))
            .choice(tr!("draft-replace-original"), save_to(SaveTarget::OwnFileRenamed))
            .choice(tr!("common-cancel"), AnyEvent::nothing()),
    )
}

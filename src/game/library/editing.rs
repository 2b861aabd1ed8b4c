//! Makes a pack, and changes what is in it.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::following::{followed_file, following, link};
use super::listing::ListedLevel;
use super::store::{Library, SaveResult};
use crate::formats::{PackEntry, PackFile};
use crate::game::events::AnyEvent;
use crate::game::levels::LevelTexts;
use crate::game::saving::{file_stem, named_stem};
use crate::game::ui::{Handler, Toast, shorten_user_text};
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;
use crate::storage::{add_to_deleted, fresh_pack_id};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(create).add_observer(change).add_observer(edit_level);
}

/// Makes an empty pack.
#[derive(Event, Clone)]
pub(crate) struct CreatePack {
    pub(crate) name: String,
    /// Makes the event that is triggered with the path of its file.
    pub(crate) then: Handler<PathBuf>,
}

fn create(request: On<CreatePack>, mut library: Library) {
    let name = request.name.trim().to_owned();
    if name.is_empty() {
        library.commands.trigger(Toast::warning(tr!("library-name-needed")));
        return;
    }
    library.change(|library| {
        let pack = library.add_pack(fresh_pack_id(), PackFile { name, ..default() })?;
        (request.then)(pack.path).trigger(&mut library.commands);
        Ok(())
    });
}

/// Changes the pack that is kept at this path.
#[derive(Event, Clone)]
pub(crate) struct ChangePack(pub(crate) PathBuf, pub(crate) PackChange);

/// One change to a pack. Its levels are counted from 0.
#[derive(Clone)]
pub(crate) enum PackChange {
    Author(String),
    /// Puts the levels of these files at its end.
    Add(Vec<PathBuf>),
    Remove(usize),
    Swap(usize, usize),
    /// Makes it what it was.
    Revert(Arc<PackFile>),
}

fn change(request: On<ChangePack>, mut library: Library) {
    let ChangePack(path, change) = &*request;
    let Some(pack) = library.listing.pack(path).cloned() else { return };
    library.change(|library| {
        let mut file = PackFile::clone(&pack.file);
        let length = file.entries.len();
        let mut removed = None;
        match *change {
            PackChange::Author(ref author) => {
                file.author = Some(author.trim().to_owned()).filter(|author| !author.is_empty());
            }
            PackChange::Add(ref paths) => file.entries.extend(paths.iter().filter_map(|path| {
                Some(following(path, library.listing.level(path)?.level.as_ref().ok()?))
            })),
            PackChange::Remove(index) if index < length => {
                removed = Some(keep_removed(&file.entries.remove(index), index, library)?);
            }
            PackChange::Swap(one, other) if one.max(other) < length => {
                file.entries.swap(one, other)
            }
            PackChange::Remove(_) | PackChange::Swap(..) => {}
            PackChange::Revert(ref old) => file = PackFile::clone(old),
        }
        library.rewrite_pack(&pack, file)?;
        let undo = AnyEvent::from(ChangePack(path.clone(), PackChange::Revert(pack.file.clone())));
        library.last_deletion.0 = removed.map(|news| (news, undo));
        Ok(())
    });
}

/// A level that has no file of its own goes to the deleted levels. Returns what the player is told.
fn keep_removed(entry: &PackEntry, index: usize, library: &Library) -> SaveResult<LocalizedText> {
    let level = entry.level.as_deref().ok();
    if followed_file(entry, &library.listing).is_none() {
        let stem = level.map_or_else(|| named_stem("level", "damaged"), file_stem);
        let path = library.folder().levels().join(format!("{stem}.toml"));
        add_to_deleted(&path, entry.to_level_file().as_bytes(), library.folder())?;
    }
    let name = match level.filter(|level| level.name.is_some()) {
        Some(level) => shorten_user_text(LevelTexts::as_written(level).name, 20),
        None => tr!("pack-unnamed-level", number = index + 1),
    };
    Ok(tr!("pack-removed", name))
}

/// Gives a pack's level a file under My levels that it follows, unless it has one.
#[derive(Event, Clone)]
pub(crate) struct EditPackLevel {
    pub(crate) pack: PathBuf,
    pub(crate) index: usize,
    /// Makes the event that opens that file.
    pub(crate) then: Handler<PathBuf>,
}

fn edit_level(request: On<EditPackLevel>, mut library: Library) {
    let Some(pack) = library.listing.pack(&request.pack).cloned() else { return };
    let Some(entry) = pack.file.entries.get(request.index) else { return };
    let Ok(level) = &entry.level else { return };
    library.change(|library| {
        let is_same = |listed: &&ListedLevel| listed.level.as_ref().ok() == Some(level);
        let listing = &library.listing;
        let known = followed_file(entry, listing).or(listing.levels.iter().find(is_same));
        let path = match known {
            Some(listed) => listed.path.clone(),
            None => library.add_level(Level::clone(level))?,
        };
        let mut file = PackFile::clone(&pack.file);
        link(&mut file.entries[request.index], &path);
        library.rewrite_pack(&pack, file)?;
        (request.then)(path).trigger(&mut library.commands);
        Ok(())
    });
}

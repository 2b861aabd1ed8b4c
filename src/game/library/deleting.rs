//! Deletes a level or a pack, and brings it back.

use std::path::PathBuf;

use bevy::prelude::*;

use super::editing::{ChangePack, PackChange};
use super::following::follow_files;
use super::listing::{ListedLevel, pack_name};
use super::receiving::ReceivePack;
use super::store::Library;
use crate::game::events::AnyEvent;
use crate::game::ui::{Toast, shorten_user_text};
use crate::localization::tr;
use crate::storage::{DeletedFile, KeptPack, delete_file, id_of_pack, read_pack_file};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(delete).add_observer(restore);
}

/// Moves the level or the pack that is kept at this path to the deleted files. Its records stay.
#[derive(Event, Clone)]
pub(crate) struct DeleteFromLibrary(pub(crate) PathBuf);

/// Brings a deleted file back to My levels.
#[derive(Event, Clone)]
pub(crate) struct RestoreToLibrary(pub(crate) DeletedFile);

fn delete(request: On<DeleteFromLibrary>, mut library: Library) {
    let path = &request.0;
    let pack = library.listing.pack(path).map(|pack| pack_name(&pack.file));
    let level = library.listing.level(path).map(|level| level.name.clone().into());
    let Some(name) = pack.or(level) else { return };
    library.change(|library| {
        let mut undo = AnyEvent::from(RestoreToLibrary(delete_file(path, library.folder())?));
        library.unlist(path);
        // The packs that followed the file keep its level, and follow it again after an undo.
        for pack in follow_files(library)? {
            undo = undo.then(ChangePack(pack.path, PackChange::Revert(pack.file)));
        }
        let news = tr!("library-deleted", name = shorten_user_text(name, 20));
        library.last_deletion.0 = Some((news, undo));
        Ok(())
    });
}

fn restore(request: On<RestoreToLibrary>, mut library: Library) {
    let deleted = &request.0;
    library.change(|library| {
        let is_pack = deleted.original.starts_with(library.folder().packs());
        match is_pack.then(|| read_pack_file(&deleted.path)) {
            Some(Ok(file)) => {
                let id = id_of_pack(&file);
                if library.listing.packs.iter().any(|kept| kept.id == id) {
                    // It is an older copy of a pack that is still there.
                    library.commands.trigger(ReceivePack(file.into()));
                    return Ok(());
                }
                library.list_pack(KeptPack::new(deleted.restore()?, id, file));
            }
            Some(Err(error)) => {
                library.listing.levels.push(ListedLevel::new(deleted.restore()?, Err(error)));
            }
            None => library.listing.levels.push(ListedLevel::read(deleted.restore()?)),
        }
        library.commands.trigger(Toast::news(tr!("library-restored")));
        Ok(())
    });
}

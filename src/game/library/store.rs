//! The one way to change My levels, which keeps the files, the list and the playable packs in step.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::listing::{ListedLevel, MyLevels};
use super::pars::FindPars;
use super::worlds::{as_world, pack_id};
use crate::formats::{PackFile, write_level};
use crate::game::events::AnyEvent;
use crate::game::frame::PerScreen;
use crate::game::levels::Packs;
use crate::game::saving::{Saves, file_stem, named_stem};
use crate::game::ui::Dialog;
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;
use crate::storage::{DataFolder, FoundPars, KeptPack, Stored, free_path, write_atomically};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<LastDeletion>();
}

/// Adds the kept packs to `packs`, so that "Continue" finds their levels. Problems with the saved
/// pars are added to `notices`.
pub(crate) fn load_library(
    app: &mut App,
    folder: &DataFolder,
    packs: &mut Packs,
    notices: &mut Vec<LocalizedText>,
) {
    let found = FoundPars::load(folder, notices);
    let (kept, _) = KeptPack::load_all(folder);
    for pack in &kept {
        publish(pack, &found, packs);
    }
    app.insert_resource(found).insert_resource(MyLevels { packs: kept, levels: Vec::new() });
}

fn publish(kept: &KeptPack, found: &FoundPars, packs: &mut Packs) {
    packs.set(&pack_id(kept), as_world(kept, found, packs));
}

/// If the last change to My levels deleted something: what was deleted, and the event that undoes
/// that.
#[derive(Resource, Default)]
pub(crate) struct LastDeletion(pub(crate) Option<(LocalizedText, AnyEvent)>);

/// What a change to My levels gives. The error says why nothing was saved.
pub(super) type SaveResult<T = ()> = Result<T, LocalizedText>;

/// My levels, to be changed.
#[derive(SystemParam)]
pub(super) struct Library<'w, 's> {
    pub(super) listing: ResMut<'w, MyLevels>,
    pub(super) last_deletion: ResMut<'w, LastDeletion>,
    pub(super) commands: Commands<'w, 's>,
    packs: ResMut<'w, Packs>,
    found: Res<'w, FoundPars>,
    saves: Res<'w, Saves>,
}

impl Library<'_, '_> {
    pub(super) fn folder(&self) -> &DataFolder {
        &self.saves.folder
    }

    /// Makes one change, and tells the player if it fails.
    pub(super) fn change(&mut self, make: impl FnOnce(&mut Self) -> SaveResult) {
        self.last_deletion.0 = None;
        if let Err(error) = make(self) {
            self.commands.trigger(Dialog::tell(tr!("file-not-saved-title"), error));
        }
        self.listing.sort();
        let MyLevels { packs, levels } = &*self.listing;
        let in_packs = packs.iter().flat_map(|pack| pack.file.levels());
        let all = in_packs.chain(levels.iter().flat_map(|listed| &listed.level));
        self.commands.trigger(FindPars(all.cloned().collect()));
    }

    /// Takes over what has just been read from the folders.
    pub(super) fn replace_listing(&mut self, new: MyLevels) {
        for old in &self.listing.packs {
            self.packs.set(&pack_id(old), None);
        }
        for pack in &new.packs {
            publish(pack, &self.found, &mut self.packs);
        }
        *self.listing = new;
    }

    /// Takes a level or a pack off the list. Its file is left alone.
    pub(super) fn unlist(&mut self, path: &Path) {
        if let Some(pack) = self.listing.pack(path) {
            self.packs.set(&pack_id(pack), None);
        }
        self.listing.packs.retain(|pack| pack.path != path);
        self.listing.levels.retain(|level| level.path != path);
    }

    pub(super) fn list_pack(&mut self, pack: KeptPack) -> KeptPack {
        self.unlist(&pack.path);
        publish(&pack, &self.found, &mut self.packs);
        self.listing.packs.push(pack.clone());
        pack
    }

    /// Keeps a pack in a new file. No kept pack may have this `id`.
    pub(super) fn add_pack(&mut self, id: String, file: PackFile) -> SaveResult<KeptPack> {
        let path = free_path(&self.folder().packs(), &named_stem("pack", &file.name), "toml");
        Ok(self.list_pack(KeptPack::write(path, id, file)?))
    }

    pub(super) fn rewrite_pack(&mut self, old: &KeptPack, file: PackFile) -> SaveResult<KeptPack> {
        let new = old.rewrite(file, self.folder())?;
        Ok(self.list_pack(new))
    }

    /// Keeps a level in a new file, and returns that file's path.
    pub(super) fn add_level(&mut self, level: Level) -> SaveResult<PathBuf> {
        let path = free_path(&self.folder().levels(), &file_stem(&level), "toml");
        self.write_level(&path, level).map(|()| path)
    }

    pub(super) fn write_level(&mut self, path: &Path, level: Level) -> SaveResult {
        write_atomically(path, &write_level(&level, None))?;
        self.unlist(path);
        self.listing.levels.push(ListedLevel::new(path.into(), Ok(level.into())));
        Ok(())
    }
}

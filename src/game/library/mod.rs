//! My levels: the levels and the packs that the player keeps, and all that changes them.
//!
//! The files are the truth. Each change is written at once, and [`MyLevels`] follows it.

mod deleting;
mod editing;
mod following;
mod levels;
mod listing;
mod pars;
mod receiving;
mod store;
mod worlds;

use bevy::prelude::*;

pub(crate) use deleting::{DeleteFromLibrary, RestoreToLibrary};
pub(crate) use editing::{ChangePack, CreatePack, EditPackLevel, PackChange};
pub(crate) use following::{followed_file, without_links};
pub(crate) use levels::{DuplicateInLibrary, KeepLevel, RenameInLibrary};
pub(crate) use listing::{ListedLevel, MyLevels, pack_name};
pub(crate) use receiving::{ReadLibrary, ReceivePack};
pub(crate) use store::{LastDeletion, load_library};
pub(crate) use worlds::pack_id;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        store::plugin,
        pars::plugin,
        receiving::plugin,
        levels::plugin,
        editing::plugin,
        deleting::plugin,
    ));
}

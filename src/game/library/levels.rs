//! Keeps a level, and duplicates or renames a level or a pack.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::following::{follow_files, without_links};
use super::listing::ListedLevel;
use super::receiving::ReadLibrary;
use super::store::{Library, SaveResult};
use crate::formats::{PackFile, file_bytes};
use crate::game::levels::LevelTexts;
use crate::game::locale::Locale;
use crate::game::ui::{Toast, shorten, shorten_user_text};
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;
use crate::storage::{LevelFile, add_to_deleted, board_key, fresh_pack_id};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(keep).add_observer(keep_if_new).add_observer(duplicate).add_observer(rename);
}

/// Keeps a level under My levels, unless its board is there already.
#[derive(Event, Clone)]
pub(crate) struct KeepLevel(pub(crate) Arc<Level>);

/// Goes on with [`KeepLevel`] once the kept levels have been read.
#[derive(Event, Clone)]
struct KeepLevelIfNew(Arc<Level>);

fn keep(request: On<KeepLevel>, mut commands: Commands) {
    commands.trigger(ReadLibrary(KeepLevelIfNew(request.0.clone()).into()));
}

fn keep_if_new(request: On<KeepLevelIfNew>, mut library: Library) {
    let level = &request.0;
    library.change(|library| {
        let news = if let Some(known) = library.listing.with_board(&board_key(level)) {
            tr!("library-already-kept", name = known.name)
        } else {
            library.add_level(Level::clone(level))?;
            tr!("library-kept", name = LevelTexts::as_written(level).name)
        };
        library.commands.trigger(Toast::news(shorten_user_text(news, 40)));
        Ok(())
    });
}

/// Copies the level or the pack that is kept at this path. A pack's copy has records of its own.
#[derive(Event, Clone)]
pub(crate) struct DuplicateInLibrary(pub(crate) PathBuf);

fn duplicate(request: On<DuplicateInLibrary>, locale: Res<Locale>, mut library: Library) {
    let name_of_copy = |name: &str| locale.text(&tr!("library-name-of-copy", name));
    library.change(|library| {
        let name = if let Some(pack) = library.listing.pack(&request.0) {
            let name = name_of_copy(&pack.file.name);
            let copy = PackFile { name: name.clone(), ..without_links(&pack.file) };
            library.add_pack(fresh_pack_id(), copy).map(|_| name)?
        } else {
            let (name, level) = read_again(&request.0)?;
            let name = name_of_copy(&name);
            library.add_level(Level { name: Some(name.clone()), ..level }).map(|_| name)?
        };
        library.commands.trigger(Toast::news(tr!("library-kept", name = shorten(&name, 40))));
        Ok(())
    });
}

/// The name and the level in a file, which may have changed since it was listed.
fn read_again(path: &Path) -> SaveResult<(String, Level)> {
    let ListedLevel { name, level, .. } = ListedLevel::read(path.into());
    Ok((name, Arc::unwrap_or_clone(level.map_err(|error| LocalizedText::from(&error))?)))
}

/// Gives the level or the pack that is kept at `path` another name. Its records stay.
#[derive(Event, Clone)]
pub(crate) struct RenameInLibrary {
    pub(crate) path: PathBuf,
    pub(crate) name: String,
}

fn rename(request: On<RenameInLibrary>, mut library: Library) {
    let (path, name) = (&request.path, request.name.trim().to_owned());
    if name.is_empty() {
        library.commands.trigger(Toast::warning(tr!("library-name-needed")));
        return;
    }
    library.change(|library| {
        if let Some(pack) = library.listing.pack(path).cloned() {
            let renamed = PackFile { name, ..PackFile::clone(&pack.file) };
            return library.rewrite_pack(&pack, renamed).map(drop);
        }
        let (_, level) = read_again(path)?;
        // The file may hold comments, moves or other text, which a level file would not keep.
        if LevelFile::with_current_checksum(path.clone()).replaceable_level().is_none() {
            let content = file_bytes(path).map_err(|error| LocalizedText::from(&error))?;
            add_to_deleted(path, &content, library.folder())?;
            library.commands.trigger(Toast::news(tr!("library-old-file-kept")));
        }
        library.write_level(path, Level { name: Some(name), ..level })?;
        follow_files(library).map(drop)
    });
}

//! A level that was put into a pack from My levels follows its file, so that an author who mends it
//! in the editor mends the pack too.
//!
//! The link is a comment in the kept pack's file: `[[level]] # follows level-first.toml (1a2b3c4d)`.
//! It ends in a checksum of the level's text, so that a change by hand ends the link and is kept.

use std::path::Path;

use super::listing::{ListedLevel, MyLevels, file_name, pack_name};
use super::store::{Library, SaveResult};
use crate::formats::{PackEntry, PackFile};
use crate::game::ui::Toast;
use crate::localization::tr;
use crate::rules::Level;
use crate::storage::KeptPack;

const LINK: &str = "follows ";

/// An entry for `level` that follows the file at `path`.
pub(super) fn following(path: &Path, level: &Level) -> PackEntry {
    let mut entry = PackEntry::new(without_solution(level).into());
    link(&mut entry, path);
    entry
}

/// A pack is made to be sent, so the win that the author has recorded stays in the level's file.
fn without_solution(level: &Level) -> Level {
    Level { solution: Vec::new(), ..level.clone() }
}

/// Makes an entry follow the file at `path`.
pub(super) fn link(entry: &mut PackEntry, path: &Path) {
    let name = file_name(path);
    // A comment cannot hold a line end.
    entry.comment =
        (!name.contains(char::is_control)).then(|| format!("{LINK}{name}{}", seal(entry)));
}

/// The end of a link, which no longer matches once the entry is changed by hand.
fn seal(entry: &PackEntry) -> String {
    format!(" ({:08x})", crc32fast::hash(entry.to_level_file().as_bytes()))
}

/// The name of the file that an entry follows.
fn link_of(entry: &PackEntry) -> Option<&str> {
    entry.comment.as_ref()?.strip_prefix(LINK)?.strip_suffix(&seal(entry))
}

/// The level of My levels that an entry follows.
pub(crate) fn followed_file<'a>(
    entry: &PackEntry,
    listing: &'a MyLevels,
) -> Option<&'a ListedLevel> {
    let name = link_of(entry)?;
    listing.levels.iter().find(|listed| listed.path.file_name().is_some_and(|found| found == name))
}

/// A pack as it goes to another computer or comes from one, where the same names are other files.
pub(crate) fn without_links(pack: &PackFile) -> PackFile {
    let mut pack = pack.clone();
    for entry in &mut pack.entries {
        entry.comment.take_if(|comment| comment.starts_with(LINK));
    }
    pack
}

/// Brings the packs up to date with the files that they follow. A level whose file is gone stays
/// as it is, and loses its link, since a new file may take that name.
///
/// Returns the packs that changed, as they were.
pub(super) fn follow_files(library: &mut Library) -> SaveResult<Vec<KeptPack>> {
    let mut changed = Vec::new();
    for pack in library.listing.packs.clone() {
        let mut file = PackFile::clone(&pack.file);
        let (mut has_lost_link, mut has_new_level) = (false, false);
        for entry in file.entries.iter_mut().filter(|entry| link_of(entry).is_some()) {
            match followed_file(entry, &library.listing) {
                Some(ListedLevel { path, level: Ok(level), .. })
                    if entry.level.as_deref().ok().map(without_solution)
                        != Some(without_solution(level)) =>
                {
                    *entry = following(path, level);
                    has_new_level = true;
                }
                Some(_) => {}
                None => {
                    entry.comment = None;
                    has_lost_link = true;
                }
            }
        }
        if has_lost_link || has_new_level {
            library.rewrite_pack(&pack, file)?;
            if has_new_level {
                let news = tr!("pack-followed-changes", name = pack_name(&pack.file));
                library.commands.trigger(Toast::news(news));
            }
            changed.push(pack);
        }
    }
    Ok(changed)
}

//! Makes a kept pack into one that plays like a world.

use std::collections::HashMap;
use std::sync::Arc;

use super::listing::pack_name;
use crate::game::levels::{LevelTexts, Pack, PackId, PackLevel, Packs, Series};
use crate::game::ui::shorten_user_text;
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;
use crate::search::stable_hash;
use crate::storage::{FoundPars, KeptPack, board_key};

/// The name of a kept pack in [`Packs`]. The record keys of its levels begin with it.
pub(crate) fn pack_id(kept: &KeptPack) -> PackId {
    PackId(format!("pack/{:016x}", stable_hash(&kept.id)).into())
}

/// Returns `None` for a pack in which no level can be played.
///
/// A level's key comes from its board alone. So its records outlast a new name, a new place and a
/// newer copy of the pack, and a changed board starts afresh.
pub(super) fn as_world(kept: &KeptPack, found: &FoundPars, packs: &Packs) -> Option<Pack> {
    let id = pack_id(kept);
    let mut copies = HashMap::new();
    let mut levels = Vec::new();
    for (entry, number) in kept.file.entries.iter().zip(1..) {
        let Ok(level) = &entry.level else { continue };
        let board = board_key(level);
        let level = match found.pars.get(&board) {
            Some(&par) if level.par.is_none() => with_par(level, par),
            _ => level.clone(),
        };
        // A pack may have one board twice.
        let copy = copies.entry(board.clone()).and_modify(|copy| *copy += 1).or_insert(1);
        let key = format!("{board}/{copy}");
        let texts = LevelTexts::as_written(&level);
        let name = match level.name {
            Some(_) => shorten_user_text(texts.name, 36),
            None => tr!("pack-unnamed-level", number),
        };
        levels.push(PackLevel {
            pack: id.clone(),
            record_key: format!("{}/{key}", id.0),
            key: key.into(),
            number,
            level,
            texts: LevelTexts { name, ..texts },
            is_optional: false,
            stars_needed: 0,
        });
    }
    let hash = stable_hash(&kept.id);

    (!levels.is_empty()).then(|| Pack {
        id,
        series: Series::Kept(hash),
        unlock_key: None,
        name: pack_name(&kept.file),
        farewell: LocalizedText::default(),
        theme: packs.borrowed_theme(hash),
        levels,
    })
}

/// Gives a par to each level of the kept packs that has this board and no par.
pub(super) fn learn_par(packs: &mut Packs, board_key: &str, par: u32) {
    for entry in packs.kept_levels_mut() {
        if entry.level.par.is_none() && entry.key.starts_with(board_key) {
            entry.level = with_par(&entry.level, par);
        }
    }
}

fn with_par(level: &Level, par: u32) -> Arc<Level> {
    Level { par: Some(par), ..level.clone() }.into()
}

//! Packs: ordered sets of levels. Each world of the campaign is a pack that is built in.

use std::sync::Arc;

use bevy::prelude::*;

use super::daily::Daily;
use super::origin::{LevelOrigin, LevelWithOrigin, PackId, id_in_record_key, record_key_of_id};
use super::theme::Theme;
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;
use crate::search::{LevelId, idea_from_events, stable_hash};

/// The group that a pack belongs to. The packs of one series share a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Series {
    Campaign,
    /// Levels that were once in the campaign. Their records, attempts and replays still work.
    Archive,
    /// The mazes that explain the robot's search.
    Examples,
    /// A pack of My levels, which shares its map with no other. The number tells it from them.
    Kept(u64),
}

/// An ordered set of levels.
pub(crate) struct Pack {
    pub(crate) id: PackId,
    pub(crate) series: Series,
    /// Set if the pack is locked until enough of the one before it is won. Under this key the saves
    /// can keep it open nonetheless.
    pub(crate) unlock_key: Option<String>,
    pub(crate) name: LocalizedText,
    /// The sentence that is shown when the pack is finished.
    pub(crate) farewell: LocalizedText,
    pub(crate) theme: Theme,
    pub(crate) levels: Vec<PackLevel>,
}

impl Pack {
    /// The last level that is not optional.
    pub(crate) fn finale(&self) -> Option<&PackLevel> {
        self.levels.iter().rfind(|level| !level.is_optional)
    }

    pub(crate) fn ends_with(&self, level: &PackLevel) -> bool {
        self.finale().is_some_and(|last| last.key == level.key)
    }
}

/// A level in a pack.
pub(crate) struct PackLevel {
    pub(crate) pack: PackId,
    /// Names it within its pack, and stays the same when the levels are reordered.
    pub(crate) key: Arc<str>,
    /// Its place in the pack, from 1.
    pub(crate) number: usize,
    /// The key under which its records and its attempt are stored.
    pub(crate) record_key: String,
    pub(crate) level: Arc<Level>,
    pub(crate) texts: LevelTexts,
    /// Whether it lies on a side branch of the map, which "Next" passes by.
    pub(crate) is_optional: bool,
    /// How many stars of its series it takes to open it.
    pub(crate) stars_needed: usize,
}

impl PackLevel {
    pub(crate) fn with_origin(&self) -> LevelWithOrigin {
        let origin = LevelOrigin::Pack { pack: self.pack.clone(), key: self.key.clone() };
        LevelWithOrigin { level: self.level.clone(), origin }
    }
}

/// A level's texts, ready to be shown.
#[derive(Clone)]
pub(crate) struct LevelTexts {
    pub(crate) name: LocalizedText,
    /// A lesson, which the robot gives on the board.
    pub(crate) tip: Option<LocalizedText>,
    /// The first hint, which says in one sentence what the win comes down to.
    pub(crate) idea: Option<LocalizedText>,
    /// A line of the story, which the robot says before the first move.
    pub(crate) story: Option<LocalizedText>,
}

impl LevelTexts {
    /// The texts as the level's author wrote them, which are never translated.
    pub(crate) fn as_written(level: &Level) -> Self {
        Self {
            name: name_or_untitled(level.name.as_deref()),
            tip: level.tip.as_ref().map(LocalizedText::from),
            idea: level.idea.as_ref().map(|idea| translate_if_generated(idea, level)),
            story: None,
        }
    }
}

/// The generator makes a puzzle's idea from its crux, and writes it in English. That sentence is
/// the game's own, so it is shown in the player's language.
fn translate_if_generated(idea: &str, level: &Level) -> LocalizedText {
    match idea_from_events(level.crux) {
        Some(generated) if generated.english() == idea => generated,
        _ => idea.into(),
    }
}

/// A generated level's own name is its ID, which the player sees only by asking for it.
fn generated_name(id: &LevelId) -> LocalizedText {
    Daily::from_id(id).map_or_else(|| id.mode.label().into(), Daily::day)
}

fn name_or_untitled(name: Option<&str>) -> LocalizedText {
    let Some(name) = name else { return tr!("common-untitled").into() };
    // The command line gives an input without a file one of these names, in English.
    let own_names = [tr!("name-standard-input"), tr!("name-level-code")].map(LocalizedText::from);
    own_names.into_iter().find(|own| own.english() == name).unwrap_or_else(|| name.into())
}

/// Every pack that the game has, in order.
#[derive(Resource)]
pub(crate) struct Packs(pub(super) Vec<Pack>);

impl Packs {
    pub(crate) fn get(&self, id: &PackId) -> Option<&Pack> {
        self.0.iter().find(|pack| pack.id == *id)
    }

    /// Puts `pack` in the place of the one with this ID. `None` only removes that one.
    pub(crate) fn set(&mut self, id: &PackId, pack: Option<Pack>) {
        self.0.retain(|other| other.id != *id);
        self.0.extend(pack);
    }

    /// The levels of all the packs of My levels.
    pub(crate) fn kept_levels_mut(&mut self) -> impl Iterator<Item = &mut PackLevel> {
        let kept = self.0.iter_mut().filter(|pack| matches!(pack.series, Series::Kept(_)));
        kept.flat_map(|pack| &mut pack.levels)
    }

    /// The packs of a series, in order.
    pub(crate) fn series(&self, series: Series) -> impl Iterator<Item = &Pack> + Clone {
        self.0.iter().filter(move |pack| pack.series == series)
    }

    /// The levels of all packs of a series, in order.
    pub(crate) fn levels(&self, series: Series) -> impl Iterator<Item = &PackLevel> + Clone {
        self.series(series).flat_map(|pack| &pack.levels)
    }

    /// The pack before this one in its series.
    pub(crate) fn before(&self, pack: &Pack) -> Option<&Pack> {
        self.series(pack.series).take_while(|other| other.id != pack.id).last()
    }

    /// The pack after this one in its series.
    pub(crate) fn after(&self, pack: &Pack) -> Option<&Pack> {
        self.series(pack.series).skip_while(|other| other.id != pack.id).nth(1)
    }

    /// The pack and the level that an origin names, if it is in a pack.
    pub(crate) fn find(&self, origin: &LevelOrigin) -> Option<(&Pack, &PackLevel)> {
        let LevelOrigin::Pack { pack, key } = origin else { return None };
        let pack = self.get(pack)?;
        Some((pack, pack.levels.iter().find(|level| level.key == *key)?))
    }

    pub(crate) fn find_by_record_key(&self, record_key: &str) -> Option<&PackLevel> {
        self.0.iter().flat_map(|pack| &pack.levels).find(|level| level.record_key == record_key)
    }

    /// The key under which a level's records and its attempt are stored. A draft has none.
    pub(crate) fn record_key(&self, origin: &LevelOrigin) -> Option<String> {
        match origin {
            LevelOrigin::Pack { .. } => {
                self.find(origin).map(|(_, level)| level.record_key.clone())
            }
            LevelOrigin::Generated(id) => Some(record_key_of_id(id)),
            LevelOrigin::File { record_key } => Some(record_key.clone()),
            LevelOrigin::Draft => None,
        }
    }

    /// The reverse of [`Packs::record_key`], for a level that is taken up from the saves.
    pub(crate) fn origin_of(&self, record_key: &str) -> LevelOrigin {
        if let Some(level) = self.find_by_record_key(record_key) {
            level.with_origin().origin
        } else if let Some(id) = id_in_record_key(record_key) {
            LevelOrigin::Generated(id)
        } else {
            LevelOrigin::File { record_key: record_key.to_owned() }
        }
    }

    /// A level's texts: translated if it is in a pack, and otherwise as its author wrote them.
    pub(crate) fn texts(&self, level: &LevelWithOrigin) -> LevelTexts {
        match self.find(&level.origin) {
            Some((_, found)) => found.texts.clone(),
            None if let LevelOrigin::Generated(id) = &level.origin => {
                LevelTexts { name: generated_name(id), ..LevelTexts::as_written(&level.level) }
            }
            None => LevelTexts::as_written(&level.level),
        }
    }

    /// The name to show for a saved level, given the name that was saved with it.
    pub(crate) fn name_of_saved(
        &self,
        record_key: &str,
        saved_name: Option<&str>,
    ) -> LocalizedText {
        match self.find_by_record_key(record_key) {
            Some(level) => level.texts.name.clone(),
            None if let Some(id) = id_in_record_key(record_key) => generated_name(&id),
            None => name_or_untitled(saved_name),
        }
    }

    /// The theme of a level's pack. A generated level borrows a world's, which its ID picks.
    pub(crate) fn theme(&self, origin: &LevelOrigin) -> Theme {
        match origin {
            LevelOrigin::Generated(id) => self.borrowed_theme(stable_hash(&id.to_string())),
            _ => self.find(origin).map(|(pack, _)| pack.theme.clone()).unwrap_or_default(),
        }
    }

    /// The theme of the world that `hash` picks, for levels that have none of their own.
    pub(crate) fn borrowed_theme(&self, hash: u64) -> Theme {
        let worlds: Vec<_> = self.series(Series::Campaign).collect();
        let index = hash % worlds.len().max(1) as u64;
        worlds.get(index as usize).map(|world| world.theme.clone()).unwrap_or_default()
    }
}

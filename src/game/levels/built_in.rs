//! Reads the packs that are compiled into the game: the worlds of `assets/worlds.toml`, the
//! archive and the example mazes.

use std::collections::HashMap;

use include_dir::{Dir, File, include_dir};
use serde::Deserialize;

use super::origin::PackId;
use super::pack::{LevelTexts, Pack, PackLevel, Packs, Series};
use super::theme::{Palette, Theme};
use crate::formats::{Document, ReadError, parse_level_file};
use crate::game::art::Device;
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;
use crate::storage::board_key;

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/mazes");
/// How many levels of the archive share a page of the map.
const ARCHIVE_PAGE_LENGTH: usize = 18;
const WORLDS: &str = include_str!("../../../assets/worlds.toml");

/// The content of `assets/worlds.toml`.
#[derive(Deserialize)]
struct WorldList {
    world: Vec<WorldEntry>,
}

/// What `assets/worlds.toml` says of one world.
#[derive(Deserialize)]
struct WorldEntry {
    /// Its folder in `assets/levels`, which is also the name of its music.
    folder: String,
    name: String,
    /// The sentence that is shown when the world is finished.
    farewell: String,
    device: Device,
    palette: Palette,
    /// The keys of its optional levels.
    optional: Vec<String>,
    /// The stars that it takes to open some of the optional levels, by their keys.
    stars: HashMap<String, usize>,
    /// What the robot says when a level opens, by the level's key.
    #[serde(default)]
    story: HashMap<String, String>,
}

impl Packs {
    /// The built-in packs, and an error for each file that is left out because it cannot be read.
    pub(crate) fn built_in() -> (Self, Vec<ReadError>) {
        read_packs(WORLDS, &LEVELS, &EXAMPLES)
    }
}

fn read_packs(world_list: &str, levels: &Dir, examples: &Dir) -> (Packs, Vec<ReadError>) {
    let mut errors = Vec::new();
    let worlds = match toml::from_str::<WorldList>(world_list) {
        Ok(list) => list.world,
        Err(error) => {
            errors.push(ReadError::whole("worlds.toml", error.to_string()));
            Vec::new()
        }
    };
    let mut packs: Vec<_> =
        worlds.into_iter().map(|world| read_world(world, levels, &mut errors)).collect();
    packs.extend(read_archive(levels, &mut errors));
    packs.push(read_examples(examples, &mut errors));
    (Packs(packs), errors)
}

fn read_world(world: WorldEntry, all_levels: &Dir, errors: &mut Vec<ReadError>) -> Pack {
    let id = PackId(world.folder.as_str().into());
    let files = all_levels.get_dir(&world.folder).into_iter().flat_map(Dir::files).collect();
    let mut levels = read_levels(&id, files, campaign_record_key, errors);
    for level in &mut levels {
        level.is_optional = world.optional.iter().any(|key| **key == *level.key);
        level.stars_needed = world.stars.get(&*level.key).copied().unwrap_or(0);
        level.texts.story = world
            .story
            .get(&*level.key)
            .map(|line| LocalizedText::translatable(format!("level-{}-story", level.key), line));
    }
    Pack {
        id,
        series: Series::Campaign,
        unlock_key: Some(format!("world/{}", without_number(&world.folder))),
        name: LocalizedText::translatable(format!("world-{}", world.folder), &world.name),
        farewell: LocalizedText::translatable(
            format!("world-{}-farewell", world.folder),
            &world.farewell,
        ),
        theme: Theme { device: world.device, palette: world.palette, music: world.folder },
        levels,
    }
}

/// The key leaves the world out, so a level keeps its records when it moves to another world or to
/// the archive.
fn campaign_record_key(key: &str, _: &Level) -> String {
    format!("campaign/{key}")
}

/// Takes the number that orders them off the name of a level's file or a world's folder.
fn without_number(name: &str) -> &str {
    name.split_once('-').map_or(name, |(_, rest)| rest)
}

/// The archive, as one pack for each page of the map.
fn read_archive(all_levels: &Dir, errors: &mut Vec<ReadError>) -> Vec<Pack> {
    let mut files: Vec<_> =
        all_levels.get_dir("archive").into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    let read_page = |(files, number): (&[&File], usize)| {
        let id = PackId(format!("archive-{number}").into());
        Pack {
            levels: read_levels(&id, files.to_vec(), campaign_record_key, errors),
            id,
            series: Series::Archive,
            unlock_key: None,
            name: tr!("archive-page", number),
            farewell: LocalizedText::default(),
            theme: Theme::default(),
        }
    };
    files.chunks(ARCHIVE_PAGE_LENGTH).zip(1..).map(read_page).collect()
}

fn read_examples(folder: &Dir, errors: &mut Vec<ReadError>) -> Pack {
    let id = PackId("examples".into());
    Pack {
        levels: read_levels(&id, folder.files().collect(), |_, level| board_key(level), errors),
        id,
        series: Series::Examples,
        unlock_key: None,
        name: tr!("common-examples").into(),
        farewell: LocalizedText::default(),
        theme: Theme::default(),
    }
}

/// Reads files named `NUMBER-KEY.toml`, in the order of their names.
fn read_levels(
    pack: &PackId,
    mut files: Vec<&File>,
    record_key: fn(&str, &Level) -> String,
    errors: &mut Vec<ReadError>,
) -> Vec<PackLevel> {
    files.sort_by_key(|file| file.path());
    let mut levels = Vec::new();
    for file in files {
        let stem = file.path().file_stem().unwrap_or_default().to_string_lossy();
        let key = without_number(&stem);
        let name = file.path().display().to_string();
        match parse_level_file(&name, file.contents_utf8().unwrap_or_default()) {
            Ok(Document { level, .. }) => levels.push(PackLevel {
                pack: pack.clone(),
                key: key.into(),
                number: levels.len() + 1,
                record_key: record_key(key, &level),
                texts: translatable_texts(key, &level),
                level: level.into(),
                is_optional: false,
                stars_needed: 0,
            }),
            Err(error) => errors.push(error),
        }
    }
    levels
}

/// The files hold the English texts. Other languages have them in `levels.ftl`.
fn translatable_texts(key: &str, level: &Level) -> LevelTexts {
    let text = |suffix: &str, english: &str| {
        LocalizedText::translatable(format!("level-{key}{suffix}"), english)
    };
    LevelTexts {
        name: text("", level.name.as_deref().unwrap_or(key)),
        tip: level.tip.as_deref().map(|tip| text("-tip", tip)),
        idea: level.idea.as_deref().map(|idea| text("-idea", idea)),
        story: None,
    }
}

#[cfg(test)]
mod tests {
    use include_dir::DirEntry;

    use super::*;

    #[test]
    fn every_built_in_file_is_read() {
        let (packs, errors) = Packs::built_in();
        assert!(errors.is_empty(), "{errors:?}");
        let files = LEVELS.dirs().flat_map(Dir::files).count();
        let read = [Series::Campaign, Series::Archive].map(|series| packs.levels(series).count());
        assert_eq!(read[0] + read[1], files);
    }

    #[test]
    fn a_damaged_file_is_reported_and_takes_no_other_with_it() {
        static FILES: Dir = Dir::new(
            "",
            &[
                DirEntry::File(File::new("1-bad.toml", b"format = 2\nmap = '?'")),
                DirEntry::File(File::new("2-good.toml", b"format = 2\nmap = 'I.R'")),
            ],
        );
        let (packs, errors) = read_packs("world = 7", &Dir::new("", &[]), &FILES);
        let keys: Vec<_> = packs.levels(Series::Examples).map(|level| &*level.key).collect();
        assert_eq!(keys, ["good"]);
        let errors: Vec<_> =
            errors.iter().map(|error| LocalizedText::from(error).english()).collect();
        assert!(
            errors[0].contains("worlds.toml") && errors[1].contains("1-bad.toml"),
            "{errors:?}"
        );
    }
}

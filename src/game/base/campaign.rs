//! The campaign: the worlds of `assets/worlds.toml`, each with the levels of its folder.

use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::*;
use include_dir::{Dir, File, include_dir};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::formats;
use crate::rules::Level;

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");
const CHECKED: &str = "a test reads the whole campaign";

pub(in crate::game) struct Stage {
    /// Its name in the records: the file's name without its number, so that levels can be reordered.
    pub(in crate::game) key: String,
    pub(in crate::game) level: Arc<Level>,
    pub(in crate::game) world: usize,
    /// Within its world, from 1.
    pub(in crate::game) number: usize,
    pub(in crate::game) is_optional: bool,
    pub(in crate::game) is_from_first_release: bool,
}

/// One of the campaign's worlds. Bevy has the shorter name.
#[derive(Deserialize)]
pub(in crate::game) struct StageWorld {
    pub(in crate::game) folder: String,
    pub(in crate::game) name: String,
    /// What its end says.
    pub(in crate::game) farewell: String,
    pub(in crate::game) palette: Palette,
    pub(in crate::game) optional: Vec<String>,
    /// Its indices in the [`Campaign`].
    #[serde(skip)]
    pub(in crate::game) stages: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(in crate::game) struct Palette {
    #[serde(deserialize_with = "colour")]
    pub(in crate::game) floor: Color,
    /// The rim, and the ring in the middle of each cell.
    #[serde(deserialize_with = "colour")]
    pub(in crate::game) via: Color,
    /// For text.
    #[serde(deserialize_with = "colour")]
    pub(in crate::game) light: Color,
}

fn colour<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
    Srgba::hex(String::deserialize(deserializer)?).map(Color::from).map_err(D::Error::custom)
}

#[derive(Deserialize)]
struct Index {
    first_release: Vec<String>,
    world: Vec<StageWorld>,
}

#[derive(Resource, Deref)]
pub(in crate::game) struct Campaign {
    #[deref]
    stages: Vec<Stage>,
    pub(in crate::game) worlds: Vec<StageWorld>,
}

impl Default for Campaign {
    fn default() -> Self {
        let Index { first_release, world: mut worlds } =
            toml::from_str(include_str!("../../../assets/worlds.toml")).expect(CHECKED);
        let mut stages = Vec::new();
        for (index, world) in worlds.iter_mut().enumerate() {
            let mut files: Vec<&File> =
                LEVELS.get_dir(&world.folder).expect(CHECKED).files().collect();
            files.sort_by_key(|file| file.path());
            world.stages = stages.len()..stages.len() + files.len();
            for (number, file) in (1..).zip(files) {
                let stem = file.path().file_stem().unwrap_or_default().to_string_lossy();
                let name = stem.split_once('-').expect(CHECKED).1.to_owned();
                let document = formats::read_text(&stem, file.contents_utf8().unwrap_or_default());
                stages.push(Stage {
                    key: format!("campaign/{name}"),
                    level: document.expect(CHECKED).level.into(),
                    world: index,
                    number,
                    is_optional: world.optional.contains(&name),
                    is_from_first_release: first_release.contains(&name),
                });
            }
        }
        Self { stages, worlds }
    }
}

impl Campaign {
    pub(in crate::game) fn index_of(&self, key: &str) -> Option<usize> {
        self.iter().position(|stage| stage.key == key)
    }

    pub(in crate::game) fn stages_of(&self, world: usize) -> &[Stage] {
        &self[self.worlds[world].stages.clone()]
    }

    /// Whether it is the last level of its world that is not optional.
    pub(in crate::game) fn ends_its_world(&self, stage: &Stage) -> bool {
        !stage.is_optional
            && self.stages_of(stage.world)[stage.number..].iter().all(|later| later.is_optional)
    }
}

/// The world whose colours and music the screen has.
#[derive(Resource, Default)]
pub(in crate::game) struct Ambience(pub(in crate::game) usize);

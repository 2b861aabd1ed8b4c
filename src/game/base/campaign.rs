//! The campaign: the worlds of `assets/worlds.toml`, each with the levels of its folder.

use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::*;
use include_dir::{Dir, File, include_dir};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::formats;
use crate::rules::Level;
use crate::storage::SavedLevel;
use crate::words::{Words, say};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/mazes");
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

    pub(in crate::game) palette: Palette,
    pub(in crate::game) optional: Vec<String>,
    /// Its indices in the [`Campaign`].
    #[serde(skip)]
    pub(in crate::game) stages: Range<usize>,
}

impl StageWorld {
    pub(in crate::game) fn name(&self) -> Words {
        Words::Message(format!("world-{}", self.folder).into(), Vec::new())
    }

    /// What its end says.
    pub(in crate::game) fn farewell(&self) -> Words {
        Words::Message(format!("world-{}-farewell", self.folder).into(), Vec::new())
    }
}

/// A level's texts. Those of the game's own levels are translated, and anyone else's stay as they are.
pub(in crate::game) struct LevelWords {
    pub(in crate::game) name: Words,
    pub(in crate::game) tip: Option<Words>,
    pub(in crate::game) idea: Option<Words>,
}

impl LevelWords {
    fn of_own(file: &str, level: &Level) -> Self {
        let message = |part: &str| Words::Message(format!("level-{file}{part}").into(), Vec::new());
        Self {
            name: message(""),
            tip: level.tip.as_ref().map(|_| message("-tip")),
            idea: level.idea.as_ref().map(|_| message("-idea")),
        }
    }
}

impl Stage {
    pub(in crate::game) fn words(&self) -> LevelWords {
        LevelWords::of_own(self.key.trim_start_matches("campaign/"), &self.level)
    }
}

/// In the order of their numbers, each with the rest of its file's name.
fn read_folder(folder: &'static Dir) -> impl ExactSizeIterator<Item = (String, Arc<Level>)> {
    let mut files: Vec<&File> = folder.files().collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().map(|file| {
        let stem = file.path().file_stem().unwrap_or_default().to_string_lossy();
        let document = formats::read_text(&stem, file.contents_utf8().unwrap_or_default());
        (stem.split_once('-').expect(CHECKED).1.to_owned(), document.expect(CHECKED).level.into())
    })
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
    /// The autopilot's mazes of `assets/mazes`, each with its file's name.
    pub(in crate::game) examples: Vec<(String, Arc<Level>)>,
}

impl Default for Campaign {
    fn default() -> Self {
        let Index { first_release, world: mut worlds } =
            toml::from_str(include_str!("../../../assets/worlds.toml")).expect(CHECKED);
        let mut stages = Vec::new();
        for (index, world) in worlds.iter_mut().enumerate() {
            let files = read_folder(LEVELS.get_dir(&world.folder).expect(CHECKED));
            world.stages = stages.len()..stages.len() + files.len();
            for (number, (name, level)) in (1..).zip(files) {
                stages.push(Stage {
                    key: format!("campaign/{name}"),
                    level,
                    world: index,
                    number,
                    is_optional: world.optional.contains(&name),
                    is_from_first_release: first_release.contains(&name),
                });
            }
        }
        Self { stages, worlds, examples: read_folder(&EXAMPLES).collect() }
    }
}

impl Campaign {
    pub(in crate::game) fn index_of(&self, key: &str) -> Option<usize> {
        self.iter().position(|stage| stage.key == key)
    }

    pub(in crate::game) fn words_of(&self, level: &Level) -> LevelWords {
        let example = || {
            self.examples
                .iter()
                .find(|(_, example)| **example == *level)
                .map(|(file, _)| LevelWords::of_own(file, level))
        };
        self.iter()
            .find(|stage| *stage.level == *level)
            .map(Stage::words)
            .or_else(example)
            .unwrap_or_else(|| LevelWords {
                name: level.name.as_ref().map_or(say!("common-untitled").into(), Words::from),
                tip: level.tip.as_ref().map(Words::from),
                idea: level.idea.as_ref().map(Words::from),
            })
    }

    pub(in crate::game) fn name_of(&self, saved: &SavedLevel) -> Words {
        self.index_of(&saved.key)
            .map(|index| self[index].words().name)
            .or(saved.name().map(Words::from))
            .unwrap_or(say!("common-untitled").into())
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

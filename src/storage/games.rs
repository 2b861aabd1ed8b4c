//! The games in hand: an attempt at each level, and the runs of Arcade that are not over.

use std::sync::Arc;

use bevy::prelude::Resource;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Keyed, Shelf, Stored};
use crate::arcade::{Action, Variant};
use crate::formats;
use crate::rules::Keypad;
use crate::words::{Words, say};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Games {
    /// The key of the game that was played last.
    pub(crate) latest: Option<String>,
    pub(crate) levels: Shelf<SavedLevel>,
    pub(crate) runs: Shelf<KeptRun>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedLevel {
    /// Its name in [`super::Progress`].
    pub(crate) key: String,
    /// Every key played, also those that were undone and can be redone.
    pub(crate) moves: String,
    /// How many of them stand.
    pub(crate) turn: usize,
    pub(crate) aided: bool,
    /// The level file. It is shared, so that a turn does not copy the board.
    #[serde(serialize_with = "write_shared", deserialize_with = "read_shared")]
    pub(crate) file: Arc<str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    #[serde(default, skip_serializing_if = "Variant::is_default")]
    pub(crate) game: Variant,
    pub(crate) seed: String,
    pub(crate) rush: bool,
    pub(crate) aided: bool,
    /// One [`Action::symbol`] a turn.
    pub(crate) actions: String,
}

/// Two runs may have one seed, so each gets a key of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeptRun {
    pub(crate) key: String,
    #[serde(flatten)]
    pub(crate) run: SavedRun,
}

impl SavedLevel {
    /// The level's name, without reading its map.
    pub(crate) fn name(&self) -> Option<String> {
        let line = self.file.lines().take(3).find(|line| line.starts_with("name = "))?;
        Some(line.parse::<toml::Table>().ok()?.get("name")?.as_str()?.to_owned())
    }
}

impl Keyed for SavedLevel {
    fn key(&self) -> &str {
        &self.key
    }
}

impl Keyed for KeptRun {
    fn key(&self) -> &str {
        &self.key
    }
}

/// Format 1 held one level and one run.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Format1 {
    run_is_latest: bool,
    level: Option<SavedLevel>,
    run: Option<SavedRun>,
}

impl From<Format1> for Games {
    fn from(Format1 { run_is_latest, level, run }: Format1) -> Self {
        let mut games = Self::default();
        level.into_iter().for_each(|level| games.levels.put(level));
        run.into_iter().for_each(|run| games.runs.put(KeptRun { key: "run/first".into(), run }));
        let run = games.runs.first().filter(|_| run_is_latest).map(Keyed::key);
        games.latest = run.or(games.levels.first().map(Keyed::key)).map(String::from);
        games
    }
}

impl Stored for Games {
    const FILE: &str = "games.toml";
    const FORMAT: i64 = 2;

    fn parse(format: i64, bytes: &[u8]) -> Result<Self, toml::de::Error> {
        match format {
            ..=1 => toml::from_slice::<Format1>(bytes).map(Self::from),
            _ => toml::from_slice(bytes),
        }
    }

    fn check(&self) -> Result<(), Words> {
        for level in self.levels.iter() {
            formats::read_text(&level.key, &level.file)
                .map_err(|_| say!("saves-its-level-cannot"))?;
            let are_keys = level.moves.chars().all(|digit| Keypad::from_digit(digit).is_some());
            if level.turn > level.moves.len() || !are_keys {
                return Err(say!("saves-its-moves-cannot").into());
            }
        }
        let mut symbols = self.runs.iter().flat_map(|kept| kept.run.actions.chars());
        if symbols.any(|symbol| Action::from_symbol(symbol).is_none()) {
            return Err(say!("saves-its-run-cannot").into());
        }
        Ok(())
    }

    fn merge(&mut self, base: &Self, on_disk: Self) {
        self.levels.merge(&base.levels, on_disk.levels);
        self.runs.merge(&base.runs, on_disk.runs);
    }
}

fn write_shared<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(text)
}

fn read_shared<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<str>, D::Error> {
    String::deserialize(deserializer).map(Arc::from)
}

//! Reads the files that formats 1 and 2 had in place of one file for each unfinished item.
//!
//! A file that has only gained or lost keys is migrated by its own `Stored::parse`.

use std::path::PathBuf;
use std::sync::Arc;

use serde::Deserialize;

use super::data_folder::{DataFolder, format_of, from_toml, read_if_present, read_saved};
use super::last_played::LastPlayed;
use super::unfinished::{SavedAttempt, SavedDraft, SavedRun, Work, read_draft_level};
use super::user_files::LevelFile;
use crate::formats::parse_level_file;
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;

const GAMES_FILE: &str = "games.toml";
const DRAFTS_FILE: &str = "drafts.toml";

/// Whether any file in the folder was saved in format 1.
pub(super) fn has_files_of_format_1(folder: &DataFolder) -> bool {
    ["progress.toml", "settings.toml", GAMES_FILE].into_iter().any(|name| {
        matches!(read_if_present(&folder.0.join(name)), Ok(Some(bytes)) if format_of(&bytes) == Ok(1))
    })
}

/// What the old files held, in today's types.
#[derive(Default)]
pub(super) struct OldWork {
    /// Each piece of work with its key, the last changed first.
    pub(super) items: Vec<(String, Work)>,
    pub(super) last_played: Option<LastPlayed>,
    /// The files that were read. They can go once all of this is saved in the new files.
    pub(super) files: Vec<PathBuf>,
}

impl OldWork {
    /// Problems are added to `notices`.
    pub(super) fn load(folder: &DataFolder, notices: &mut Vec<LocalizedText>) -> Self {
        /// Reads one of the old files, given its version and its content.
        type Parser = fn(i64, &[u8]) -> Result<OldWork, LocalizedText>;
        let parsers: [(&str, Parser); 2] = [(DRAFTS_FILE, parse_drafts), (GAMES_FILE, parse_games)];
        let mut all = Self::default();
        for (name, parse) in parsers {
            let path = folder.0.join(name);
            match read_saved(&path, notices, parse) {
                Ok(Some(part)) => {
                    all.items.extend(part.items);
                    all.last_played = part.last_played;
                    all.files.push(path);
                }
                Ok(None) => {}
                Err(error) => notices.push(error),
            }
        }
        all
    }
}

/// `games.toml`. Format 1 held one level and one run, and format 2 held lists of them.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OldGames {
    level: Option<OldAttempt>,
    run: Option<SavedRun>,
    run_is_latest: bool,
    levels: Vec<OldAttempt>,
    runs: Vec<OldRun>,
    latest: Option<String>,
}

/// An attempt in `games.toml`.
#[derive(Deserialize)]
struct OldAttempt {
    key: String,
    moves: String,
    turn: usize,
    aided: bool,
    /// The text of the level file.
    file: String,
}

/// A run in `games.toml` of format 2.
#[derive(Deserialize)]
struct OldRun {
    key: String,
    #[serde(flatten)]
    run: SavedRun,
}

fn parse_games(format: i64, bytes: &[u8]) -> Result<OldWork, LocalizedText> {
    let mut games = from_toml::<OldGames>(bytes)?;
    if format <= 1 {
        games.levels.extend(games.level.take());
        games.runs.extend(games.run.take().map(|run| OldRun { key: "run/first".into(), run }));
        games.latest = match games.runs.first() {
            Some(run) if games.run_is_latest => Some(run.key.clone()),
            _ => games.levels.first().map(|attempt| attempt.key.clone()),
        };
    }

    let mut last_played = games.latest.map(|key| LastPlayed { key, ..LastPlayed::default() });
    let mut items: Vec<_> =
        games.runs.into_iter().map(|old| (old.key, Work::Run(old.run))).collect();
    for OldAttempt { key, moves, turn, aided, file } in games.levels {
        let level = parse_level_file(&key, &file).map_err(|_| tr!("saves-bad-level"))?.level;
        let name = level.name.clone();
        if let Some(last) = &mut last_played
            && last.key == key
        {
            last.name.clone_from(&name);
            last.is_unfinished_level = true;
        }
        let level = Some(level.into());
        items.push((key, Work::Attempt(SavedAttempt { name, moves, turn, aided, level })));
    }
    items.iter().try_for_each(|(_, work)| work.check())?;
    Ok(OldWork { items, last_played, files: Vec::new() })
}

/// `drafts.toml` of format 2.
#[derive(Deserialize)]
struct OldDrafts {
    #[serde(default)]
    drafts: Vec<OldDraft>,
}

/// A draft in `drafts.toml`.
#[derive(Deserialize)]
struct OldDraft {
    key: String,
    path: Option<PathBuf>,
    offered: bool,
    #[serde(rename = "file", deserialize_with = "read_draft_level")]
    level: Arc<Level>,
}

fn parse_drafts(_format: i64, bytes: &[u8]) -> Result<OldWork, LocalizedText> {
    let convert = |OldDraft { key, path, offered, level }| {
        let file = path.map(|path| LevelFile { path, checksum: None });
        (key, Work::Draft(SavedDraft { offered, level, file }))
    };
    let items = from_toml::<OldDrafts>(bytes)?.drafts.into_iter().map(convert).collect();
    Ok(OldWork { items, ..OldWork::default() })
}

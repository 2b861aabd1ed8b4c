//! Files that belong to the user, such as levels and recordings, and when they may be replaced.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use toml_parser::lexer::TokenKind;

use super::data_folder::{DataFolder, could_not_save};
use crate::formats::parse_level_file;
use crate::localization::LocalizedText;
use crate::rules::Level;

/// A file that a level was read from or saved to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LevelFile {
    pub(crate) path: PathBuf,
    /// The checksum of the file at that time, if it is known.
    pub(super) checksum: Option<u32>,
}

impl LevelFile {
    /// Notes what the file holds now, so that a later change by another program is noticed.
    pub(crate) fn with_current_checksum(path: PathBuf) -> Self {
        Self { checksum: read_plain_file(&path).map(|bytes| crc32fast::hash(&bytes)), path }
    }

    /// The level in the file, if saving a changed level over it would lose nothing else. That is
    /// so when it is only a level file, without comments or moves, and nobody else has changed it.
    pub(crate) fn replaceable_level(&self) -> Option<Level> {
        let bytes = read_plain_file(&self.path)?;
        if self.checksum.is_some_and(|checksum| checksum != crc32fast::hash(&bytes)) {
            return None;
        }
        let content = LevelFileContent::parse(&bytes)?;
        if content.move_count.unwrap_or(0) == 0 { Some(content.level) } else { None }
    }
}

/// All that is in a level file without comments.
struct LevelFileContent {
    level: Level,
    /// `None` if the file has no `moves` key.
    move_count: Option<usize>,
}

impl LevelFileContent {
    /// Returns `None` if the bytes hold anything that the game would not write again.
    fn parse(bytes: &[u8]) -> Option<Self> {
        let text = str::from_utf8(bytes).ok()?;
        let table = text.parse::<toml::Table>().ok()?;
        if toml_parser::Source::new(text).lex().any(|token| token.kind() == TokenKind::Comment) {
            return None;
        }
        let document = parse_level_file("", text).ok()?;
        let move_count = table.contains_key("moves").then_some(document.moves.len());
        Some(Self { level: document.level, move_count })
    }
}

/// The content of a file. A pipe or a device is not read, because that could wait for ever.
fn read_plain_file(path: &Path) -> Option<Vec<u8>> {
    if path.is_file() { fs::read(path).ok() } else { None }
}

/// Whether a plain file with something in it is at `path`.
fn holds_something(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0)
}

/// Whether a recording of `level` may be written to `path`. It may if no file with content is
/// there, or if that file is an earlier recording of the same level.
pub(crate) fn may_record_to(path: &Path, level: &Level) -> bool {
    if !holds_something(path) {
        return true;
    }
    let Some(old) = read_plain_file(path).and_then(|bytes| LevelFileContent::parse(&bytes)) else {
        return false;
    };
    // A race has no `moves` key until its first command.
    let is_recording = old.move_count.is_some() || level.start.player.is_none();
    let texts = |level: &Level| {
        [level.name.clone(), level.author.clone(), level.tip.clone(), level.idea.clone()]
    };
    let mut text_pairs = texts(&old.level).into_iter().zip(texts(level));
    is_recording
        && old.level.without_texts() == level.without_texts()
        && text_pairs.all(|(old, new)| old.is_none() || old == new)
}

/// A path in `folder` that no file has yet: `stem.extension`, or else `stem-2.extension` and so on.
pub(crate) fn free_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    // If this fails then so does the write, which says why.
    let _ = fs::create_dir_all(folder);
    let mut paths = (1_u32..).map(|number| match number {
        1 => folder.join(format!("{stem}.{extension}")),
        _ => folder.join(format!("{stem}-{number}.{extension}")),
    });
    paths.find(|path| !path.exists()).unwrap_or_default()
}

/// Copies a file that the user has chosen to replace into the data folder. Returns the copy's
/// path, or `None` if there is nothing to keep.
pub(crate) fn keep_copy(
    path: &Path,
    folder: &DataFolder,
) -> Result<Option<PathBuf>, LocalizedText> {
    if !holds_something(path) {
        return Ok(None);
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().map_or("txt".into(), |ending| ending.to_string_lossy());
    let copy = free_path(&folder.0.join("replaced"), &stem, &extension);
    fs::copy(path, &copy).map_err(|error| could_not_save(&copy, &error))?;
    Ok(Some(copy))
}

//! The folder that holds the saves, and how its files are read and replaced safely.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};

use crate::localization::{LocalizedText, tr};

/// The version of the saved files that this build writes. A new key needs a new version, because
/// an older build would drop that key when it saves.
const FORMAT: i64 = 3;

/// The key that every saved file starts with.
#[derive(Deserialize)]
struct Header {
    format: i64,
}

/// The folder in which the game saves. Several running copies of the game may share it.
#[derive(Clone, Debug)]
pub(crate) struct DataFolder(pub(crate) PathBuf);

impl DataFolder {
    /// The folder that `CRAZY_ARDUINO_DATA_DIR` names, or else the platform's usual one.
    pub(crate) fn for_user() -> Self {
        if let Some(path) = std::env::var_os("CRAZY_ARDUINO_DATA_DIR")
            && !path.is_empty()
        {
            return Self(path.into());
        }
        let base = directories::BaseDirs::new()
            .map_or_else(std::env::temp_dir, |dirs| dirs.data_dir().into());
        Self(base.join("crazy-arduino"))
    }

    /// Where pictures of the board are saved.
    pub(crate) fn pictures(&self) -> PathBuf {
        self.0.join("pictures")
    }

    /// Where the editor saves levels. The game shows this folder as "My levels".
    pub(crate) fn levels(&self) -> PathBuf {
        self.0.join("levels")
    }

    /// Where the packs of "My levels" are kept.
    pub(crate) fn packs(&self) -> PathBuf {
        self.0.join("packs")
    }

    /// Keeps other running copies of the game waiting until the returned file is dropped.
    pub(super) fn lock(&self) -> Result<File, LocalizedText> {
        let open = || {
            fs::create_dir_all(&self.0)?;
            File::options().create(true).append(true).read(true).open(self.0.join(".lock"))
        };
        let file =
            open().map_err(|error| tr!("saves-folder-failed", folder = self.0.display(), error))?;
        // Some network drives cannot lock. Saving without a lock is better than not saving.
        let _ = file.lock();
        Ok(file)
    }
}

/// Replaces a file so that a crash leaves the old content or the new, and never a part of either.
pub(crate) fn write_atomically(path: &Path, text: &str) -> Result<(), LocalizedText> {
    let write = || -> io::Result<()> {
        // The final rename would replace a link, or a device such as /dev/null, by a plain file.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if fs::metadata(&target).is_ok_and(|found| !found.is_file()) {
            return fs::write(target, text);
        }
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().map_err(|error| could_not_save(path, &error))
}

/// The message for a file that could not be written, moved or removed.
pub(super) fn could_not_save(path: &Path, error: &io::Error) -> LocalizedText {
    tr!("saves-write-failed", path = path.display(), error)
}

/// The text of a saved file: the version of the format, and then `value`.
pub(super) fn to_saved_text(value: &impl Serialize) -> Result<String, LocalizedText> {
    let body = toml::to_string(value).map_err(|error| LocalizedText::from(error.to_string()))?;
    Ok(format!("format = {FORMAT}\n{body}"))
}

/// The version that a saved file declares.
pub(super) fn format_of(bytes: &[u8]) -> Result<i64, LocalizedText> {
    from_toml::<Header>(bytes).map(|header| header.format)
}

/// Parses TOML. The error says what is damaged.
pub(super) fn from_toml<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T, LocalizedText> {
    toml::from_slice(bytes).map_err(|error| error.message().into())
}

/// The content of a file, or `None` if there is no such file.
pub(super) fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>, LocalizedText> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(tr!("saves-read-failed", path = path.display(), error)),
    }
}

/// Reads a saved file, giving `parse` its version and its content.
///
/// A damaged file is renamed, reported in `notices`, and treated as missing. An error means that
/// the file is still there and must not be replaced.
pub(super) fn read_saved<T>(
    path: &Path,
    notices: &mut Vec<LocalizedText>,
    parse: impl FnOnce(i64, &[u8]) -> Result<T, LocalizedText>,
) -> Result<Option<T>, LocalizedText> {
    let Some(bytes) = read_if_present(path)? else { return Ok(None) };
    let parsed = match format_of(&bytes) {
        Ok(format) if format > FORMAT => {
            return Err(tr!("saves-from-newer-version", path = path.display()));
        }
        format => format.and_then(|format| parse(format, &bytes)),
    };
    let damage = match parsed {
        Ok(value) => return Ok(Some(value)),
        Err(damage) => damage,
    };
    let mut names = (1_u32..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside)
        .map_err(|error| tr!("saves-could-not-set-aside", path = path.display(), error))?;
    let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    notices.push(tr!("saves-damaged-file-set-aside", file, damage, aside = aside.display()));
    Ok(None)
}

/// The names and paths of what is in a folder. A missing folder is empty.
pub(super) fn list_folder(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
}

/// The plain files in a folder, without the hidden ones.
pub(crate) fn visible_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_visible = |(name, path): &(String, PathBuf)| !name.starts_with('.') && path.is_file();
    list_folder(folder).filter(is_visible).map(|(_, path)| path)
}

/// Removes the temporary files, named `.NAME.toml.XXXXXX`, that a game left when it was killed in
/// the middle of a write. The caller holds the lock, so no other copy is writing one.
pub(super) fn remove_temporary_files(folder: &Path) {
    for (name, path) in list_folder(folder) {
        let has_random_ending = name.split_once(".toml.").is_some_and(|(_, rest)| rest.len() == 6);
        if name.starts_with('.') && has_random_ending {
            let _ = fs::remove_file(path);
        }
    }
}

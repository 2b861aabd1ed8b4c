//! The data folder, and the one way in which its files are read and replaced.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::words::{Words, say};

/// A value with a TOML file of its own in the folder.
pub(crate) trait Stored: Serialize + DeserializeOwned + Default + Clone {
    const FILE: &str;

    /// The version that is written. A new key needs a new version, because an older build would drop
    /// the key when it saves.
    const FORMAT: i64 = 1;

    /// Reads a file of this or an earlier version.
    fn parse(_format: i64, bytes: &[u8]) -> Result<Self, toml::de::Error> {
        toml::from_slice(bytes)
    }

    /// Finds damage that is still valid TOML.
    fn check(&self) -> Result<(), Words> {
        Ok(())
    }

    /// Takes in what another running copy has saved meanwhile. `base` is what this one last loaded or saved.
    fn merge(&mut self, _base: &Self, _on_disk: Self) {}
}

#[derive(Deserialize)]
struct Version {
    format: i64,
}

/// Replaces a file so that a crash leaves the old content or the new, never a part.
pub(crate) fn write_atomically(path: &Path, text: &str) -> Result<(), Words> {
    let write = || -> io::Result<()> {
        // The rename would replace a link, or a device such as /dev/null, by a plain file.
        let target: PathBuf = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if fs::metadata(&target).is_ok_and(|found| !found.is_file()) {
            return fs::write(target, text);
        }
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().map_err(|error| say!("saves-could-not-save", path = path.display(), error))
}

#[derive(Clone, Debug)]
pub(crate) struct Folder(pub(crate) PathBuf);

impl Folder {
    /// The folder that `CRAZY_ARDUINO_DATA_DIR` names, or else the platform's.
    pub(crate) fn for_user() -> Self {
        let chosen = std::env::var_os("CRAZY_ARDUINO_DATA_DIR")
            .filter(|path| !path.is_empty())
            .map(PathBuf::from);
        let usual = || {
            directories::BaseDirs::new()
                .map_or_else(std::env::temp_dir, |dirs| dirs.data_dir().into())
                .join("crazy-arduino")
        };
        Self(chosen.unwrap_or_else(usual))
    }

    /// Where pictures of the board go.
    pub(crate) fn pictures(&self) -> PathBuf {
        self.0.join("pictures")
    }

    /// Where the editor saves.
    pub(crate) fn levels(&self) -> PathBuf {
        self.0.join("levels")
    }

    /// Whether `T` was last saved by the first release.
    pub(crate) fn has_first_format<T: Stored>(&self) -> bool {
        fs::read(self.0.join(T::FILE))
            .is_ok_and(|bytes| matches!(toml::from_slice(&bytes), Ok(Version { format: 1 })))
    }

    /// The stored value, or the default. Whatever went wrong is added to `notices`.
    pub(crate) fn load<T: Stored>(&self, notices: &mut Vec<Words>) -> T {
        // A read-only folder has no lock to give, and nobody writes to it either.
        let lock: Option<File> = self.lock().ok();
        if lock.is_some() {
            self.remove_leftovers(T::FILE);
        }
        self.read(notices)
            .unwrap_or_else(|notice| {
                notices.push(notice);
                None
            })
            .unwrap_or_default()
    }

    /// Saves a value, merged with the one on disk. Whatever went wrong is added to `notices`.
    /// `base` is the value that this copy last loaded or saved, and is brought up to date.
    pub(crate) fn save<T: Stored>(&self, value: T, base: &mut T, notices: &mut Vec<Words>) {
        let mut merged = value.clone();
        let mut save = || -> Result<(), Words> {
            let _lock: File = self.lock().map_err(|error| {
                say!("saves-could-not-save-folder", folder = self.0.display(), error)
            })?;
            if let Some(on_disk) = self.read::<T>(notices)? {
                merged.merge(base, on_disk);
            }
            let body: String =
                toml::to_string(&merged).map_err(|error| Words::from(error.to_string()))?;
            write_atomically(&self.0.join(T::FILE), &format!("format = {}\n{body}", T::FORMAT))
        };
        match save() {
            Ok(()) => *base = value,
            Err(notice) => notices.push(notice),
        }
    }

    /// An error means that the file is still there and must not be replaced.
    fn read<T: Stored>(&self, notices: &mut Vec<Words>) -> Result<Option<T>, Words> {
        let path: PathBuf = self.0.join(T::FILE);
        let bytes: Vec<u8> = match fs::read(&path) {
            Ok(bytes) => bytes,
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(None);
            }
            Err(error) => return Err(say!("saves-could-not-read", path = path.display(), error)),
        };
        let damage = match toml::from_slice::<Version>(&bytes) {
            Ok(Version { format }) if format > T::FORMAT => {
                return Err(say!("saves-from-newer-version", path = path.display()));
            }
            version => match version.and_then(|Version { format }| T::parse(format, &bytes)) {
                Ok(value) => match value.check() {
                    Ok(()) => return Ok(Some(value)),
                    Err(damage) => damage,
                },
                Err(error) => error.message().into(),
            },
        };
        let mut names =
            (1..).map(|number: u32| self.0.join(format!("{}.damaged-{number}", T::FILE)));
        let aside: PathBuf = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(&path, &aside)
            .map_err(|error| say!("saves-damaged-could-not", path = path.display(), error))?;
        notices.push(say!(
            "saves-was-damaged-set",
            file = T::FILE,
            damage,
            aside = aside.display()
        ));
        Ok(None)
    }

    /// Keeps other running copies out until the file is dropped.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        let file: File =
            File::options().create(true).append(true).read(true).open(self.0.join(".lock"))?;
        // Some network drives cannot lock. Saving unlocked is better than not saving.
        let _ = file.lock();
        Ok(file)
    }

    /// Removes the half-written temporary files of a copy that was killed.
    fn remove_leftovers(&self, file: &str) {
        let prefix: String = format!(".{file}.");
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            if entry
                .file_name()
                .to_str()
                .and_then(|name| name.strip_prefix(&prefix))
                .is_some_and(|rest| rest.len() == 6)
            {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

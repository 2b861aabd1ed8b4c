//! The levels and packs that were deleted from My levels, and can be brought back.
//!
//! The file `levels/NAME` becomes `deleted/levels/TIME-NAME`, and a pack's file likewise.

use std::fs;
use std::path::{Path, PathBuf};

use super::data_folder::{DataFolder, could_not_save, visible_files};
use super::user_files::free_path;
use crate::localization::LocalizedText;

/// A file among the deleted ones.
#[derive(Clone, Debug)]
pub(crate) struct DeletedFile {
    pub(crate) path: PathBuf,
    /// Where it was.
    pub(crate) original: PathBuf,
    /// When it was deleted, in microseconds since 1970.
    pub(crate) time: i64,
}

/// Where the deleted files of the folder `home` are.
fn deleted_from(home: &Path, folder: &DataFolder) -> PathBuf {
    folder.0.join("deleted").join(home.file_name().unwrap_or_default())
}

/// Finds a place for the file that was at `original`, and lets `put` bring it there.
fn put_away(
    original: &Path,
    folder: &DataFolder,
    put: impl FnOnce(&Path) -> std::io::Result<()>,
) -> Result<DeletedFile, LocalizedText> {
    let deleted = deleted_from(original.parent().unwrap_or(original), folder);
    let name = original.file_name().unwrap_or_default().to_string_lossy();
    let path_at = |time: i64| deleted.join(format!("{time}-{name}"));
    let now = jiff::Timestamp::now().as_microsecond();
    let time = (now..).find(|&time| !path_at(time).exists()).unwrap_or(now);
    let path = path_at(time);
    fs::create_dir_all(&deleted)
        .and_then(|()| put(&path))
        .map_err(|error| could_not_save(&path, &error))?;
    Ok(DeletedFile { path, original: original.into(), time })
}

/// Moves a level's or a pack's file to the deleted ones.
pub(crate) fn delete_file(path: &Path, folder: &DataFolder) -> Result<DeletedFile, LocalizedText> {
    put_away(path, folder, |place| fs::rename(path, place))
}

/// Keeps `content` as if a file with it had been deleted from `original`.
pub(crate) fn add_to_deleted(
    original: &Path,
    content: &[u8],
    folder: &DataFolder,
) -> Result<DeletedFile, LocalizedText> {
    put_away(original, folder, |place| fs::write(place, content))
}

impl DeletedFile {
    /// All of them, the latest first.
    pub(crate) fn list(folder: &DataFolder) -> Vec<Self> {
        let mut files = Vec::new();
        for home in [folder.levels(), folder.packs()] {
            files.extend(visible_files(&deleted_from(&home, folder)).filter_map(|path| {
                let (time, name) = path.file_name()?.to_str()?.split_once('-')?;
                Some(Self { original: home.join(name), time: time.parse().ok()?, path })
            }));
        }
        files.sort_by_key(|file| std::cmp::Reverse(file.time));
        files
    }

    /// Moves it back, under another name if its own is taken. Returns where it is now.
    pub(crate) fn restore(&self) -> Result<PathBuf, LocalizedText> {
        let Self { path, original, .. } = self;
        let stem = original.file_stem().unwrap_or_default().to_string_lossy();
        let extension = original.extension().map_or("txt".into(), |end| end.to_string_lossy());
        let place = free_path(original.parent().unwrap_or(original), &stem, &extension);
        fs::rename(path, &place).map_err(|error| could_not_save(&place, &error))?;
        Ok(place)
    }
}

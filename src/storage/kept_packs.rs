//! The packs under My levels. Each is a file in the folder `packs`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::data_folder::{DataFolder, visible_files, write_atomically};
use super::deleted::add_to_deleted;
use crate::formats::{
    Contents, PackFile, ReadError, ReadOptions, file_bytes, parse_pack, read_contents, write_pack,
};
use crate::localization::{LocalizedText, tr};
use crate::search::{fresh_seed, stable_hash};

/// A pack, and the file that it is kept in.
#[derive(Clone)]
pub(crate) struct KeptPack {
    pub(crate) path: PathBuf,
    /// No other kept pack has this ID. The records of its levels are stored under it.
    pub(crate) id: String,
    pub(crate) file: Arc<PackFile>,
}

/// A pack's own ID. For one that was put into the folder by hand and has none, its name and its
/// author decide.
pub(crate) fn id_of_pack(pack: &PackFile) -> String {
    let author = pack.author.as_deref().unwrap_or_default();
    pack.id.clone().unwrap_or_else(|| hashed(&format!("{}\n{author}", pack.name)))
}

/// An ID that no other pack has, on any computer.
pub(crate) fn fresh_pack_id() -> String {
    hashed(&format!("{} {:?} {}", fresh_seed(), std::time::SystemTime::now(), std::process::id()))
}

fn hashed(text: &str) -> String {
    format!("{:016x}", stable_hash(text))
}

pub(crate) fn read_pack_file(path: &Path) -> Result<PackFile, ReadError> {
    let name = path.display().to_string();
    match read_contents(&name, &file_bytes(path)?, ReadOptions::CHOOSING_POSES)? {
        Contents::Pack(pack) => Ok(pack),
        Contents::Input(_) => Err(ReadError::whole(&name, tr!("error-not-a-pack"))),
    }
}

impl KeptPack {
    pub(crate) fn new(path: PathBuf, id: String, file: PackFile) -> Self {
        Self { path, file: PackFile { id: Some(id.clone()), ..file }.into(), id }
    }

    /// Every pack in the folder, and the files there that cannot be read.
    pub(crate) fn load_all(folder: &DataFolder) -> (Vec<Self>, Vec<(PathBuf, ReadError)>) {
        let mut paths: Vec<_> = visible_files(&folder.packs()).collect();
        // A file that was copied by hand has the ID of its original, which must keep it. The copy has
        // a name that the game would not give, or a longer one.
        paths.sort_by_cached_key(|path| {
            let is_named_by_game =
                path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"pack-"));
            (!is_named_by_game, path.as_os_str().len(), path.clone())
        });
        let (mut packs, mut unreadable) = (Vec::<Self>::new(), Vec::new());
        for path in paths {
            match read_pack_file(&path) {
                Ok(file) => {
                    let mut id = id_of_pack(&file);
                    if packs.iter().any(|other| other.id == id) {
                        id = hashed(&format!("{id} {:?}", path.file_name()));
                    }
                    packs.push(Self::new(path, id, file));
                }
                Err(error) => unreadable.push((path, error)),
            }
        }
        (packs, unreadable)
    }

    /// Writes a pack to `path`, unless it is past the limits of a pack.
    pub(crate) fn write(path: PathBuf, id: String, file: PackFile) -> Result<Self, LocalizedText> {
        let text = write_pack(&PackFile { id: Some(id.clone()), ..file });
        // Reading it back also gives each damaged level its place in this file.
        let file = parse_pack(&path.display().to_string(), &text)
            .map_err(|error| LocalizedText::from(&error))?;
        write_atomically(&path, &text)?;
        Ok(Self::new(path, id, file))
    }

    /// Writes a changed pack over this one. If a person or another copy of the game has changed the
    /// file meanwhile, their version goes to the deleted files.
    pub(crate) fn rewrite(
        &self,
        file: PackFile,
        folder: &DataFolder,
    ) -> Result<Self, LocalizedText> {
        if let Ok(found) = file_bytes(&self.path)
            && found != write_pack(&self.file).as_bytes()
        {
            add_to_deleted(&self.path, &found, folder)?;
        }
        Self::write(self.path.clone(), self.id.clone(), file)
    }
}

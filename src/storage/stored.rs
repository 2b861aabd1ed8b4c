//! Values that are saved whole, each in a TOML file of its own.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::data_folder::{DataFolder, from_toml, read_saved, to_saved_text, write_atomically};
use crate::localization::LocalizedText;

/// A value with a file of its own in the data folder.
pub(crate) trait Stored: Serialize + DeserializeOwned + Default + Clone {
    /// The name of the file.
    const FILE: &str;

    /// Reads a file of the given version. The error says what is damaged.
    fn parse(_format: i64, bytes: &[u8]) -> Result<Self, LocalizedText> {
        from_toml(bytes)
    }

    /// Adds what another running copy has saved. By default the last copy to save wins.
    fn merge(&mut self, _on_disk: Self) {}

    /// The saved value, or the default if there is none. Problems are added to `notices`.
    fn load(folder: &DataFolder, notices: &mut Vec<LocalizedText>) -> Self {
        match read_saved(&folder.0.join(Self::FILE), notices, Self::parse) {
            Ok(value) => value.unwrap_or_default(),
            Err(error) => {
                notices.push(error);
                Self::default()
            }
        }
    }

    /// Saves the value, merged with the one on disk. Damage that is found is added to `notices`.
    fn save(
        &self,
        folder: &DataFolder,
        notices: &mut Vec<LocalizedText>,
    ) -> Result<(), LocalizedText> {
        let _lock = folder.lock()?;
        let path = folder.0.join(Self::FILE);
        let mut merged = self.clone();
        if let Some(on_disk) = read_saved(&path, notices, Self::parse)? {
            merged.merge(on_disk);
        }
        write_atomically(&path, &to_saved_text(&merged)?)
    }
}

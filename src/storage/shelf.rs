//! A list of things in hand, which several running copies can share.

use serde::{Deserialize, Serialize};

pub(crate) trait Keyed: Clone + PartialEq {
    fn key(&self) -> &str;
}

/// One entry for each key, the last changed first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Shelf<T>(Vec<T>);

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> std::ops::Deref for Shelf<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Keyed> Shelf<T> {
    pub(crate) fn find(&self, key: &str) -> Option<&T> {
        self.iter().find(|entry| entry.key() == key)
    }

    pub(crate) fn put(&mut self, entry: T) {
        self.remove(entry.key());
        self.0.insert(0, entry);
    }

    pub(crate) fn remove(&mut self, key: &str) {
        self.retain(|entry| entry.key() != key);
    }

    pub(crate) fn retain(&mut self, keep: impl FnMut(&T) -> bool) {
        self.0.retain(keep);
    }

    /// Keeps what this copy has changed since `base`, and takes all else as it is on disk.
    pub(super) fn merge(&mut self, base: &Self, mut on_disk: Self) {
        on_disk.retain(|entry| self.find(entry.key()) == base.find(entry.key()));
        self.retain(|entry| base.find(entry.key()) != Some(entry));
        self.0.extend(on_disk.0);
    }
}

//! Remembers the robot's search for each arrangement of shut gates and crates.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Cell, Distances, PartsState, Pose};

/// When the cached searches take more memory than this, they are all dropped.
const MAX_BYTES: usize = 64 << 20;

/// The searches to one goal among one level's walls. Gates and crates stand in few arrangements and
/// keep coming back to them, so most turns find their search here.
#[derive(Default)]
pub(crate) struct SearchCache {
    /// The key is the sorted list of the cells that are blocked.
    searches: FxHashMap<Box<[Cell]>, Arc<Distances>>,
    bytes: usize,
}

impl SearchCache {
    /// The distances to `goal` on the board of `parts`. It searches only if that board is new.
    pub(crate) fn get_or_search(&mut self, parts: &PartsState, goal: Pose) -> Arc<Distances> {
        let blocked = parts.blocked_cells();
        if let Some(known) = self.searches.get(blocked) {
            return known.clone();
        }
        if self.bytes > MAX_BYTES {
            *self = Self::default();
        }
        let found = Arc::new(Distances::search(parts.board(), goal));
        self.bytes += found.bytes() + size_of_val(blocked);
        self.searches.insert(blocked.into(), found.clone());
        found
    }
}

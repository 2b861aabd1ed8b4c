//! The positions that a search has met, packed tightly so that millions fit in memory.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::rules::{Cell, Facing, Keypad, Piece, Pose, Position};

/// A position's number in a [`PositionSet`]. They count from 0 in the order of adding.
pub(super) type PositionId = u32;

/// How a position was reached by the shortest way found so far.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// The position one turn earlier.
    pub(super) parent: PositionId,
    /// The turns from the start.
    pub(super) turns: u32,
    /// The key that leads from the parent to here.
    pub(super) key: Keypad,
}

impl Link {
    /// The link of the start, which nothing leads to.
    pub(super) const NONE: Self = Self { parent: 0, turns: 0, key: Keypad::Stay };
}

/// A set of positions that have a player. Each is stored as a run of words: the player, the robot,
/// and then the pieces, sorted, so that equal positions have equal words.
#[derive(Default)]
pub(super) struct PositionSet {
    words: Vec<u32>,
    /// For each position, where its run ends in `words`.
    ends: Vec<u32>,
    links: Vec<Link>,
    /// Finds a position's ID by the hash of its words.
    index: HashTable<PositionId>,
}

/// The robot's word in a level without one.
const NO_ROBOT: u32 = u32::MAX;

/// The words of one position. This is no method, so that it can be called while `index` is
/// borrowed.
fn words_of<'a>(words: &'a [u32], ends: &[u32], id: PositionId) -> &'a [u32] {
    let start = id.checked_sub(1).map_or(0, |previous| ends[previous as usize]);
    &words[start as usize..ends[id as usize] as usize]
}

impl PositionSet {
    pub(super) fn len(&self) -> usize {
        self.links.len()
    }

    /// The memory in use, and what the index would need while it next grows.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
            + size_of_val(&self.ends[..])
            + size_of_val(&self.links[..])
            + self.index.allocation_size() * 3
    }

    /// Whether there are so many words that `ends` could soon overflow.
    pub(super) fn is_full(&self) -> bool {
        self.words.len() > (u32::MAX / 2) as usize
    }

    /// Adds a position, or notes a shorter way to a known one, and returns its ID. It returns
    /// `None` if the position is known by a way that is at least as short.
    #[inline]
    pub(super) fn add_or_shorten(&mut self, position: &Position, link: Link) -> Option<PositionId> {
        let (id, is_new) = self.find_or_add(position, link);
        let known = &mut self.links[id as usize];
        (is_new || link.turns < known.turns).then(|| {
            *known = link;
            id
        })
    }

    /// A position's ID, and whether the position is new. Only a new one gets `link`.
    #[inline]
    pub(super) fn find_or_add(&mut self, position: &Position, link: Link) -> (PositionId, bool) {
        let Self { words, ends, links, index } = self;
        // The position is packed in place, and cut off again if it turns out to be known.
        let start = words.len();
        words.extend([
            position.player.unwrap_or_default().pack(),
            position
                .robot
                .map_or(NO_ROBOT, |robot| (robot.facing as u32) << 24 | robot.cell.pack()),
        ]);
        words.extend(position.pieces.iter().map(|piece| piece.pack()));
        words[start + 2..][..position.crazies_left()].sort_unstable();

        let hash = FxBuildHasher.hash_one(&words[start..]);
        if let Some(&known) = index.find(hash, |&id| words_of(words, ends, id) == &words[start..]) {
            words.truncate(start);
            return (known, false);
        }
        let id = links.len() as PositionId;
        links.push(link);
        ends.push(words.len() as u32);
        index.insert_unique(hash, id, |&id| FxBuildHasher.hash_one(words_of(words, ends, id)));
        (id, true)
    }

    /// Unpacks a position into `out`, whose memory is reused.
    pub(super) fn read(&self, id: PositionId, out: &mut Position) {
        let words = words_of(&self.words, &self.ends, id);
        out.player = Some(Cell::unpack(words[0]));
        out.robot = (words[1] != NO_ROBOT)
            .then(|| Pose::new(Cell::unpack(words[1]), Facing::ALL[(words[1] >> 24) as usize]));
        out.pieces.refill(words[2..].iter().copied().map(Piece::unpack));
    }

    pub(super) fn link(&self, id: PositionId) -> Link {
        self.links[id as usize]
    }

    /// The keys from the first position to this one.
    pub(super) fn keys_to(&self, mut id: PositionId) -> Vec<Keypad> {
        let mut keys = Vec::new();
        while id != 0 {
            keys.push(self.link(id).key);
            id = self.link(id).parent;
        }
        keys.reverse();
        keys
    }
}

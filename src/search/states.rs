//! The positions that a search has met, packed tightly.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::rules::{Cell, Facing, Keypad, Piece, Pose, Position};

/// A position's number in [`States`].
pub(super) type StateId = u32;

/// How a position was reached by the shortest way found so far.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) parent: StateId,
    pub(super) turns: u32,
    pub(super) key: Keypad,
}

/// A set of positions, each stored as a run of words: the player, the robot, and the pieces in
/// order.
#[derive(Default)]
pub(super) struct States {
    words: Vec<u32>,
    /// Where each position's run ends.
    ends: Vec<u32>,
    links: Vec<Link>,
    index: HashTable<StateId>,
}

const NO_ROBOT: u32 = u32::MAX;

fn run<'a>(words: &'a [u32], ends: &[u32], id: StateId) -> &'a [u32] {
    let start: u32 = id.checked_sub(1).map_or(0, |previous| ends[previous as usize]);
    &words[start as usize..ends[id as usize] as usize]
}

impl States {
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

    pub(super) fn is_full(&self) -> bool {
        self.words.len() > (u32::MAX / 2) as usize
    }

    /// Adds a position, or a shorter way to a known one. `None` if it is neither.
    #[inline]
    pub(super) fn offer(&mut self, position: &Position, link: Link) -> Option<StateId> {
        let (id, is_new) = self.intern(position, link);
        let known = &mut self.links[id as usize];
        (is_new || link.turns < known.turns).then(|| {
            *known = link;
            id
        })
    }

    /// A position's number, and whether it is new. Only then it gets `link`.
    #[inline]
    pub(super) fn intern(&mut self, position: &Position, link: Link) -> (StateId, bool) {
        let Self { words, ends, links, index } = self;
        let start: usize = words.len();
        words.extend([
            position.player.unwrap_or_default().pack(),
            position
                .robot
                .map_or(NO_ROBOT, |robot| (robot.facing as u32) << 24 | robot.cell.pack()),
        ]);
        words.extend(position.pieces.iter().map(|piece| piece.pack()));
        words[start + 2..][..position.crazies_left()].sort_unstable();

        let hash: u64 = FxBuildHasher.hash_one(&words[start..]);
        if let Some(&known) = index.find(hash, |&id| run(words, ends, id) == &words[start..]) {
            words.truncate(start);
            return (known, false);
        }
        let id = links.len() as StateId;
        links.push(link);
        ends.push(words.len() as u32);
        index.insert_unique(hash, id, |&id| FxBuildHasher.hash_one(run(words, ends, id)));
        (id, true)
    }

    /// Unpacks a position into `out`, whose memory is reused.
    pub(super) fn read(&self, id: StateId, out: &mut Position) {
        let words: &[u32] = run(&self.words, &self.ends, id);
        out.player = Some(Cell::unpack(words[0]));
        out.robot = (words[1] != NO_ROBOT)
            .then(|| Pose::new(Cell::unpack(words[1]), Facing::ALL[(words[1] >> 24) as usize]));
        out.pieces.refill(words[2..].iter().copied().map(Piece::unpack));
    }

    pub(super) fn link(&self, id: StateId) -> Link {
        self.links[id as usize]
    }

    /// The keys from the first position to this one.
    pub(super) fn keys_to(&self, mut id: StateId) -> Vec<Keypad> {
        let mut keys: Vec<Keypad> = Vec::new();
        while id != 0 {
            keys.push(self.link(id).key);
            id = self.link(id).parent;
        }
        keys.reverse();
        keys
    }
}

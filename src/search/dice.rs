//! Random choices that depend only on a seed, the same on every platform and in every release.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::rules::{Board, Cell};

/// A seeded random number generator. It turns the bits of PCG into choices by itself, because level
/// IDs and Arcade seeds must never change their meaning, and `rand`'s distributions may.
pub(crate) struct Dice(Pcg32);

impl Dice {
    /// Any text is a seed.
    pub(crate) fn new(seed: &str) -> Self {
        let hash = stable_hash(seed);
        Self(Pcg32::new(hash, hash.rotate_left(32)))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number in `range`.
    pub(crate) fn within(&mut self, range: RangeInclusive<i16>) -> i16 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i16
    }

    /// True half the time.
    pub(crate) fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    /// One of `items`, or `None` if there is none.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A floor cell for which `accepts` is true. It tries until it finds one, so there must be one.
    pub(crate) fn cell(&mut self, board: &Board, accepts: impl Fn(Cell) -> bool) -> Cell {
        loop {
            let cell =
                Cell::new(self.within(0..=board.rows() - 1), self.within(0..=board.cols() - 1));
            if board.is_floor(cell) && accepts(cell) {
                return cell;
            }
        }
    }
}

/// A new seed of six characters, none of which looks like another.
pub(crate) fn fresh_seed() -> String {
    const ALPHABET: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
    let mut dice = Dice::new(&format!("{:?} {}", std::time::SystemTime::now(), std::process::id()));
    (0..6).map(|_| char::from(ALPHABET[dice.below(ALPHABET.len())])).collect()
}

/// FNV-1a, which unlike the standard library's hasher is the same in every release.
pub(crate) fn stable_hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

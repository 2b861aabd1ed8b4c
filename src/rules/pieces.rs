//! Pieces: everything that stands on the board besides the player and the robot.

use std::hash::{Hash, Hasher};
use std::ops::Deref;

use super::{Cell, Kind};

/// A crazy Arduino, a crate or a wreck on its cell. Pieces sort by cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Piece {
    pub(crate) cell: Cell,
    pub(crate) kind: Kind,
}

impl Piece {
    pub(crate) const fn new(kind: Kind, cell: Cell) -> Self {
        Self { cell, kind }
    }

    /// The piece in one word, which sorts as the piece does.
    #[inline]
    pub(crate) fn pack(self) -> u32 {
        self.cell.pack() << 8 | self.kind as u32
    }

    /// The inverse of [`Piece::pack`].
    #[inline]
    pub(crate) fn unpack(word: u32) -> Self {
        Self::new(Kind::ALL[word as u8 as usize], Cell::unpack(word >> 8))
    }
}

impl Hash for Piece {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(self.pack());
    }
}

/// The pieces of a position, in one list: first the crazy Arduinos in any order, and then the
/// obstacles (crates and wrecks), sorted.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pieces {
    list: Vec<Piece>,
    /// How many of the pieces are crazy Arduinos.
    crazies: usize,
}

impl Pieces {
    #[inline]
    pub(crate) fn crazies(&self) -> &[Piece] {
        &self.list[..self.crazies]
    }

    #[inline]
    pub(crate) fn obstacles(&self) -> &[Piece] {
        &self.list[self.crazies..]
    }

    /// The cells of the pieces of one kind.
    pub(crate) fn cells(&self, kind: Kind) -> impl Iterator<Item = Cell> {
        self.list.iter().filter(move |piece| piece.kind == kind).map(|piece| piece.cell)
    }

    /// The kind of the crate or the wreck on `cell`, if there is one.
    #[inline]
    pub(crate) fn obstacle_on(&self, cell: Cell) -> Option<Kind> {
        find(self.obstacles(), cell)
    }

    /// The kind of the piece on `cell`. The crazy Arduinos must be sorted, as they are in a level.
    pub(crate) fn kind_on(&self, cell: Cell) -> Option<Kind> {
        find(self.crazies(), cell).or_else(|| self.obstacle_on(cell))
    }

    /// Adds a piece. Crazy Arduinos that were sorted stay so.
    pub(crate) fn insert(&mut self, piece: Piece) {
        let place = if piece.kind.properties().is_crazy {
            self.crazies += 1;
            self.list[..self.crazies - 1].partition_point(|&other| other < piece)
        } else {
            self.crazies + self.obstacles().partition_point(|&other| other < piece)
        };
        self.list.insert(place, piece);
    }

    pub(crate) fn retain(&mut self, keep: impl FnMut(&Piece) -> bool) {
        self.list.retain(keep);
        self.count_crazies();
    }

    /// Sorts the crazy Arduinos too, after which equal sets of pieces are equal lists.
    pub(crate) fn sort(&mut self) {
        self.crazies_mut().sort_unstable_by_key(|piece| piece.pack());
    }

    /// Replaces all pieces, and reuses the memory. `pieces` must be in the order that this type
    /// keeps.
    #[inline]
    pub(crate) fn refill(&mut self, pieces: impl Iterator<Item = Piece>) {
        self.list.clear();
        self.list.extend(pieces);
        self.count_crazies();
    }

    #[inline]
    pub(super) fn crazies_mut(&mut self) -> &mut [Piece] {
        &mut self.list[..self.crazies]
    }

    /// Removes each crazy Arduino for which `is_destroyed` is true, and keeps the order of the
    /// rest. That function's second argument tells whether the piece shares its cell with an
    /// obstacle.
    #[inline(always)]
    pub(super) fn remove_crazies(&mut self, mut is_destroyed: impl FnMut(Piece, bool) -> bool) {
        let (crazies, obstacles) = self.list.split_at_mut(self.crazies);
        let mut kept = 0;
        for index in 0..crazies.len() {
            let piece = crazies[index];
            if !is_destroyed(piece, find(obstacles, piece.cell).is_some()) {
                crazies[kept] = piece;
                kept += 1;
            }
        }
        if kept < self.crazies {
            self.list.drain(kept..self.crazies);
            self.crazies = kept;
        }
    }

    #[inline]
    fn count_crazies(&mut self) {
        self.crazies = self.list.partition_point(|piece| piece.kind.properties().is_crazy);
    }
}

/// The kind of the piece on `cell`, in a sorted list.
#[inline]
fn find(sorted: &[Piece], cell: Cell) -> Option<Kind> {
    let found = sorted.binary_search_by_key(&cell.pack(), |piece| piece.cell.pack());
    found.ok().map(|index| sorted[index].kind)
}

/// This is written by hand, because a derived `clone_from` would not reuse the memory.
impl Clone for Pieces {
    fn clone(&self) -> Self {
        Self { list: self.list.clone(), crazies: self.crazies }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.list.clone_from(&source.list);
        self.crazies = source.crazies;
    }
}

impl Deref for Pieces {
    type Target = [Piece];

    #[inline]
    fn deref(&self) -> &[Piece] {
        &self.list
    }
}

/// The crazy Arduinos keep their order.
impl FromIterator<Piece> for Pieces {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        let (mut list, mut obstacles): (Vec<_>, Vec<_>) =
            pieces.into_iter().partition(|piece| piece.kind.properties().is_crazy);
        let crazies = list.len();
        obstacles.sort_unstable();
        list.extend(obstacles);
        Self { list, crazies }
    }
}

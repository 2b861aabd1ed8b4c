//! The way in which the rules read and change the pieces, wherever those are kept.

use super::{Cell, Kind, Piece, Pieces};

/// Storage for the pieces on the board: a list in a `Position`, or entities in `sim`.
///
/// It holds no rule of the game, and only does what it is told. An obstacle is a piece that is no
/// crazy Arduino, which is a crate or a wreck.
pub(crate) trait PieceStore {
    /// Every crazy Arduino, in no particular order.
    fn each_crazy(&self) -> impl Iterator<Item = Piece>;

    /// Every obstacle, in no particular order.
    fn each_obstacle(&self) -> impl Iterator<Item = Piece>;

    /// The kind of the obstacle on `cell`, if there is one.
    fn obstacle_on(&self, cell: Cell) -> Option<Kind>;

    /// Puts a new obstacle on a cell that has none.
    fn add_obstacle(&mut self, piece: Piece);

    /// Moves an obstacle that the player can push to a cell that has none.
    fn move_obstacle(&mut self, piece: Piece, to: Cell);

    /// Moves each crazy Arduino to the cell that `destination` gives for it.
    fn move_crazies(&mut self, destination: impl FnMut(Piece) -> Cell);

    /// Changes the kind of each crazy Arduino for which `new_kind` gives another crazy kind.
    fn change_crazy_kinds(&mut self, new_kind: impl FnMut(Piece) -> Option<Kind>);

    /// Selects the crazy Arduinos that the next two methods look at: at least those on a cell that
    /// `matters`. A store may select more, so this only saves work, and decides nothing.
    fn select_crazies(&mut self, matters: impl Fn(Cell) -> bool);

    /// The cell of each selected crazy Arduino.
    fn selected_cells(&self) -> impl ExactSizeIterator<Item = Cell>;

    /// Removes each selected crazy Arduino for which `is_destroyed` is true. That function's second
    /// argument tells whether the piece shares its cell with an obstacle.
    fn remove_selected(&mut self, is_destroyed: impl FnMut(Piece, bool) -> bool);
}

impl PieceStore for Pieces {
    #[inline(always)]
    fn each_crazy(&self) -> impl Iterator<Item = Piece> {
        self.crazies().iter().copied()
    }

    #[inline(always)]
    fn each_obstacle(&self) -> impl Iterator<Item = Piece> {
        self.obstacles().iter().copied()
    }

    #[inline(always)]
    fn obstacle_on(&self, cell: Cell) -> Option<Kind> {
        Pieces::obstacle_on(self, cell)
    }

    fn add_obstacle(&mut self, piece: Piece) {
        self.insert(piece);
    }

    fn move_obstacle(&mut self, piece: Piece, to: Cell) {
        self.retain(|&other| other != piece);
        self.insert(Piece::new(piece.kind, to));
    }

    #[inline(always)]
    fn move_crazies(&mut self, mut destination: impl FnMut(Piece) -> Cell) {
        for piece in self.crazies_mut() {
            piece.cell = destination(*piece);
        }
    }

    #[inline(always)]
    fn change_crazy_kinds(&mut self, mut new_kind: impl FnMut(Piece) -> Option<Kind>) {
        for piece in self.crazies_mut() {
            if let Some(kind) = new_kind(*piece) {
                piece.kind = kind;
            }
        }
    }

    /// All are always selected, because a search has too few pieces to gain from a second list.
    #[inline(always)]
    fn select_crazies(&mut self, _matters: impl Fn(Cell) -> bool) {}

    #[inline(always)]
    fn selected_cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.crazies().iter().map(|piece| piece.cell)
    }

    #[inline(always)]
    fn remove_selected(&mut self, is_destroyed: impl FnMut(Piece, bool) -> bool) {
        self.remove_crazies(is_destroyed);
    }
}

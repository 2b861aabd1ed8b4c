//! Buttons and the gates that they work.

use super::Cell;

/// Joins buttons to gates. There are [`Wire::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Wire(u8);

impl Wire {
    pub(crate) const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// A part that is built into the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fixture {
    Button(Wire),
    /// Shut, but open while its button is held.
    Gate(Wire),
    /// Open, but shut while its button is held.
    Trap(Wire),
}

impl Fixture {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::Button, Self::Gate, Self::Trap].into_iter().flat_map(|make| Wire::ALL.map(make))
    }

    pub(crate) fn wire(self) -> Wire {
        let (Self::Button(wire) | Self::Gate(wire) | Self::Trap(wire)) = self;
        wire
    }

    /// Whether it is a gate, of either sort.
    pub(crate) fn is_gate(self) -> bool {
        !matches!(self, Self::Button(_))
    }

    /// Its symbol in a map.
    pub(crate) fn glyph(self) -> u8 {
        match self {
            Self::Button(wire) => b'1' + wire.0,
            Self::Gate(wire) => b'A' + wire.0,
            Self::Trap(wire) => b'X' + wire.0,
        }
    }

    pub(crate) fn from_glyph(glyph: u8) -> Option<Self> {
        Self::all().find(|fixture| fixture.glyph() == glyph)
    }
}

/// A level's fixtures, sorted by cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Circuit(Vec<(Cell, Fixture)>);

impl Circuit {
    pub(crate) fn fixtures(&self) -> &[(Cell, Fixture)] {
        &self.0
    }

    pub(crate) fn has_gates(&self) -> bool {
        self.0.iter().any(|(_, fixture)| fixture.is_gate())
    }

    #[inline]
    pub(crate) fn index_of(&self, cell: Cell) -> Option<usize> {
        match self.0.len() {
            // A puzzle has a handful, and the solver asks for each piece in each turn.
            ..=8 => self.0.iter().position(|&(at, _)| at == cell),
            _ => self.0.binary_search_by_key(&cell.pack(), |(at, _)| at.pack()).ok(),
        }
    }

    pub(crate) fn on(&self, cell: Cell) -> Option<Fixture> {
        self.index_of(cell).map(|index| self.0[index].1)
    }

    /// `cell` must have none yet.
    pub(crate) fn insert(&mut self, cell: Cell, fixture: Fixture) {
        self.0.insert(self.0.partition_point(|&(other, _)| other < cell), (cell, fixture));
    }

    pub(crate) fn retain(&mut self, mut keep: impl FnMut(Cell, Fixture) -> bool) {
        self.0.retain(|&(cell, fixture)| keep(cell, fixture));
    }

    /// Writes for each fixture whether it is closed: a button held, or a gate shut. Each occupant comes
    /// with whether it props a gate open, as all but the crazy Arduinos do.
    #[inline]
    pub(crate) fn settle(
        &self,
        occupants: impl Iterator<Item = (Cell, bool)>,
        closed: &mut Vec<bool>,
    ) {
        closed.clear();
        closed.resize(self.0.len(), false);
        let mut held = [false; Wire::ALL.len()];
        for (index, props) in
            occupants.filter_map(|(cell, props)| Some((self.index_of(cell)?, props)))
        {
            match self.0[index].1 {
                Fixture::Button(wire) => (held[wire.index()], closed[index]) = (true, true),
                // For now this says that the gate is propped.
                _ => closed[index] |= props,
            }
        }
        for (&(_, fixture), closed) in self.0.iter().zip(closed) {
            match fixture {
                Fixture::Button(_) => {}
                Fixture::Gate(wire) => *closed = !*closed && !held[wire.index()],
                Fixture::Trap(wire) => *closed = !*closed && held[wire.index()],
            }
        }
    }

    /// The cells of the gates that `closed`, from [`Circuit::settle`], says are shut.
    #[inline]
    pub(crate) fn shut(&self, closed: &[bool]) -> impl Iterator<Item = Cell> {
        let all = self.0.iter().zip(closed);
        all.filter(|&((_, fixture), &closed)| closed && fixture.is_gate())
            .map(|((cell, _), _)| *cell)
    }
}

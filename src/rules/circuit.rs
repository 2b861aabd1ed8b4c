//! Buttons and the gates that they work.

use super::Cell;

/// One of the three connections between buttons and gates. A button works every gate of its wire,
/// and the siding if that is on its wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Wire(u8);

impl Wire {
    pub(crate) const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];

    /// A wire that no button is on. No level has it: it is for asking how a level would play if its
    /// robot were never called.
    pub(crate) const UNCONNECTED: Self = Self(3);

    /// The wire of button 1, 2 or 3.
    pub(crate) fn from_number(number: i64) -> Option<Self> {
        Self::ALL.into_iter().find(|wire| i64::from(wire.number()) == number)
    }

    /// The number of its buttons in a file.
    pub(crate) fn number(self) -> u8 {
        self.0 + 1
    }

    /// Its bit in a set of wires.
    #[inline]
    pub(super) fn bit(self) -> u8 {
        1 << self.0
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// A part that is built into the floor: a button or a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fixture {
    /// It is held while anyone or anything stands on it.
    Button(Wire),
    /// A gate that is shut, but open while its button is held.
    Gate(Wire),
    /// A gate that is open, but shut while its button is held.
    InvertedGate(Wire),
}

impl Fixture {
    /// Every kind of fixture on every wire.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::Button, Self::Gate, Self::InvertedGate]
            .into_iter()
            .flat_map(|make| Wire::ALL.map(make))
    }

    pub(crate) fn wire(self) -> Wire {
        let (Self::Button(wire) | Self::Gate(wire) | Self::InvertedGate(wire)) = self;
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
            Self::InvertedGate(wire) => b'X' + wire.0,
        }
    }

    pub(crate) fn from_glyph(glyph: u8) -> Option<Self> {
        Self::all().find(|fixture| fixture.glyph() == glyph)
    }
}

/// All the buttons and gates of a level, sorted by cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Circuit(Vec<(Cell, Fixture)>);

impl Circuit {
    pub(crate) fn fixtures(&self) -> &[(Cell, Fixture)] {
        &self.0
    }

    pub(crate) fn has_gates(&self) -> bool {
        self.0.iter().any(|(_, fixture)| fixture.is_gate())
    }

    /// The place in [`Circuit::fixtures`] of the fixture on `cell`, if there is one.
    #[inline]
    pub(crate) fn index_of(&self, cell: Cell) -> Option<usize> {
        match self.0.len() {
            // A puzzle has only a handful, and for so few a plain scan is quicker.
            ..=8 => self.0.iter().position(|&(at, _)| at == cell),
            _ => self.0.binary_search_by_key(&cell.pack(), |(at, _)| at.pack()).ok(),
        }
    }

    /// The fixture on `cell`, if there is one.
    pub(crate) fn fixture_on(&self, cell: Cell) -> Option<Fixture> {
        self.index_of(cell).map(|index| self.0[index].1)
    }

    /// Adds a fixture on a cell that has none yet.
    pub(crate) fn insert(&mut self, cell: Cell, fixture: Fixture) {
        self.0.insert(self.0.partition_point(|&(other, _)| other < cell), (cell, fixture));
    }

    pub(crate) fn retain(&mut self, mut keep: impl FnMut(Cell, Fixture) -> bool) {
        self.0.retain(|&(cell, fixture)| keep(cell, fixture));
    }
}

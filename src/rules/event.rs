//! The named events of a turn, in which a level's crux and an audit are expressed.

use serde::{Serialize, Serializer};

/// A sort of thing that can happen in a turn. Level codes store these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TurnEvent {
    /// The robot rams a crazy Arduino.
    Ram,
    /// A crazy Arduino lands on the shielded robot.
    Shield,
    /// Crazy Arduinos destroy each other, on a cell without a wreck or the robot.
    Collision,
    /// A crazy Arduino lands on a wreck.
    Wreck,
    /// A piece that is pushed crushes a crazy Arduino.
    Crush,
    /// A gate shuts on a crazy Arduino.
    Gate,
    /// A crate or a wreck is pushed.
    Push,
    /// A sleeper wakes.
    Wake,
    /// The robot's command is not the one that it would run if the player were not in its way.
    Block,
    /// The robot runs a command, other than `wait`, that is not the one it would run with every
    /// gate open, no crate and no player in its way.
    Detour,
    /// The robot runs a command, other than `wait`, while it aims at the siding.
    Call,
    /// At the end of the turn a gate is open only because it is propped.
    Prop,
    /// At the end of the turn the player is on a button.
    HoldPlayer,
    /// At the end of the turn the robot is on a button.
    HoldRobot,
    /// At the end of the turn a crazy Arduino is on a button.
    HoldCrazy,
    /// At the end of the turn a crate or a wreck is on a button.
    HoldCrate,
}

impl TurnEvent {
    pub(crate) const ALL: [Self; 16] = [
        Self::Ram,
        Self::Shield,
        Self::Collision,
        Self::Wreck,
        Self::Crush,
        Self::Gate,
        Self::Push,
        Self::Wake,
        Self::Block,
        Self::Detour,
        Self::Call,
        Self::Prop,
        Self::HoldPlayer,
        Self::HoldRobot,
        Self::HoldCrazy,
        Self::HoldCrate,
    ];

    /// The name in files, on the command line and in the output of commands.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ram => "ram",
            Self::Shield => "shield",
            Self::Collision => "collision",
            Self::Wreck => "wreck",
            Self::Crush => "crush",
            Self::Gate => "gate",
            Self::Push => "push",
            Self::Wake => "wake",
            Self::Block => "block",
            Self::Detour => "detour",
            Self::Call => "call",
            Self::Prop => "prop",
            Self::HoldPlayer => "hold-player",
            Self::HoldRobot => "hold-robot",
            Self::HoldCrazy => "hold-crazy",
            Self::HoldCrate => "hold-crate",
        }
    }

    /// Reads a name, in any case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|event| name.eq_ignore_ascii_case(event.name()))
    }
}

/// A set of events, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct EventSet(u16);

impl EventSet {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self(u16::MAX);

    /// The inverse of [`EventSet::bits`]. Every bit stands for an event.
    pub(crate) fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The set as a number, whose lowest bit is the first of [`TurnEvent::ALL`].
    pub(crate) fn bits(self) -> u16 {
        self.0
    }

    #[inline]
    pub(crate) fn contains(self, event: TurnEvent) -> bool {
        self.0 & 1 << event as u16 != 0
    }

    #[inline]
    pub(crate) fn insert(&mut self, event: TurnEvent) {
        self.0 |= 1 << event as u16;
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// The events that are in either set.
    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The events that are in both sets.
    #[inline]
    pub(crate) fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Its events, in the order of [`TurnEvent::ALL`].
    pub(crate) fn iter(self) -> impl Iterator<Item = TurnEvent> {
        TurnEvent::ALL.into_iter().filter(move |&event| self.contains(event))
    }

    /// The names of its events, in the order of [`TurnEvent::ALL`].
    pub(crate) fn names(self) -> Vec<&'static str> {
        self.iter().map(TurnEvent::name).collect()
    }
}

impl FromIterator<TurnEvent> for EventSet {
    fn from_iter<I: IntoIterator<Item = TurnEvent>>(events: I) -> Self {
        let mut set = Self::EMPTY;
        events.into_iter().for_each(|event| set.insert(event));
        set
    }
}

/// In JSON a set is the list of its names.
impl Serialize for EventSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.names().serialize(serializer)
    }
}

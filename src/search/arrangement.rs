//! Where the things of a `puzzle` level stand in their room, and how one of them is moved.
//!
//! Released IDs depend on the order in which the dice are thrown.

use super::dice::Dice;
use super::rooms::Room;
use crate::rules::{Cell, Facing, Fixture, Kind, Level, Piece, Pose, Siding, Wire};

/// The symbol in a kit of a siding, which button 1 works.
const SIDING: u8 = b'$';

/// Something that is placed in a room.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Thing {
    Player,
    Robot,
    Dock,
    Siding,
    Piece(Kind),
    Fixture(Fixture),
}

impl Thing {
    /// The thing for a symbol of a map, or for [`SIDING`].
    fn from_symbol(symbol: u8) -> Option<Self> {
        let siding = (symbol == SIDING).then_some(Self::Siding);
        let piece = Kind::from_glyph(symbol).map(Self::Piece);
        siding.or(piece).or(Fixture::from_glyph(symbol).map(Self::Fixture))
    }

    fn can_turn(self) -> bool {
        matches!(self, Self::Robot | Self::Dock | Self::Siding)
    }

    /// The cells of the room on which it may start.
    fn places(self, room: &Room) -> Vec<Cell> {
        let Room { road, doors, yard, .. } = room;
        match self {
            Self::Player => yard.clone(),
            Self::Robot | Self::Dock | Self::Siding => road.clone(),
            Self::Fixture(fixture) if fixture.is_gate() => doors.clone(),
            Self::Piece(Kind::Crate) => [doors.as_slice(), yard].concat(),
            Self::Piece(_) | Self::Fixture(_) => [road.as_slice(), yard].concat(),
        }
    }

    /// Whether it may start on top of `other`. A sleeper on a button holds it until it is woken.
    fn may_cover(self, other: Self) -> bool {
        matches!((self, other), (Self::Piece(Kind::Sleeper), Self::Fixture(Fixture::Button(_))))
    }
}

/// The things of a level, each with its pose. Those that cannot turn all face north.
#[derive(Clone)]
pub(super) struct Arrangement<'a> {
    room: &'a Room,
    /// It has no [`Thing::Robot`] if the robot starts on its dock.
    things: Vec<(Thing, Pose)>,
}

impl<'a> Arrangement<'a> {
    /// Puts the player, the robot, its dock and the things of `kit` anywhere that they may start.
    /// Returns `None` if the room has no place for one of them.
    pub(super) fn deal(room: &'a Room, kit: &str, dice: &mut Dice) -> Option<Self> {
        let mut things: Vec<_> = kit.bytes().filter_map(Thing::from_symbol).collect();
        let starts_docked = things.contains(&Thing::Siding) && dice.flip();
        things.extend([Thing::Player, Thing::Dock]);
        if !starts_docked {
            things.push(Thing::Robot);
        }
        let mut arrangement = Self { room, things: Vec::new() };
        for thing in things {
            let pose = arrangement.free_pose(thing, &thing.places(room), dice)?;
            arrangement.things.push((thing, pose));
        }
        Some(arrangement)
    }

    /// A copy with one thing moved: a third of the time by at most a step, and otherwise to
    /// anywhere. The thing may land where it was.
    pub(super) fn with_one_thing_moved(&self, dice: &mut Dice) -> Option<Self> {
        let mut changed = self.clone();
        let index = dice.below(self.things.len());
        let (thing, from) = changed.things.remove(index);
        let mut places = thing.places(self.room);
        if dice.below(3) == 0 {
            places.retain(|cell| cell.steps_to(from.cell) <= 1);
        }
        let to = changed.free_pose(thing, &places, dice)?;
        changed.things.insert(index, (thing, to));
        Some(changed)
    }

    /// The pose of each thing. It tells apart the arrangements that come from one deal.
    pub(super) fn poses(&self) -> Vec<Pose> {
        self.things.iter().map(|&(_, pose)| pose).collect()
    }

    /// A pose for a thing on one of `places` that is free, if there is one.
    fn free_pose(&self, thing: Thing, places: &[Cell], dice: &mut Dice) -> Option<Pose> {
        let is_free = |&cell: &Cell| {
            self.things.iter().all(|&(other, pose)| pose.cell != cell || thing.may_cover(other))
        };
        let free: Vec<_> = places.iter().copied().filter(is_free).collect();
        let facing = if thing.can_turn() { dice.pick(&Facing::ALL)? } else { Facing::North };
        Some(Pose::new(dice.pick(&free)?, facing))
    }

    pub(super) fn to_level(&self) -> Level {
        let mut level = Level::empty(self.room.board.clone());
        for &(thing, pose) in &self.things {
            match thing {
                Thing::Player => level.start.player = Some(pose.cell),
                Thing::Robot => level.start.robot = Some(pose),
                Thing::Dock => level.dock = Some(pose),
                Thing::Siding => level.siding = Some(Siding { pose, wire: Wire::ALL[0] }),
                Thing::Piece(kind) => level.start.pieces.insert(Piece::new(kind, pose.cell)),
                Thing::Fixture(fixture) => level.circuit.insert(pose.cell, fixture),
            }
        }
        level.start.robot = level.start.robot.or(level.dock);
        level
    }
}

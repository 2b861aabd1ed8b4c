//! The things that can be drawn on a board, and which of them can share a cell.

use crate::localization::{LocalizedText, tr};
use crate::rules::{
    Cell, Facing, Fixture, Goal, Kind, Level, MAX_FIXTURES, MAX_SIDE, Piece, Pose, Siding, Wire,
};

/// A drawing tool. The same type names the thing on the board that the tool puts there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Wall,
    Piece(Kind),
    Player,
    Robot,
    Dock,
    /// The siding, on this wire.
    Siding(Wire),
    Fixture(Fixture),
    Erase,
}

impl Tool {
    /// All that is on `cell`, from the top down.
    pub(crate) fn on(level: &Level, cell: Cell) -> impl Iterator<Item = Self> + use<> {
        let is_here = |pose: Option<Pose>| pose.is_some_and(|pose| pose.cell == cell);
        let things = [
            (level.start.player == Some(cell)).then_some(Self::Player),
            is_here(level.start.robot).then_some(Self::Robot),
            level.start.pieces.kind_on(cell).map(Self::Piece),
            is_here(level.dock).then_some(Self::Dock),
            level.siding.filter(|at| at.pose.cell == cell).map(|siding| Self::Siding(siding.wire)),
            level.circuit.fixture_on(cell).map(Self::Fixture),
            (!level.board.is_floor(cell)).then_some(Self::Wall),
        ];
        things.into_iter().flatten()
    }

    /// Whether the two can start on one cell. The robot's goals block nobody, and anyone can hold a
    /// button.
    pub(super) fn shares_with(self, other: Self) -> bool {
        self.can_lie_under(other) || other.can_lie_under(self)
    }

    fn can_lie_under(self, other: Self) -> bool {
        let is_actor = matches!(other, Self::Player | Self::Robot | Self::Piece(_));
        match self {
            Self::Dock => is_actor || matches!(other, Self::Fixture(_)),
            Self::Siding(_) => is_actor || matches!(other, Self::Fixture(Fixture::Button(_))),
            Self::Fixture(Fixture::Button(_)) => is_actor,
            _ => false,
        }
    }

    /// Whether the thing can share `cell` with all that is already on it.
    pub(super) fn fits(self, level: &Level, cell: Cell) -> bool {
        Self::on(level, cell).all(|other| self.shares_with(other))
    }

    /// Whether a level has at most one of it: the player, the robot and its goals.
    pub(super) fn is_unique(self) -> bool {
        matches!(self, Self::Player | Self::Robot | Self::Dock | Self::Siding(_))
    }

    /// Whether it counts towards [`MAX_FIXTURES`].
    fn is_limited(self) -> bool {
        matches!(self, Self::Fixture(_) | Self::Piece(Kind::Crate))
    }

    /// Puts the thing on `cell`, in the place of whatever cannot share the cell with it. Nothing
    /// replaces the player, the robot or its goals, and those leave their old cell.
    pub(crate) fn put(self, level: &mut Level, cell: Cell) -> Result<(), Hindrance> {
        let in_the_way: Vec<_> =
            Self::on(level, cell).filter(|&thing| !self.shares_with(thing)).collect();
        if in_the_way == [self] {
            return Ok(());
        }
        if self != Self::Erase && in_the_way.iter().any(|thing| thing.is_unique()) {
            return Err(Hindrance::Irreplaceable);
        }
        let makes_room = in_the_way.iter().any(|thing| thing.is_limited());
        if self.is_limited() && !makes_room && count_limited(level) >= MAX_FIXTURES {
            return Err(Hindrance::TooMany);
        }
        in_the_way.into_iter().for_each(|thing| thing.remove(level, cell));

        let moved =
            |old: Option<Pose>| Pose::new(cell, old.map_or(Facing::East, |pose| pose.facing));
        match self {
            Self::Erase => {}
            Self::Wall => level.board.set_wall(cell, true),
            Self::Player => level.start.player = Some(cell),
            Self::Robot => level.start.robot = Some(moved(level.start.robot)),
            Self::Dock => level.dock = Some(moved(level.dock)),
            Self::Siding(wire) => {
                let pose = moved(level.pose_of(Goal::Siding));
                level.siding = Some(Siding { pose, wire });
            }
            Self::Fixture(fixture) => level.circuit.insert(cell, fixture),
            Self::Piece(kind) => {
                level.start.pieces.insert(Piece::new(kind, cell));
                level.wreck_rule |= kind == Kind::Wreck;
            }
        }
        Ok(())
    }

    /// Takes the thing off `cell`, if it is there.
    pub(super) fn remove(self, level: &mut Level, cell: Cell) {
        match self {
            _ if Self::on(level, cell).all(|thing| thing != self) => {}
            Self::Wall => level.board.set_wall(cell, false),
            Self::Piece(_) => level.start.pieces.retain(|piece| piece.cell != cell),
            Self::Player => level.start.player = None,
            Self::Robot => level.start.robot = None,
            Self::Dock => level.dock = None,
            Self::Siding(_) => level.siding = None,
            Self::Fixture(_) => level.circuit.retain(|other, _| other != cell),
            Self::Erase => {}
        }
    }
}

/// How many buttons, gates and crates a level has, which [`MAX_FIXTURES`] limits.
pub(crate) fn count_limited(level: &Level) -> usize {
    level.circuit.fixtures().len() + level.start.crates().count()
}

/// Why a tool did not put its thing on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hindrance {
    /// The player, the robot or one of its goals is there.
    Irreplaceable,
    /// The click turned the robot or the goal that is there.
    TurnedInstead,
    /// A drag ended on a cell that is taken.
    NoRoomToDrop,
    /// The level has all the buttons, gates and crates that it may have.
    TooMany,
}

impl Hindrance {
    pub(crate) fn explanation(self) -> LocalizedText {
        match self {
            Self::Irreplaceable => tr!("tool-irreplaceable").into(),
            Self::TurnedInstead => tr!("tool-turned-instead").into(),
            Self::NoRoomToDrop => tr!("tool-no-room-to-drop").into(),
            Self::TooMany => tr!("tool-too-many", most = MAX_FIXTURES),
        }
    }
}

/// Reads rows and columns from a text such as "9 x 13". The error says what to type.
pub(crate) fn parse_size(typed: &str) -> Result<(i16, i16), LocalizedText> {
    let numbers = typed
        .split(|c: char| c.is_whitespace() || "xX×*,".contains(c))
        .filter(|part| !part.is_empty());
    match numbers.map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(rows @ 1..=MAX_SIDE), Ok(cols @ 1..=MAX_SIDE)] => Ok((rows, cols)),
        _ => Err(tr!("editor-size-invalid", most = MAX_SIDE)),
    }
}

//! Changes a level with the pointer, for the editor and the autopilot alike.

use crate::game::controls::{BoardTouched, PointerPhase};
use crate::localization::{LocalizedText, tr};
use crate::rules::{
    Cell, Facing, Fixture, Goal, Kind, Level, MAX_FIXTURES, MAX_SIDE, Piece, Pose, Position,
    Siding, Wire,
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
    /// Every tool, in the order of the editor's palette, with the wired ones on one wire.
    pub(crate) fn all(wire: Wire) -> [Self; 14] {
        let [crazy, fast, sleeper, crate_tool, wreck] = Kind::ALL.map(Self::Piece);
        let [button, gate, trap] = [Fixture::Button, Fixture::Gate, Fixture::InvertedGate]
            .map(|make| Self::Fixture(make(wire)));
        let siding = Self::Siding(wire);
        use Tool::{Dock, Erase, Player, Robot, Wall};
        [
            Wall, crazy, Player, Robot, Dock, fast, sleeper, crate_tool, wreck, Erase, button,
            gate, trap, siding,
        ]
    }

    /// All that is on `cell`, from the top down.
    fn on(level: &Level, cell: Cell) -> impl Iterator<Item = Self> + use<> {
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
    fn shares_with(self, other: Self) -> bool {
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
    fn fits(self, level: &Level, cell: Cell) -> bool {
        Self::on(level, cell).all(|other| self.shares_with(other))
    }

    /// Puts the thing on `cell`, if there is room. The player, the robot and its goals leave their
    /// old cell.
    fn put(self, level: &mut Level, cell: Cell) {
        let moved =
            |old: Option<Pose>| Pose::new(cell, old.map_or(Facing::East, |pose| pose.facing));
        let is_full =
            || level.circuit.fixtures().len() + level.start.crates().count() >= MAX_FIXTURES;
        match self {
            Self::Erase => Self::on(level, cell).for_each(|thing| thing.remove(level, cell)),
            _ if !self.fits(level, cell) => {}
            Self::Fixture(_) | Self::Piece(Kind::Crate) if is_full() => {}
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
    }

    /// Takes the thing off `cell`, if it is there.
    fn remove(self, level: &mut Level, cell: Cell) {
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

/// What a drag of the pointer does. The cell on which it began decides that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// Uses the tool on every cell that the pointer crosses.
    Put(Tool),
    RemoveWalls,
    /// Drags the thing that is now on `cell`. A click that never moves turns the robot or a goal,
    /// and removes a piece or a fixture if its own tool is selected.
    Hold {
        thing: Tool,
        cell: Cell,
        has_moved: bool,
    },
}

/// Applies one step of a stroke, and tells whether the level changed. A stroke that starts on
/// anything but a wall drags that thing, unless the tool erases or can share the cell with it.
pub(crate) fn apply_tool(
    level: &mut Level,
    stroke: &mut Option<Stroke>,
    tool: Tool,
    touch: BoardTouched,
) -> bool {
    let BoardTouched { cell, touch } = touch;
    let is_on_board = level.board.contains(cell);
    // This covers all that one step can change, so a large level need not be copied and compared.
    let summary = |level: &Level| {
        let Position { player, robot, ref pieces } = level.start;
        let here = is_on_board.then(|| Tool::on(level, cell).count());
        (
            here,
            player,
            robot,
            level.dock,
            level.siding,
            pieces.len(),
            level.circuit.fixtures().len(),
        )
    };
    let before = summary(level);
    match touch {
        PointerPhase::Release => end_stroke(level, stroke.take(), tool),
        _ if !is_on_board => {}
        PointerPhase::Press => drag(level, stroke.insert(begin_stroke(level, tool, cell)), cell),
        PointerPhase::Drag => {
            if let Some(stroke) = stroke {
                drag(level, stroke, cell);
            }
        }
    }
    summary(level) != before
}

fn begin_stroke(level: &Level, tool: Tool, cell: Cell) -> Stroke {
    match Tool::on(level, cell).find(|&thing| !tool.shares_with(thing)) {
        Some(Tool::Wall) if tool == Tool::Wall => Stroke::RemoveWalls,
        Some(thing) if thing != Tool::Wall && tool != Tool::Erase => {
            Stroke::Hold { thing, cell, has_moved: false }
        }
        _ => Stroke::Put(tool),
    }
}

fn drag(level: &mut Level, stroke: &mut Stroke, to: Cell) {
    match stroke {
        Stroke::Put(tool) => tool.put(level, to),
        Stroke::RemoveWalls => Tool::Wall.remove(level, to),
        Stroke::Hold { thing, cell, has_moved } => {
            *has_moved |= *cell != to;
            if thing.fits(level, to) {
                if matches!(thing, Tool::Piece(_) | Tool::Fixture(_)) {
                    thing.remove(level, *cell);
                }
                thing.put(level, to);
                *cell = to;
            }
        }
    }
}

fn end_stroke(level: &mut Level, stroke: Option<Stroke>, tool: Tool) {
    let Some(Stroke::Hold { thing, cell, has_moved: false }) = stroke else { return };
    let turn = |pose: &mut Option<Pose>| {
        if let Some(pose) = pose {
            pose.facing = pose.facing.right();
        }
    };
    match thing {
        Tool::Robot => turn(&mut level.start.robot),
        Tool::Dock => turn(&mut level.dock),
        Tool::Siding(_) if let Some(siding) = &mut level.siding => match tool {
            Tool::Siding(wire) if wire != siding.wire => siding.wire = wire,
            _ => siding.pose.facing = siding.pose.facing.right(),
        },
        Tool::Piece(_) | Tool::Fixture(_) if thing == tool => thing.remove(level, cell),
        _ => {}
    }
}

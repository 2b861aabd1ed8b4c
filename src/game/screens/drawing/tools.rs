//! Changes a level with the pointer, for the editor and the autopilot alike.

use crate::game::controls::{BoardTouched, PointerPhase};
use crate::localization::{LocalizedText, tr};
use crate::rules::{
    Cell, Facing, Fixture, Kind, Level, MAX_FIXTURES, MAX_SIDE, Piece, Pose, Position, Wire,
};

/// A drawing tool. The same type names the thing on the board that the tool puts there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Wall,
    Piece(Kind),
    Player,
    Robot,
    Dock,
    Fixture(Fixture),
    Erase,
}

impl Tool {
    /// Every tool, in the order of the editor's palette, with the buttons and gates of one wire.
    pub(crate) fn all(wire: Wire) -> [Self; 13] {
        let [crazy, fast, sleeper, crate_tool, wreck] = Kind::ALL.map(Self::Piece);
        let [button, gate, trap] = [Fixture::Button, Fixture::Gate, Fixture::InvertedGate]
            .map(|make| Self::Fixture(make(wire)));
        use Tool::{Dock, Erase, Player, Robot, Wall};
        [
            Wall, crazy, Player, Robot, Dock, fast, sleeper, crate_tool, wreck, Erase, button,
            gate, trap,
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
            level.circuit.fixture_on(cell).map(Self::Fixture),
            (!level.board.is_floor(cell)).then_some(Self::Wall),
        ];
        things.into_iter().flatten()
    }

    /// Whether the two can start on one cell. The dock blocks nobody, and the robot can hold a button.
    fn shares_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Wall | Self::Erase, _) | (_, Self::Wall | Self::Erase) => false,
            (Self::Dock, _) | (_, Self::Dock) => self != other,
            (Self::Robot, Self::Fixture(fixture)) | (Self::Fixture(fixture), Self::Robot) => {
                !fixture.is_gate()
            }
            _ => false,
        }
    }

    /// Whether the thing can share `cell` with all that is already on it.
    fn fits(self, level: &Level, cell: Cell) -> bool {
        Self::on(level, cell).all(|other| self.shares_with(other))
    }

    /// Puts the thing on `cell`, if there is room. The player, the robot and the dock leave their
    /// old cell.
    fn put(self, level: &mut Level, cell: Cell) {
        let moved =
            |old: Option<Pose>| Some(Pose::new(cell, old.map_or(Facing::East, |pose| pose.facing)));
        let is_full =
            || level.circuit.fixtures().len() + level.start.crates().count() >= MAX_FIXTURES;
        match self {
            Self::Erase => Self::on(level, cell).for_each(|thing| thing.remove(level, cell)),
            _ if !self.fits(level, cell) => {}
            Self::Fixture(_) | Self::Piece(Kind::Crate) if is_full() => {}
            Self::Wall => level.board.set_wall(cell, true),
            Self::Player => level.start.player = Some(cell),
            Self::Robot => level.start.robot = moved(level.start.robot),
            Self::Dock => level.dock = moved(level.dock),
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
    /// Drags the thing that is now on `cell`. A click that never moves turns the robot or the dock,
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
        (here, player, robot, level.dock, pieces.len(), level.circuit.fixtures().len())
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
        Tool::Piece(_) | Tool::Fixture(_) if thing == tool => thing.remove(level, cell),
        _ => {}
    }
}

//! Changes a level with the pointer, for the editor and the autopilot alike.

use crate::game::base::Art;
use crate::game::controls::{BoardTouched, Touch};
use crate::game::view::look_of;
use crate::rules::{Cell, Facing, Kind, Level, Piece, Pose, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Wall,
    Piece(Kind),
    Player,
    Robot,
    Dock,
    Erase,
}

impl Tool {
    pub(super) const ALL: [Self; 7] = [
        Self::Wall,
        Self::Piece(Kind::Crazy),
        Self::Player,
        Self::Robot,
        Self::Dock,
        Self::Piece(Kind::Wreck),
        Self::Erase,
    ];

    /// Its name and its picture.
    pub(super) fn face(self) -> (&'static str, Art) {
        match self {
            Self::Wall => ("Wall", Art::Chip),
            Self::Piece(kind) => (look_of(kind).label, look_of(kind).portrait),
            Self::Player => ("Player", Art::Player),
            Self::Robot => ("Robot", Art::Robot),
            Self::Dock => ("Dock", Art::Dock),
            Self::Erase => ("Erase", Art::Hatch),
        }
    }

    /// Whether the tool's own kind of thing is on `cell`.
    fn is_on(self, level: &Level, cell: Cell) -> bool {
        match self {
            Self::Wall => !level.board.is_floor(cell),
            Self::Piece(kind) => level.start.pieces.kind_on(cell) == Some(kind),
            Self::Player => level.start.player == Some(cell),
            Self::Robot => level.start.robot.is_some_and(|robot| robot.cell == cell),
            Self::Dock => level.dock.is_some_and(|dock| dock.cell == cell),
            Self::Erase => false,
        }
    }

    /// Puts the tool's thing on `cell`, if there is room.
    fn put(self, level: &mut Level, cell: Cell) {
        let is_free: bool = level.board.is_floor(cell) && !level.start.is_taken(cell);
        let moved =
            |old: Option<Pose>| Some(Pose::new(cell, old.map_or(Facing::East, |pose| pose.facing)));
        match self {
            Self::Erase => Self::ALL.into_iter().for_each(|tool| tool.remove(level, cell)),
            Self::Dock if level.board.is_floor(cell) => level.dock = moved(level.dock),
            _ if !is_free => {}
            Self::Wall => level.board.set_wall(cell, !Self::Dock.is_on(level, cell)),
            Self::Player => level.start.player = Some(cell),
            Self::Robot => level.start.robot = moved(level.start.robot),
            Self::Piece(kind) => {
                level.start.pieces.insert(Piece::new(kind, cell));
                level.wreck_rule |= kind == Kind::Wreck;
            }
            Self::Dock => {}
        }
    }

    fn remove(self, level: &mut Level, cell: Cell) {
        match self {
            _ if !self.is_on(level, cell) => {}
            Self::Wall => level.board.set_wall(cell, false),
            Self::Piece(_) => level.start.pieces.retain(|piece| piece.cell != cell),
            Self::Player => level.start.player = None,
            Self::Robot => level.start.robot = None,
            Self::Dock => level.dock = None,
            Self::Erase => {}
        }
    }
}

/// What a stroke does, as its first cell decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Put(Tool),
    Remove(Tool),
    /// Holds a piece that has not moved yet. Letting go turns it.
    Hold(Tool),
}

/// Applies one step of a stroke. A stroke that starts on the player, the robot or the dock drags
/// it, and one that starts on the tool's own kind removes that kind. Tells whether the level changed.
pub(super) fn apply(
    level: &mut Level,
    stroke: &mut Option<Stroke>,
    tool: Tool,
    touch: BoardTouched,
) -> bool {
    if touch.touch != Touch::Release && !level.board.contains(touch.cell) {
        return false;
    }
    // All that one step can change, so that a large level need not be copied and compared.
    let summary = |level: &Level| {
        let Position { player, robot, ref pieces } = level.start;
        let is_floor = level.board.contains(touch.cell) && level.board.is_floor(touch.cell);
        (is_floor, player, robot, level.dock, pieces.len())
    };
    let before = summary(level);
    take_step(level, stroke, tool, touch);
    summary(level) != before
}

fn take_step(
    level: &mut Level,
    stroke: &mut Option<Stroke>,
    tool: Tool,
    BoardTouched { cell, touch }: BoardTouched,
) {
    if touch == Touch::Press {
        // The dock blocks nobody, so the tools for actors put theirs on it.
        let can_hold = |piece: Tool| {
            tool != Tool::Erase
                && if piece == Tool::Dock {
                    matches!(tool, Tool::Wall | Tool::Dock)
                } else {
                    tool != Tool::Dock
                }
        };
        let held = [Tool::Player, Tool::Robot, Tool::Dock]
            .into_iter()
            .find(|&piece| piece.is_on(level, cell) && can_hold(piece));
        *stroke = held.map(Stroke::Hold).or(Some(if tool.is_on(level, cell) {
            Stroke::Remove(tool)
        } else {
            Stroke::Put(tool)
        }));
    }
    if let (Touch::Drag, Some(Stroke::Hold(piece))) = (touch, *stroke) {
        *stroke = Some(Stroke::Put(piece));
    }
    match (touch, *stroke) {
        (Touch::Release, held) => {
            let turned: Option<&mut Pose> = match held {
                Some(Stroke::Hold(Tool::Robot)) => level.start.robot.as_mut(),
                Some(Stroke::Hold(Tool::Dock)) => level.dock.as_mut(),
                _ => None,
            };
            if let Some(pose) = turned {
                pose.facing = pose.facing.right();
            }
            *stroke = None;
        }
        (_, Some(Stroke::Put(tool))) => tool.put(level, cell),
        (_, Some(Stroke::Remove(tool))) => tool.remove(level, cell),
        _ => {}
    }
}

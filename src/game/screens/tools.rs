//! Changes a level with the pointer, for the editor and the autopilot alike.

use crate::game::art::Art;
use crate::game::input::{BoardPointer, Touch};
use crate::rules::{Cell, Facing, Level, Pose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Wall,
    Crazy,
    Player,
    Robot,
    Dock,
    Wreck,
    Erase,
}

impl Tool {
    pub(super) const ALL: [Self; 7] =
        [Self::Wall, Self::Crazy, Self::Player, Self::Robot, Self::Dock, Self::Wreck, Self::Erase];

    pub(super) fn name(self) -> &'static str {
        ["Wall", "Crazy", "Player", "Robot", "Dock", "Wreck", "Erase"][self as usize]
    }

    pub(super) fn art(self) -> Art {
        [Art::Chip, Art::Angry, Art::Player, Art::Robot, Art::Dock, Art::Wreck, Art::Hatch]
            [self as usize]
    }

    /// Whether the tool's own kind of thing is on `cell`.
    fn is_on(self, level: &Level, cell: Cell) -> bool {
        match self {
            Self::Wall => !level.board.is_floor(cell),
            Self::Crazy => level.start.crazies.contains(&cell),
            Self::Player => level.start.player == Some(cell),
            Self::Robot => level.start.robot.is_some_and(|robot| robot.cell == cell),
            Self::Dock => level.dock.is_some_and(|dock| dock.cell == cell),
            Self::Wreck => level.start.has_wreck(cell),
            Self::Erase => false,
        }
    }

    /// Puts the tool's thing on `cell`, if there is room.
    fn put(self, level: &mut Level, cell: Cell) {
        let is_free: bool = level.board.is_floor(cell) && !level.start.is_taken(cell);
        let moved =
            |old: Option<Pose>| Some(Pose::new(cell, old.map_or(Facing::East, |pose| pose.facing)));
        let insert = |cells: &mut Vec<Cell>| {
            cells.insert(cells.partition_point(|&other| other < cell), cell)
        };
        match self {
            Self::Erase => Self::ALL.into_iter().for_each(|tool| tool.remove(level, cell)),
            Self::Dock if level.board.is_floor(cell) => level.dock = moved(level.dock),
            _ if !is_free => {}
            Self::Wall => level.board.set_wall(cell, !Self::Dock.is_on(level, cell)),
            Self::Crazy => insert(&mut level.start.crazies),
            Self::Player => level.start.player = Some(cell),
            Self::Robot => level.start.robot = moved(level.start.robot),
            Self::Wreck => {
                insert(&mut level.start.wrecks);
                level.wreck_rule = true;
            }
            Self::Dock => {}
        }
    }

    fn remove(self, level: &mut Level, cell: Cell) {
        match self {
            _ if !self.is_on(level, cell) => {}
            Self::Wall => level.board.set_wall(cell, false),
            Self::Crazy => level.start.crazies.retain(|&other| other != cell),
            Self::Player => level.start.player = None,
            Self::Robot => level.start.robot = None,
            Self::Dock => level.dock = None,
            Self::Wreck => level.start.wrecks.retain(|&other| other != cell),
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
/// it, and one that starts on the tool's own kind removes that kind.
pub(super) fn apply(
    level: &mut Level,
    stroke: &mut Option<Stroke>,
    tool: Tool,
    BoardPointer { cell, touch }: BoardPointer,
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

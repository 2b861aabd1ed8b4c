//! Changes a level with the pointer, for the editor and the autopilot alike.

use super::tools::{Hindrance, Tool};
use crate::game::controls::{BoardTouched, PointerPhase};
use crate::rules::{Cell, Level, Siding};

/// What a drag of the pointer does. The cell on which it began decides that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// Uses the tool on every cell that the pointer crosses.
    Put(Tool),
    RemoveWalls,
    /// Drags the thing that is now on `cell`. A click that never moves turns the robot or a goal.
    /// It removes a piece or a fixture if its own tool is selected, and else replaces it.
    Hold {
        thing: Tool,
        cell: Cell,
        has_moved: bool,
    },
}

/// What came of one step of a stroke.
pub(crate) struct StrokeStep {
    pub(crate) has_changed: bool,
    pub(crate) hindrance: Option<Hindrance>,
}

/// Applies one step of a stroke. A stroke that starts on anything but a wall drags that thing,
/// unless the tool erases or can share the cell with it.
pub(crate) fn apply_tool(
    level: &mut Level,
    stroke: &mut Option<Stroke>,
    tool: Tool,
    touch: BoardTouched,
) -> StrokeStep {
    let BoardTouched { cell, touch } = touch;
    let is_on_board = level.board.contains(cell);
    // A step changes nothing without changing this cell, so a large level need not be copied and
    // compared.
    let summary = |level: &Level| {
        let here = is_on_board.then(|| Tool::on(level, cell).collect::<Vec<_>>());
        (here, level.start.robot, level.dock, level.siding)
    };
    let before = summary(level);
    let result = match (touch, stroke.as_mut()) {
        (PointerPhase::Release, _) => {
            let ended = stroke.take().filter(|_| is_on_board);
            end_stroke(level, ended, tool, cell)
        }
        _ if !is_on_board => Ok(()),
        (PointerPhase::Press, _) => begin_stroke(level, stroke, tool, cell),
        (PointerPhase::Drag, Some(stroke)) => drag(level, stroke, cell),
        (PointerPhase::Drag, None) => Ok(()),
    };
    StrokeStep { has_changed: summary(level) != before, hindrance: result.err() }
}

fn begin_stroke(
    level: &mut Level,
    stroke: &mut Option<Stroke>,
    tool: Tool,
    cell: Cell,
) -> Result<(), Hindrance> {
    let begun = match Tool::on(level, cell).find(|&thing| !tool.shares_with(thing)) {
        Some(Tool::Wall) if tool == Tool::Wall => Stroke::RemoveWalls,
        Some(thing) if thing != Tool::Wall && tool != Tool::Erase => {
            Stroke::Hold { thing, cell, has_moved: false }
        }
        // It is carried from here on, or it would clear everything that the pointer crosses.
        _ if tool.is_unique() => {
            tool.put(level, cell)?;
            Stroke::Hold { thing: tool, cell, has_moved: true }
        }
        _ => Stroke::Put(tool),
    };
    drag(level, stroke.insert(begun), cell)
}

fn drag(level: &mut Level, stroke: &mut Stroke, to: Cell) -> Result<(), Hindrance> {
    match stroke {
        Stroke::Put(tool) => tool.put(level, to)?,
        Stroke::RemoveWalls => Tool::Wall.remove(level, to),
        Stroke::Hold { thing, cell, has_moved } => {
            *has_moved |= *cell != to;
            if thing.fits(level, to) {
                if !thing.is_unique() {
                    thing.remove(level, *cell);
                }
                thing.put(level, to)?;
                *cell = to;
            }
        }
    }
    Ok(())
}

/// Ends a stroke on the cell `at`.
fn end_stroke(
    level: &mut Level,
    stroke: Option<Stroke>,
    tool: Tool,
    at: Cell,
) -> Result<(), Hindrance> {
    let Some(Stroke::Hold { thing, cell, has_moved }) = stroke else { return Ok(()) };
    let pose = match (thing, tool) {
        _ if at != cell => return Err(Hindrance::NoRoomToDrop),
        _ if has_moved => None,
        (Tool::Siding(old), Tool::Siding(wire)) if old != wire => {
            level.siding = level.siding.map(|siding| Siding { wire, ..siding });
            None
        }
        (Tool::Robot, _) => level.start.robot.as_mut(),
        (Tool::Dock, _) => level.dock.as_mut(),
        (Tool::Siding(_), _) => level.siding.as_mut().map(|siding| &mut siding.pose),
        (Tool::Piece(_) | Tool::Fixture(_), _) if thing == tool => {
            thing.remove(level, cell);
            None
        }
        _ => return tool.put(level, cell),
    };
    let Some(pose) = pose else { return Ok(()) };
    pose.facing = pose.facing.right();
    if thing == tool { Ok(()) } else { Err(Hindrance::TurnedInstead) }
}

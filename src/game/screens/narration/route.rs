//! The robot's route in words.

use super::places::direction;
use crate::localization::{LocalizedText, ToLocalizedText, tr};
use crate::rules::{Cell, Distances, Facing, Goal, Pose, RobotCommand};

/// So many commands of a route are listed.
const MAX_LISTED: usize = 14;
/// So many commands are followed to find out whether the route crosses a cell.
const MAX_FOLLOWED: usize = 4096;

/// A robot, and the search that it follows.
#[derive(Clone, Copy)]
pub(super) struct Trip<'a> {
    pub(super) search: &'a Distances,
    pub(super) robot: Pose,
    pub(super) goal: Goal,
}

impl<'a> Trip<'a> {
    /// Each command, and the pose that it leads to.
    pub(super) fn steps(self) -> impl Iterator<Item = (RobotCommand, Pose)> + 'a {
        self.search.route(self.robot).take(MAX_FOLLOWED)
    }

    /// The whole route, with one item for each turn, so that a listener can count them.
    pub(super) fn words(self) -> LocalizedText {
        let Some(turns) = self.search.get(self.robot) else {
            return tr!("spoken-no-route").into();
        };
        let listed = self.steps().take(MAX_LISTED).map(|(command, to)| command_words(command, to));
        let more = (turns as usize > MAX_LISTED).then(|| tr!("spoken-and-so-on").into());
        let steps = LocalizedText::list(listed.chain(more), "; ");
        match (self.goal, turns) {
            (Goal::Dock, 0) => tr!("spoken-robot-docked").into(),
            (Goal::Siding, 0) => tr!("spoken-robot-on-siding").into(),
            (Goal::Dock, _) => tr!("spoken-route-to-dock", turns, steps),
            (Goal::Siding, _) => tr!("spoken-route-to-siding", turns, steps),
        }
    }

    /// The route in short, for the telling of a turn: each straight leg with the rows or columns on
    /// which the robot stops. Its turns on the spot follow from those.
    pub(super) fn clause(self) -> LocalizedText {
        let Some(turns) = self.search.get(self.robot) else {
            return tr!("spoken-route-lost").into();
        };
        let drives = self.steps().take(MAX_LISTED).filter(|(command, _)| command.length() > 0);
        let stops: Vec<_> = drives.map(|(_, to)| to).collect();
        let legs = stops.chunk_by(|a, b| a.facing == b.facing).map(leg_words);
        let more = (turns as usize > MAX_LISTED).then(|| tr!("spoken-and-so-on").into());
        let goal = match (self.goal, turns) {
            (Goal::Dock, 0) => return tr!("spoken-now-docked").into(),
            (Goal::Siding, 0) => return tr!("spoken-now-on-siding").into(),
            (Goal::Dock, _) => tr!("spoken-now-to-dock", turns),
            (Goal::Siding, _) => tr!("spoken-now-to-siding", turns),
        };
        LocalizedText::list([goal].into_iter().chain(legs).chain(more), ", ")
    }

    /// Says when the robot first comes to `cell`, if it does.
    pub(super) fn visit(self, cell: Cell) -> Option<LocalizedText> {
        let mut from = self.robot;
        self.steps().zip(1_usize..).find_map(|((command, to), turns)| {
            command.crosses(std::mem::replace(&mut from, to), cell).then(|| {
                if to.cell == cell {
                    tr!("look-robot-stops", turns)
                } else {
                    tr!("look-robot-passes", turns)
                }
            })
        })
    }
}

/// Drives in one direction, as in "right to column 4 then 5". There is at least one stop.
fn leg_words(stops: &[Pose]) -> LocalizedText {
    let facing = stops[0].facing;
    let is_vertical = matches!(facing, Facing::North | Facing::South);
    let numbers = stops.iter().map(|stop| {
        let (row, column) = stop.cell.one_based();
        if is_vertical { row.to_text() } else { column.to_text() }
    });
    let numbers = numbers.reduce(|first, next| tr!("spoken-then", first, next)).unwrap_or_default();
    let direction = direction(facing);
    if is_vertical {
        tr!("spoken-command-to-row", direction, row = numbers)
    } else {
        tr!("spoken-command-to-column", direction, column = numbers)
    }
}

/// A command that leads to the pose `to`. A drive names only the row or the column that it changes.
pub(super) fn command_words(command: RobotCommand, to: Pose) -> LocalizedText {
    let (row, column) = to.cell.one_based();
    let direction = direction(to.facing);
    match to.facing {
        _ if command.length() == 0 => tr!("spoken-command-turn", direction),
        Facing::North | Facing::South => tr!("spoken-command-to-row", direction, row),
        Facing::East | Facing::West => tr!("spoken-command-to-column", direction, column),
    }
}

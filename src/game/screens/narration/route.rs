//! The robot's route in words.

use super::places::direction;
use crate::localization::{LocalizedText, tr};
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

    /// What the robot does next, if nobody gets in its way.
    pub(super) fn next_command(self) -> Option<LocalizedText> {
        self.steps().next().map(|(command, to)| command_words(command, to))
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

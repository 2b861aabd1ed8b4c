//! "Race the robot": the player's keys give the robot its commands, and the robot's own search
//! grades them.

use crate::localization::{MessageId, tr};
use crate::rules::{Distances, Keypad, Level, Pose, RobotCommand};
use crate::sim::Order;

/// The tip of a race whose level has no tip of its own.
pub(super) const HELP: MessageId = tr!("race-instructions");

/// The name of the command that a key gives, if it gives one.
pub(super) fn key_label(key: Keypad) -> Option<MessageId> {
    RobotCommand::from_key(key).map(RobotCommand::label)
}

/// The commands that the player gave the robot.
pub(super) fn commands(orders: &[Order]) -> Vec<RobotCommand> {
    orders
        .iter()
        .filter_map(|order| if let Order::Drive(command) = order { Some(*command) } else { None })
        .collect()
}

/// A command that brought the robot no nearer to its dock.
pub(super) struct RaceMistake {
    /// Its place among the player's commands, counted from 0.
    pub(super) index: usize,
    /// Where the robot stood before it.
    pub(super) from: Pose,
    pub(super) given: RobotCommand,
    /// The command that the search would have given.
    pub(super) better: RobotCommand,
}

pub(super) fn first_mistake(
    level: &Level,
    distances: &Distances,
    orders: &[Order],
) -> Option<RaceMistake> {
    let mut from = level.start.robot?;
    for (index, given) in commands(orders).into_iter().enumerate() {
        if distances.get(given.apply(from)) >= distances.get(from) {
            return Some(RaceMistake {
                index,
                from,
                given,
                better: distances.best_commands(from).pick(from, None),
            });
        }
        from = given.apply(from);
    }
    None
}

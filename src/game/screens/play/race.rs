//! "Race the robot": the player's keys give the robot its commands, and the robot's own search
//! grades them.

use crate::rules::{Command, Distances, Keypad, Level, Pose};
use crate::sim::Order;
use crate::words::{Phrase, say};

/// The tip of a race whose level has no tip of its own.
pub(super) const HELP: Phrase = say!("race-instructions");

/// The name of the command that a key gives, if it gives one.
pub(super) fn key_label(key: Keypad) -> Option<Phrase> {
    Command::from_key(key).map(Command::label)
}

/// The commands that the player gave the robot.
pub(super) fn commands(orders: &[Order]) -> Vec<Command> {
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
    pub(super) given: Command,
    /// The command that the search would have given.
    pub(super) better: Command,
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
                better: distances.choices(from).pick(from, None),
            });
        }
        from = given.apply(from);
    }
    None
}

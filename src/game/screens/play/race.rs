//! Race the robot: the keys give its commands, and the search grades them.

use crate::rules::{Command, Distances, Keypad, Level, Pose};
use crate::sim::Order;

pub(super) const HELP: &str = "Dock the robot, facing the way of the arrow, in the fewest commands. Keys 1, 2 and 3 go that far; 4 and 6 turn.";

pub(super) fn word(key: Keypad) -> Option<&'static str> {
    Command::from_key(key)
        .map(|command| ["Go 3", "Go 2", "Go 1", "Left", "Right"][command as usize])
}

pub(super) fn commands(orders: &[Order]) -> Vec<Command> {
    orders
        .iter()
        .filter_map(|order| if let Order::Drive(command) = order { Some(*command) } else { None })
        .collect()
}

/// The first command that brought the robot no nearer.
pub(super) struct Slip {
    pub(super) index: usize,
    pub(super) from: Pose,
    pub(super) given: Command,
    pub(super) better: Command,
}

pub(super) fn first_slip(level: &Level, distances: &Distances, orders: &[Order]) -> Option<Slip> {
    let mut from: Pose = level.start.robot?;
    for (index, given) in commands(orders).into_iter().enumerate() {
        if distances.get(given.apply(from)) >= distances.get(from) {
            return Some(Slip {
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

//! Race the robot: the keys give its commands, and the search grades them.

use crate::rules::{Command, Distances, Keypad, Level, Pose};
use crate::sim::Order;
use crate::words::{Phrase, say};

pub(super) const HELP: Phrase = say!("play-dock-robot-facing");

pub(super) fn word(key: Keypad) -> Option<Phrase> {
    Command::from_key(key).map(Command::label)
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

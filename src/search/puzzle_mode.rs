//! The generator of the mode `puzzle`. It deals a kit of parts into a drawn room, and then moves
//! one thing at a time until the level meets the standard of `puzzle_standard`.
//!
//! Released IDs depend on every number here, and on the order in which the dice are thrown.

use super::arrangement::Arrangement;
use super::climb::Climber;
use super::dice::Dice;
use super::id::Difficulty;
use super::puzzle_standard::{PROMISING, assess};
use super::rooms::{Room, drawings};
use crate::rules::Level;
use crate::task::ProgressCallback;

/// A climb gives up after so many tries in a row that lower the penalty no further. Most deals lead
/// nowhere, so many short climbs find a level sooner than a few long ones.
const PATIENCE: usize = 20;
/// The patience of a climb whose level is promising.
const LONG_PATIENCE: usize = 60;

/// Easy levels use only so many of the rooms, from the first. In the others the way round is mostly
/// too long to be seen three turns ahead.
const EASY_ROOMS: usize = 18;

/// The sets of parts to choose from, in the symbols of a map. `$` is a siding. A kit that is
/// listed twice is dealt twice as often.
#[rustfmt::skip]
fn kits(difficulty: Difficulty) -> &'static [&'static str] {
    match difficulty {
        Difficulty::Easy => &[
            "A1RR", "A1RR", "A1RR", "A1FF", "A1RS", "X1R", "X1RR",
            "ORR", "ORR", "$1R", "$1RS",
        ],
        Difficulty::Medium => &[
            "A1RR", "A1RR", "A1RS", "A1SS", "A1FF", "X1R", "X1RR", "X1SS",
            "X1SS", "ORR", "ORR", "ORF", "OSS", "$1RS", "$1SS",
        ],
        Difficulty::Hard => &[
            "A1RR", "A1RS", "A1RS", "A1SS", "A1SS", "X1RR", "X1RR", "X1SS", "X1SS", "X1SS",
            "ORR", "OSS", "OSS", "$1F", "$1SS", "$1SF", "$1RS", "$1RF", "$1AS",
        ],
    }
}

/// Deals and climbs until it has a level. It tells `on_progress` the number of arrangements tried, and
/// returns `None` if that cancels it.
pub(super) fn generate_puzzle(
    difficulty: Difficulty,
    dice: &mut Dice,
    on_progress: ProgressCallback,
) -> Option<Level> {
    let mut drawings = drawings();
    if difficulty == Difficulty::Easy {
        drawings.truncate(EASY_ROOMS);
    }
    let assess =
        |arrangement: &Arrangement, lowest| assess(&arrangement.to_level(), difficulty, lowest);
    let mut climber = Climber::new(dice, on_progress);
    loop {
        let kit = climber.dice.pick(kits(difficulty))?;
        let room = Room::deal(&drawings, climber.dice);
        let found = Arrangement::deal(&room, kit, climber.dice).and_then(|arrangement| {
            climber.climb(arrangement, Arrangement::with_one_thing_moved, assess, patience)
        });
        if found.is_some() || !climber.is_wanted() {
            return found;
        }
    }
}

/// How many tries without a gain a climb takes, given its lowest penalty so far.
fn patience(lowest_penalty: u32) -> usize {
    if lowest_penalty <= PROMISING { LONG_PATIENCE } else { PATIENCE }
}

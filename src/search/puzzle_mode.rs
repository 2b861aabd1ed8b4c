//! The generator of the mode `puzzle`. It deals a kit of parts into a drawn room, and then moves
//! one thing at a time until the level meets the standard of `puzzle_standard`.
//!
//! Released IDs depend on every number here, and on the order in which the dice are thrown.

use rustc_hash::FxHashSet;

use super::arrangement::Arrangement;
use super::climb::Climber;
use super::dice::Dice;
use super::id::Difficulty;
use super::puzzle_standard::{NEARLY_GOOD, PROMISING, assess};
use super::rooms::{Room, drawings};
use crate::rules::Level;
use crate::task::ProgressCallback;

/// The sets of parts to choose from, in the symbols of a map. `$` is a siding. A kit that is
/// listed twice is dealt twice as often.
#[rustfmt::skip]
fn kits(difficulty: Difficulty) -> &'static [&'static str] {
    match difficulty {
        Difficulty::Easy => &[
            "A1RR", "A1RR", "A1RR", "A1RR", "A1RF", "A1RS", "A1RRR", "AA1RR",
            "X1R", "X1RR", "X1RR", "X1RR", "X1RR", "X1RR", "X1RR",
            "ORR", "ORR", "ORR", "ORR", "ORR", "ORRR", "$1R",
        ],
        Difficulty::Medium => &[
            "A1RR", "A1RS", "A1SS", "A1FF", "A1RRR", "A1RSS", "AA1RR", "AX1RR", "AX1RS",
            "X1RR", "X1RR", "X1SS", "X1SS", "X1RSS", "X1RSS", "X1SSS", "X1SSS",
            "ORR", "ORF", "OSS", "OSSS", "$1SS", "$1SSS",
        ],
        Difficulty::Hard => &[
            "A1RR", "A1RS", "A1SS", "A1SSS", "AA1SS", "AB12SS", "AX1RS",
            "X1RR", "X1RS", "X1RS", "X1RS", "X1SS", "X1SS", "X1SS", "X1SSS",
            "ORR", "OSS", "$1F", "$1RS", "$1SF", "$1RSS", "$1SSS",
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
    let drawings = drawings();
    let mut climber = Climber::new(dice, on_progress);
    loop {
        let kit = climber.dice.pick(kits(difficulty))?;
        let room = Room::deal(&drawings, difficulty, climber.dice);
        let found = Arrangement::deal(&room, kit, climber.dice)
            .and_then(|arrangement| improve(arrangement, difficulty, &mut climber));
        if found.is_some() || !climber.is_wanted() {
            return found;
        }
    }
}

/// Climbs once from an arrangement, and returns the first level that meets the standard.
fn improve(
    arrangement: Arrangement,
    difficulty: Difficulty,
    climber: &mut Climber,
) -> Option<Level> {
    // A small room has few moves, so the same ones keep coming up.
    let mut tried = FxHashSet::default();
    let assess_if_new = |arrangement: &Arrangement, lowest| {
        let is_new = tried.insert(arrangement.poses());
        is_new.then(|| assess(&arrangement.to_level(), difficulty, lowest))?
    };
    climber.climb(arrangement, Arrangement::with_one_thing_moved, assess_if_new, patience)
}

/// How many tries without a gain a climb takes, given its lowest penalty so far. Most deals lead
/// nowhere, so a climb goes on for long only once its level is worth it.
fn patience(lowest_penalty: u32) -> usize {
    if lowest_penalty <= NEARLY_GOOD {
        120
    } else if lowest_penalty <= PROMISING {
        60
    } else {
        30
    }
}

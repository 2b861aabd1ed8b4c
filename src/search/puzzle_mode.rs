//! The generator of the mode `puzzle`. It deals a kit of parts into a drawn room, and then moves
//! one thing at a time until the level meets the standard of `puzzle_standard`.
//!
//! Released IDs depend on every number here, and on the order in which the dice are thrown.

use super::arrangement::Arrangement;
use super::audit::audit;
use super::dice::Dice;
use super::id::Difficulty;
use super::idea_from_events;
use super::puzzle_standard::{PROMISING, assess};
use super::rooms::{Room, drawings};
use super::solver::Budget;
use crate::rules::Level;
use crate::task::{IGNORE_PROGRESS, ProgressCallback};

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
    let mut tries = 0;
    loop {
        let kit = dice.pick(kits(difficulty))?;
        let room = Room::deal(&drawings, dice);
        let found = Arrangement::deal(&room, kit, dice)
            .and_then(|arrangement| climb(arrangement, difficulty, dice, &mut tries, on_progress));
        if found.is_some() {
            return found;
        }
        on_progress(tries).continue_value()?;
    }
}

/// Moves one thing at a time, keeps each change unless the penalty grows, and returns the first
/// level without a penalty.
///
/// It adds each try to `tries`, and tells `on_progress` that count. It returns `None` when its
/// patience runs out or `on_progress` cancels it.
fn climb(
    mut arrangement: Arrangement,
    difficulty: Difficulty,
    dice: &mut Dice,
    tries: &mut usize,
    on_progress: ProgressCallback,
) -> Option<Level> {
    let mut lowest_penalty = None;
    let mut tries_without_gain = 0;
    while tries_without_gain < patience(lowest_penalty) && on_progress(*tries).is_continue() {
        *tries += 1;
        tries_without_gain += 1;
        let Some(changed) = arrangement.with_one_thing_moved(dice) else { continue };
        let level = changed.to_level();
        match assess(&level, difficulty, lowest_penalty.unwrap_or(u32::MAX)) {
            Some(0) => return with_par_crux_and_idea(level),
            Some(penalty) => {
                if lowest_penalty != Some(penalty) {
                    tries_without_gain = 0;
                }
                lowest_penalty = Some(penalty);
                arrangement = changed;
            }
            // Until some level can be assessed, the climb wanders at random.
            None if lowest_penalty.is_none() => arrangement = changed,
            None => {}
        }
    }
    None
}

/// How many tries without a gain a climb takes, given its lowest penalty so far.
fn patience(lowest_penalty: Option<u32>) -> usize {
    if lowest_penalty.is_some_and(|penalty| penalty <= PROMISING) {
        LONG_PATIENCE
    } else {
        PATIENCE
    }
}

/// The level with what its audit proves. Returns `None` if it has no win.
fn with_par_crux_and_idea(level: Level) -> Option<Level> {
    let audit = audit(&level, Budget::DEFAULT, IGNORE_PROGRESS).ok()?;
    let idea = idea_from_events(audit.always).map(|idea| idea.english());
    Some(Level { par: Some(audit.par), crux: audit.always, idea, ..level })
}

//! The standard that a level of the mode `puzzle` must meet, and how far a level is from it.
//!
//! Released IDs depend on every number here, on a level's rating and audit, and on how many
//! positions lie within reach of its shortest wins. None of those depends on the order of a search,
//! and the solver is never called.

use super::audit::{Audit, audit};
use super::climb::Assessment;
use super::foresight::foresight;
use super::graph::Graph;
use super::id::Difficulty;
use super::idea::idea_from_events;
use super::placing::{Targets, distance_to};
use super::puzzle_sieve::is_worth_a_search;
use super::rating::{Need, has_par_and_foresight, with_each_thing_removed, with_graph};
use super::shortest_wins::{ShortestWins, shortest_wins};
use super::solver::Budget;
use crate::rules::{Distances, EventSet, Keypad, Level, Lookahead, Outcome, Position, TurnEvent};
use crate::task::IGNORE_PROGRESS;

/// The most turns of waiting for the robot that may end a shortest win.
const MAX_WAITING: u32 = 2;
/// No shortest win may begin with so many turns of staying.
const IDLE_OPENING: u32 = 4;

// A level's penalty starts at the base of the first test that it fails, and grows with how badly it
// fails that test. A level that passes them all has only its needless things as its penalty.

/// The base penalty of a level that has an idea, but is too easy or too hard.
const WRONG_DIFFICULTY: u32 = 20;
/// The base penalty of a level that is dull or unfair, or whose idea can be got round.
const WRONG_SHAPE: u32 = 40;
/// The base penalty of a level in which not even the first of the shortest wins has the events.
const NO_IDEA: u32 = 60;
/// What each missing event adds to the penalty, and each kind of part that is not needed.
const MISSING_IDEA: u32 = 2;

/// A level with at most this penalty is a fault or two away from the right shape, or has it.
pub(super) const PROMISING: u32 = WRONG_SHAPE + 2 * MISSING_IDEA;
/// A level with at most this penalty has the right shape, and its foresight is off by one at most.
pub(super) const NEARLY_GOOD: u32 = WRONG_DIFFICULTY + 1;

/// A level with more positions than this is passed over. Tight levels are quicker to assess, and
/// easier to reason about.
fn max_positions(difficulty: Difficulty) -> usize {
    match difficulty {
        Difficulty::Easy => 100,
        Difficulty::Medium | Difficulty::Hard => 200,
    }
}

/// Assesses a level by tests that cost more and more, and stops at the first that it fails.
///
/// Returns `None` as soon as the penalty is sure to be more than `max_penalty`. So it does if the
/// level is not worth a penalty: the sieve holds it back, it has no win within the longest par, or
/// it has too many positions.
pub(super) fn assess(
    level: &Level,
    difficulty: Difficulty,
    max_penalty: u32,
) -> Option<Assessment> {
    let targets = Targets::of(difficulty);
    let open = level.distances()?;
    let mut lookahead = Lookahead::new(level, Some(&open));
    if !is_worth_a_search(&mut lookahead, &open, difficulty) {
        return None;
    }

    // This graph is a part of the one that the audit explores. So if it outgrows the budget, the
    // level has too many positions.
    let budget = Budget::positions(max_positions(difficulty));
    let mut graph = Graph::new(lookahead, budget, IGNORE_PROGRESS);
    let wins = shortest_wins(&mut graph, *targets.par.end()).ok()??;
    let is_too_bad = |faults: u32| faults > 0 && WRONG_SHAPE + faults > max_penalty;
    let mut faults = distance_to(&targets.par, wins.par) + dullness(&wins);
    if is_too_bad(faults) {
        return None;
    }
    let missing = missing_events(events_of(level, &open, &wins.first));
    if missing > 0 {
        return Some(Assessment::Flawed(NO_IDEA + MISSING_IDEA * missing + faults));
    }

    // Most levels that come this far have a part that is not needed, so that is tested first.
    for (need, disabled) in Need::with_each_disabled(level) {
        if is_too_bad(faults) {
            return None;
        }
        if !is_needed(need, &disabled, wins.par) {
            faults += MISSING_IDEA;
        }
    }
    if faults > 0 {
        return Some(Assessment::Flawed(WRONG_SHAPE + faults));
    }

    let audit = audit(level, budget, IGNORE_PROGRESS).ok()?;
    faults += audit.unfairness() + MISSING_IDEA * missing_events(audit.always);
    if faults == 0 && opens_idly(level, &open, wins.par) {
        faults += 1;
    }
    if faults > 0 {
        return Some(Assessment::Flawed(WRONG_SHAPE + faults));
    }

    let foresight = foresight(&mut graph, wins.par, targets.foresight.end() + 1).ok()?;
    let penalty = match distance_to(&targets.foresight, foresight) {
        0 => count_needless(level, wins.par, foresight),
        distance => WRONG_DIFFICULTY + distance,
    };
    Some(match penalty {
        0 => Assessment::Good(Box::new(with_par_crux_and_idea(level, &audit))),
        _ => Assessment::Flawed(penalty),
    })
}

/// A copy of a level that meets the standard, with what its audit proves.
fn with_par_crux_and_idea(level: &Level, audit: &Audit) -> Level {
    let idea = idea_from_events(audit.always).map(|idea| idea.english());
    Level { par: Some(audit.par), crux: audit.always, idea, ..level.clone() }
}

/// The events of the turns that `keys` play from the level's start.
fn events_of(level: &Level, open: &Distances, keys: &[Keypad]) -> EventSet {
    let mut lookahead = Lookahead::new(level, Some(open));
    let mut position = level.start.clone();
    let mut next = Position::default();
    let mut events = EventSet::EMPTY;
    for &key in keys {
        let (_, happened) = lookahead
            .turns_from(&position)
            .play_with_events(key, &mut next)
            .expect("no key of a win is refused");
        events = events.union(happened);
        std::mem::swap(&mut position, &mut next);
    }
    events
}

/// The penalty for a level that mostly plays itself.
fn dullness(wins: &ShortestWins) -> u32 {
    let max_stays = wins.par * 2 / 3;
    wins.waiting.saturating_sub(MAX_WAITING) + wins.stays.saturating_sub(max_stays)
}

/// Whether the player can begin by only watching for [`IDLE_OPENING`] turns, and still win in par.
fn opens_idly(level: &Level, open: &Distances, par: u32) -> bool {
    let mut lookahead = Lookahead::new(level, Some(open));
    let mut later = level.clone();
    let mut next = Position::default();
    for _ in 0..IDLE_OPENING {
        if !matches!(lookahead.play(&later.start, Keypad::Stay, &mut next), Ok(Outcome::Playing)) {
            return false;
        }
        std::mem::swap(&mut later.start, &mut next);
    }
    let turns_left = par - IDLE_OPENING;
    with_graph(&later, Budget::DEFAULT, IGNORE_PROGRESS, |graph| shortest_wins(graph, turns_left))
        .is_ok_and(|wins| wins.is_some())
}

/// How many of these two some win does without: a ram, and a detour or a call.
fn missing_events(events: EventSet) -> u32 {
    let has = |event| events.contains(event);
    let is_steered = has(TurnEvent::Detour) || has(TurnEvent::Call);
    u32::from(!has(TurnEvent::Ram)) + u32::from(!is_steered)
}

/// Whether a level of this par needs a kind of part, given its copy with that kind disabled.
fn is_needed(need: Need, disabled: &Level, par: u32) -> bool {
    // Where another par is proof enough, longer wins need not be looked for.
    let max_turns = if need.is_shown_by_another_par() { par } else { u32::MAX };
    with_graph(disabled, Budget::DEFAULT, IGNORE_PROGRESS, |graph| shortest_wins(graph, max_turns))
        .is_ok_and(|other| need.is_shown_by(par, other.map(|other| other.par)))
}

/// How many things could be removed without changing the level's par or its foresight.
fn count_needless(level: &Level, par: u32, foresight: u32) -> u32 {
    let is_needless = |(_, reduced): &(_, Level)| {
        has_par_and_foresight(reduced, par, foresight, Budget::DEFAULT, IGNORE_PROGRESS)
            != Ok(false)
    };
    with_each_thing_removed(level).filter(is_needless).count() as u32
}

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
use super::rating::{Need, has_par_and_foresight, with_each_thing_removed, with_graph};
use super::shortest_wins::{ShortestWins, shortest_wins};
use super::solver::Budget;
use crate::rules::{
    Cell, Distances, EventSet, Fixture, Keypad, Kind, Level, Lookahead, Outcome, Position,
    StayingOutcome, TurnEvent,
};
use crate::task::IGNORE_PROGRESS;

/// A level with more positions than this is passed over. Tight levels are quicker to assess, and
/// easier to reason about.
const MAX_POSITIONS: usize = 200;

/// The most turns of waiting for the robot that may end a shortest win.
const MAX_WAITING: u32 = 2;
/// No shortest win may begin with so many turns of staying.
const IDLE_OPENING: u32 = 4;
/// The fewest commands to the dock from the siding, or else from the robot's start.
const MIN_TRIP: u32 = 3;

// A level's penalty starts at the base of the first test that it fails, and grows with how badly it
// fails that test. A level that passes them all has only its needless things as its penalty.

/// The base penalty of a level that has an idea, but is too easy or too hard.
const WRONG_DIFFICULTY: u32 = 20;
/// The base penalty of a level that is dull or unfair, or whose idea can be got round.
const WRONG_SHAPE: u32 = 40;
/// The base penalty of a level in which not even the first of the shortest wins has the events.
const NO_IDEA: u32 = 60;
/// What each missing event adds to the penalty, and each kind of part that is not needed.
const MISSING_IDEA: u32 = 4;

/// A level with at most this penalty is about one fault away from the right shape, or has it.
pub(super) const PROMISING: u32 = WRONG_SHAPE + MISSING_IDEA;

/// Assesses a level by tests that cost more and more, and stops at the first that it fails.
///
/// Returns `None` as soon as the penalty is sure to be more than `max_penalty`. So it does if the
/// level is not worth a penalty: its robot cannot be steered, staying put wins it, it has no win
/// within the longest par, or it has more than [`MAX_POSITIONS`].
pub(super) fn assess(
    level: &Level,
    difficulty: Difficulty,
    max_penalty: u32,
) -> Option<Assessment> {
    let targets = Targets::of(difficulty);
    let is_too_bad = |base: u32, faults: u32| faults > 0 && base + faults > max_penalty;
    let open = level.distances();
    let mut lookahead = Lookahead::new(level, open.as_ref());
    if !can_be_steered(level, open.as_ref()?)
        || lookahead.stay(&level.start, u32::MAX) != StayingOutcome::Fails
    {
        return None;
    }

    // This graph is a part of the one that the audit explores. So if it outgrows the budget, the
    // level has too many positions.
    let budget = Budget::positions(MAX_POSITIONS);
    let mut graph = Graph::new(lookahead, budget, IGNORE_PROGRESS);
    let wins = shortest_wins(&mut graph, *targets.par.end()).ok()??;
    let mut faults = distance_to(&targets.par, wins.par) + dullness(&wins);
    if is_too_bad(WRONG_SHAPE, faults) {
        return None;
    }
    let missing = missing_events(events_of(level, open.as_ref(), &wins.first));
    if missing > 0 {
        return Some(Assessment::Flawed(NO_IDEA + MISSING_IDEA * missing + faults));
    }

    let audit = audit(level, budget, IGNORE_PROGRESS).ok()?;
    faults += audit.unfairness() + MISSING_IDEA * missing_events(audit.always);
    for (need, disabled) in Need::with_each_disabled(level) {
        if is_too_bad(WRONG_SHAPE, faults) {
            return None;
        }
        if !is_needed(need, &disabled, wins.par) {
            faults += MISSING_IDEA;
        }
    }
    if faults == 0 && opens_idly(level, open.as_ref(), wins.par) {
        faults += 1;
    }

    let penalty = if faults > 0 {
        WRONG_SHAPE + faults
    } else {
        let foresight = foresight(&mut graph, wins.par, targets.foresight.end() + 1).ok()?;
        match distance_to(&targets.foresight, foresight) {
            0 => count_needless(level, wins.par, foresight),
            distance => WRONG_DIFFICULTY + distance,
        }
    };
    Some(match penalty {
        0 => Assessment::Good(Box::new(with_par_crux_and_idea(level, &audit))),
        _ => Assessment::Flawed(penalty),
    })
}

/// A copy of a level that meets the standard, with what its audit proves.
fn with_par_crux_and_idea(level: &Level, audit: &Audit) -> Level {
    debug_assert!(audit.is_fair());
    let idea = idea_from_events(audit.always).map(|idea| idea.english());
    Level { par: Some(audit.par), crux: audit.always, idea, ..level.clone() }
}

/// Whether the robot has a trip worth steering. This is far quicker to tell than whether it is.
fn can_be_steered(level: &Level, open: &Distances) -> bool {
    let Some((robot, dock)) = level.start.robot.zip(level.dock) else { return false };
    let is_far = |pose| open.get(pose).is_some_and(|commands| commands >= MIN_TRIP);
    if let Some(siding) = level.siding {
        return is_far(siding.pose);
    }
    // A crate can be pushed into any road, but a gate has to be on the robot's way.
    let mut gates = level.circuit.fixtures().iter().filter(|(_, fixture)| fixture.is_gate());
    let lengthens_the_trip = |&(cell, _): &(Cell, Fixture)| {
        let mut board = level.board.clone();
        board.set_wall(cell, true);
        Distances::search(&board, dock).get(robot) > open.get(robot)
    };
    is_far(robot) && (level.has(Kind::Crate) || gates.any(lengthens_the_trip))
}

/// The events of the turns that `keys` play from the level's start.
fn events_of(level: &Level, open: Option<&Distances>, keys: &[Keypad]) -> EventSet {
    let mut lookahead = Lookahead::new(level, open);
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
fn opens_idly(level: &Level, open: Option<&Distances>, par: u32) -> bool {
    let mut lookahead = Lookahead::new(level, open);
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

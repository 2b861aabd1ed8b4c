//! Finds where to put a level's pieces so that it is fair, and no win gets round its crux. The
//! editor asks for this. No level ID depends on it.

use std::cell::RefCell;

use super::audit::audit;
use super::climb::{Assessment, Climber};
use super::dice::Dice;
use super::foresight::{foresight, score};
use super::graph::Graph;
use super::id::Difficulty;
use super::placing::{Targets, distance_to, scattered, with_one_thing_moved};
use super::proof::{check_parts, play_while};
use super::rating::{has_par_and_foresight, with_each_thing_removed};
use super::shortest_wins::shortest_wins;
use super::solver::{Budget, Solution};
use crate::rules::{EventSet, Kind, Level, Lookahead, StayingOutcome, TurnEvent};
use crate::task::{IGNORE_PROGRESS, ProgressCallback};

/// The most positions of a level, for one climb after another. A roomy level needs many, but a
/// tight one is found much sooner with few.
const POSITIONS: [usize; 6] = [600, 3000, 600, 3000, 600, 20_000];

/// A climb gives up after so many tries in a row that lower the penalty no further.
const PATIENCE: usize = 120;

/// How many climbs look for a level without needless things, once one with some is known.
const FURTHER_CLIMBS: usize = 20;

/// The most turns of waiting for the robot that may end a shortest win.
const MAX_WAITING: u32 = 2;

// A level's penalty starts at the base of the first test that it fails, and grows with how badly it
// fails that test. A level that passes them all has only its needless things as its penalty.

/// The base penalty of a level that is fair and has the crux, but is too easy or too hard.
const WRONG_DIFFICULTY: u32 = 10;
/// The base penalty of a level that is unfair or dull, has the wrong par, or has a cook.
const COOKED: u32 = 20;
/// The base penalty of a level in which not even the first of the shortest wins has the crux.
const NO_CRUX: u32 = 60;
/// The base penalty of a level that has no win within the longest par.
const UNWINNABLE: u32 = 200;
/// What each missing event of the crux adds to the penalty.
const MISSING_EVENT: u32 = 5;

/// Whether the level has the things that `event` takes, wherever they stand.
pub(crate) fn can_happen(event: TurnEvent, level: &Level) -> bool {
    let crazies = level.start.crazies_left();
    let has_robot = level.start.robot.is_some();
    let has_wrecks = level.has(Kind::Wreck) || (level.wreck_rule && crazies > 1);
    let can_push = level.has(Kind::Crate) || (level.push_wrecks && has_wrecks);
    let fixtures = || level.circuit.fixtures().iter().map(|&(_, fixture)| fixture);
    let is_wired = |wire| fixtures().any(|fixture| !fixture.is_gate() && fixture.wire() == wire);
    let has_button = fixtures().any(|fixture| !fixture.is_gate());
    let has_wired_gate = fixtures().any(|fixture| fixture.is_gate() && is_wired(fixture.wire()));
    match event {
        TurnEvent::Ram | TurnEvent::Shield => has_robot && crazies > 0,
        TurnEvent::Collision => crazies > 1,
        TurnEvent::Wreck => has_wrecks && crazies > 0,
        TurnEvent::Crush => can_push && crazies > 0,
        TurnEvent::Gate => has_wired_gate && crazies > 0,
        TurnEvent::Push => can_push,
        TurnEvent::Wake => level.has(Kind::Sleeper),
        TurnEvent::Block | TurnEvent::Detour => has_robot,
        TurnEvent::Call => level.siding_wire().is_some_and(is_wired),
        TurnEvent::Prop => has_wired_gate,
        TurnEvent::HoldPlayer => has_button,
        TurnEvent::HoldRobot => has_button && has_robot,
        TurnEvent::HoldCrazy => has_button && crazies > 0,
        TurnEvent::HoldCrate => has_button && (level.has(Kind::Crate) || has_wrecks),
    }
}

/// Finds a placing for the things of `level`, which has a player, within its room. The result is
/// fair, has the par and the foresight of `difficulty`, and every win of it has the level's crux.
/// It has as few needless things as [`FURTHER_CLIMBS`] could reach.
///
/// There may be none, so it goes on until `on_progress` calls it off. `on_progress` is told the
/// number of tries.
pub(crate) fn find_placing_with_crux(
    level: &Level,
    difficulty: Difficulty,
    dice: &mut Dice,
    on_progress: ProgressCallback,
) -> Option<Level> {
    let targets = Targets::of(difficulty);
    let mut climber = Climber::new(dice, on_progress);
    // The best level that lacks nothing but has needless things, with its penalty.
    let good_enough = RefCell::new(None::<(u32, Level)>);
    let mut further_climbs = FURTHER_CLIMBS;
    for (climb, positions) in POSITIONS.into_iter().cycle().enumerate() {
        // The author's placing may be only a step from the answer, so some climbs start there.
        let start = if climb % 7 < 2 { level.clone() } else { scattered(level, climber.dice) };
        let assess = |level: &Level, lowest| {
            let penalty = penalty(level, &targets, Budget::positions(positions), lowest)?;
            let mut best = good_enough.borrow_mut();
            if penalty < best.as_ref().map_or(WRONG_DIFFICULTY, |&(best, _)| best) {
                *best = Some((penalty, level.clone()));
            }
            Some(match penalty {
                0 => Assessment::Good(Box::new(level.clone())),
                _ => Assessment::Flawed(penalty),
            })
        };
        let found = climber.climb(start, with_one_thing_moved, assess, |_| PATIENCE);
        further_climbs -= usize::from(good_enough.borrow().is_some());
        if found.is_some() || further_climbs == 0 || !climber.is_wanted() {
            break;
        }
    }
    good_enough.into_inner().map(|(_, level)| level)
}

/// A level's penalty, by tests that cost more and more. It stops at the first that the level fails.
///
/// Returns `None` as soon as the penalty is sure to be more than `max_penalty`, and if a search
/// outgrows `budget`.
fn penalty(level: &Level, targets: &Targets, budget: Budget, max_penalty: u32) -> Option<u32> {
    let missing = |events: EventSet| {
        MISSING_EVENT * level.crux.iter().filter(|&event| !events.contains(event)).count() as u32
    };
    let open = level.distances();
    let mut graph = Graph::new(Lookahead::new(level, open.as_ref()), budget, IGNORE_PROGRESS);
    let Some(wins) = shortest_wins(&mut graph, *targets.par.end()).ok()? else {
        let nearest_to_a_win = graph.nodes().iter().map(score).min()?;
        return Some(UNWINNABLE + nearest_to_a_win);
    };

    let staying = Lookahead::new(level, open.as_ref()).stay(&level.start, u32::MAX);
    let faults = distance_to(&targets.par, wins.par)
        + wins.waiting.saturating_sub(MAX_WAITING)
        + u32::from(staying != StayingOutcome::Fails);
    match missing(play_while(level, open.as_ref(), &wins.first, |_| true).events) {
        0 if faults > 0 && COOKED + faults > max_penalty => return None,
        0 => {}
        missing => return Some(NO_CRUX + missing + faults),
    }

    let audit = audit(level, budget, IGNORE_PROGRESS).ok()?;
    let faults = faults + audit.unfairness() + missing(audit.always);
    if faults > 0 {
        return Some(COOKED + faults);
    }
    let foresight = foresight(&mut graph, wins.par, targets.foresight.end() + 1).ok()?;
    let distance = distance_to(&targets.foresight, foresight);
    if distance > 0 {
        return Some(WRONG_DIFFICULTY + distance);
    }
    let needless = with_each_thing_removed(level).filter(|(_, reduced)| {
        has_par_and_foresight(reduced, wins.par, foresight, budget, IGNORE_PROGRESS) == Ok(true)
    });
    let parts = check_parts(level, &wins.first, budget, IGNORE_PROGRESS)?;
    let spare = parts.iter().filter(|check| matches!(check.without, Solution::Win(_)));
    Some(((needless.count() + spare.count()) as u32).min(WRONG_DIFFICULTY - 1))
}

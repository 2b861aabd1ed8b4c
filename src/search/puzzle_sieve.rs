//! Quick tests that spare the mode `puzzle` a search of levels that hardly ever meet its standard.
//!
//! Released IDs depend on every number here.

use super::id::Difficulty;
use crate::rules::{Cell, Distances, Keypad, Kind, Level, Lookahead, Position, StayingOutcome};

/// The fewest commands to the dock from the siding, or else from the robot's start.
const MIN_TRIP: u32 = 3;
/// For so many turns from the start, a player who stays put must see no crazy Arduino destroyed.
const WATCHED_TURNS: u32 = 12;

/// The most steps from the player to the nearest button of an easy level, through walls too.
const EASY_STEPS_TO_BUTTON: i16 = 3;
/// The most steps from the player to the nearest crazy Arduino of an easy level.
const EASY_STEPS_TO_CRAZY: i16 = 4;

/// Whether the level of `lookahead` passes all the tests. `open` is the result of
/// [`Level::distances`].
pub(super) fn is_worth_a_search(
    lookahead: &mut Lookahead,
    open: &Distances,
    difficulty: Difficulty,
) -> bool {
    let level = lookahead.level();
    (difficulty != Difficulty::Easy || is_close_at_hand(level))
        && can_be_steered(level, open, difficulty)
        && leaves_the_work_to_the_player(lookahead)
}

/// Whether what the player has to work with is near enough to be found by a short look ahead.
fn is_close_at_hand(level: &Level) -> bool {
    let Some(player) = level.start.player else { return false };
    let buttons = level.circuit.fixtures().iter().filter(|(_, fixture)| !fixture.is_gate());
    let to_button = buttons.map(|(cell, _)| cell.steps_to(player)).min();
    let crazies = level.start.pieces.crazies().iter();
    to_button.is_none_or(|steps| steps <= EASY_STEPS_TO_BUTTON)
        && crazies
            .map(|crazy| crazy.cell.steps_to(player))
            .any(|steps| steps <= EASY_STEPS_TO_CRAZY)
}

/// Whether the robot has a trip worth steering.
fn can_be_steered(level: &Level, open: &Distances, difficulty: Difficulty) -> bool {
    let Some((robot, dock)) = level.start.robot.zip(level.dock) else { return false };
    let is_far = |pose| open.get(pose).is_some_and(|commands| commands >= MIN_TRIP);
    if let Some(siding) = level.siding {
        return is_far(siding.pose);
    }
    let lengthens_the_trip = |cell: Cell| {
        let mut board = level.board.clone();
        board.set_wall(cell, true);
        Distances::search(&board, dock).get(robot) > open.get(robot)
    };
    let gates = level.circuit.fixtures().iter().filter(|(_, fixture)| fixture.is_gate());
    let mut barriers = gates.map(|&(cell, _)| cell).chain(level.start.crates());
    // A crate can be pushed into the robot's way, but that is seldom easy to see.
    let may_start_aside = level.has(Kind::Crate) && difficulty != Difficulty::Easy;
    is_far(robot) && (may_start_aside || barriers.any(lengthens_the_trip))
}

/// Whether staying put never wins, and destroys no crazy Arduino within [`WATCHED_TURNS`].
fn leaves_the_work_to_the_player(lookahead: &mut Lookahead) -> bool {
    let mut position = lookahead.level().start.clone();
    let mut next = Position::default();
    for _ in 0..WATCHED_TURNS {
        let outcome = lookahead.play(&position, Keypad::Stay, &mut next);
        if outcome.is_ok_and(|outcome| outcome.is_lost()) || next == position {
            return true;
        }
        if next.crazies_left() < position.crazies_left() {
            return false;
        }
        std::mem::swap(&mut position, &mut next);
    }
    lookahead.stay(&position, u32::MAX) == StayingOutcome::Fails
}

//! What an author is told beside the audit: how a given line of keys plays, and the wins that do
//! without an event, a wire or a crate.

use super::rating::fix_crate;
use super::solver::{Budget, Solution, Solver};
use crate::rules::{
    Cell, Distances, EventSet, Fixture, Keypad, Level, Lookahead, Outcome, Position, Refusal, Wire,
};
use crate::task::ProgressCallback;

/// What came of playing a line of keys from a level's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Playthrough {
    /// How many keys were played. Play stops at a win, at a loss and before a refused key.
    pub(crate) turns: usize,
    /// How the game stands then, or why the next key was refused.
    pub(crate) end: Result<Outcome, Refusal>,
    /// The events of all those turns.
    pub(crate) events: EventSet,
}

impl Playthrough {
    pub(crate) fn is_win(&self) -> bool {
        self.end == Ok(Outcome::Won)
    }
}

/// Plays `keys` on a level that has a player. Returns `None` if `on_progress` calls it off.
pub(crate) fn play_through(
    level: &Level,
    keys: &[Keypad],
    on_progress: ProgressCallback,
) -> Option<Playthrough> {
    let mut is_wanted = true;
    let played = play_while(level, level.distances().as_ref(), keys, |_| {
        is_wanted = on_progress(0).is_continue();
        is_wanted
    });
    is_wanted.then_some(played)
}

/// Plays `keys` for as long as `goes_on` is true of the position after each turn. `open` is the
/// result of [`Level::distances`].
pub(super) fn play_while(
    level: &Level,
    open: Option<&Distances>,
    keys: &[Keypad],
    mut goes_on: impl FnMut(&Position) -> bool,
) -> Playthrough {
    let mut lookahead = Lookahead::new(level, open);
    let mut position = level.start.clone();
    let mut next = Position::default();
    let mut played = Playthrough { turns: 0, end: Ok(Outcome::Playing), events: EventSet::EMPTY };
    for &key in keys {
        let turn = lookahead.turns_from(&position).play_with_events(key, &mut next);
        played.end = turn.map(|(outcome, _)| outcome);
        let Ok((outcome, events)) = turn else { break };
        played.turns += 1;
        played.events = played.events.union(events);
        std::mem::swap(&mut position, &mut next);
        if !goes_on(&position) || outcome != Outcome::Playing {
            break;
        }
    }
    played
}

/// A shortest win of a level that has a player, in which none of the `avoided` events happens.
pub(crate) fn solve_without(
    level: &Level,
    avoided: EventSet,
    budget: Budget,
    on_progress: ProgressCallback,
) -> Solution {
    let open = level.distances();
    Solver::new(level, open.as_ref(), budget)
        .without(avoided)
        .solve_reporting(&level.start, |progress| on_progress(progress.positions))
}

/// One part of a level that the player can work, and that a win might do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum WorkingPart {
    /// The buttons of this wire, with all that they work.
    Wire(Wire),
    /// The crate that starts on this cell.
    Crate(Cell),
}

impl WorkingPart {
    /// Every wire that the level uses, and then every crate.
    pub(crate) fn all_of(level: &Level) -> impl Iterator<Item = Self> {
        let fixtures = || level.circuit.fixtures().iter();
        let is_used = move |&wire: &Wire| {
            level.siding_wire() == Some(wire) || fixtures().any(|(_, other)| other.wire() == wire)
        };
        let wires = Wire::ALL.into_iter().filter(is_used).map(Self::Wire);
        wires.chain(level.start.crates().map(Self::Crate))
    }

    /// A copy of the level in which it cannot be worked: the wire has no buttons, or the crate is a
    /// wall.
    pub(crate) fn disabled_in(self, level: &Level) -> Level {
        let mut copy = level.clone();
        match self {
            Self::Wire(wire) => copy.circuit.retain(|_, fixture| fixture != Fixture::Button(wire)),
            Self::Crate(cell) => fix_crate(&mut copy, cell),
        }
        copy
    }

    /// Whether a button of the wire is held in `position`, or the crate has left its cell.
    fn is_at_work(self, level: &Level, position: &Position) -> bool {
        match self {
            Self::Crate(cell) => position.crates().all(|other| other != cell),
            Self::Wire(wire) => {
                let robot = position.robot.map(|robot| robot.cell);
                let pieces = position.pieces.iter().map(|piece| piece.cell);
                let mut taken = pieces.chain(position.player).chain(robot);
                taken.any(|cell| level.circuit.fixture_on(cell) == Some(Fixture::Button(wire)))
            }
        }
    }

    /// Whether `keys` never work it. They then play the same with the part disabled.
    fn is_left_alone(self, level: &Level, open: Option<&Distances>, keys: &[Keypad]) -> bool {
        let mut is_idle = !self.is_at_work(level, &level.start);
        play_while(level, open, keys, |position| {
            is_idle &= !self.is_at_work(level, position);
            is_idle
        });
        is_idle
    }
}

/// Whether a level can be won without one of its parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PartCheck {
    pub(crate) part: WorkingPart,
    /// The solver's answer for the level with that part disabled.
    pub(crate) without: Solution,
    /// Whether that answer is a win of the level as it is, too. It is not if somebody steps on a
    /// button of the wire on the way.
    pub(crate) wins_as_drawn: bool,
}

/// Checks each wire and each crate of a level, of which `shortest` is a shortest win. Each search
/// may use all of `budget`. Returns `None` if `on_progress` calls it off.
pub(crate) fn check_parts(
    level: &Level,
    shortest: &[Keypad],
    budget: Budget,
    on_progress: ProgressCallback,
) -> Option<Vec<PartCheck>> {
    let open = level.distances();
    let check = |part: WorkingPart| {
        let is_left_alone = |keys: &[Keypad]| part.is_left_alone(level, open.as_ref(), keys);
        let without = if is_left_alone(shortest) {
            Solution::Win(shortest.to_vec())
        } else {
            solve_without(&part.disabled_in(level), EventSet::EMPTY, budget, on_progress)
        };
        on_progress(0).continue_value()?;
        let wins_as_drawn = matches!(&without, Solution::Win(keys) if is_left_alone(keys));
        Some(PartCheck { part, without, wins_as_drawn })
    };
    WorkingPart::all_of(level).map(check).collect()
}

//! Tests of the mode `puzzle`: its rooms, what it promises of every level, and its hints.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::rating::{Need, with_each_thing_removed};
use super::rooms::{Room, drawings};
use super::*;
use crate::formats::{read_text, write_level};
use crate::localization::Language;
use crate::rules::{
    EventSet, Fixture, Keypad, Kind, Level, Lookahead, Outcome, Position, TurnEvent,
};
use crate::sim::{Order, Simulation};
use crate::task::IGNORE_PROGRESS;
use crate::testing::{solve, wins_through_the_ecs};

/// How many levels of each difficulty are tested.
const SEEDS: usize = 10;

/// The tested levels with their IDs. They are generated once for all the tests.
static LEVELS: LazyLock<Vec<(LevelId, Level)>> = LazyLock::new(|| {
    let ids = Difficulty::ALL.into_iter().flat_map(|difficulty| {
        (0..SEEDS).map(move |seed| LevelId {
            mode: LevelMode::Puzzle,
            difficulty,
            seed: seed.to_string(),
        })
    });
    ids.map(|id| (id.clone(), generate(&id))).collect()
});

#[test]
fn every_room_is_a_rectangle_of_its_own_with_a_place_for_everything() {
    let drawings = drawings();
    assert!(drawings.len() >= 30);
    assert_eq!(drawings.iter().collect::<BTreeSet<_>>().len(), drawings.len());
    for (index, drawing) in drawings.iter().enumerate() {
        assert!(drawing.iter().all(|row| row.len() == drawing[0].len()), "room {index}");
        assert!(drawing.iter().flatten().all(|symbol| b"#=+.".contains(symbol)), "room {index}");
        let Room { road, doors, yard, .. } = Room::from_drawing(drawing);
        assert!(road.len() >= 8 && doors.len() >= 2 && yard.len() >= 3, "room {index}");
    }
}

#[test]
fn a_puzzle_is_fair_and_every_win_steers_the_robot_and_has_a_ram() {
    for (id, level) in LEVELS.iter() {
        let audit = audit(level, Budget::DEFAULT, IGNORE_PROGRESS).unwrap();
        let has = |event| audit.always.contains(event);
        assert!(audit.is_fair(), "{id} {audit:?}");
        assert!(has(TurnEvent::Ram), "{id}");
        assert!(has(TurnEvent::Detour) || has(TurnEvent::Call), "{id}");
        assert_eq!(level.crux, audit.always, "{id}");
        assert_eq!(level.idea, idea_from_events(audit.always).map(|idea| idea.english()), "{id}");
    }
}

#[test]
fn a_puzzle_needs_its_parts_and_every_piece_and_is_as_hard_as_its_name() {
    for (id, level) in LEVELS.iter() {
        let (foresight, par) = match id.difficulty {
            Difficulty::Easy => (2..=3, 6..=12),
            Difficulty::Medium => (4..=6, 9..=17),
            Difficulty::Hard => (7..=9, 12..=24),
        };
        let rating = rate(level, Budget::DEFAULT, IGNORE_PROGRESS).unwrap();
        assert!(foresight.contains(&rating.foresight), "{id} {rating:?}");
        assert!(par.contains(&rating.par) && rating.waiting <= 2, "{id} {rating:?}");
        let parts: Vec<_> = Need::with_each_disabled(level).map(|(need, _)| need).collect();
        assert_eq!(rating.needs, parts, "{id}");
        for (cell, less) in with_each_thing_removed(level) {
            let other = rate(&less, Budget::DEFAULT, IGNORE_PROGRESS);
            let figures = other.map(|other| (other.par, other.foresight));
            assert_ne!(figures, Ok((rating.par, rating.foresight)), "{id} without {cell}");
            assert_ne!(figures, Err(Unrated::Unknown), "{id} without {cell}");
        }
    }
}

#[test]
fn a_puzzle_is_won_in_its_par_and_not_by_staying_put() {
    for (id, level) in LEVELS.iter() {
        let Solution::Win(keys) = solve(level) else { panic!("{id} has no win") };
        assert_eq!(level.par, Some(keys.len() as u32), "{id}");
        assert!(wins_through_the_ecs(level, &keys), "{id}");
        let mut game = Simulation::new(level);
        for _ in 0..100 {
            let outcome = game.play(Order::Step(Keypad::Stay)).unwrap().outcome;
            assert_ne!(outcome, Outcome::Won, "{id}");
            if outcome.is_lost() {
                break;
            }
        }
    }
}

#[test]
fn no_shortest_win_of_a_puzzle_begins_with_four_turns_of_watching() {
    for (id, level) in LEVELS.iter() {
        let distances = level.distances();
        let mut lookahead = Lookahead::new(level, distances.as_ref());
        let start = (0..4).try_fold(level.start.clone(), |position, _| {
            let mut next = Position::default();
            let outcome = lookahead.play(&position, Keypad::Stay, &mut next).unwrap();
            (outcome == Outcome::Playing).then_some(next)
        });
        if let Some(start) = start
            && let Solution::Win(keys) = solve(&Level { start, ..level.clone() })
        {
            assert!(Some(4 + keys.len() as u32) > level.par, "{id}");
        }
    }
}

#[test]
fn a_puzzle_is_read_back_from_its_file() {
    for (id, level) in LEVELS.iter() {
        assert_eq!(&read_text("puzzle", &write_level(level, None)).unwrap().level, level, "{id}");
    }
}

#[test]
fn every_part_turns_up_and_the_rooms_differ() {
    let levels = || LEVELS.iter().map(|(_, level)| level);
    for kind in [Kind::Crazy, Kind::Fast, Kind::Sleeper, Kind::Crate] {
        assert!(levels().any(|level| level.has(kind)), "{kind:?}");
    }
    let fixtures = || levels().flat_map(|level| level.circuit.fixtures());
    assert!(fixtures().any(|(_, fixture)| matches!(fixture, Fixture::Gate(_))));
    assert!(fixtures().any(|(_, fixture)| matches!(fixture, Fixture::InvertedGate(_))));
    assert!(levels().any(|level| level.siding.is_some()));
    assert!(levels().any(|level| level.start.crazies_left() == 3));
    let gates =
        |level: &Level| level.circuit.fixtures().iter().filter(|(_, it)| it.is_gate()).count();
    assert!(levels().any(|level| gates(level) == 2));
    let boards: BTreeSet<_> =
        levels().map(|level| level.board.to_bytes(b'.', b'#', b"\n")).collect();
    assert!(boards.len() >= 2 * SEEDS);
}

#[test]
fn generating_a_puzzle_can_be_cancelled() {
    let id = "puzzle-hard-1".parse().unwrap();
    assert_eq!(generate_cancellable(&id, &|_| ControlFlow::Break(())), None);
}

#[test]
fn a_hint_names_the_three_most_telling_events() {
    use TurnEvent::{Call, HoldCrazy, HoldPlayer, Ram, Wake};
    let hint = |events: &[TurnEvent]| idea_from_events(events.iter().copied().collect());
    assert_eq!(hint(&[]), None);
    assert_eq!(
        hint(&[Ram, Call]).unwrap().english(),
        "In every win, the robot is called to the siding and the robot rams a crazy Arduino."
    );
    assert_eq!(hint(&[Ram, Wake, Call, HoldPlayer, HoldCrazy]), hint(&[Call, HoldCrazy, Wake]));
}

#[test]
fn every_event_has_a_hint_of_its_own_in_every_language() {
    for language in Language::all() {
        let hint = |event| language.text(&idea_from_events(EventSet::from_iter([event])).unwrap());
        assert_eq!(BTreeSet::from(TurnEvent::ALL.map(hint)).len(), TurnEvent::ALL.len());
    }
}

//! Tests of what the editor proves of a level, and of its search for a level with a crux.

use std::ops::ControlFlow;

use proptest::prelude::*;

use super::placing::Targets;
use super::*;
use crate::rules::{Cell, EventSet, Level, Outcome, Refusal, TurnEvent, Wire};
use crate::sim::{Order, Simulation};
use crate::task::IGNORE_PROGRESS;
use crate::testing::{
    RandomLevel, any_keys, any_level, keys, level, seeded, solve, trip, wins_through_the_ecs,
};

fn checks_of(level: &Level) -> Vec<PartCheck> {
    let Solution::Win(shortest) = solve(level) else { return Vec::new() };
    check_parts(level, &shortest, Budget::DEFAULT, IGNORE_PROGRESS).unwrap()
}

#[test]
fn a_playthrough_stops_at_a_win_a_loss_or_a_refused_key() {
    let pair = level(&["R...", "..#I", "R..."], "");
    let play = |level, digits| {
        let played = play_through(level, &keys(digits), IGNORE_PROGRESS).unwrap();
        (played.turns, played.end)
    };
    assert_eq!(play(&pair, "555"), (1, Ok(Outcome::Won)));
    assert_eq!(play(&pair, "45"), (0, Err(Refusal::Wall)));
    let alone = level(&["R..I"], "");
    assert_eq!(play(&alone, "5"), (1, Ok(Outcome::Playing)));
    assert_eq!(play(&alone, "455"), (2, Ok(Outcome::Caught)));
    assert_eq!(play_through(&pair, &keys("5"), &|_| ControlFlow::Break(())), None);
}

#[test]
fn one_wire_can_be_spare_in_a_level_that_needs_its_gates() {
    let rows = ["..A...", "####B#", "1I2...", "O....."];
    let level = level(&rows, &trip((1, 1, "east"), (1, 6, "east")));
    assert_eq!(rate(&level, Budget::DEFAULT, IGNORE_PROGRESS).unwrap().needs, [Need::Gates]);
    let spare: Vec<_> = checks_of(&level)
        .into_iter()
        .map(|check| (check.part, check.without != Solution::Unwinnable))
        .collect();
    let [first, second, _] = Wire::ALL.map(WorkingPart::Wire);
    assert_eq!(
        spare,
        [(first, false), (second, true), (WorkingPart::Crate(Cell::new(3, 0)), true)]
    );
}

#[test]
fn a_button_that_cannot_be_avoided_does_not_make_its_wire_needed() {
    let level = level(&[".2..", "####", "I.B."], &trip((1, 2, "east"), (1, 4, "east")));
    let [check] = &checks_of(&level)[..] else { panic!("it has one wire") };
    assert!(matches!(check.without, Solution::Win(_)) && !check.wins_as_drawn);
}

#[test]
fn checking_the_parts_can_be_called_off() {
    let level = level(&["R.O.", "...I", "R..."], "");
    assert_eq!(check_parts(&level, &keys("5"), Budget::DEFAULT, &|_| ControlFlow::Break(())), None);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_win_without_a_part_is_real_and_none_is_missed(
        level in any_level(&[RandomLevel::Circuit, RandomLevel::Siding], 5, 3),
    ) {
        prop_assume!(level.flaw().is_none());
        for PartCheck { part, without, wins_as_drawn } in checks_of(&level) {
            let disabled = part.disabled_in(&level);
            let Solution::Win(keys) = without else {
                prop_assert_eq!(solve(&disabled), Solution::Unwinnable);
                continue;
            };
            prop_assert!(wins_as_drawn || matches!(part, WorkingPart::Wire(_)));
            let shown = if wins_as_drawn { &level } else { &disabled };
            prop_assert!(keys.is_empty() || wins_through_the_ecs(shown, &keys), "{part:?}");
        }
    }

    #[test]
    fn a_playthrough_agrees_with_the_systems_and_has_only_events_that_can_happen(
        level in any_level(RandomLevel::BEYOND_CONTESTS, 6, 5),
        keys in any_keys(20),
    ) {
        prop_assume!(level.flaw().is_none());
        let mut game = Simulation::new(&level);
        let mut played = Vec::new();
        for key in keys {
            if game.status().outcome == Outcome::Playing && game.play(Order::Step(key)).is_ok() {
                played.push(key);
            }
        }
        prop_assume!(!played.is_empty());
        let found = play_through(&level, &played, IGNORE_PROGRESS).unwrap();
        prop_assert_eq!((found.turns, found.end), (played.len(), Ok(game.status().outcome)));
        for event in found.events.iter() {
            prop_assert!(can_happen(event, &level), "{event:?}");
        }
    }
}

#[test]
fn a_level_that_is_found_for_a_crux_is_fair_and_has_no_cook() {
    let rows = ["####.....", "####.###.", "..A......", "#########", "I1R......"];
    let crux = EventSet::from_iter([TurnEvent::Ram, TurnEvent::HoldCrazy]);
    let room = Level { crux, ..level(&rows, &trip((3, 1, "east"), (3, 9, "east"))) };
    for seed in ["a", "b", "c"] {
        let dice = &mut Dice::new(seed);
        let found = find_placing_with_crux(&room, Difficulty::Easy, dice, IGNORE_PROGRESS).unwrap();
        assert!(found.board == room.board && found.crux == crux && found.flaw().is_none());
        assert!(audit(&found, Budget::DEFAULT, IGNORE_PROGRESS).unwrap().is_fair());
        for event in crux.iter() {
            let avoided = EventSet::from_iter([event]);
            let cook = solve_without(&found, avoided, Budget::DEFAULT, IGNORE_PROGRESS);
            assert_eq!(cook, Solution::Unwinnable);
        }
        let rating = rate(&found, Budget::DEFAULT, IGNORE_PROGRESS).unwrap();
        let targets = Targets::of(Difficulty::Easy);
        assert!(targets.par.contains(&rating.par) && targets.foresight.contains(&rating.foresight));
    }
}

#[test]
fn the_search_for_a_crux_that_no_placing_has_ends_when_it_is_called_off() {
    let room = level(&["I..R", "...R"], "crux = ['ram']");
    let stop = |tries| if tries < 500 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    assert_eq!(find_placing_with_crux(&room, Difficulty::Easy, &mut Dice::new(""), &stop), None);
}

//! The audit and the solver that avoids events, against the naive audit.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::{Audit, Budget, Cook, Solution, Solver, Unrated, audit};
use crate::formats::write_level;
use crate::rules::{EventSet, Keypad, Level, TurnEvent};
use crate::task::IGNORE_PROGRESS;
use crate::testing::naive::NaiveGame;
use crate::testing::naive_audit::NaiveAudit;
use crate::testing::{RandomLevel, any_level, level, seeded};

/// Checks that the naive game is won by these keys, with none of the `avoided` events.
fn check_win(level: &Level, keys: &[Keypad], avoided: EventSet) {
    let mut game = NaiveGame::new(level);
    for key in keys {
        assert!(matches!(game.play(key.digit()), Some("Playing" | "Won")));
        assert!(avoided.names().iter().all(|event| !game.events.contains(event)));
    }
    assert!(game.is_won());
}

/// Checks a level against the oracle, unless it is too large for that. Returns what it showed.
fn check_audit(level: Level) -> Vec<&'static str> {
    let level = Level { crux: EventSet::ALL, ..level };
    let file = write_level(&level, None);
    let found = audit(&level, Budget::positions(150), IGNORE_PROGRESS);
    let open = level.distances();
    let has_no_route =
        open.as_ref().zip(level.start.robot).is_some_and(|(open, robot)| open.get(robot).is_none());
    let start = NaiveGame::new(&level);
    if found == Err(Unrated::Unknown) || has_no_route || start.is_won() {
        return Vec::new();
    }
    let naive = NaiveAudit::new(start);
    let Some((pressure, tightrope)) = naive.pressure_and_tightrope() else {
        assert_eq!(found, Err(Unrated::Unwinnable), "{file}");
        return vec!["unwinnable"];
    };
    let found = found.unwrap();
    let shortest_without = |avoided: EventSet| naive.turns_to_win(0, &avoided.names());
    assert_eq!(
        (
            Some(found.par as usize),
            found.positions,
            found.pressure as usize,
            found.tightrope as usize
        ),
        (shortest_without(EventSet::EMPTY), naive.positions(), pressure, tightrope),
        "{file}"
    );

    for (index, event) in TurnEvent::ALL.into_iter().enumerate() {
        let alone = EventSet::from_iter([event]);
        assert_eq!(
            found.always.contains(event),
            shortest_without(alone).is_none(),
            "{event:?} in {file}"
        );
        let cook = found.cooks.iter().find(|cook| cook.lacks == event);
        assert_eq!(
            cook.map(|cook| cook.keys.len()),
            shortest_without(alone),
            "{event:?} in {file}"
        );
        cook.inspect(|cook| check_win(&level, &cook.keys, alone));

        let pair = EventSet::from_iter([event, TurnEvent::ALL[(index + found.positions) % 16]]);
        let mut solver = Solver::new(&level, open.as_ref(), Budget::DEFAULT).without(pair);
        match solver.solve(&level.start) {
            Solution::Win(keys) => {
                assert_eq!(Some(keys.len()), shortest_without(pair), "{pair:?} in {file}");
                check_win(&level, &keys, pair);
            }
            other => assert_eq!((other, shortest_without(pair)), (Solution::Unwinnable, None)),
        }
    }

    let has_long_cook = found.cooks.iter().any(|cook| cook.keys.len() > found.par as usize);
    let others =
        [("pressure", pressure > 1), ("tightrope", tightrope > 1), ("long cook", has_long_cook)];
    let others = others.into_iter().filter_map(|(name, is_shown)| is_shown.then_some(name));
    found.always.names().into_iter().chain(others).collect()
}

#[test]
fn the_audit_its_cooks_and_the_solver_agree_with_the_naive_audit() {
    let levels = any_level(RandomLevel::BEYOND_CONTESTS, 5, 4);
    let mut runner = TestRunner::new(seeded(1));
    let met: BTreeSet<_> = (0..800)
        .flat_map(|_| check_audit(levels.new_tree(&mut runner).unwrap().current()))
        .collect();
    let others = ["unwinnable", "pressure", "tightrope", "long cook"];
    let missing: Vec<_> = EventSet::ALL
        .names()
        .into_iter()
        .chain(others)
        .filter(|name| !met.contains(name))
        .collect();
    assert!(missing.is_empty(), "no level showed {missing:?}");
}

#[test]
fn a_level_that_is_won_at_its_start_has_no_position_and_no_event() {
    let found =
        audit(&level(&["I."], "crux = ['push']"), Budget::DEFAULT, IGNORE_PROGRESS).unwrap();
    assert_eq!((found.par, found.positions, found.always), (0, 0, EventSet::EMPTY));
    assert_eq!(found.cooks, [Cook { lacks: TurnEvent::Push, keys: Vec::new() }]);
}

#[test]
fn the_audit_gives_up_within_each_kind_of_budget_and_when_it_is_called_off() {
    let level = level(&["R......", "......I", "R......"], "");
    let positions = audit(&level, Budget::DEFAULT, IGNORE_PROGRESS).unwrap().positions;
    assert!(audit(&level, Budget::positions(positions), IGNORE_PROGRESS).is_ok());
    for budget in [Budget::positions(positions - 1), Budget { bytes: 100, ..Budget::DEFAULT }] {
        assert_eq!(audit(&level, budget, IGNORE_PROGRESS), Err(Unrated::Unknown));
    }
    assert_eq!(audit(&level, Budget::DEFAULT, &|_| ControlFlow::Break(())), Err(Unrated::Unknown));
}

#[test]
fn a_fair_level_has_a_pressure_of_at_most_six_and_a_tightrope_of_at_most_three() {
    let is_fair = |pressure, tightrope| Audit { pressure, tightrope, ..Audit::default() }.is_fair();
    assert!(is_fair(6, 3));
    assert!(!is_fair(7, 0) && !is_fair(0, 4));
}

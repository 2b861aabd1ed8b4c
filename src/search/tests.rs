//! Tests of the solver, the generators and the rating.

use std::collections::HashSet;
use std::ops::ControlFlow;

use proptest::prelude::*;

use super::*;
use crate::formats::{Problem, read_text, write_contest, write_level};
use crate::rules::{Facing, Keypad, Level, Lookahead, Outcome, Pose, Position};
use crate::sim::{Order, Simulation};
use crate::task::IGNORE_PROGRESS;
use crate::testing::{
    RandomLevel, any_level, level, oracle, seeded, siding, solve, trip, wins_through_the_ecs,
};

/// The fewest turns to a position that meets `goal`, by a naive search with no estimate or packing.
fn turns_until(level: &Level, goal: impl Fn(&Position, Outcome) -> bool) -> Option<usize> {
    let distances = level.distances();
    let mut lookahead = Lookahead::new(level, distances.as_ref());
    let mut seen = HashSet::new();
    let mut layer = vec![level.start.clone()];
    for turn in 1.. {
        for position in std::mem::take(&mut layer) {
            for key in Keypad::ALL {
                let mut next = Position::default();
                let Some(outcome) = lookahead
                    .play(&position, key, &mut next)
                    .ok()
                    .filter(|outcome| !outcome.is_lost())
                else {
                    continue;
                };
                next.pieces.sort();
                if goal(&next, outcome) {
                    return Some(turn);
                } else if seen.insert(next.clone()) {
                    layer.push(next);
                }
            }
        }
        if layer.is_empty() {
            break;
        }
    }
    None
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_solver_is_exact_and_its_wins_replay(level in any_level(&[RandomLevel::Contest8972, RandomLevel::Escort, RandomLevel::Wrecks], 8, 4)) {
        check_solver(&level)?;
    }

    #[test]
    fn the_solver_is_exact_with_parts(level in any_level(&[RandomLevel::Circuit, RandomLevel::Siding, RandomLevel::Scrapyard], 5, 3)) {
        check_solver(&level)?;
    }
}

/// Checks that the solver agrees with the naive search, and that the systems win by its keys.
fn check_solver(level: &Level) -> Result<(), TestCaseError> {
    let is_won = Simulation::new(level).status().outcome == Outcome::Won;
    let shortest =
        if is_won { Some(0) } else { turns_until(level, |_, outcome| outcome == Outcome::Won) };
    match solve(level) {
        Solution::Win(keys) => {
            prop_assert_eq!(Some(keys.len()), shortest);
            prop_assert!(wins_through_the_ecs(level, &keys));
        }
        other => prop_assert_eq!((other, shortest), (Solution::Unwinnable, None)),
    }
    Ok(())
}

#[test]
fn the_solver_gives_up_within_each_kind_of_budget() {
    let level =
        read_text("last", include_str!("../../tests/fixtures/format-1/levels/32-motherboard.toml"))
            .unwrap()
            .level;
    let distances = level.distances();
    let solver = |budget| Solver::new(&level, distances.as_ref(), budget);
    assert_eq!(solver(Budget::positions(10)).solve(&level.start), Solution::Unknown);
    assert_eq!(
        solver(Budget { positions: usize::MAX, bytes: 1000 }).solve(&level.start),
        Solution::Unknown
    );
    assert_eq!(
        solver(Budget::DEFAULT).solve_reporting(&level.start, |_| ControlFlow::Break(())),
        Solution::Unknown
    );
}

#[test]
fn a_lone_crazy_with_nothing_to_hit_is_unwinnable() {
    assert_eq!(solve(&level(&["I....R"], "")), Solution::Unwinnable);
}

/// Every mode with every difficulty.
fn each_kind() -> impl Iterator<Item = (LevelMode, Difficulty)> {
    LevelMode::ALL.into_iter().flat_map(|mode| Difficulty::ALL.map(|difficulty| (mode, difficulty)))
}

#[test]
fn an_id_names_the_same_level_in_every_release() {
    let fingerprint = |(mode, difficulty)| {
        let files = ["1", "42", "미친 robot"].map(|seed| {
            let level = generate(&LevelId { mode, difficulty, seed: seed.into() });
            // The hashes are of files that gave the oldest format that could hold the level.
            // The wording of a hint may change, and is no part of what an ID names.
            let file = write_level(&Level { idea: None, ..level.clone() }, None);
            let keys = file.split_once('\n').unwrap().1;
            format!("format = {}\n{keys}", if level.has_parts() { 2 } else { 1 })
        });
        format!("{:016x}", stable_hash(&files.concat()))
    };
    assert_eq!(
        each_kind().map(fingerprint).collect::<Vec<_>>(),
        [
            "8cd268158461c8a7",
            "1b4ba1e338ae3654",
            "25f9806a480edfad",
            "f542a94e1be631bd",
            "81570f6849f5a401",
            "c4e968b7d3fa1e89",
            "e75900f9abbe7119",
            "c370f35e0b5ff9c2",
            "af3ea51ce3961166",
            "000bf4083e77591e",
            "ba4e98d7180fc22f",
            "3684e8380ca4774b",
            "0791022edbee688b",
            "456d17a2fa310a32",
            "a9c9702bb876c736"
        ]
    );
}

#[test]
fn an_id_is_read_in_any_case_and_its_seed_is_any_text() {
    let id: LevelId = " Escort-HARD-a-b \u{1112}\u{1161}\u{11ab}\n".parse().unwrap();
    assert_eq!(id.to_string(), "escort-hard-a-b 한");
    for bad in ["escort-easy", "escort-easy-", "race-easy-1", "maze-tough-1"] {
        assert!(bad.parse::<LevelId>().is_err(), "{bad}");
    }
}

/// Checks that a generated level has its par, no lone wall, and no trivial win.
fn check_generated(level: &Level) {
    let name = level.name.as_ref().unwrap();
    let par = level.par.unwrap() as usize;
    assert!(par >= 5, "{name}");
    let is_wall = |cell| level.board.contains(cell) && !level.board.is_floor(cell);
    let has_neighbour =
        |cell| Facing::ALL.into_iter().any(|facing| is_wall(Pose::new(cell, facing).ahead(1)));
    assert!(
        level.board.cells().filter(|&cell| is_wall(cell)).all(has_neighbour),
        "{name} has a lone wall"
    );

    let mut game = Simulation::new(level);
    if level.start.player.is_none() {
        let input = write_contest(Problem::Robot, level, &[]).unwrap();
        assert_eq!(oracle::fewest_commands(&input), Some(par), "{name}");
        let outcomes: Vec<_> =
            (0..par).map(|_| game.play(Order::Autopilot).unwrap().outcome).collect();
        assert_eq!(outcomes.iter().position(|&outcome| outcome == Outcome::Won), Some(par - 1));
        return;
    }
    assert!(
        matches!(solve(level), Solution::Win(keys) if keys.len() == par && wins_through_the_ecs(level, &keys)),
        "{name}"
    );
    assert!(
        (0..100).all(|_| game.play(Order::Step(Keypad::Stay)).unwrap().outcome != Outcome::Won),
        "standing still wins {name}"
    );
    if level.dock.is_some() {
        assert!(
            turns_until(level, |position, _| position.crazies_left() == 0).unwrap() * 2 > par,
            "{name} clears early"
        );
    }
}

#[test]
fn generated_levels_are_proven_interesting_and_graded() {
    let is_dealt = |mode| !matches!(mode, LevelMode::Circuit | LevelMode::Puzzle);
    for (mode, difficulty) in each_kind().filter(|&(mode, _)| is_dealt(mode)) {
        let levels: Vec<Level> = (0..12)
            .map(|seed| generate(&LevelId { mode, difficulty, seed: seed.to_string() }))
            .collect();
        levels.iter().for_each(check_generated);
        let mut dice = Dice::new("not the generator's");
        let wins: usize = levels
            .iter()
            .map(|level| random_wins(level, level.distances().as_ref(), 250, &mut dice))
            .sum();
        let percent = wins as f64 / 30.0;
        match difficulty {
            Difficulty::Easy => assert!(percent >= 15.0, "{mode:?} {percent}"),
            Difficulty::Medium => assert!((1.0..15.0).contains(&percent), "{mode:?} {percent}"),
            Difficulty::Hard => assert!(percent <= 1.0, "{mode:?} {percent}"),
        }
    }
}

#[test]
fn a_circuit_level_needs_its_parts_and_every_piece_and_is_as_hard_as_its_name() {
    let aims = [(2..=3, 6), (4..=6, 9), (7..=9, 12)];
    for (difficulty, (foresight, par)) in Difficulty::ALL.into_iter().zip(aims) {
        for seed in 0..5 {
            let id = LevelId { mode: LevelMode::Circuit, difficulty, seed: seed.to_string() };
            let level = generate(&id);
            let rating = rate(&level, Budget::DEFAULT, IGNORE_PROGRESS).unwrap();
            assert!(foresight.contains(&rating.foresight) && rating.par >= par, "{id} {rating:?}");
            assert!(rating.waiting <= 2 && !rating.needs.is_empty(), "{id} {rating:?}");
            assert_eq!(level.par, Some(rating.par), "{id}");
            for (cell, less) in rating::with_each_thing_removed(&level) {
                let other = rate(&less, Budget::DEFAULT, IGNORE_PROGRESS);
                let figures = other.map(|other| (other.par, other.foresight));
                assert_ne!(figures, Ok((rating.par, rating.foresight)), "{id} without {cell}");
                assert_ne!(figures, Err(Unrated::Unknown), "{id} without {cell}");
            }
        }
    }
}

#[test]
fn shortest_wins_are_counted_as_sequences_of_keys() {
    let level = level(&["R....", "....I", "R...."], "");
    let wins = |key: &Keypad| wins_through_the_ecs(&level, &[*key]);
    let rating = rate(&level, Budget::DEFAULT, IGNORE_PROGRESS).unwrap();
    assert_eq!(Keypad::digits(&Keypad::ALL.into_iter().filter(wins).collect::<Vec<_>>()), "45");
    assert_eq!((rating.par, rating.shortest_wins), (1, 2));
}

/// What `rate` says that a level needs.
fn needs(level: &Level) -> Vec<rating::Need> {
    rate(level, Budget::DEFAULT, IGNORE_PROGRESS).unwrap().needs
}

#[test]
fn a_crate_that_cannot_be_pushed_still_holds_its_button() {
    let keys =
        trip((1, 1, "east"), (1, 3, "east")) + "buttons = [{ row = 3, col = 3, number = 1 }]";
    assert_eq!(needs(&level(&[".A.", "###", "I.O"], &keys)), [rating::Need::Gates]);
}

#[test]
fn a_button_that_works_no_gate_still_calls_the_robot() {
    let keys = trip((1, 1, "east"), (1, 1, "east")) + &siding((1, 4, "east"), 1);
    let level = level(&["...S#", "#####", "#####", "I1A.."], &keys);
    assert_eq!(needs(&level), [rating::Need::Sleepers, rating::Need::Siding]);
}

#[test]
fn a_siding_and_a_button_under_a_piece_are_each_judged_needless_on_their_own() {
    let keys = trip((1, 1, "east"), (1, 4, "east"))
        + &siding((4, 3, "east"), 1)
        + "buttons = [{ row = 1, col = 3, number = 2 }]";
    let level = level(&["..S.", "####", "####", "I..."], &keys);
    let reduced: Vec<_> = rating::with_each_thing_removed(&level)
        .map(|(_, less)| {
            (less.start.pieces.len(), less.circuit.fixtures().len(), less.siding.is_some())
        })
        .collect();
    assert_eq!(reduced, [(0, 1, true), (1, 0, true), (1, 1, false), (1, 1, false)]);
    let rating = rate(&level, Budget::DEFAULT, IGNORE_PROGRESS).unwrap();
    let cells = needless(&level, &rating, Budget::DEFAULT, IGNORE_PROGRESS);
    assert!(cells.contains(&level.siding.unwrap().pose.cell), "{cells:?}");
}

#[test]
fn a_placing_moves_the_siding_and_keeps_together_what_stood_together() {
    let keys = trip((1, 1, "east"), (1, 1, "east"))
        + &siding((1, 7, "east"), 1)
        + "buttons = [{ row = 5, col = 1, number = 1 }]";
    let room = level(&[".......", ".##.##.", "......R", ".##.##.", "I......"], &keys);
    let within_tries =
        |tries| if tries < 20_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    let found =
        find_placing(&room, Difficulty::Easy, &mut Dice::new("siding"), &within_tries).unwrap();
    assert_eq!((found.flaw(), found.start.robot), (None, found.dock));
    assert_eq!(found.hidden_buttons().map(|(cell, _)| cell).next(), found.start.player);
    assert_ne!(found.siding, room.siding);
    assert_eq!(needs(&found), [rating::Need::Siding]);
}

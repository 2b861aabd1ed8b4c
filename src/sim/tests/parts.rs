//! Levels with parts: the systems against the naive game, and the robot's searches among gates.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::formats::write_level;
use crate::rules::{
    EventSet, Goal, Incident, Keypad, Level, Lookahead, RobotCommand, StayingOutcome,
};
use crate::sim::{Order, Simulation};
use crate::testing::naive::{NaiveGame, naive_pieces, naive_pose, row_col};
use crate::testing::{RandomLevel, any_keys, any_level, keys, level, seeded, siding, trip};

/// Plays the moves in the systems and in the oracle, and checks after each that they agree. A move
/// that loses is taken back. Returns the sorts of incident that happened.
fn play_both(level: &Level, moves: &[Keypad]) -> BTreeSet<String> {
    let file = write_level(level, None);
    let mut naive = NaiveGame::new(level);
    let mut game = Simulation::with_history(level);
    let mut met = BTreeSet::new();
    for &key in moves {
        let before = naive.clone();
        let turn = game.status().turn;
        let expected = naive.play(key.digit());
        let report = game.report(Order::Step(key)).ok();
        let outcome = report.as_ref().map(|report| format!("{:?}", report.outcome));
        assert_eq!(outcome.as_deref(), expected, "{key:?} in {before:?}");
        let Some(report) = report else { continue };
        met.extend(outcome);
        assert_eq!(
            BTreeSet::from_iter(report.events.names()),
            naive.events,
            "{key:?} in {before:?}"
        );
        met.extend(report.events.names().into_iter().map(String::from));
        met.extend(report.incidents.iter().filter_map(|(phase, incident)| match incident {
            Incident::Destroyed { destroyed_by, .. } => Some(format!("{destroyed_by:?}")),
            Incident::Moved { piece, .. } => Some(format!("{phase:?} {:?}", piece.kind)),
            Incident::Woke(_) => Some("Woke".into()),
            Incident::GoalChanged(goal) => Some(format!("{goal:?}")),
            _ => None,
        }));
        let has_goal_changed = |(_, incident): &_| matches!(incident, Incident::GoalChanged(_));
        assert_eq!(
            report.incidents.iter().any(has_goal_changed),
            naive.is_called != before.is_called
        );
        if report.outcome.is_lost() {
            game.seek(turn);
            naive = before;
        }
        let position = game.position();
        let pieces = naive_pieces(&position.pieces);
        let shut: Vec<_> = game.shut_gates().into_iter().map(row_col).collect();
        assert_eq!(
            (position.player.map(row_col), position.robot.map(naive_pose), &pieces, &shut),
            (Some(naive.player), naive.robot, &naive.pieces, &naive.shut),
            "{key:?} on\n{file}"
        );
        assert_eq!(game.pathfinder().goal() == Goal::Siding, naive.is_called, "{key:?} on\n{file}");
    }
    met
}

#[test]
fn the_systems_agree_with_the_naive_game_on_every_rule() {
    let deals = &[
        RandomLevel::Escort,
        RandomLevel::Wrecks,
        RandomLevel::Circuit,
        RandomLevel::Circuit,
        RandomLevel::Scrapyard,
        RandomLevel::Siding,
        RandomLevel::Siding,
    ];
    let games = (any_level(deals, 8, 6), any_keys(30));
    let mut runner = TestRunner::new(seeded(1));
    let met: BTreeSet<String> = (0..1600)
        .map(|_| games.new_tree(&mut runner).unwrap().current())
        .flat_map(|(level, moves)| play_both(&level, &moves))
        .collect();
    let rules = "Won,Caught,Wrecked,Ram,Crush,Gate,Woke,Step Crate,Step Wreck,ChaseAgain Fast,\
        Shield,Siding,Dock";
    for rule in rules.split(',').chain(EventSet::ALL.names()) {
        assert!(met.contains(rule), "no game met {rule}: {met:?}");
    }
}

#[test]
fn the_pathfinder_searches_once_for_each_state_of_the_gates_and_crates() {
    let rows = ["....A...", "I1.O#..."];
    let mut game = Simulation::new(&level(&rows, &trip((1, 1, "west"), (1, 8, "east"))));
    let mut search_after = |digits| {
        keys(digits).into_iter().for_each(|key| assert!(game.play(Order::Step(key)).is_ok()));
        let robot = game.position().robot.unwrap();
        (game.pathfinder().distances().unwrap().clone(), game.pathfinder().commands_left(robot))
    };
    let [shut, open, shut_again, open_again] = ["", "6", "4", "6"].map(&mut search_after);
    assert_eq!([shut.1, open.1, shut_again.1], [None, Some(5), None]);
    assert!(Arc::ptr_eq(&shut.0, &shut_again.0) && Arc::ptr_eq(&open.0, &open_again.0));
}

#[test]
fn the_pathfinder_follows_the_live_goal_and_a_siding_that_is_moved() {
    let with_siding_in = |col| {
        let poses = trip((1, 1, "east"), (1, 1, "east")) + &siding((1, col, "east"), 1);
        let button = "buttons = [{ row = 2, col = 1, number = 1 }]";
        level(&["........", "I......S"], &(poses + button))
    };
    let aim = |game: &mut Simulation| {
        let robot = game.position().robot.unwrap();
        (game.pathfinder().goal(), game.pathfinder().commands_left(robot))
    };
    let mut game = Simulation::new(&with_siding_in(4));
    assert_eq!(aim(&mut game), (Goal::Siding, Some(1)));
    game.load(&with_siding_in(8));
    assert_eq!(aim(&mut game), (Goal::Siding, Some(3)));
    game.play(Order::Step(Keypad::Right)).unwrap();
    assert_eq!(aim(&mut game), (Goal::Dock, Some(5)));
}

#[test]
fn staying_ends_for_a_robot_that_calls_itself_for_ever() {
    let poses = trip((1, 1, "east"), (1, 7, "east")) + &siding((1, 1, "west"), 1);
    let level = level(&["...1...", "I######"], &poses);
    let open = level.distances();
    let mut lookahead = Lookahead::new(&level, open.as_ref());
    let mut game = Simulation::new(&level);
    let commands: Vec<_> =
        (0..40).map(|_| game.play(Order::Step(Keypad::Stay)).unwrap().command).collect();
    assert!(!commands.contains(&Some(RobotCommand::Wait)), "{commands:?}");
    assert_eq!(lookahead.stay(&level.start, u32::MAX), StayingOutcome::Fails);
}

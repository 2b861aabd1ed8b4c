//! Levels with parts: the systems against the naive game, and the robot's searches among gates.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::formats::write_map;
use crate::rules::{Cell, Incident, Keypad, Level, Piece, Pose};
use crate::sim::{Order, Simulation};
use crate::testing::naive::{NaiveGame, NaivePose, RowCol};
use crate::testing::{RandomLevel, any_keys, any_level, keys, level, seeded, trip};

fn row_col(cell: Cell) -> RowCol {
    (cell.row, cell.col)
}

fn naive_pose(pose: Pose) -> NaivePose {
    (row_col(pose.cell), row_col(Pose::new(Cell::new(0, 0), pose.facing).ahead(1)))
}

/// Plays the moves in the systems and in the oracle, and checks after each that they agree. A move
/// that loses is taken back. Returns the sorts of incident that happened.
fn play_both(level: &Level, moves: &[Keypad]) -> BTreeSet<String> {
    let trip = level.start.robot.zip(level.dock).map(|(robot, dock)| [robot, dock].map(naive_pose));
    let map = write_map(level, &level.start);
    let mut naive = NaiveGame::new(&map, trip, [level.wreck_rule, level.push_wrecks]);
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
        met.extend(report.incidents.iter().filter_map(|(phase, incident)| match incident {
            Incident::Destroyed { destroyed_by, .. } => Some(format!("{destroyed_by:?}")),
            Incident::Moved { piece, .. } => Some(format!("{phase:?} {:?}", piece.kind)),
            Incident::Woke(_) => Some("Woke".into()),
            _ => None,
        }));
        if report.outcome.is_lost() {
            game.seek(turn);
            naive = before;
        }
        let position = game.position();
        let symbol =
            |piece: &Piece| (row_col(piece.cell), char::from(piece.kind.properties().glyph));
        let mut pieces: Vec<_> = position.pieces.iter().map(symbol).collect();
        pieces.sort_unstable();
        let shut: Vec<_> = game.shut_gates().into_iter().map(row_col).collect();
        assert_eq!(
            (position.player.map(row_col), position.robot.map(naive_pose), &pieces, &shut),
            (Some(naive.player), naive.robot, &naive.pieces, &naive.shut),
            "{key:?} on\n{map}"
        );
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
    ];
    let games = (any_level(deals, 8, 6), any_keys(30));
    let mut runner = TestRunner::new(seeded(1));
    let met: BTreeSet<String> = (0..1200)
        .map(|_| games.new_tree(&mut runner).unwrap().current())
        .flat_map(|(level, moves)| play_both(&level, &moves))
        .collect();
    let rules = "Won,Caught,Wrecked,Ram,Crush,Gate,Woke,Step Crate,Step Wreck,ChaseAgain Fast";
    for rule in rules.split(',') {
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

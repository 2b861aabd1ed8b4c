//! The systems against the oracle, against the look-ahead and against their own past.

use proptest::prelude::*;

use crate::formats::{Problem, write_contest, write_map};
use crate::rules::{Board, Cell, EventSet, Keypad, Level, Lookahead, Outcome, Report};
use crate::search::Dice;
use crate::sim::{Order, Simulation};
use crate::testing::{RandomLevel, any_keys, any_level, crazies_on, keys, level, oracle, seeded};

/// The report without the order within a phase, which is not specified.
fn comparable(report: &Report) -> (Outcome, EventSet, Vec<String>) {
    assert!(report.incidents.is_sorted_by_key(|&(phase, _)| phase));
    let mut lines: Vec<_> = report.incidents.iter().map(|line| format!("{line:?}")).collect();
    lines.sort();
    (report.outcome, report.events, lines)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn problem_8972_agrees_with_the_oracle(level in any_level(&[RandomLevel::Contest8972], 20, 12), moves in any_keys(10)) {
        let mut game = Simulation::new(&level);
        let played = moves.iter().try_for_each(|&key| game.play(Order::Step(key)).map(drop));
        let answer = played.ok().map(|()| match game.status() {
            status if status.outcome.is_lost() => format!("kraj {}", status.turn),
            _ => write_map(&level, &game.position()),
        });
        prop_assert_eq!(answer, oracle::chase(&write_map(&level, &level.start), &Keypad::digits(&moves)));
    }

    #[test]
    fn problem_1726_agrees_with_the_oracle(level in any_level(&[RandomLevel::Contest1726], 27, 0)) {
        let expected = oracle::fewest_commands(&write_contest(Problem::Robot, &level, &[]).unwrap());
        let mut game = Simulation::new(&level);
        let planned = game.pathfinder().commands_left(level.start.robot.unwrap());
        prop_assert_eq!(planned.map(|commands| commands as usize), expected);
        let route: Vec<_> = level.distances().unwrap().route(level.start.robot.unwrap()).collect();
        prop_assert_eq!(route.len(), expected.unwrap_or(0));
        for (command, pose) in route {
            prop_assert_eq!(game.status().outcome, Outcome::Playing);
            prop_assert_eq!(game.play(Order::Autopilot).unwrap().command, Some(command));
            prop_assert_eq!(game.position().robot, Some(pose));
        }
        prop_assert_eq!(game.status().outcome == Outcome::Won, expected.is_some());
    }

    #[test]
    fn the_lookahead_plays_the_same_turns(level in any_level(RandomLevel::BEYOND_CONTESTS, 14, 8), moves in any_keys(20)) {
        let distances = level.distances();
        let mut lookahead = Lookahead::new(&level, distances.as_ref());
        let mut game = Simulation::new(&level);
        for key in moves {
            let before = game.position();
            let mut unreported = Default::default();
            let outcome = lookahead.play(&before, key, &mut unreported);
            let foreseen = lookahead.report(&before, key);
            // The other keys that are tried first must leave nothing behind.
            let mut turns = lookahead.turns_from(&before);
            let mut unused = Default::default();
            let with_events = Keypad::ALL.map(|key| turns.play_with_events(key, &mut unused));
            let played = game.report(Order::Step(key));
            let summary = played.as_ref().map(|report| (report.outcome, report.events));
            prop_assert_eq!(summary.map_err(|&why| why), with_events[key as usize - 1]);
            prop_assert_eq!(played.as_ref().map(|report| report.outcome).map_err(|&why| why), outcome);
            if let (Ok((mut next, foreseen)), Ok(played)) = (foreseen, played) {
                prop_assert_eq!(&unreported, &next);
                next.pieces.sort();
                prop_assert_eq!(&game.position(), &next);
                prop_assert_eq!(comparable(&played), comparable(&foreseen));
                if !played.outcome.is_lost() {
                    prop_assert_eq!(lookahead.goal_in(&next), game.pathfinder().goal());
                    if let Some((search, robot)) = lookahead.search_in(&next).zip(next.robot) {
                        prop_assert_eq!(search.get(robot), game.pathfinder().commands_left(robot));
                    }
                }
                let ends = played.tracks(|_| true).into_iter().filter(|track| track.end.is_some());
                prop_assert_eq!(ends.count(), before.crazies_left() - next.crazies_left());
                prop_assert_eq!(played.culprits().is_empty(), !played.outcome.is_lost());
            }
            if outcome.is_ok_and(Outcome::is_lost) {
                break;
            }
        }
    }

    #[test]
    fn the_order_of_spawning_changes_nothing(level in any_level(RandomLevel::BEYOND_CONTESTS, 12, 12), moves in any_keys(10)) {
        let mut reversed = level.clone();
        reversed.start.pieces = level.start.pieces.iter().copied().rev().collect();
        let mut games = [Simulation::new(&level), Simulation::new(&reversed)];
        for key in moves {
            let [a, b] = games.each_mut().map(|game| (game.play(Order::Step(key)), game.position()));
            prop_assert_eq!(a, b);
        }
    }

    #[test]
    fn seeking_finds_every_past_turn(
        level in any_level(RandomLevel::BEYOND_CONTESTS, 20, 2),
        moves in any_keys(300),
        stops in any::<[prop::sample::Index; 4]>(),
    ) {
        let mut game = Simulation::with_history(&level);
        let mut past = vec![(game.status(), game.position(), game.shut_gates())];
        for key in moves {
            if game.play(Order::Step(key)).is_ok_and(|status| status.turn == past.len()) {
                past.push((game.status(), game.position(), game.shut_gates()));
            }
        }
        for stop in stops {
            let turn = stop.index(past.len());
            game.seek(turn);
            prop_assert_eq!(&(game.status(), game.position(), game.shut_gates()), &past[turn]);
        }
    }
}

#[test]
fn a_new_move_after_an_undo_drops_the_old_future_and_its_checkpoints() {
    let mut game = Simulation::with_history(&level(&["I..", "..."], ""));
    let play = |game: &mut Simulation, moves: &str| {
        keys(moves).into_iter().for_each(|key| assert!(game.play(Order::Step(key)).is_ok()))
    };
    play(&mut game, &"5".repeat(200));
    game.seek(10);
    play(&mut game, "5");
    assert_eq!(game.history().orders().len(), 200, "the same move is a redo");
    play(&mut game, &format!("3{}", "5".repeat(120)));
    let moved = game.position();
    game.seek(0);
    game.seek(usize::MAX);
    assert_eq!((game.status().turn, game.position()), (132, moved));
}

#[test]
fn a_sparse_or_a_dense_crowd_on_a_large_board_agrees_with_the_oracle() {
    for crazies in [40, 5000] {
        let mut level = Level::empty(Board::open(300, 300));
        let mut dice = Dice::new("crowd");
        let player = Cell::new(150, 150);
        level.start.player = Some(player);
        level.start.pieces = crazies_on(
            (0..crazies).map(|_| dice.cell(&level.board, |cell| cell.steps_to(player) > 62)),
        );
        let mut game = Simulation::new(&level);
        let moves = "8624".repeat(15);
        assert!(keys(&moves).into_iter().all(|key| game.play(Order::Step(key)).is_ok()));
        let end = game.position();
        assert!(end.crazies_left() < level.start.crazies_left());
        assert!(
            Some(write_map(&level, &end))
                == oracle::chase(&write_map(&level, &level.start), &moves)
        );
    }
}

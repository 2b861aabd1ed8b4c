//! The systems against the oracle, against the look-ahead and against their own past.

use proptest::prelude::*;

use super::oracle;
use crate::formats::{Problem, write_contest, write_map};
use crate::rules::{Board, Cell, Keypad, Level, Lookahead, Outcome, Position};
use crate::search::Dice;
use crate::sim::{self, History, Order, Simulation};
use crate::testing::{Kind, any_keys, any_level, keys, level, seeded};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn problem_8972_agrees_with_the_oracle(level in any_level(&[Kind::Contest8972], 20, 12), moves in any_keys(10)) {
        let mut game = Simulation::new(&level);
        let played = moves.iter().try_for_each(|&key| game.play(Order::Step(key)).map(drop));
        let answer = played.ok().map(|()| match game.status() {
            status if status.outcome.is_lost() => format!("kraj {}", status.turn),
            _ => write_map(&level.board, &game.position()),
        });
        prop_assert_eq!(answer, oracle::chase(&write_map(&level.board, &level.start), &Keypad::digits(&moves)));
    }

    #[test]
    fn problem_1726_agrees_with_the_oracle(level in any_level(&[Kind::Contest1726], 27, 0)) {
        let expected = oracle::fewest_commands(&write_contest(Problem::Robot, &level, &[]).unwrap());
        let mut game = Simulation::new(&level);
        let planned = game.pathfinder().commands_left(level.start.robot.unwrap());
        prop_assert_eq!(planned.map(|commands| commands as usize), expected);
        let route: Vec<_> = level.distances().unwrap().route(&level.board, level.start.robot.unwrap()).collect();
        prop_assert_eq!(route.len(), expected.unwrap_or(0));
        for (command, pose) in route {
            prop_assert_eq!(game.status().outcome, Outcome::Playing);
            prop_assert_eq!(game.play(Order::Autopilot).unwrap().command, Some(command));
            prop_assert_eq!(game.position().robot, Some(pose));
        }
        prop_assert_eq!(game.status().outcome == Outcome::Won, expected.is_some());
    }

    #[test]
    fn the_lookahead_plays_the_same_turns(level in any_level(&[Kind::Escort, Kind::Wrecks], 14, 8), moves in any_keys(20)) {
        let distances = level.distances();
        let mut rules = Lookahead::of(&level, distances.as_ref());
        let (mut game, mut next) = (Simulation::new(&level), Position::default());
        for key in moves {
            let foreseen = rules.play(&game.position(), key, &mut next);
            prop_assert_eq!(game.play(Order::Step(key)).map(|status| status.outcome), foreseen);
            if foreseen.is_ok() {
                next.crazies.sort();
                prop_assert_eq!(&game.position(), &next);
            }
            if foreseen.is_ok_and(Outcome::is_lost) {
                break;
            }
        }
    }

    #[test]
    fn the_order_of_spawning_changes_nothing(level in any_level(&[Kind::Escort, Kind::Wrecks], 12, 12), moves in any_keys(10)) {
        let mut reversed = level.clone();
        reversed.start.crazies.reverse();
        let mut games = [Simulation::new(&level), Simulation::new(&reversed)];
        for key in moves {
            let [a, b] = games.each_mut().map(|game| (game.play(Order::Step(key)), game.position()));
            prop_assert_eq!(a, b);
        }
    }

    #[test]
    fn seeking_finds_every_past_turn(
        level in any_level(&[Kind::Escort, Kind::Wrecks], 20, 2),
        moves in any_keys(300),
        stops in any::<[prop::sample::Index; 4]>(),
    ) {
        let mut game = Simulation::with_history(&level);
        let mut past = vec![(game.status(), game.position())];
        for key in moves {
            if game.play(Order::Step(key)).is_ok_and(|status| status.turn == past.len()) {
                past.push((game.status(), game.position()));
            }
        }
        for stop in stops {
            let turn = stop.index(past.len());
            sim::seek(game.world_mut(), turn);
            prop_assert_eq!(&(game.status(), game.position()), &past[turn]);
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
    sim::seek(game.world_mut(), 10);
    play(&mut game, "5");
    assert_eq!(
        game.world_mut().resource::<History>().orders().len(),
        200,
        "the same move is a redo"
    );
    play(&mut game, &format!("3{}", "5".repeat(120)));
    let moved = game.position();
    sim::seek(game.world_mut(), 0);
    sim::seek(game.world_mut(), usize::MAX);
    assert_eq!((game.status().turn, game.position()), (132, moved));
}

#[test]
fn a_sparse_or_a_dense_crowd_on_a_large_board_agrees_with_the_oracle() {
    for crazies in [40, 5000] {
        let mut level = Level::on(Board::open(300, 300));
        let (mut dice, player) = (Dice::new("crowd"), Cell::new(150, 150));
        level.start.player = Some(player);
        level.start.crazies = (0..crazies)
            .map(|_| dice.cell(&level.board, |cell| cell.steps_to(player) > 62))
            .collect();
        level.start.crazies.sort();
        level.start.crazies.dedup();
        let (mut game, moves) = (Simulation::new(&level), "8624".repeat(15));
        assert!(keys(&moves).into_iter().all(|key| game.play(Order::Step(key)).is_ok()));
        let end = game.position();
        assert!(end.crazies.len() < level.start.crazies.len());
        assert!(
            Some(write_map(&level.board, &end))
                == oracle::chase(&write_map(&level.board, &level.start), &moves)
        );
    }
}

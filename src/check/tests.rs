//! Tests of the random inputs, the shrinking and the known mistakes, with no program to run.

use std::convert::Infallible;

use super::mistakes::{MISTAKES, answer};
use super::shrink::shrink;
use super::*;
use crate::formats::{read_text, write_map};
use crate::sim::{Order, Simulation};

fn dealt(problem: Problem, runs: usize) -> impl Iterator<Item = Case> {
    let mut dice = Dice::new("check");
    (0..runs).map(move |done| random_case_at(problem, done as f32 / runs as f32, &mut dice))
}

#[test]
fn a_dealt_input_is_legal_reads_back_and_has_the_plain_solutions_answer() {
    for case in dealt(Problem::Chase, 120).chain(dealt(Problem::Robot, 120)) {
        assert!(case.is_legal(), "{}", case.input());
        for text in [case.input(), format!("\"{}\"", case.input().trim().replace('\n', " "))] {
            let read = read_text("test", &text).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!((&read.level, &read.moves), (&case.level, &case.moves));
        }
        assert_eq!(answer(&case, None), Some(case.answer()), "{}", case.input());
    }
}

#[test]
fn the_expected_map_is_the_one_that_the_systems_play_to() {
    for case in dealt(Problem::Chase, 60) {
        let mut game = Simulation::new(&case.level);
        let lost = case
            .moves
            .iter()
            .position(|&key| game.play(Order::Step(key)).unwrap().outcome.is_lost());
        let played = lost.map_or_else(
            || write_map(&case.level, &game.position()),
            |done| format!("kraj {}\n", done + 1),
        );
        assert_eq!(case.answer(), played);
    }
}

#[test]
fn most_games_are_survived_and_the_limits_are_reached() {
    let games: Vec<_> = dealt(Problem::Chase, 500).collect();
    let survived: Vec<_> = games.iter().filter(|case| !case.answer().starts_with("kraj")).collect();
    assert!((250..450).contains(&survived.len()), "{}", survived.len());
    assert!(
        survived.iter().any(|case| case.moves.len() == 100 && case.level.start.crazies_left() > 1)
    );
    assert!(games.iter().any(|case| case.input().starts_with("100 100\n")));
    assert!(dealt(Problem::Robot, 500).any(|case| case.input().starts_with("100 100\n") && case.route().unwrap().len() > 1100));
}

#[test]
fn each_known_mistake_is_found_shrunk_through_legal_inputs_and_named() {
    for (mistake, problem, words) in MISTAKES {
        let fails =
            |case: &Case| answer(case, Some(mistake)).is_some_and(|wrong| wrong != case.answer());
        let first =
            dealt(problem, 500).find(fails).unwrap_or_else(|| panic!("{mistake:?} was not found"));
        let Ok(least) = shrink(first, |case| {
            assert!(case.is_legal());
            Ok::<_, Infallible>(fails(case))
        });
        let board = &least.level.board;
        assert!(board.rows().max(board.cols()) <= 6, "{mistake:?}\n{}", least.input());
        assert!(
            matching_mistakes(&least, &answer(&least, Some(mistake)).unwrap()).contains(&words)
        );
    }
}

#[test]
fn a_fault_at_the_limit_keeps_only_the_side_that_it_needs() {
    for problem in [Problem::Chase, Problem::Robot] {
        let fails = |case: &Case| case.level.board.cols() == 100;
        let first = dealt(problem, 100).find(fails).unwrap();
        let Ok(least) = shrink(first, |case| Ok::<_, Infallible>(fails(case)));
        assert_eq!((least.level.board.rows(), least.level.start.crazies_left()), (1, 0));
        assert!(!least.level.board.has_walls() && least.moves.len() <= 1);
    }
}

#[test]
fn only_white_space_at_the_ends_of_lines_and_of_the_output_is_ignored() {
    assert_eq!(significant_lines("I. \r\n..\t\n\n\n"), significant_lines("I.\n.."));
    assert_ne!(significant_lines(" I.\n.."), significant_lines("I.\n.."));
    assert_ne!(significant_lines("I.\n\n.."), significant_lines("I.\n.."));
}

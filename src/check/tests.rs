//! Tests of the random inputs, the shrinking and the known mistakes, with no process to start.

use std::cell::Cell as Counter;
use std::convert::Infallible;
use std::process::ExitStatus;

use super::checking::deal;
use super::diagnosis::matching_mistake;
use super::mistakes::Mistake;
use super::search_recipe::{Driving, SearchRecipe, Turning};
use super::shrink::shrink;
use super::worst_cases::worst_cases;
use super::wrong_chase::simulate;
use super::wrong_solutions::{WrongMethod, WrongSolution};
use super::*;
use crate::formats::{Problem, read_text, write_map};
use crate::search::Dice;
use crate::sim::{Order, Simulation};

const PROBLEMS: [Problem; 2] = [Problem::Chase, Problem::Robot];

fn dealt(problem: Problem, runs: usize) -> impl Iterator<Item = Case> {
    deal(problem, "check", runs)
}

/// A run that printed `output`, or with `None` one that was too slow.
fn printed(output: Option<String>) -> Result<ProgramRun, CheckError> {
    let exited = ProgramEnd::Exited(ExitStatus::default());
    let ending = if output.is_some() { exited } else { ProgramEnd::TimedOut };
    let output = output.unwrap_or_default();
    Ok(ProgramRun { ending, output, errors: String::new(), has_read_input: true })
}

/// Checks a solution of 1726, which is also told how many runs came before.
fn checked(runs: usize, solution: impl Fn(&Case, usize) -> Option<String>) -> CheckResult {
    let done = Counter::new(0);
    let run = |case: &Case| printed(solution(case, done.replace(done.get() + 1)));
    check(&run, Problem::Robot, "check", runs, &|_| {}).unwrap()
}

fn failure_of(result: CheckResult) -> Counterexample {
    match result {
        CheckResult::Failed(failure) => *failure,
        CheckResult::Passed(_) => panic!("it passed"),
    }
}

fn searching(recipe: SearchRecipe) -> impl Fn(&Case) -> String {
    let method = WrongMethod::Search(recipe);
    move |case| WrongSolution { mistake: Mistake::JumpsWalls, method }.answer(case)
}

#[test]
fn a_dealt_input_is_legal_reads_back_and_has_the_plain_solutions_answer() {
    for case in dealt(Problem::Chase, 120).chain(dealt(Problem::Robot, 120)) {
        assert!(case.is_legal(), "{}", case.input());
        for text in [case.input(), format!("\"{}\"", case.input().trim().replace('\n', " "))] {
            let read = read_text("test", &text).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!((&read.level, &read.moves), (&case.level, &case.moves));
        }
        let plain = match case.problem() {
            Problem::Chase => simulate(&case, None, None),
            Problem::Robot => searching(SearchRecipe::CORRECT)(&case),
        };
        assert_eq!(plain, case.answer(), "{}", case.input());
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
fn the_worst_cases_have_the_longest_route_the_fullest_board_and_the_latest_loss() {
    let [games, mazes] = PROBLEMS.map(|problem| worst_cases(problem, &mut Dice::new("check")));
    assert_eq!(mazes[0].answer(), "12809\n");
    let (robot, dock) = mazes[1].level.start.robot.zip(mazes[1].level.dock).unwrap();
    let mut taken = 0;
    SearchRecipe::CORRECT.run(&mazes[1].level.board, robot, dock, |_, _| taken += 1);
    assert!(taken > 39_990, "{taken}");

    let losses: Vec<_> = games.iter().map(Case::answer).filter(|end| end.contains('k')).collect();
    assert_eq!(losses, ["kraj 1\n", "kraj 99\n"]);
    assert!(games.iter().all(|game| game.level.start.crazies_left() > 9_500));
    assert_eq!(games[2].level.start.crazies_left(), 9_999);
}

#[test]
fn each_known_mistake_is_found_shrunk_through_legal_inputs_and_named() {
    for problem in PROBLEMS {
        for solution in WrongSolution::plainest(problem) {
            let run = |case: &Case| {
                assert!(case.is_legal());
                printed(Some(solution.answer(case)))
            };
            let failure = failure_of(check(&run, problem, "check", 500, &|_| {}).unwrap());
            assert_eq!(failure.mistake, Some(solution.mistake));
            let board = &failure.trial.case.level.board;
            let is_small = board.rows().max(board.cols()) <= 7;
            assert!(is_small || solution.mistake == Mistake::SmallLeastDistance, "{solution:?}");
        }
    }
}

#[test]
fn the_default_inputs_expose_every_form_and_a_sample_of_the_forms_is_named() {
    for problem in PROBLEMS {
        let cases: Vec<_> = dealt(problem, 500).collect();
        for (index, solution) in WrongSolution::all(problem).into_iter().enumerate() {
            let case = cases.iter().find(|case| solution.is_wrong_on(case));
            let case = case.unwrap_or_else(|| panic!("{solution:?} passes"));
            // Each shape of a search has at least 28 forms in a row, so this meets every shape.
            if index % 27 == 26 {
                let run = |case: &Case| printed(Some(solution.answer(case)));
                let named = matching_mistake(&JudgedRun::once(case, &run).unwrap(), &run).unwrap();
                assert_eq!(named, Some(solution.mistake), "{solution:?}");
            }
        }
    }
}

#[test]
fn no_mistake_is_named_for_a_program_that_only_begins_like_one() {
    let two_mistakes = searching(SearchRecipe {
        turning: Turning::HalfForTwo,
        driving: Driving::OverWalls,
        ..SearchRecipe::CORRECT
    });
    let jumps = searching(SearchRecipe { driving: Driving::OverWalls, ..SearchRecipe::CORRECT });
    let jumps_if_small =
        |case: &Case| if case.level.board.rows() < 5 { jumps(case) } else { case.answer() };
    let one_more = |case: &Case| format!("{}", case.route().unwrap().len() + 1);
    let programs: [&dyn Fn(&Case) -> String; 4] =
        [&two_mistakes, &jumps_if_small, &one_more, &|_| "0".into()];
    for program in programs {
        assert_eq!(failure_of(checked(500, |case, _| Some(program(case)))).mistake, None);
    }
}

#[test]
fn a_small_infinity_is_found_and_told_from_a_counter_that_overflows() {
    let length = |case: &Case| case.route().unwrap().len();
    let capped = failure_of(checked(8, |case, _| Some(length(case).min(10_000).to_string())));
    assert_eq!(capped.mistake, Some(Mistake::SmallInfinity));
    assert!((10_001..10_500).contains(&length(&capped.trial.case)));

    let run = |case: &Case| printed(Some((length(case) as u8).to_string()));
    let first = JudgedRun::once(&dealt(Problem::Robot, 4).last().unwrap(), &run).unwrap();
    assert!(small_infinity::find_small_infinity(&first, &run).unwrap().is_none());
}

#[test]
fn a_failure_counts_once_it_happens_again() {
    let stalls_at = |runs: &'static [usize]| {
        checked(12, move |case, run| (!runs.contains(&run)).then(|| case.answer()))
    };
    let wrong_at = |runs: &'static [usize]| {
        checked(12, move |case, run| {
            Some(if runs.contains(&run) { "x".into() } else { case.answer() })
        })
    };
    assert!(matches!(stalls_at(&[0]), CheckResult::Passed(lapses) if lapses.is_empty()));
    let once = Lapse { verdict: CheckVerdict::WrongAnswer, run: 3 };
    assert!(matches!(wrong_at(&[2]), CheckResult::Passed(lapses) if lapses == [once]));
    for (result, verdict) in [
        (stalls_at(&[0, 1]), CheckVerdict::TooSlow),
        (stalls_at(&[0, 5]), CheckVerdict::TooSlow),
        (wrong_at(&[0, 3]), CheckVerdict::WrongAnswer),
        (wrong_at(&[0, 9]), CheckVerdict::WrongAnswer),
        (wrong_at(&[0, 1, 2, 3, 4, 5]), CheckVerdict::WrongAnswer),
    ] {
        let failure = failure_of(result);
        assert_eq!((failure.trial.verdict, failure.shrinkage), (verdict, Shrinkage::Intermittent));
    }
}

#[test]
fn stalls_do_not_hide_a_wrong_answer_or_its_mistake() {
    let wrong = searching(SearchRecipe { turning: Turning::AnyForOne, ..SearchRecipe::CORRECT });
    let failures = Counter::new(0_u32);
    let failure = failure_of(checked(500, |case, _| {
        let is_wrong = wrong(case) != case.answer();
        let stalls = is_wrong && failures.replace(failures.get() + 1).is_multiple_of(4);
        (!stalls).then(|| wrong(case))
    }));
    assert_eq!(failure.shrinkage, Shrinkage::Minimal);
    assert_eq!(failure.mistake, Some(Mistake::HalfTurnCostsOne));
}

#[test]
fn a_suite_goes_from_tiny_to_the_limits_and_exposes_every_form_of_every_mistake() {
    for problem in PROBLEMS {
        let suite = test_suite(problem, "test");
        let cells = |case: &Case| case.level.board.cells().count();
        assert!((30..100).contains(&suite.len()) && suite.iter().all(Case::is_legal));
        assert!(suite.is_sorted_by_key(cells) && cells(&suite[0]) <= 3);
        assert_eq!(suite.last().map(cells), Some(10_000));
        for solution in WrongSolution::all(problem) {
            assert!(suite.iter().any(|case| solution.is_wrong_on(case)), "{solution:?}");
        }
        assert!(problem == Problem::Chase || suite.iter().any(|case| case.answer() == "12809\n"));
    }
}

#[test]
fn each_mistake_has_a_name_of_its_own_which_both_students_pages_list() {
    let pages = [include_str!("../../docs/students.md"), include_str!("../../docs/students.ko.md")];
    for name in Mistake::ALL.map(Mistake::name) {
        assert_eq!(Mistake::ALL.iter().filter(|other| other.name() == name).count(), 1);
        assert!(pages.iter().all(|page| page.contains(&format!("| `{name}` |"))), "{name}");
    }
}

#[test]
fn a_fault_at_the_limit_keeps_only_the_side_that_it_needs() {
    for problem in [Problem::Chase, Problem::Robot] {
        let fails = |case: &Case| case.level.board.cols() == 100;
        let first = dealt(problem, 100).find(fails).unwrap();
        let Ok(least) = shrink(first, |case| Ok::<_, Infallible>(Some(fails(case))));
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

//! One test for each rule.

use crate::formats::write_map;
use crate::rules::{Cell, Level, Outcome, Refusal, RobotCommand};
use crate::sim::{Order, Simulation};
use crate::testing::{keys, level, trip};

/// How a game stood after some moves.
struct Played {
    map: Vec<String>,
    outcome: Outcome,
    turn: usize,
    /// The robot's command in each turn.
    commands: Vec<&'static str>,
    /// Why the last refused move was refused.
    refusal: Option<Refusal>,
}

fn run(moves: &str, level: &Level) -> Played {
    let mut game = Simulation::new(level);
    let mut commands = Vec::new();
    let mut refusal = None;
    for key in keys(moves) {
        match game.play(Order::Step(key)) {
            Ok(status) => commands.extend(status.command.map(RobotCommand::name)),
            Err(reason) => refusal = Some(reason),
        }
    }
    let map = write_map(level, &game.position()).lines().map(String::from).collect();
    Played { map, outcome: game.status().outcome, turn: game.status().turn, commands, refusal }
}

/// The map after the moves.
fn play<const N: usize>(moves: &str, rows: [&str; N]) -> Vec<String> {
    run(moves, &level(&rows, "")).map
}

#[test]
fn the_keys_are_laid_out_as_on_a_keypad() {
    for (key, index) in "789456123".chars().zip(0..) {
        assert_eq!(play(&key.to_string(), ["...", ".I.", "..."]).concat().find('I'), Some(index));
    }
}

#[test]
fn a_refused_step_costs_no_turn() {
    let cases = [
        (level(&["I..R"], ""), "4", Refusal::Edge),
        (level(&["I#.R"], ""), "6", Refusal::Wall),
        (level(&["I*.R"], "wrecks = true"), "6", Refusal::Wreck),
        (level(&["I..R"], &trip((1, 2, "east"), (1, 3, "east"))), "6", Refusal::Robot),
    ];
    for (level, key, reason) in cases {
        let played = run(key, &level);
        assert_eq!((played.refusal, played.turn), (Some(reason), 0));
        assert!(played.map[0].ends_with('R'));
    }
}

#[test]
fn a_diagonal_step_squeezes_between_walls() {
    assert_eq!(play("3", ["I#", "#."]), [".#", "#I"]);
    assert_eq!(play("5", ["R#.", "#..", "..I"]), [".#.", "#R.", "..I"]);
}

#[test]
fn stepping_onto_a_crazy_loses() {
    assert_eq!(run("6", &level(&["IR"], "")).outcome, Outcome::Caught);
}

#[test]
fn crazies_chase_the_cell_that_the_player_moved_to() {
    assert_eq!(play("2", ["I...R", "....."]), [".....", "I..R."]);
}

#[test]
fn a_crazy_may_step_where_another_just_stood() {
    assert_eq!(play("5", ["I..RR"]), ["I.RR."]);
}

#[test]
fn a_blocked_diagonal_slides_along_the_larger_gap() {
    assert_eq!(play("5", ["R...", ".#..", "...I"]), [".R..", ".#..", "...I"]);
}

#[test]
fn a_tie_slides_vertically() {
    assert_eq!(play("5", ["R..", ".#.", "..I"]), ["...", "R#.", "..I"]);
}

#[test]
fn a_blocked_slide_takes_the_other_way() {
    assert_eq!(play("5", ["R#..", ".#..", "...I"]), [".#..", "R#..", "...I"]);
}

#[test]
fn a_crazy_with_no_step_stays() {
    assert_eq!(play("5", ["R#.I", "...."]), ["R#.I", "...."]);
    assert_eq!(play("5", ["R#.", "##.", "..I"]), ["R#.", "##.", "..I"]);
}

#[test]
fn three_crazies_on_one_cell_all_explode() {
    assert_eq!(play("5", ["R....", "R...I", "R...."]), [".....", "....I", "....."]);
}

#[test]
fn being_caught_comes_before_the_explosion() {
    assert_eq!(run("5", &level(&["R.R", ".I."], "")).outcome, Outcome::Caught);
}

#[test]
fn moves_stop_at_a_loss_and_run_on_after_a_win() {
    assert_eq!(run("555", &level(&["I.R"], "")).turn, 2);
    let won = run("544", &level(&["R...", "...I", "R..."], ""));
    assert_eq!((won.outcome, won.turn, won.map[1].as_str()), (Outcome::Won, 3, ".I.."));
}

#[test]
fn the_robot_prefers_long_moves_and_turns_left_on_a_tie() {
    let level = level(&[".....", "I####"], &trip((1, 1, "west"), (1, 5, "east")));
    assert_eq!(run("55555", &level).commands, ["left", "left", "go 3", "go 1", "wait"]);
}

#[test]
fn the_robot_shortens_its_go_and_then_waits_for_the_player() {
    let level = level(&["..I..", "##.##"], &trip((1, 1, "east"), (1, 5, "east")));
    let played = run("552", &level);
    assert_eq!((played.commands, played.outcome), (vec!["go 1", "wait", "go 3"], Outcome::Won));
}

#[test]
fn the_robot_waits_without_a_route() {
    let played = run("5", &level(&[".#.I"], &trip((1, 1, "east"), (1, 3, "east"))));
    assert_eq!((played.commands, played.outcome), (vec!["wait"], Outcome::Playing));
}

#[test]
fn the_robot_rams_what_it_crosses_and_what_it_stops_on() {
    let played = run("5", &level(&[".R.R..I"], &trip((1, 1, "east"), (1, 4, "east"))));
    assert_eq!((played.map, played.outcome), (vec!["......I".to_owned()], Outcome::Won));
}

#[test]
fn a_crazy_on_the_robot_wrecks_it_even_on_the_docks_cell() {
    let level = level(&["I..R"], &trip((1, 3, "east"), (1, 3, "west")));
    assert_eq!(run("5", &level).outcome, Outcome::Wrecked);
}

#[test]
fn being_caught_comes_before_being_wrecked() {
    let level = level(&["RI..R"], &trip((1, 4, "east"), (1, 4, "west")));
    assert_eq!(run("5", &level).outcome, Outcome::Caught);
}

#[test]
fn the_shield_holds_from_the_turn_of_docking() {
    let level = level(&["I..R"], &trip((1, 3, "east"), (1, 3, "north")));
    assert_eq!(run("5", &level).outcome, Outcome::Won);
}

#[test]
fn a_win_needs_both_goals() {
    let docked = level(&["I......R"], &trip((1, 2, "east"), (1, 2, "east")));
    assert_eq!(run("5", &docked).outcome, Outcome::Playing);
    let cleared = level(&["I......."], &trip((1, 2, "east"), (1, 8, "east")));
    assert_eq!(run("5", &cleared).outcome, Outcome::Playing);
    assert_eq!(run("55", &cleared).outcome, Outcome::Won);
}

#[test]
fn under_the_wreck_rule_a_collision_leaves_a_wreck_that_destroys() {
    let level = level(&["..R....", "R.....I", "..R...."], "wrecks = true");
    assert_eq!(run("5", &level).map[1], ".R.*..I");
    assert_eq!(run("555", &level).map[1], "...*..I");
}

#[test]
fn a_teleport_takes_a_turn() {
    let mut game = Simulation::new(&level(&["I.....R"], ""));
    assert_eq!(game.play(Order::Teleport(Cell::new(0, 5))).unwrap().outcome, Outcome::Caught);
}

#[test]
fn a_driven_robot_cannot_cross_a_wall_or_leave_the_board() {
    let mut game = Simulation::new(&level(&[".#.", "..."], &trip((1, 1, "east"), (1, 3, "east"))));
    assert_eq!(game.play(Order::Drive(RobotCommand::Go2)), Err(Refusal::Wall));
    assert_eq!(game.play(Order::Drive(RobotCommand::Left)).unwrap().turn, 1);
    assert_eq!(game.play(Order::Drive(RobotCommand::Go1)), Err(Refusal::Edge));
}

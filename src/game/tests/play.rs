//! Playing a level, with the solver's help and with saves.

use bevy::prelude::KeyCode::*;
use tempfile::TempDir;

use super::harness::{Game, PACKS, campaign, play, yard};
use crate::game::files::OpenText;
use crate::game::navigation::OpenTitle;
use crate::rules::{Keypad, Level, Outcome};
use crate::search::Solution;
use crate::storage::Progress;
use crate::testing::{level, solve, trip, wins_through_the_ecs};

fn two_birds() -> Level {
    Level::clone(&campaign()[1].level)
}

pub(super) fn shortest_win(level: &Level) -> String {
    let Solution::Win(keys) = solve(level) else { panic!("{:?} cannot be won", level.name) };
    assert!(wins_through_the_ecs(level, &keys));
    Keypad::digits(&keys)
}

#[test]
fn one_key_starts_a_level_with_all_three_actors_and_next_goes_on() {
    let mut game = Game::open(OpenTitle);
    let start = game.tap(Enter).position();
    assert!(start.player.is_some() && start.robot.is_some() && start.crazies_left() > 0);
    game.pad(&shortest_win(&campaign()[0].level))
        .expect("Won in par")
        .tap(NumpadEnter)
        .expect("LEVEL 2");
    game.restart()
        .click("Map")
        .expect("Two Birds")
        .pad("4")
        .expect("Your best is 3, and par is 3.");
}

#[test]
fn a_refused_move_says_why_and_costs_no_turn() {
    let mut game = Game::playing(level(&["I#..R"], ""));
    game.pad("6").expect("runs into a wall").pad("8").expect("leaves the board");
    assert_eq!(game.status().turn, 0);
}

#[test]
fn undo_redo_and_restart_work_after_a_loss() {
    let mut game = Game::playing(level(&["I...R"], ""));
    game.pad("6655").expect("Caught");
    assert_eq!(game.tap(KeyU).moves(), "6");
    assert_eq!(game.tap(KeyY).status().outcome, Outcome::Caught);
    assert_eq!(game.tap(KeyR).moves(), "");
    assert_eq!(game.tap(KeyY).moves(), "6");
}

#[test]
fn the_robot_drives_home_by_itself_only_when_staying_wins() {
    let mut game =
        Game::playing(level(&["....I.....", "####.#####"], &trip((1, 1, "east"), (1, 10, "east"))));
    assert_eq!(game.wait(2.0).expect("in my way").moves(), "");
    assert_eq!(game.pad("2").wait(2.0).expect("Won in par").moves(), "255");
    assert_eq!(game.tap(KeyU).wait(2.0).moves(), "25", "it does not undo an undo");
}

#[test]
fn a_hint_is_for_the_current_position_and_marks_the_win_as_aided() {
    let mut game = Game::playing(two_birds());
    let win = shortest_win(&two_birds());
    for (played, digit) in win.chars().enumerate() {
        assert!(!game.says("It wins in"));
        game.help(KeyH)
            .help(KeyH)
            .help(KeyH)
            .until(&format!("Press {digit}. It wins in {} turn", win.len() - played))
            .pad(&digit.to_string());
    }
    let counts = |game: &Game| {
        let record = game.get::<Progress>().record("test");
        (record.best, record.aided, record.unhelped)
    };
    assert_eq!(counts(game.expect("With help")), (None, Some(3), false));
    assert_eq!(counts(game.tap(KeyR).pad(&win)), (Some(3), Some(3), false));
}

#[test]
fn autoplay_wins_in_par_and_a_move_key_takes_over() {
    let mut game =
        Game::playing(Level::clone(&PACKS.find_by_record_key("campaign/rush-hour").unwrap().level));
    game.help(KeyP).until("Any move key takes over").pad("5");
    let turn = game.status().turn;
    assert_eq!(game.wait(2.0).status().turn, turn);
    game.tap(KeyR).help(KeyP).until("Won!").expect("With help");
}

#[test]
fn a_game_is_resumed_with_all_that_can_be_undone_and_redone() {
    let mut game = Game::playing(Level { name: Some("미친 \"yard\"\nof mine".into()), ..yard() });
    let position = game.pad("8469").tap(KeyU).position();
    let mut game = game.restart();
    assert_eq!(
        game.expect("Continue").tap(Enter).expect("미친 \"yard\" of mine").position(),
        position
    );
    assert_eq!(game.tap(KeyY).moves(), "8469");
    assert_eq!(game.tap(KeyU).tap(KeyU).moves(), "84");
}

#[test]
fn play_goes_on_when_nothing_can_be_saved() {
    let data = TempDir::new().unwrap();
    std::fs::create_dir(data.path().join(".lock")).unwrap();
    let mut game = Game::open_in(data, play(yard()));
    assert_eq!(game.pad("8").until("Could not save").pad("46").moves(), "846");
}

#[test]
fn a_damaged_save_is_reported_at_the_start() {
    let data = TempDir::new().unwrap();
    std::fs::write(data.path().join("progress.toml"), "format = ").unwrap();
    Game::open_in(data, OpenTitle).expect("set aside").tap(Enter).expect("First Steps");
}

#[test]
fn a_race_is_graded_against_the_search() {
    let mut game =
        Game::playing(level(&[".....", "####."], &trip((1, 1, "east"), (2, 5, "south"))));
    game.pad("16").pad("1").expect("runs into a wall").pad("4361");
    game.expect("You: 6 commands. The search: 4.")
        .expect("at number 2, on row 1, column 2: Right instead of Go 3");
    game.tap(KeyU).tap(KeyU);
    game.restart().tap(Enter).pad("61").expect("You: 6 commands");
}

#[test]
fn a_bad_paste_or_drop_shows_its_error_and_leaves_the_game_alone() {
    let mut game = Game::playing(yard());
    game.pad("84").trigger(OpenText("2 2\nI.\n.X\n5".into()));
    game.until("line 3, column 2").tap(Enter);
    game.trigger(OpenText("1 2\nI.\n4".into()));
    game.until("move 1 leaves the board").tap(Enter);
    let (window, path_buf) = (game.window, game.data().to_owned());
    game.world().write_message(bevy::window::FileDragAndDrop::DroppedFile { window, path_buf });
    assert_eq!(game.until("this is a folder").tap(Enter).pad("6").moves(), "846");
}

#[test]
fn a_copied_game_pastes_as_its_replay_and_an_id_as_its_level() {
    let mut game = Game::playing(yard());
    let position = game.pad("847").position();
    let copied = game.copy();
    game.trigger(OpenText(copied));
    assert_eq!(game.until("REPLAY").pad("9").position(), position);
    game.trigger(OpenText(" escort-easy-42\n".into()));
    game.until("Bring the robot home").expect("GENERATED LEVEL");
}

#[test]
fn undo_brings_back_the_game_before_a_restart_even_one_with_help() {
    let mut game = Game::playing(two_birds());
    assert_eq!(game.pad("66").tap(KeyR).tap(KeyU).moves(), "66");
    assert_eq!(game.tap(KeyR).pad("4").tap(KeyU).tap(KeyU).moves(), "66");
    let win = shortest_win(&two_birds());
    game.tap(KeyR)
        .pad(&win[..1])
        .help(KeyH)
        .help(KeyH)
        .help(KeyH)
        .until("It wins in")
        .tap(KeyR)
        .tap(KeyU);
    game.pad(&win[1..]).expect("With help");
}

#[test]
fn a_refusal_goes_when_the_game_moves_on() {
    let mut game = Game::playing(level(&["I.....R"], ""));
    assert!(!game.pad("86").says("leaves the board"));
    assert!(!game.pad("68").expect("leaves the board").tap(KeyU).says("leaves the board"));
}

#[test]
fn an_authors_name_keeps_its_letters() {
    let mut level = yard();
    level.author = Some("deVries".into());
    Game::playing(level).expect("deVries");
}

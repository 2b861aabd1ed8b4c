//! The look mode, by keys, the keypad alone, a gamepad and the mouse.

use bevy::prelude::GamepadButton::*;
use bevy::prelude::KeyCode::*;

use super::harness::{Game, arcade, play_as};
use super::layout::{check_fit, resize};
use super::spoken::{gatehouse, listening};
use crate::game::art::Art;
use crate::game::controls::LookCursor;
use crate::game::view::BoardViewport;
use crate::rules::Cell;
use crate::storage::Settings;
use crate::testing::level;

/// The cursor's row and column, counted from 1.
fn cursor(game: &Game) -> Option<(i16, i16)> {
    game.get::<LookCursor>().0.map(Cell::one_based)
}

#[test]
fn the_move_keys_steer_the_cursor_and_play_no_turn() {
    let mut game = listening(gatehouse());
    game.tap(KeyK).hears("Looking around. You: row 3, column 1.");
    game.pad("4").hears("Edge of the board.").pad("8").hears("Wall: row 2, column 1; 1 up.");
    game.pad("96").hears("Shut gate 1: row 1, column 3; 2 up, 2 right. It is open while button 1");
    assert_eq!(
        game.expect("It is open while button 1 is held.").cells_showing(Art::Target),
        [(1, 3)]
    );
    game.pad("5").hears("The board is 3 high");
    assert_eq!((cursor(&game), game.status().turn), (Some((3, 1)), 0));
    game.tap(Escape).hears("Back in the game.");
    assert!(!game.says("Paused"));
    assert_eq!(game.pad("6").moves(), "6");
}

#[test]
fn the_next_piece_is_the_next_farther_one_until_all_are_seen() {
    let mut game = Game::playing(gatehouse());
    let cells = [(); 6].map(|()| cursor(game.tap(KeyN)).unwrap());
    assert_eq!(cells, [(3, 2), (1, 1), (1, 3), (1, 5), (1, 7), (3, 1)]);
}

#[test]
fn the_route_is_told_whole_and_then_followed_command_by_command() {
    let mut game = listening(gatehouse());
    game.pad("6").tap(KeyJ).hears("The robot docks in 3 turns");
    game.tap(KeyJ).hears("Command 1: right to column 4. Floor: row 1, column 4");
    game.tap(KeyJ).tap(KeyJ).hears("Command 3: turn to face up. Dock");
    assert_eq!(cursor(game.tap(KeyJ)), Some((1, 1)));
    game.pad("6").hears("The robot drives through here in 1 turn.");
    game.pad("666").hears("The robot stops here in 2 turns.");
}

#[test]
fn a_cell_warns_of_a_loss_and_of_a_sleeper() {
    let mut game = listening(level(&["R.I...S"], ""));
    game.tap(KeyK).pad("4").hears("Floor: row 1, column 2; 1 left. Key 4 loses.");
    assert!(!game.pad("66").heard().contains("wakes"));
    game.pad("6").hears("A step here wakes a sleeper.");
}

#[test]
fn the_keypad_a_gamepad_and_the_mouse_each_do_it_all() {
    let mut game = Game::playing(gatehouse());
    game.tap(NumpadDivide).click("Help").click("Look around");
    assert_eq!(cursor(game.tap(NumpadAdd)), Some((3, 2)));
    assert_eq!(cursor(game.tap(NumpadMultiply)), Some((1, 1)));
    assert_eq!(cursor(game.pad("0")), None);

    assert_eq!(cursor(game.gamepad(&[RightThumb]).gamepad(&[DPadUp, South])), Some((2, 1)));
    assert_eq!(cursor(game.gamepad(&[North])), Some((1, 1)));
    assert_eq!(cursor(game.gamepad(&[RightTrigger])), Some((1, 3)));
    assert_eq!(cursor(game.gamepad(&[East])), None);

    assert_eq!(cursor(game.tap(KeyK).click_cell(3, 2)), Some((3, 2)));
    assert_eq!(cursor(game.click("Next piece")), Some((1, 1)));
    assert_eq!((cursor(game.click("Done")), game.status().turn), (None, 0));
}

#[test]
fn the_mode_ends_with_an_undo_and_with_its_level() {
    let mut game = Game::playing(gatehouse());
    assert_eq!((cursor(game.pad("6").tap(KeyK).tap(KeyU)), game.status().turn), (None, 0));
    assert_eq!(cursor(game.tap(KeyK).trigger(arcade("x"))), None);
    // The keypad's 0 ends the mode, and must not teleport as well.
    assert_eq!((cursor(game.tap(KeyK).pad("0")), game.status().turn), (None, 0));
}

#[test]
fn the_view_follows_the_cursor_and_the_card_fits_the_smallest_window() {
    let mut game = Game::playing(level(&[&format!("I{}R", ".".repeat(300))], ""));
    assert!(game.tap(KeyN).get::<BoardViewport>().shows(Cell::new(0, 301)));
    resize(&mut game, (800, 600, 1.0));
    for language in ["en", "ko"] {
        let mut settings = game.world().resource_mut::<Settings>();
        (settings.language, settings.text_size) = (Some(language.into()), 130);
        check_fit(game.trigger(play_as(language, gatehouse())).tap(KeyN).tap(KeyN).frames(6));
    }
}

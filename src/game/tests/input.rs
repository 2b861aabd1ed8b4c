//! Input that never betrays.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::harness::{Game, NUMPAD, autopilot, yard};
use crate::game::art::Art;
use crate::game::navigation::{OpenEditor, OpenTitle};
use crate::rules::Outcome;
use crate::sim::Terrain;
use crate::storage::Settings;
use crate::testing::{level, trip};

#[test]
fn one_press_is_one_turn_in_order_at_any_frame_rate() {
    let keys = "84629713558462";
    for (fps, presses_per_frame) in
        [(10.0, 14), (10.0, 1), (60.0, 3), (240.0, 1), (240.0, 14), (1000.0, 1)]
    {
        let mut game = Game::playing(yard());
        game.set_fps(fps);
        for frame in keys.as_bytes().chunks(presses_per_frame) {
            for key in frame.iter().map(|digit| NUMPAD[usize::from(digit - b'0')]) {
                game.down(key).up(key);
            }
            game.frames(1);
        }
        assert_eq!(game.wait(0.2).moves(), keys, "at {fps} fps");
    }
}

#[test]
fn an_undo_keeps_its_place_among_the_presses_of_one_frame() {
    let mut game = Game::playing(yard());
    for key in [Numpad8, Numpad4, KeyU, Numpad6, KeyU, KeyY, Numpad2] {
        game.down(key).up(key);
    }
    assert_eq!(game.frames(2).moves(), "862");
}

#[test]
fn letters_digits_arrows_and_clicks_all_move() {
    let mut game = Game::playing(yard());
    // That notice has a button to restart, which a click on a far cell could hit.
    game.world().resource_mut::<Settings>().dead_end_notice = false;
    for key in [
        KeyQ, KeyW, KeyE, KeyA, KeyS, KeyD, KeyZ, KeyX, KeyC, Digit7, Digit3, ArrowUp, ArrowLeft,
        ArrowDown, ArrowRight,
    ] {
        game.tap(key);
    }
    game.click_cell(7, 9).click_cell(1, 1).click("2");
    assert_eq!(game.moves(), "789456123".to_owned() + "73" + "8426" + "92");
}

#[test]
fn a_held_key_repeats_steadily_and_stops_when_it_is_released() {
    for fps in [10.0, 60.0] {
        let mut game = Game::playing(yard());
        game.set_fps(fps).down(Numpad5).wait(0.3);
        assert_eq!(game.status().turn, 1);
        let early = game.wait(0.7).status().turn;
        // The system's own repeats add nothing.
        game.key(Numpad5, Pressed, None, true).key(Numpad5, Pressed, None, true);
        assert_eq!(game.wait(2.0).status().turn - early, 16, "at {fps} fps");
        assert_eq!(game.up(Numpad5).wait(1.0).status().turn - early, 16);
    }
}

#[test]
fn a_held_key_never_makes_a_losing_move() {
    let mut game = Game::playing(level(&["I.......R"], ""));
    game.down(Numpad6).wait(3.0).expect("the next step would lose");
    assert_eq!((game.moves().as_str(), game.status().outcome), ("666", Outcome::Playing));
}

#[test]
fn a_held_key_never_dismisses_a_result() {
    let mut game = Game::playing(level(&["I.R"], ""));
    game.down(Enter).frames(1).down(Numpad6).wait(1.0).expect("Caught");
    for key in [Numpad6, Numpad5, Space, Enter, NumpadEnter, KeyU, KeyR, Escape] {
        game.key(key, Pressed, None, true).frames(2);
    }
    game.up(Numpad6).pad("555").expect("Caught");
    assert_eq!(
        game.tap(NumpadEnter).status().turn,
        0,
        "a fresh Enter takes the first choice, Undo"
    );
}

#[test]
fn losing_the_focus_leaves_no_key_stuck() {
    let mut game = Game::playing(yard());
    let window = game.window;
    game.down(Numpad5)
        .down(ControlLeft)
        .frames(1)
        .send(WindowFocused { window, focused: false })
        .wait(1.0);
    game.send(WindowFocused { window, focused: true }).tap(KeyZ);
    assert_eq!(game.moves(), "51");
}

#[test]
fn caps_lock_and_the_layout_leave_the_letter_block_in_place() {
    // QWERTY with Caps Lock, AZERTY, Dvorak and Korean.
    for letters in [["Q", "W", "Z"], ["a", "z", "w"], ["'", ",", ";"], ["ㅂ", "ㅈ", "ㅋ"]] {
        let mut game = Game::playing(yard());
        game.world().resource_mut::<Settings>().show_keypad = true;
        game.tap(CapsLock);
        for (key, letter) in [KeyQ, KeyW, KeyZ].into_iter().zip(letters) {
            game.key(key, Pressed, Some(letter), false).key(key, Released, Some(letter), false);
        }
        assert_eq!(game.frames(2).moves(), "781");
        assert_eq!(
            game.texts().contains(&"Q".into()),
            !letters[0].is_ascii() || letters[0] == "Q",
            "labels follow the layout"
        );
    }
}

#[test]
fn ctrl_z_undoes_and_does_not_move_wherever_the_z_is() {
    let mut game = Game::playing(yard());
    game.pad("8888");
    for (key, letter) in [(KeyZ, "z"), (KeyW, "z"), (KeyZ, "ㅋ")] {
        game.down(ControlLeft).key(key, Pressed, Some(letter), false).up(key).up(ControlLeft);
    }
    assert_eq!(game.frames(2).moves(), "8");
}

#[test]
fn with_every_move_losing_the_game_says_so_and_offers_undo() {
    let mut game = Game::playing(level(&["I..R"], ""));
    game.pad("55").expect("Every move loses");
    assert_eq!(game.click("Undo").moves(), "5");
}

#[test]
fn a_resting_pointer_takes_no_focus_and_shows_no_preview() {
    let mut game = Game::open(OpenTitle);
    let quit = game.placed_texts().into_iter().find(|(text, _)| text == "Quit").unwrap().1.center();
    game.rest(quit).rest(quit).frames(2).tap(Enter).expect("LEVEL 1");

    let mut game = Game::playing(yard());
    let (beside, players) =
        (game.cell(8, 9), |game: &mut Game| game.frames(2).cells_showing(Art::Player));
    assert_eq!(players(game.rest(beside)), [(8, 8)]);
    assert_eq!(players(game.point(beside)), [(8, 8), (8, 9)]);
    assert_eq!(players(game.pad("8").wait(1.0)), [(7, 8)], "the keys have taken over");
    assert_eq!(game.button(Pressed).button(Released).frames(2).moves(), "83", "but a click counts");
}

#[test]
fn the_click_that_gives_the_focus_and_a_gamepad_without_it_play_no_turn() {
    let mut game = Game::playing(yard());
    assert_eq!(game.focus(false).gamepad(&[GamepadButton::South]).moves(), "");
    assert_eq!(game.focus(true).click_cell(8, 9).moves(), "");
    assert_eq!(game.click_cell(8, 9).gamepad(&[GamepadButton::South]).moves(), "65");
    assert_eq!(game.focus(false).focus(true).wait(0.5).click_cell(8, 10).moves(), "656");
    let typed = game.focus(false).focus(true).tap(KeyF).click_cell(8, 11).moves();
    assert_eq!(typed, "6566", "a key has shown that the focus was there already");
}

#[test]
fn caps_lock_counts_as_what_it_is_mapped_to() {
    let mut game = Game::playing(yard());
    let caps_lock = |game: &mut Game, logical_key, state| {
        let window = game.window;
        game.send(KeyboardInput {
            key_code: CapsLock,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    };
    caps_lock(game.pad("88"), Key::Control, Pressed);
    caps_lock(game.tap(KeyZ), Key::Control, Released);
    assert_eq!(game.tap(KeyZ).moves(), "81");
    caps_lock(&mut game, Key::Escape, Pressed);
    game.frames(2).expect("Paused");
}

#[test]
fn two_arrows_together_are_one_diagonal_step() {
    let mut game = Game::playing(yard());
    game.set_fps(100.0)
        .down(ArrowUp)
        .wait(0.03)
        .down(ArrowRight)
        .wait(0.1)
        .up(ArrowUp)
        .up(ArrowRight);
    assert_eq!(game.wait(0.5).moves(), "9");
    game.down(ArrowDown).wait(0.1).down(ArrowLeft).wait(0.1).up(ArrowDown).up(ArrowLeft);
    assert_eq!(game.wait(0.5).moves(), "924", "further apart they are two");
    game.down(ArrowLeft).down(ArrowRight).down(Numpad8).up(ArrowLeft).up(ArrowRight).up(Numpad8);
    assert_eq!(game.wait(0.5).moves(), "924468", "opposites and other keys keep their order");
    game.down(ArrowLeft).down(ArrowDown).wait(0.4).up(ArrowLeft).wait(0.5);
    assert_eq!(game.moves(), "92446811", "held, the diagonal repeats until one is let go");
}

#[test]
fn alt_enter_toggles_full_screen() {
    let mut game = Game::open(OpenTitle);
    assert!(game.down(AltLeft).tap(Enter).expect("Quit").get::<Settings>().full_screen);
    assert!(!game.tap(Enter).get::<Settings>().full_screen);
}

#[test]
fn a_wall_dragged_off_the_board_and_back_has_no_gap() {
    let mut game = Game::open(OpenEditor::CurrentDraft);
    let way = [game.cell(2, 10), game.cell(2, 15), game.cell(7, 15), game.cell(7, 11)];
    game.point(way[0]).button(Pressed).point(way[1]).point(way[2]).point(way[3]).button(Released);
    let board = game.frames(2).get::<Terrain>();
    let walls: Vec<_> =
        board.cells().filter(|&cell| !board.is_floor(cell)).map(|cell| cell.one_based()).collect();
    assert_eq!(walls, [(2, 10), (2, 11), (2, 12), (2, 13), (7, 11), (7, 12), (7, 13)]);
}

#[test]
fn a_right_click_while_the_robot_is_held_does_not_freeze_it() {
    let hall = level(&["....."; 2], &trip((1, 1, "east"), (1, 5, "east")));
    let mut game = Game::open(autopilot(hall));
    let (robot, window) = (game.cell(1, 1), game.window);
    game.point(robot).button(Pressed);
    for state in [Pressed, Released] {
        game.send(MouseButtonInput { button: MouseButton::Right, state, window });
    }
    game.button(Released).wait(5.0).expect("Docked after");
}

#[test]
fn the_gamepads_step_button_answers_a_result_only_after_a_pause() {
    let mut game = Game::playing(level(&["I.R"], ""));
    for _ in 0..8 {
        game.gamepad(&[GamepadButton::South]);
    }
    assert_eq!(game.expect("Caught").moves(), "55");
    assert_eq!(game.wait(1.0).gamepad(&[GamepadButton::South]).moves(), "5");
}

//! Input that never betrays.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::harness::{Game, NUMPAD, yard};
use crate::rules::Outcome;
use crate::testing::level;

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

//! Input in any order, on any screen, never makes the game panic.

use std::collections::HashSet;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::harness::{Game, arcade, campaign, campaign_level, play};
use super::layout::resize;
use crate::game::events::{AnyEvent, EventSender};
use crate::game::files::PrivateClipboard;
use crate::game::frame::Screen;
use crate::game::navigation::{OpenEditor, OpenLevel, OpenTitle, OpenWatch};
use crate::search::Dice;
use crate::testing::level;

const KEYS: [KeyCode; 36] = [
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    Enter, Escape, Tab, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Home, End, Delete, Backspace,
    KeyU, KeyY, KeyH, KeyI, KeyR, KeyB, KeyP, KeyT, KeyG, KeyL, KeyV, KeyF, Equal, Minus,
    ShiftLeft,
];
const SHORTCUTS: [KeyCode; 8] = [KeyV, KeyC, KeyZ, KeyS, KeyA, KeyX, KeyO, KeyQ];
const GAMEPAD_BUTTONS: [GamepadButton; 7] = {
    use GamepadButton::*;
    [South, East, West, North, Start, DPadUp, DPadRight]
};
const CLIPBOARD_TEXTS: [&str; 6] = [
    "1 9\nI.......R\n",
    "3 6\nR.....\n....I.\nR....R\n4455",
    "2 3\n0 0 0\n0 1 0\n1 1 1\n2 3 3",
    "1 1\nI\n",
    "escort-easy-42",
    "nothing of use",
];

fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len())].clone()
}

/// Opens a screen from another thread's event, as a finished job does.
fn open_any_screen(game: &mut Game, dice: &mut Dice) {
    let events: [AnyEvent; 6] = [
        OpenTitle.into(),
        campaign_level(dice.below(campaign().len())).into(),
        arcade("random").into(),
        OpenWatch::FirstMaze { tour: dice.below(2) == 0 }.into(),
        OpenWatch::Record { level: campaign()[1].with_origin(), moves: "666".into() }.into(),
        OpenEditor::CurrentDraft.into(),
    ];
    game.get::<EventSender>().send(pick(dice, &events));
}

fn send_any_input(game: &mut Game, dice: &mut Dice) {
    let window = game.window;
    let size = game.world().get::<Window>(window).unwrap().size();
    let point =
        size * Vec2::new(dice.below(1100) as f32 - 50.0, dice.below(1100) as f32 - 50.0) / 1000.0;
    let state = pick(dice, &[Pressed, Released]);
    match dice.below(100) {
        0..40 => {
            let key = pick(dice, &KEYS);
            game.down(key).up(key)
        }
        40..43 => game.key(pick(dice, &KEYS), state, None, false),
        43..51 => {
            game.world().resource_mut::<PrivateClipboard>().0 = pick(dice, &CLIPBOARD_TEXTS).into();
            let key = pick(dice, &SHORTCUTS);
            game.down(ControlLeft).down(key).up(key).up(ControlLeft)
        }
        51..68 => {
            let texts = game.placed_texts();
            let target = if texts.is_empty() { point } else { pick(dice, &texts).1.center() };
            game.point(target).button(Pressed).button(Released)
        }
        68..78 => game.point(point).button(Pressed).button(Released),
        78..84 => game.point(point),
        84..88 => {
            let button = pick(dice, &[MouseButton::Left, MouseButton::Right]);
            game.send(MouseButtonInput { button, state, window })
        }
        88..90 => {
            let y = dice.below(41) as f32 - 20.0;
            let phase = bevy::input::touch::TouchPhase::Moved;
            game.send(MouseWheel { unit: MouseScrollUnit::Line, x: 0.0, y, window, phase })
        }
        90..92 => game.send(Ime::Commit { window, value: pick(dice, &["3 x 4", "미로"]).into() }),
        92 => {
            game.send(Ime::Preedit { window, value: pick(dice, &["ㅁ", ""]).into(), cursor: None })
        }
        93 => game.focus(false).focus(true),
        94 => game.hold(pick(dice, &GAMEPAD_BUTTONS), dice.below(2) as f32),
        95 => {
            resize(game, pick(dice, &[(800, 600, 1.0), (1280, 720, 1.0), (1920, 1080, 1.5)]));
            game
        }
        _ => {
            open_any_screen(game, dice);
            game
        }
    };
}

#[test]
fn thousands_of_random_inputs_on_every_screen_cause_no_panic() {
    for seed in ["first", "second", "third"] {
        let mut dice = Dice::new(seed);
        let mut game = Game::open(OpenTitle);
        let mut screens = HashSet::new();
        for _ in 0..600 {
            for _ in 0..1 + dice.below(4) {
                send_any_input(&mut game, &mut dice);
            }
            screens.insert(**game.frames(1).get::<State<Screen>>());
        }
        assert_eq!(screens.len(), Screen::ALL.len(), "{seed}");
    }
}

#[test]
fn a_move_in_the_frame_in_which_a_level_opens_is_played() {
    let mut game = Game::open(OpenTitle);
    for _ in 0..3 {
        let pair = level(&["R...", "...I", "R..."], "");
        game.get::<EventSender>().send(OpenLevel { from_start: true, ..play(pair) });
        assert_eq!(game.tap(Numpad5).frames(1).moves(), "5");
    }
}

//! Every way through the menus.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::harness::{Game, campaign, campaign_level, yard};
use crate::game::events::AnyEvent;
use crate::game::files::FileDialog;
use crate::game::navigation::{OpenEditor, OpenTitle, OpenWatch};
use crate::storage::Settings;

#[test]
fn the_keypad_alone_reaches_every_entry_of_the_title() {
    let entries = [
        ("2", " in all"),
        ("22", "Streak"),
        ("222", "Type a seed"),
        ("2222", "AUTOPILOT"),
        ("84", "My levels"),
        ("8", "Reduced motion"),
    ];
    for (keys, words) in entries {
        Game::open(OpenTitle).pad(keys).tap(NumpadEnter).until(words);
    }
}

#[test]
fn a_menu_never_disturbs_the_game_in_hand() {
    let mut game = Game::playing(yard());
    game.pad("84")
        .tap(NumpadDivide)
        .expect("Paused")
        .pad("2468")
        .tap(KeyU)
        .click_cell(7, 1)
        .click("Settings")
        .pad("26");
    assert_eq!(game.pad("0").pad("0").moves(), "84");
    game.tap(Escape)
        .click("Main menu")
        .click("Watch the robot")
        .wait(1.0)
        .tap(Escape)
        .click("Main menu")
        .click("Continue");
    assert_eq!(game.moves(), "84");
}

#[test]
fn a_gamepad_alone_starts_plays_and_pauses_a_game() {
    use GamepadButton::*;
    let mut game = Game::open(OpenTitle);
    for buttons in
        [&[DPadDown][..], &[South], &[DPadRight], &[South], &[DPadDown, DPadRight, South], &[South]]
    {
        game.gamepad(buttons);
    }
    assert_eq!(game.expect("Two Birds").moves(), "35");
    game.gamepad(&[West]);
    game.gamepad(&[Start]);
    game.expect("Paused").gamepad(&[East]);
    assert!(!game.says("Paused") && game.moves() == "3");
}

#[test]
fn rebinding_names_a_conflict_changes_the_labels_and_is_kept() {
    let mut game = Game::playing(yard());
    game.tap(Escape)
        .click("Settings")
        .click("Keys")
        .click("Undo")
        .tap(KeyW)
        .expect("W is the key for Up")
        .tap(KeyW);
    game.expect("W, U, Pad −")
        .tap(Escape)
        .tap(Escape)
        .click("Help")
        .click("How to play")
        .expect("W undoes any move");
    let mut game = game.restart();
    assert_eq!(game.tap(Enter).pad("44").tap(KeyW).moves(), "4");
}

#[test]
fn the_vi_preset_moves_by_hjkl() {
    let mut game = Game::playing(yard());
    game.tap(Escape)
        .click("Settings")
        .click("Keys")
        .click("vi keys")
        .tap(Escape)
        .tap(Escape)
        .tap(Escape);
    for key in [KeyY, KeyK, KeyU, KeyH, Period, KeyL, KeyB, KeyJ, KeyN] {
        game.tap(key);
    }
    assert_eq!(game.moves(), "789456123");
}

#[test]
fn settings_are_kept_and_each_aid_can_be_turned_off() {
    let mut game =
        Game::playing(crate::testing::level(&["....R", ".....", "R.I..", ".....", "....."], ""));
    let pointed = game.cell(4, 4);
    let sprites = |game: &mut Game| {
        game.point(pointed)
            .frames(2)
            .world()
            .query::<&Sprite>()
            .iter(game.app.world())
            .map(|sprite| format!("{:?}", sprite.color))
            .collect::<std::collections::BTreeSet<_>>()
    };
    for aid in
        ["Preview the move pointed at", "Show the chasers' next steps", "Mark the moves that lose"]
    {
        let before = sprites(&mut game);
        game.tap(Escape).click("Settings").click(aid).tap(Escape).tap(Escape);
        assert!(sprites(&mut game).len() < before.len(), "{aid}");
    }
    game.tap(KeyM);
    let expected = Settings {
        preview_moves: false,
        show_next_steps: false,
        mark_losing_moves: false,
        muted: true,
        ..default()
    };
    assert_eq!(game.restart().get::<Settings>(), &expected);
}

#[test]
fn the_window_sleeps_within_ten_seconds_of_the_last_input() {
    for opening in [AnyEvent::from(OpenTitle), campaign_level(0).into()] {
        let mut game = Game::open(opening);
        let is_drawing = |game: &Game| {
            game.get::<bevy::winit::WinitSettings>().focused_mode
                == bevy::winit::UpdateMode::Continuous
        };
        assert!(is_drawing(game.wait(3.0).pad("8")));
        assert!(!is_drawing(game.wait(9.5)));
    }
}

#[test]
fn what_is_typed_as_an_id_is_judged_as_one() {
    let mut game = Game::open(OpenTitle);
    let window = game.window;
    game.click("More")
        .click("New level")
        .click("Type an ID")
        .send(Ime::Commit { window, value: "42".into() });
    game.frames(1).tap(Enter).expect("This is not a level ID").expect("MODE-DIFFICULTY-SEED");
}

#[test]
fn a_second_file_dialog_waits_for_the_first_whose_choice_outlives_a_change_of_screen() {
    let mut game = Game::open(OpenTitle);
    let (choose, choice) = std::sync::mpsc::channel();
    let choice = std::sync::Mutex::new(choice);
    game.world().resource_mut::<FileDialog>().show =
        Arc::new(move |_| choice.lock().unwrap().recv().ok());
    game.click("More")
        .click("Open…")
        .click("Open…")
        .expect("open already")
        .tap(Escape)
        .click("Watch the robot");
    choose.send("tests/fixtures/format-1/levels/14-rush-hour.toml".into()).unwrap();
    game.until("Rush Hour");
}

#[test]
fn without_a_file_dialog_the_advice_suits_the_button() {
    let mut game = Game::open(OpenEditor::CurrentDraft);

    game.click("Files")
        .click("Save as…")
        .until("Save keeps the level under My levels")
        .click("OK")
        .tap(Escape);
    game.click("Open…").until("paste it here");
}

#[test]
fn a_key_of_one_screen_can_be_changed_without_changing_another_screens() {
    let mut game = Game::playing(yard());
    game.tap(Escape).click("Settings").click("Keys").click("Hint").help(KeyH).click("Hint").tap(F2);
    let mut game = game.restart_with(OpenWatch::FirstMaze { tour: false });
    assert!(game.tap(F2).says("KEYPAD") && !game.tap(KeyH).says("KEYPAD"));
    let idea = campaign()[0].level.idea.as_ref().unwrap();
    assert!(!game.trigger(campaign_level(0)).help(KeyH).says(idea));
    game.help(F2).expect(idea);
}

#[test]
fn keys_that_a_preset_has_replaced_can_be_brought_back() {
    let mut game = Game::playing(yard());
    game.tap(Escape).click("Settings").click("Keys").click("Hint").tap(F2);
    assert!(!game.click("vi keys").click("Standard keys").says("F2, H"));
    game.restart().click("Settings").click("Keys").click("Your keys again").expect("F2, H");
}

#[test]
fn a_file_dialog_that_is_cancelled_at_once_is_not_taken_for_a_missing_one() {
    for exists in [|| true, || false] {
        let mut game = Game::open(OpenTitle);
        game.world().resource_mut::<FileDialog>().exists = exists;
        game.chord(ControlLeft, KeyO)
            .until_true("the dialog", |game| !game.get::<FileDialog>().is_open);
        assert_eq!(game.frames(2).says("no file dialog"), !exists());
        assert!(!game.says("Choose a file"));
    }
}

#[test]
fn the_keypad_reaches_both_columns_of_the_settings() {
    let mut game = Game::open(OpenTitle);
    game.click("Settings").pad("226").tap(NumpadEnter).pad("2224").tap(NumpadEnter);
    let expected =
        Settings { show_next_steps: false, volume: Settings::default().volume + 1, ..default() };
    assert_eq!(game.get::<Settings>(), &expected);
}

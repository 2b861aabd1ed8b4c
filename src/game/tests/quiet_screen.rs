//! What the screen shows unasked, and what it does not.

use bevy::prelude::KeyCode::*;

use super::harness::{Game, arcade, campaign_level, play};
use crate::game::art::Art;
use crate::game::events::AnyEvent;
use crate::game::files::OpenId;
use crate::game::navigation::{OpenEditor, OpenTitle, OpenWatch};
use crate::game::ui::{Hotspots, Toast};
use crate::storage::Progress;
use crate::testing::level;

fn control_count(game: &mut Game) -> usize {
    game.frames(2).get::<Hotspots>().controls().count()
}

#[test]
fn a_level_has_three_buttons_and_the_keypad_only_at_first_or_by_the_setting() {
    let mut game = Game::open(campaign_level(0));
    assert_eq!(control_count(&mut game), 3 + 9);
    assert_eq!(control_count(game.trigger(campaign_level(3))), 3);
    game.tap(Escape).click("Settings").click("Always show the keypad").tap(Escape).tap(Escape);
    assert_eq!(control_count(game.expect("ROBOT AUTOPILOT")), 3 + 9);
}

#[test]
fn no_pause_menu_has_more_than_seven_buttons() {
    let openings: [AnyEvent; 4] = [
        campaign_level(3).into(),
        arcade("x").into(),
        OpenEditor::CurrentDraft.into(),
        OpenWatch::FirstMaze { tour: false }.into(),
    ];
    for opening in openings {
        let mut game = Game::open(opening);
        game.tap(Escape).expect("Paused");
        let buttons = game
            .world()
            .query::<&bevy::input_focus::tab_navigation::TabIndex>()
            .iter(game.app.world())
            .count();
        assert!((5..=7).contains(&buttons), "{:?}", game.texts());
    }
}

#[test]
fn the_first_help_of_an_attempt_says_what_it_costs() {
    for key in [KeyH, KeyI, KeyB, KeyP] {
        let mut game = Game::open(campaign_level(0));
        game.tap(key).expect("sets no record").click("Keep trying").wait(1.0);
        game.pad("398").until("Won in par!");
        assert!(game.get::<Progress>().record("campaign/first-steps").unhelped, "{key:?}");
    }
    let mut game = Game::open(campaign_level(0));
    assert!(!game.tap(KeyH).click("Take help").tap(KeyH).says("Take help?"));
    game.pad("5").tap(KeyR).tap(KeyH).expect("Take help?");
}

#[test]
fn no_raw_name_is_shown_unasked() {
    let mut game = Game::open(arcade("8c3r9y"));
    let is_raw = |game: &mut Game| {
        ["8c3r9y", "bsd", "escort"]
            .iter()
            .any(|raw| game.says(raw) || game.subtitle().contains(raw))
    };
    assert!(!is_raw(game.pad("5")));
    assert_eq!(game.tap(Escape).click("Copy the seed").copied(), "8c3r9y");
    assert!(!is_raw(
        game.trigger(OpenId("escort-easy-8c3r9y".parse().unwrap())).until("Bring the robot home")
    ));
    game.trigger(arcade("pinned"))
        .pad("5")
        .trigger(OpenTitle)
        .click("More")
        .click("Unfinished")
        .expect("Classic");
    assert!(!game.says("pinned"));
}

#[test]
fn a_menu_covers_the_toast_of_the_board_but_not_its_own() {
    let mut game = Game::open(campaign_level(0));
    let last_text = |game: &mut Game| game.texts().pop().unwrap();
    assert_eq!(last_text(game.trigger(Toast::news("Earlier"))), "Earlier");
    assert_ne!(last_text(game.tap(Escape)), "Earlier");
    assert_eq!(last_text(game.trigger(Toast::news("Later"))), "Later");
}

#[test]
fn the_board_shows_the_wreck_rule_a_waking_step_and_a_crate_that_must_not_be_pushed() {
    let mut game = Game::playing(level(&["R.....I"], "wrecks = true"));
    assert_eq!(game.expect("A collision leaves a wreck").cells_showing(Art::Wreck), [(1, 1)]);

    game.trigger(play(level(&["S..I.", "....."], "")));
    assert_eq!(game.cells_showing(Art::Alarm), [(1, 3), (2, 3)]);

    game.trigger(play(level(&["IO.", "..R"], "")));
    assert_eq!(game.cells_showing(Art::Danger), [(1, 2)]);
    assert!(!game.cells_showing(Art::Hatch).contains(&(1, 2)));
}

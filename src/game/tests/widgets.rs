//! Widgets: their roles and labels, the focus, and the text field.

use accesskit::{Role, Toggled};
use bevy::a11y::AccessibilityNode;
use bevy::input_focus::InputFocus;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::harness::{Game, campaign_level, play_as, yard};
use super::languages::walk;
use crate::game::navigation::{OpenEditor, OpenTitle};
use crate::game::saving::DiscardUnfinished;
use crate::game::ui::{Dialog, Hotspots, Toast};
use crate::rules::Level;

fn focused(game: &Game) -> &AccessibilityNode {
    game.app.world().get(game.get::<InputFocus>().get().unwrap()).unwrap()
}

#[test]
fn every_control_on_every_screen_has_a_role_and_a_label() {
    walk(&mut Game::open(OpenTitle), |game| {
        let controls: Vec<_> = game.get::<Hotspots>().controls().collect();
        assert!(!controls.is_empty());
        for entity in controls {
            let node = game.app.world().get::<AccessibilityNode>(entity).unwrap();
            let has_label = node.label().is_some_and(|label| !label.is_empty());
            assert!(has_label && node.role() != Role::GenericContainer, "{:?}", node.0);
        }
    });
}

#[test]
fn the_focus_is_bevys_and_a_page_gets_it_back_where_it_was() {
    let mut game = Game::open(OpenTitle);
    assert_eq!(focused(&game).label(), Some("Play"));
    assert_eq!(focused(game.pad("8")).label(), Some("Settings"), "it loops");
    let mute = focused(game.tap(Enter).tap(Tab).pad("222222"));
    assert_eq!(
        (mute.role(), mute.label(), mute.toggled()),
        (Role::Switch, Some("Mute"), Some(Toggled::False))
    );
    assert_eq!(focused(game.tap(Enter)).toggled(), Some(Toggled::True));
    assert_eq!(focused(game.tap(Escape)).label(), Some("Settings"));
    assert_eq!(game.trigger(campaign_level(0)).get::<InputFocus>().get(), None);
}

#[test]
fn a_widget_keeps_its_entity_while_others_come_and_go() {
    let mut game = Game::playing(yard());
    game.pad("5").trigger(play_as("other", yard())).pad("55");
    game.trigger(OpenTitle).click("More").click("Unfinished").pad("2");
    let second_row = game.get::<InputFocus>().get();
    assert_eq!(focused(&game).label(), Some("Untitled, turn 1"));
    assert_eq!(
        game.trigger(DiscardUnfinished("other".into())).get::<InputFocus>().get(),
        second_row
    );
}

fn naming(text: &str) -> Game {
    let mut game = Game::open(OpenEditor::CurrentDraft);
    game.click("Details").click("Name").type_text(text);
    game
}

#[test]
fn a_text_field_has_a_caret_and_a_selection() {
    let mut game = naming("Level 1");
    assert_eq!(game.tap(ArrowLeft).tap(ArrowLeft).type_text("x").field_text(), "Levelx 1");
    assert_eq!(game.tap(Home).tap(Delete).tap(End).tap(Backspace).field_text(), "evelx ");
    game.chord(ShiftLeft, ArrowLeft).chord(ShiftLeft, ArrowLeft).chord(ControlLeft, KeyX);
    assert_eq!((game.field_text(), game.copied()), ("evel".into(), "x ".into()));
    assert_eq!(game.tap(Home).chord(ControlLeft, KeyV).field_text(), "xevel");
    let field = game.rect(game.get::<InputFocus>().get().unwrap());
    game.drag(field.center().with_x(field.min.x + 2.0), field.center()).type_text(&"n".repeat(200));
    assert_eq!(game.field_text(), "n".repeat(150));
}

#[test]
fn letters_and_enter_in_one_frame_keep_their_order() {
    let mut game = naming("");
    let window = game.window;
    game.send(Ime::Commit { window, value: "ab".into() }).down(ArrowLeft).up(ArrowLeft);
    game.send(Ime::Commit { window, value: "X".into() }).tap(Enter).expect("aXb");
}

#[test]
fn clicking_ok_keeps_the_syllable_that_is_being_composed() {
    let mut game = naming("미");
    let window = game.window;
    game.send(Ime::Preedit { window, value: "로".into(), cursor: None })
        .frames(1)
        .click("OK")
        .expect("미로");
}

#[test]
fn a_page_over_a_text_field_loses_none_of_its_text() {
    let mut game = naming("Half a na");
    assert_eq!(
        game.trigger(Dialog::tell("News", "")).tap(Enter).frames(1).type_text("me").field_text(),
        "Half a name"
    );
}

#[test]
fn a_name_cannot_reverse_the_text_around_it() {
    let name = Some("a\u{202e}b\u{2067}c".to_owned());
    let mut game =
        Game::playing(Level { name: name.clone(), author: name.clone(), tip: name, ..yard() });
    let title = game.app.world().get::<Window>(game.window).unwrap().title.clone();
    assert_eq!(title, "Crazy Arduino: abc, turn 0, playing");
    game.trigger(Toast::news("\u{202e}"));
    assert!(!game.says("\u{202e}") && !game.says("\u{2067}") && game.says("By abc"));
}

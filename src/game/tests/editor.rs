//! Building levels.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::harness::Game;
use crate::game::navigation::{OpenTitle, OpenWatch};
use crate::game::saving::QuitRequested;
use crate::sim::Terrain;

fn editor() -> Game {
    let mut game = Game::open(OpenTitle);
    game.click("More").click("Editor");
    game
}

/// Two crazy Arduinos that collide at once.
fn with_pair() -> Game {
    let mut game = editor();
    game.click("Crazy")
        .click_cell(4, 1)
        .until("Unwinnable")
        .click_cell(6, 1)
        .until("Winnable in 1 turn");
    game
}

#[test]
fn a_stroke_is_one_step_of_undo_and_so_is_a_resize() {
    let mut game = with_pair();
    game.click("Wall").drag_cells((1, 1), (1, 5)).click("Size 9 x 13");
    game.click("Cancel");
    assert_eq!(game.get::<Terrain>().rows(), 9, "only an edge's button or a typed size resizes");
    game.click("−").click("−");
    let shape = |game: &Game| (game.get::<Terrain>().cols(), game.get::<Terrain>().has_walls());
    assert_eq!(shape(&game), (11, true));
    assert_eq!(shape(game.tap(KeyU).tap(KeyU)), (13, true));
    assert_eq!(shape(game.tap(KeyU)), (13, false));
    assert_eq!(shape(game.tap(KeyY).tap(KeyY).tap(KeyY)), (11, true));
}

#[test]
fn a_level_can_be_built_and_tried_by_keypad_alone() {
    let mut game = editor();
    game.tap(NumpadMultiply).pad("7445").pad("225").until("Winnable in 1 turn");
    game.tap(NumpadDivide)
        .pad("2")
        .tap(NumpadEnter)
        .pad("2222")
        .tap(NumpadEnter)
        .expect("TRIAL")
        .pad("5")
        .expect("Won in par");
    assert_eq!(game.tap(NumpadEnter).expect("EDITOR").position().crazies_left(), 2);
}

#[test]
fn a_saved_level_is_listed_by_its_name_and_never_replaces_another() {
    let mut game = with_pair();
    game.click("Details")
        .click("Name")
        .type_text("../두 \"birds\"")
        .tap(Enter)
        .tap(Escape)
        .click("Save");
    game.click("New")
        .click("Details")
        .click("Name")
        .type_text("두 Birds")
        .tap(Enter)
        .tap(Escape)
        .click("Save");
    let saved = std::fs::read_to_string(game.data().join("levels/level-두-birds.toml")).unwrap();
    assert!(saved.contains("par = 1") && game.data().join("levels/level-두-birds-2.toml").exists());
    game.restart()
        .click("More")
        .click("My levels")
        .until("두 Birds")
        .click("../두 \"birds\"")
        .until("TURN")
        .pad("5")
        .expect("Won in par");
}

#[test]
fn unsaved_work_is_never_dropped_without_asking() {
    let mut game = with_pair();
    game.click("New").expect("Save your level?").click("Cancel").tap(Escape).click("Main menu");
    game.trigger(QuitRequested);
    assert!(game.frames(1).expect("Save your level?").click("Cancel").app.should_exit().is_none());
    assert_eq!(game.click("More").click("Editor").position().crazies_left(), 2);
    assert_eq!(game.click("New").click("Discard").position().crazies_left(), 0);
}

#[test]
fn what_cannot_be_saved_or_exported_says_why() {
    let mut game = with_pair();
    game.click("Files").click("Export 8972").expect("fits the problem").click("Close");
    game.click("Export 1726").expect("it has a player; it has crazy Arduinos").click("Close");
    game.tap(Escape).click("Robot").click_cell(1, 1).click("Save").expect("the robot needs a dock");
    assert!(game.click("OK").says("NOT SAVED"));
}

#[test]
fn the_details_travel_in_the_shared_line_from_the_editor_and_from_my_levels() {
    let mut game = with_pair();
    let window = game.window;
    game.click("Details");
    for field in ["Name", "Author", "Tip", "Idea"] {
        game.click(field)
            .send(Ime::Commit { window, value: format!("my {field}") })
            .frames(1)
            .tap(Enter);
    }
    let line = game.tap(Escape).until("Winnable").click("Save").click("Share").copied();
    let level = crate::formats::read_text("chat", &line).unwrap().level;
    assert_eq!(
        [level.name, level.author, level.tip, level.idea].map(Option::unwrap),
        ["my Name", "my Author", "my Tip", "my Idea"]
    );
    let mut game = game.restart();
    game.click("More").click("My levels").until("my Name").expect("Paste").click("Share");
    game.until("Copied the level");
    assert_eq!(game.copied(), line);
}

#[test]
fn an_export_keeps_the_moves_of_the_replay_that_it_came_from() {
    let input = "2 7\nI......\n......R\n6245\n";
    let mut game = Game::open(
        OpenWatch::document(crate::formats::read_text("case.in", input).unwrap()).unwrap(),
    );
    assert_eq!(
        game.click("Edit")
            .click("Files")
            .click("Export 8972")
            .expect("its 4 moves")
            .click("Copy")
            .copied(),
        input
    );
}

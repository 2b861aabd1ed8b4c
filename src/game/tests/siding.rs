//! Seeing, hearing and building the siding.

use bevy::prelude::KeyCode::*;

use super::harness::Game;
use crate::formats::write_level;
use crate::game::art::Art;
use crate::game::audio::Sound;
use crate::game::files::OpenText;
use crate::game::navigation::OpenTitle;
use crate::rules::{Cell, Facing, Fixture, Level, Outcome, Wire};
use crate::sim::LoadedLevel;
use crate::testing::{level, trip};

/// The robot starts docked, and the button right of the player calls it to the far end of its row.
fn yard_with_siding(last_row: &str) -> Level {
    let poses = trip((1, 1, "east"), (1, 1, "east"));
    let siding = "siding = { row = 1, col = 7, facing = 'east', button = 1 }";
    level(&[".......", "#######", "I1.####", last_row], &format!("{poses}\n{siding}"))
}

#[test]
fn the_lamp_the_panel_and_a_sound_tell_which_goal_is_live() {
    let mut game = Game::playing(yard_with_siding("####R##"));
    assert_eq!(game.cells_showing(Art::Siding), [(1, 7)]);
    assert_eq!(game.expect("Robot docked").cells_showing(Art::Lamp), [(1, 1)]);

    game.pad("6").wait(1.0).expect("Robot to its siding: 2 commands");
    assert_eq!(game.cells_showing(Art::Lamp), [(1, 7)]);
    assert!(game.sounds().contains(&Sound::Call) && !game.sounds().contains(&Sound::Recall));

    game.pad("55").wait(1.0).expect("Robot on the siding");
    assert_eq!(game.cells_showing(Art::Shield), [(1, 7)]);

    game.pad("6").wait(1.0).expect("Robot to its dock");
    assert_eq!(game.cells_showing(Art::Lamp), [(1, 1)]);
    assert!(game.sounds().contains(&Sound::Recall));
    assert_eq!(game.tap(KeyU).wait(1.0).cells_showing(Art::Lamp), [(1, 7)]);
}

#[test]
fn a_button_under_a_goal_or_the_player_shows_on_the_corner_of_its_cell() {
    let mut level = yard_with_siding("####R##");
    level.circuit.insert(Cell::new(0, 6), Fixture::Button(Wire::ALL[1]));
    let mut game = Game::playing(level);
    // A free button and a badge are the same picture.
    assert_eq!(game.cells_showing(Art::Button), [(1, 7), (1, 7), (3, 2)]);
    assert_eq!(game.pad("6").wait(1.0).cells_showing(Art::Button), [(1, 7), (1, 7), (3, 2)]);
    assert_eq!(game.cells_showing(Art::ButtonHeld), [(3, 2)]);
}

#[test]
fn the_preview_shows_the_route_that_a_move_would_call() {
    let mut game = Game::playing(yard_with_siding("####R##"));
    assert!(!game.cells_showing(Art::Dot).contains(&(1, 4)));
    assert_eq!(game.tap(KeyV).pad("6").moves(), "");
    assert!(game.cells_showing(Art::Dot).contains(&(1, 4)));
    assert!(game.cells_showing(Art::Lamp).contains(&(1, 7)));
}

#[test]
fn a_save_and_a_copy_keep_a_call() {
    let mut game = Game::playing(yard_with_siding("####R##"));
    let called = game.pad("65").wait(1.0).position();
    let mut game = game.restart();
    assert_eq!(game.tap(Enter).expect("Robot to its siding: 1 command").position(), called);
    let copied = game.copy();
    assert_eq!(game.trigger(OpenText(copied)).until("REPLAY").pad("9").position(), called);
}

#[test]
fn the_robot_drives_home_by_itself_only_once_nothing_calls_it() {
    let mut level = yard_with_siding("#######");
    level.start.player = Some(Cell::new(2, 1));
    level.start.robot.as_mut().unwrap().cell = Cell::new(0, 3);
    let mut game = Game::playing(level);
    assert_eq!(game.wait(2.0).moves(), "");
    assert_eq!(game.pad("6").wait(10.0).status().outcome, Outcome::Won);
}

#[test]
fn the_editor_places_turns_and_rewires_a_siding_and_puts_buttons_under_pieces() {
    let mut game = Game::open(OpenTitle);
    game.click("More").click("Editor");
    game.click("Robot").click_cell(1, 1).click("Dock").click_cell(1, 2);
    game.click("Crate").click_cell(2, 1).click("Button").click_cell(2, 1).click_cell(2, 2);
    game.click("Player").click_cell(2, 2);
    game.click("Siding").click_cell(1, 4).click_cell(1, 4).click("Wire 1").click_cell(1, 4);
    // It stops short of the dock, whose cell it cannot share.
    game.drag_cells((1, 4), (1, 3)).drag_cells((1, 3), (1, 2));

    let level = game.get::<LoadedLevel>();
    let siding = level.siding.unwrap();
    assert_eq!((siding.pose.cell, siding.pose.facing), (Cell::new(0, 2), Facing::South));
    assert_eq!(siding.wire.number(), 2);
    assert_eq!(level.hidden_buttons().count(), 2, "{}", write_level(level, None));
    assert!(game.click("Erase").click_cell(1, 3).get::<LoadedLevel>().siding.is_none());
}

//! Reading, hearing, previewing and building levels with parts.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::harness::Game;
use crate::formats::read_text;
use crate::game::art::Art;
use crate::game::audio::Sound;
use crate::game::files::OpenText;
use crate::game::navigation::{OpenEditor, OpenTitle};
use crate::game::view::BoardViewport;
use crate::rules::{Cell, Facing, Kind, Level};
use crate::sim::LoadedLevel;
use crate::testing::{level, trip};

/// The robot has no route until the button is held.
fn gatehouse() -> Level {
    let rows = ["...A....", "####....", "I1.#....", "..O#...S", "...#...."];
    level(&rows, &trip((1, 1, "east"), (3, 8, "south")))
}

#[test]
fn a_previewed_move_shows_the_new_route_and_costs_no_turn() {
    let mut level = gatehouse();
    level.start.robot.as_mut().unwrap().facing = Facing::West;
    let mut game = Game::playing(level);
    assert_eq!(game.expect("No route").tap(KeyV).pad("6").moves(), "");
    assert!(!game.says("No route") && game.cells_showing(Art::Dot).contains(&(3, 8)));
    assert_eq!(game.pad("2").expect("No route").pad("66").moves(), "6");
    assert_eq!(game.wait(1.0).pad("4").expect("No route").pad("04").moves(), "64");
}

#[test]
fn aiming_a_gamepad_previews_a_move() {
    let mut game = Game::playing(gatehouse());
    game.hold(GamepadButton::DPadRight, 1.0).frames(3);
    assert!(game.cells_showing(Art::Dot).contains(&(3, 8)) && game.moves().is_empty());
}

#[test]
fn the_trace_tells_the_turn_of_each_stop_and_of_each_turn_on_the_spot() {
    let mut game = Game::playing(gatehouse());
    game.pad("6").wait(1.0);
    assert_eq!(game.cells_showing(Art::Stop), [(1, 4), (1, 7), (1, 8), (3, 8)]);
    assert_eq!(game.cells_showing(Art::TurnRight), [(1, 8)]);
    let texts = game.placed_texts();
    let at = |number: &str, row: i16, col: i16| {
        let is_near = |rect: Rect| {
            game.get::<BoardViewport>().cell_at(rect.center()) == Some(Cell::new(row - 1, col - 1))
        };
        texts.iter().any(|(text, rect)| text == number && is_near(*rect))
    };
    assert!(at("1", 1, 4) && at("2", 1, 7) && at("3", 1, 8));
}

#[test]
fn a_wrecked_robot_and_a_caught_player_have_different_marks() {
    let rows = ["R.#.......", "..#.......", "..........", ".....I.R.."];
    let mut game = Game::playing(level(&rows, &trip((2, 2, "north"), (2, 2, "south"))));
    let [wrecked, caught] = [Art::Broken, Art::Hatch].map(|art| game.cells_showing(art));
    assert!(wrecked.contains(&(4, 5)) && !caught.contains(&(4, 5)), "{wrecked:?} {caught:?}");
    assert!(caught.contains(&(4, 7)) && !wrecked.contains(&(4, 7)), "{wrecked:?} {caught:?}");
}

#[test]
fn a_fast_one_shows_two_steps() {
    let mut game = Game::playing(level(&["I......F", "........", ".......R"], ""));
    assert_eq!(game.cells_showing(Art::Chevron), [(1, 6), (1, 7), (2, 7)]);
}

#[test]
fn each_part_has_its_sound() {
    let mut game = Game::playing(level(&["I1O..#S#...F", "A....#######"], ""));
    for digit in ["6", "6", "3", "6"] {
        game.pad(digit).wait(4.0);
    }
    let sounds = [Sound::Click, Sound::Gate, Sound::Scrape, Sound::Dash, Sound::Snore, Sound::Wake];
    for sound in sounds {
        assert!(game.sounds().contains(&sound), "{sound:?} is not in {:?}", game.sounds());
    }
}

#[test]
fn undo_a_save_and_a_copy_restore_every_part() {
    let mut game = Game::playing(level(&["I.O.1#.#F", ".....#S##", "..XA.#..."], ""));
    let state = |game: &mut Game| (game.wait(1.0).position(), game.cells_showing(Art::Gate));
    let start = state(&mut game);
    let (end, gates) = state(game.pad("6663"));
    assert_eq!(end.pieces.kind_on(Cell::new(0, 4)), Some(Kind::Crate));
    assert_eq!((end.pieces.cells(Kind::Sleeper).count(), gates.first()), (0, Some(&(3, 3))));
    assert_eq!(state(game.tap(KeyU).tap(KeyU).tap(KeyU).tap(KeyU)), start);
    assert_eq!(state(game.tap(KeyY).tap(KeyY).tap(KeyY).tap(KeyY)), (end.clone(), gates));
    let mut game = game.restart();
    assert_eq!(game.tap(Enter).position(), end);
    let copied = game.copy();
    assert!(copied.starts_with("format = 3\n"));
    assert_eq!(game.trigger(OpenText(copied)).until("REPLAY").pad("9").position(), end);
}

#[test]
fn the_robot_does_not_drive_home_through_a_gate_that_the_player_must_open() {
    let mut game =
        Game::playing(level(&["....A..", "I1..#.."], &trip((1, 1, "east"), (1, 7, "east"))));
    assert_eq!(game.wait(2.0).moves(), "");
    assert_eq!(game.pad("6").until("Won in par").moves(), "655");
}

fn editor() -> Game {
    let mut game = Game::open(OpenTitle);
    game.click("More").click("Editor");
    game
}

fn drafted(game: &Game) -> Level {
    Level::clone(game.get::<LoadedLevel>())
}

#[test]
fn every_part_has_a_tool_and_can_be_dragged_with_any_tool() {
    let mut game = editor();
    let tools = ["Crazy", "Fast", "Sleeper", "Crate", "Wreck", "Button", "Gate", "Open gate"];
    for (col, tool) in (1..).zip(tools) {
        game.click(tool).click_cell(1, col).drag_cells((1, col), (2, col));
    }
    game.click("Wire 1").click("Button").click_cell(2, 9).click("Wall");
    for col in 1..=9 {
        game.drag_cells((2, col), (3, col));
    }
    let level = drafted(&game);
    let map = crate::formats::write_map(&level, &level.start);
    let rows: Vec<_> = map.lines().map(|row| row.trim_end_matches('.')).take(3).collect();
    assert_eq!(rows, ["", "", "RFSO*1AX2"]);
}

#[test]
fn the_editor_rates_a_level_and_crosses_out_a_needless_piece() {
    let mut game = editor();
    game.click("Crazy").click_cell(4, 1).click_cell(6, 1).until("Foresight 1 (turns to think");
    game.click("Crate").click_cell(9, 9).until("Crossed out: 1 needless piece");
    assert_eq!(game.cells_showing(Art::Cross), [(9, 9)]);
}

#[test]
fn find_a_level_keeps_the_room_and_can_be_stopped_and_undone() {
    let text = "format = 2\nrobot = { row = 1, col = 1, facing = 'east' }\n\
        dock = { row = 5, col = 7, facing = 'east' }\n\
        map = '''\n...#...\n.I.#...\n.1.A...\n...#.R.\n...#...\n'''";
    let drawn = read_text("test", text).unwrap().level;
    let mut game = Game::open(OpenEditor::copy_of(drawn.clone().into(), Vec::new()));
    game.click("Find a level").click("Easy");
    game.until_true("a placing", |game| drafted(game) != drawn);
    let found = drafted(game.until("Needs gates"));
    assert!(game.says("Foresight 2") || game.says("Foresight 3"));
    assert!(found.board == drawn.board && found.start.pieces.len() == 1);
    assert_eq!(drafted(game.tap(KeyU)), drawn);

    // With nobody to destroy and no robot there is nothing to find, so only Stop ends the search.
    let mut game = editor();
    game.click("Find a level").click("Hard").until("placings tried").click("Stop");
    assert!(!game.frames(2).says("placings tried"));
}

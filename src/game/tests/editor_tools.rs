//! The editor's tools: replacing, selecting, shifting, mirroring, turning and growing the board.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::harness::Game;
use crate::formats::write_map;
use crate::game::navigation::OpenEditor;
use crate::rules::{Cell, Facing, Level, MAX_FIXTURES};
use crate::sim::LoadedLevel;
use crate::testing::{level, trip};

pub(super) fn editing(level: Level) -> Game {
    Game::open(OpenEditor::copy_of(level.into(), Vec::new()))
}

pub(super) fn drafted(game: &Game) -> Level {
    Level::clone(game.get::<LoadedLevel>())
}

/// The draft's map, with a space between its rows.
fn map(game: &Game) -> String {
    let level = drafted(game);
    write_map(&level, &level.start).trim_end().replace('\n', " ")
}

#[test]
fn every_tool_replaces_every_wall_piece_and_fixture_that_it_cannot_share_a_cell_with() {
    let tools = [("Wall", '#'), ("Crazy", 'R'), ("Crate", 'O'), ("Gate", 'A'), ("Open gate", 'X')];
    let mut game = editing(level(&["#SOBY2.", "......I"], ""));
    for (tool, glyph) in tools {
        for col in 1..=6 {
            let before = map(&game);
            let is_own = before.chars().nth(col - 1) == Some(glyph);
            let after = map(game.click(tool).click_cell(1, col as i16));
            assert_eq!(
                after.chars().nth(col - 1),
                Some(if is_own { '.' } else { glyph }),
                "{tool}"
            );
            assert_eq!(map(game.tap(KeyU)), before, "{tool} on {col}");
        }
    }
    assert_eq!(map(game.click("Gate").drag_cells((1, 7), (1, 1))), "AAAAAAA ......I");
}

#[test]
fn the_player_replaces_only_the_cell_that_is_clicked_and_not_all_that_it_is_dragged_over() {
    let mut game = editing(level(&["#R#..", "....I"], ""));
    assert_eq!(map(game.click("Player").drag_cells((1, 1), (1, 4))), ".R#I. .....");
}

#[test]
fn a_tool_that_does_not_put_its_thing_says_why() {
    let drawn = level(&["I.O#", "...."], &trip((2, 1, "east"), (2, 4, "east")));
    let mut game = editing(drawn.clone());
    game.click("Gate").click_cell(1, 1).expect("No tool replaces the player");
    game.drag_cells((1, 3), (1, 4)).expect("That cell is taken");
    assert_eq!(drafted(&game), drawn);
    let robot = drafted(game.click_cell(2, 1).expect("A click turns it")).start.robot;
    assert_eq!(robot.unwrap().facing, Facing::South);
    game.click("Wall").drag_cells((1, 2), (1, 1)).expect("No tool replaces the player");
    assert_eq!(map(&game), "I#O# ....");

    let row = "1".repeat(MAX_FIXTURES / 20);
    let last = format!("I#{}", ".".repeat(row.len() - 2));
    let mut game = editing(level(&[vec![row.as_str(); 20], vec![&last]].concat(), ""));
    game.click("Gate").click_cell(21, 2).expect("at most 1000 buttons");
    assert!(map(game.click_cell(1, 1)).starts_with("A1") && map(&game).contains("I#."));
    game.click("Select").drag_cells((2, 1), (2, 2)).click("Copy").expect("at most 1000 buttons");
}

#[test]
fn a_selection_destroys_only_what_it_comes_to_rest_on_and_a_drag_is_one_step_of_undo() {
    let mut game = editing(level(&["#R.O..", "1I.#.S"], ""));
    game.click("Select").drag_cells((2, 2), (1, 1)).drag_cells((1, 1), (1, 3));
    assert_eq!(map(&game), "..#R.. ..1I.S");
    assert_eq!(map(game.click("→").click("→")), "...O#R ...#1I");
    assert_eq!(map(game.click("→").expect("at the edge").click("Mirror")), "...OR# ...#I1");
    assert_eq!(map(game.click("Flip")), "...OI1 ...#R#");
    assert_eq!(map(game.click("Turn")), "...ORI ...##1");
    (0..6).for_each(|_| _ = game.tap(KeyU));
    assert_eq!(map(&game), "#R.O.. 1I.#.S");
    assert_eq!(map(game.tap(KeyY).click("Flip")), "..1I.. ..#R.S", "the selection follows");
    game.click("Wall").click("Select").click("Clear").expect("Select something first");
}

#[test]
fn a_selection_is_copied_cleared_and_ended_by_a_click() {
    let mut game = editing(level(&["#RI...", "......"], ""));
    game.click("Select").drag_cells((1, 1), (1, 3)).click("Turn").expect("would not fit");
    assert_eq!(map(game.click("Copy").drag_cells((1, 1), (2, 4))), "#R.... ...#RI");
    assert_eq!(map(game.drag_cells((1, 2), (2, 3)).click("Clear")), "#..... ...#RI");
    game.drag_cells((1, 1), (1, 2)).click_cell(2, 1);
    assert_eq!(map(game.click("Mirror")), ".....# IR#...");
    assert_eq!(map(game.click("←").click("↑")), "R#...I ....#.");
    assert_eq!(map(game.click("Turn")), ".R .# .. .. #. .I");
}

#[test]
fn the_keys_and_a_gamepad_select_carry_and_turn() {
    let mut game = editing(level(&["I....", "..#R.", "....."], ""));
    (0..11).for_each(|_| _ = game.tap(KeyH));
    assert_eq!(map(game.pad("565").pad("5885")), "I.#R. ..... .....");
    assert_eq!(map(game.tap(KeyT)), "I.R#. ..... .....");
    assert_eq!(map(game.gamepad(&[GamepadButton::East])), "I.R.. ..#.. .....");
    assert_eq!(map(game.tap(KeyG)), "I.#.. ..R.. .....");
    // The menu, its button Arrange, and there a line more at the top.
    game.tap(Escape)
        .pad("2")
        .tap(Enter)
        .pad("2226")
        .tap(Enter)
        .expect("THE SELECTION")
        .tap(Tab)
        .tap(Tab)
        .tap(Enter);
    assert_eq!(map(&game), "..... I.#.. ..R.. .....");
}

#[test]
fn a_board_grows_and_shrinks_at_every_edge() {
    let mut game = editing(level(&["I#", "1."], &trip((2, 2, "east"), (2, 1, "west"))));
    let mut press = |sign: &str, edge: usize| {
        let signs = game.placed_texts().into_iter().filter(|(text, _)| text == sign);
        game.click_at(signs.map(|(_, rect)| rect.center()).nth(edge).unwrap());
        (map(&game), drafted(&game).dock.map(|dock| dock.cell), game.says("from 1 to 2048"))
    };
    let [top, bottom, left, right] = [0, 1, 2, 3];
    assert_eq!(press("+", top), (".. I# 1.".into(), Some(Cell::new(2, 0)), false));
    assert_eq!(press("+", left), ("... .I# .1.".into(), Some(Cell::new(2, 1)), false));
    assert_eq!(press("+", right).0, ".... .I#. .1..");
    assert_eq!(press("−", bottom), (".... .I#.".into(), None, false));
    assert_eq!(press("−", top).0, ".I#.");
    assert_eq!(press("−", left).0, "I#.");
    assert_eq!(press("−", top), ("I#.".into(), None, true));
}

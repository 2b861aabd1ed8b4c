//! The autopilot as a lesson in breadth-first search.

use std::fs;

use bevy::prelude::KeyCode::*;

use super::harness::{Game, autopilot};
use crate::game::navigation::OpenWatch;
use crate::game::view::BoardViewport;
use crate::rules::{Board, Cell, Level};
use crate::sim::{LoadedLevel, Terrain};
use crate::testing::{level, trip};

fn hall() -> Game {
    let mut game =
        Game::open(autopilot(level(&["...#.", "....."], &trip((1, 1, "east"), (1, 5, "north")))));
    game.pad("7");
    game
}

#[test]
fn one_step_takes_one_state_and_marks_each_of_its_commands() {
    let mut game = hall();
    game.click("From the robot").click("One state").expect("1,1→ 0").pad("6");
    for words in [
        "Go 1 new",
        "Go 2 new",
        "Go 3 blocked",
        "Left new",
        "Right new",
        "1,2→ 1",
        "1,3→ 1",
        "1,1↑ 1",
        "1,1↓ 1",
    ] {
        game.expect(words);
    }
    game.pad("6").expect("Go 1 seen").expect("Go 2 blocked");
}

#[test]
fn whichever_search_shows_the_robot_drives_the_same() {
    for method in ["From the dock", "From the robot", "A*"] {
        hall()
            .click(method)
            .expect("From the dock: 36")
            .pad("99")
            .expect("Docked after 7 commands");
    }
}

#[test]
fn numbers_show_on_the_robots_and_the_docks_cells_too() {
    let mut game = hall();
    game.pad("9").click("Numbers");
    for ((row, col), number) in [((1, 1), "7"), ((1, 5), "0")] {
        let (middle, side) = (game.cell(row, col), game.get::<BoardViewport>().cell_size());
        assert!(
            game.placed_texts()
                .iter()
                .any(|(text, at)| text == number && at.center().distance(middle) < side / 2.0)
        );
    }
}

#[test]
fn each_example_makes_its_point() {
    let open = |name: &str| {
        let mut game = hall();
        game.click("Examples").click(name).pad("9");
        game
    };
    open("The Long Way Is Quicker")
        .click("Fewest cells")
        .expect("7 commands, 12 cells")
        .expect("12 commands, 8 cells");
    let row_after_two = |game: &mut Game| game.pad("66").position().robot.unwrap().cell.row;
    assert_eq!(row_after_two(&mut open("The Last Turn Counts")), 0);
    assert_eq!(row_after_two(open("The Last Turn Counts").click_cell(3, 5).click_cell(3, 5)), 4);
    let mut game = open("Enter It Again");
    let dock = game.click("From the robot").pad("9").cell(4, 4);
    game.expect("6 commands").point(dock).frames(2).expect("→ 6").expect("← 6");
}

#[test]
fn an_empty_board_is_drawn_on_cleared_undone_and_saved() {
    let mut game = hall();
    let walls = |game: &Game| game.get::<Terrain>().has_walls();
    game.click("Empty").tap(Enter).pad("7");
    assert_eq!(
        (game.get::<Terrain>().rows(), game.get::<Terrain>().cols(), walls(&game)),
        (9, 13, false)
    );
    assert!(!walls(game.drag_cells((3, 3), (3, 8)).tap(KeyU)) && walls(game.tap(KeyY)));
    assert!(!walls(game.click("Clear")) && walls(game.click("Undo")));
    game.click("Save");
    assert!(
        fs::read_to_string(game.data().join("levels/level-your-maze.toml"))
            .unwrap()
            .contains("..######.....")
    );
    assert!(!game.restart().says("Go on with"));
}

#[test]
fn a_wall_drawn_during_or_after_the_drive_keeps_the_start() {
    for keys in ["99", "9666"] {
        let mut game = hall();
        game.pad(keys).click_cell(1, 3);
        assert!(game.copy().contains("robot = { row = 1, col = 1,"));
        assert_eq!(game.pad("7").position().robot.unwrap().cell, Cell::new(0, 0));
    }
}

#[test]
fn the_panel_hides_and_the_editor_has_a_way_here() {
    let mut game = hall();
    assert!(!game.help(KeyH).says("KEYPAD") && game.help(KeyH).says("KEYPAD"));
    game.click("Edit").click("Watch").expect("AUTOPILOT");
}

#[test]
fn a_tour_from_the_command_line_ends_at_any_key() {
    let mut game = Game::open(OpenWatch::FirstMaze { tour: true });
    game.set_fps(5.0).wait(40.0);
    let name = game.get::<LoadedLevel>().name.clone().unwrap();
    assert!(!name.contains("welcome") && game.says("AUTOPILOT TOUR"));
    assert!(!game.tap(F2).says("AUTOPILOT TOUR"));
}

#[test]
fn a_large_map_stays_whole_when_the_drive_begins() {
    let small = level(&[".."], &trip((1, 1, "east"), (1, 2, "south")));
    let mut game = Game::open(autopilot(Level { board: Board::open(60, 160), ..small }));
    game.until("Each arrowhead").pad("9").frames(3);
    assert!(
        [Cell::new(0, 0), Cell::new(59, 159)]
            .iter()
            .all(|&cell| game.get::<BoardViewport>().shows(cell))
    );
}

#[test]
fn a_typed_size_replaces_the_one_offered_and_a_large_board_says_what_it_cannot_show() {
    let mut game = hall();
    game.click("A*").click("Numbers").click("Empty");
    assert_eq!(game.type_text("8 12").field_text(), "8 12");
    game.chord(ControlLeft, KeyA)
        .type_text("600x601")
        .tap(Enter)
        .until("Zoom in to see the numbers");
    assert_eq!((game.get::<Terrain>().rows(), game.get::<Terrain>().cols()), (600, 601));
    assert!(
        game.tap(Escape)
            .click("All actions")
            .texts()
            .iter()
            .filter(|text| *text == "From the dock")
            .count()
            == 2
    );
}

#[test]
fn saving_a_maze_again_writes_the_same_file() {
    let mut game = hall();
    game.click_cell(2, 1).click("Save").click_cell(2, 2).click("Save");
    let files: Vec<_> = fs::read_dir(game.data().join("levels")).unwrap().flatten().collect();
    assert_eq!(files.len(), 1);
    assert!(fs::read_to_string(files[0].path()).unwrap().contains("##..."));
}

#[test]
fn a_click_on_the_dock_turns_the_dock_even_when_the_robot_stands_on_it() {
    // The robot has docked, or is on the dock's cell with its last turn still to make.
    for keys in ["799", "7994"] {
        let mut game = hall();
        game.click("Examples").click("The Last Turn Counts").pad("7").click_cell(3, 5);
        let dock = game.get::<LoadedLevel>().dock.unwrap();
        assert_eq!(game.pad(keys).position().robot.unwrap().cell, dock.cell, "{keys}");
        let level = game.click_cell(3, 5).get::<LoadedLevel>();
        assert_eq!(level.dock.unwrap().facing, dock.facing.right(), "{keys}");
        assert_eq!(level.start.robot.unwrap().cell, Cell::new(2, 0), "{keys}");
    }
}

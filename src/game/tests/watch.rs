//! The autopilot and replays.

use bevy::prelude::*;

use super::harness::{Game, autopilot};
use crate::formats::read_text;
use crate::game::art::Art;
use crate::game::files::OpenText;
use crate::game::navigation::OpenWatch;
use crate::game::view::BoardViewport;
use crate::rules::{Cell, Facing, Pose};
use crate::testing::{crazies_of, level, trip};

fn corridor() -> Game {
    Game::open(autopilot(level(&[".........."; 3], &trip((1, 1, "east"), (1, 10, "east")))))
}

#[track_caller]
fn at(game: &Game, state: &str) {
    let subtitle = game.subtitle();
    assert!(subtitle.ends_with(state), "{subtitle}");
}

#[test]
fn the_search_spreads_wave_by_wave_and_then_the_robot_drives() {
    let mut game = corridor();
    at(game.pad("7").wait(1.0), "search wave 0");
    // Three cells behind the dock, and two turns on it.
    assert!(game.pad("6").texts().windows(2).any(|pair| pair == ["STATES", "6"]));
    at(game.pad("9"), "command 0 of 3");
    at(game.pad("664"), "command 1 of 3");
    at(game.wait(2.0), "command 1 of 3");
    at(game.pad("5").wait(1.0), "docked after 3 commands");
}

#[test]
fn pointing_at_a_cell_gives_the_commands_left_for_each_facing() {
    let mut game = corridor();
    let cell = game.cell(1, 7);
    game.pad("76").point(cell).frames(2).expect("→ 1").expect("↑ –");
    game.pad("9")
        .point(cell)
        .frames(2)
        .expect("Row 1, column 7")
        .expect("→ 1")
        .expect("↑ 2")
        .expect("↓ 2")
        .expect("← 3");
}

#[test]
fn a_wall_strands_the_robot_and_it_goes_on_when_a_way_opens() {
    let mut game = corridor();
    game.pad("596").drag_cells((1, 6), (3, 6)).pad("5").wait(1.0).expect("No route");
    assert_eq!(game.position().robot.unwrap().cell, Cell::new(0, 3));
    at(game.click_cell(2, 6).wait(4.0), "docked after 8 commands");
}

#[test]
fn the_robot_and_the_dock_can_be_dragged_and_turned() {
    let mut game = corridor();
    game.pad("59").drag_cells((1, 1), (3, 2)).click_cell(3, 2);
    assert_eq!(game.position().robot, Some(Pose::new(Cell::new(2, 1), Facing::South)));
    at(game.drag_cells((1, 10), (3, 5)), "command 0 of 2");
    at(game.click_cell(3, 5), "command 0 of 3");
}

#[test]
fn a_tour_of_a_thousand_mazes_leaves_nothing_behind() {
    let mut game = corridor();
    game.click("Tour").pad("88888888");
    let mut mazes = std::collections::HashSet::new();
    let mut most = [0, 0];
    while mazes.len() < 1000 {
        mazes.insert(game.frames(1).get::<crate::sim::LoadedLevel>().name.clone());
        let held =
            game.world().entities().count_spawned() as usize + game.get::<Assets<Image>>().len();
        most[mazes.len() / 501] = most[mazes.len() / 501].max(held);
    }
    assert!(most[1] < most[0] + 150, "{most:?}");
}

#[test]
fn a_replay_steps_to_any_turn_and_says_why_it_is_kraj() {
    let document = read_text("case.in", "2 7\nI......\n......R\n6666666").unwrap();
    let mut game = Game::open(OpenWatch::document(document).unwrap());
    at(game.wait(2.0), "turn 0, playing");
    game.pad("9").expect("On move 3 the crazy Arduino from row 1, column 5 reached the player at row 1, column 4. So the answer is kraj 3.");
    let track = game.placed_texts().into_iter().find(|(text, _)| text == "Speed").unwrap().1.min
        - Vec2::Y * 26.0;
    at(game.drag(track, track + Vec2::X * 90.0), "turn 1, playing");
    assert_eq!(crazies_of(&game.position()), [Cell::new(0, 5)]);
}

fn replay(text: &str) -> Game {
    Game::open(OpenWatch::document(read_text("case.in", text).unwrap()).unwrap())
}

#[test]
fn a_replay_says_who_collided_however_its_turn_is_reached() {
    let mut game = replay("3 6\nR.....\n....I.\nR....R\n4455");
    let summary = "(1,1) + (3,1) collided at (2,2)";
    assert!(!game.says("collided"));
    assert!(!game.pad("6").expect(summary).pad("6").says(summary));
    game.pad("4").expect(summary);
}

#[test]
fn a_replays_arrows_follow_the_next_recorded_move() {
    let mut game = replay("3 5\n.....\nR...I\n.....\n82");
    assert_eq!(game.cells_showing(Art::Chevron), [(1, 2)]);
    assert_eq!(game.pad("9").wait(0.5).cells_showing(Art::Chevron), []);
}

#[test]
fn a_catch_on_a_large_board_comes_into_view_large_enough_to_read() {
    let mut rows = vec![".".repeat(100); 100];
    rows[97].replace_range(95.., "R...I");
    let mut game = replay(&format!("100 100\n{}\n5555", rows.join("\n")));
    let viewport = game.pad("9").get::<BoardViewport>();
    assert!(viewport.shows(Cell::new(97, 99)) && viewport.cell_size() >= 20.0);
}

#[test]
fn the_window_asks_which_of_several_inputs_to_open() {
    let mut game = corridor();
    game.trigger(OpenText("1 3\nI.R\n5\n\n1 5\nI...R\n55\n".into()))
        .until("Which of the 2 inputs?");
    assert_eq!(
        game.click("Input 2, from line 5").until("REPLAY").get::<crate::sim::Terrain>().cols(),
        5
    );
}

#[test]
fn a_race_is_copied_with_its_commands_and_replayed() {
    let mut game = corridor();
    let copied = game.click("Race the robot").pad("1332").copy();
    game.trigger(OpenText(copied)).until("REPLAY");
    assert_eq!(
        game.frames(3).cells_showing(Art::Stop),
        [],
        "the search's route is not the racer's"
    );
    game.pad("9").expect("Won, after 4 moves");
}

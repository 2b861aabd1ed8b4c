//! The autopilot as a show, and in front of a class.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::harness::{Game, autopilot};
use crate::game::navigation::{OpenTitle, OpenWatch};
use crate::game::ui::theme::{INFO, ROUTE, UiColor};
use crate::game::view::BoardViewport;
use crate::rules::{Board, Level};
use crate::sim::LoadedLevel;
use crate::storage::Settings;
use crate::testing::{level, trip};

fn hall() -> Level {
    level(&["...#.", "....."], &trip((1, 1, "east"), (1, 5, "north")))
}

/// The length of the plain lines of this colour on the board, in cells.
fn drawn(game: &mut Game, colour: UiColor) -> f32 {
    let world = game.frames(2).world();
    let mut sprites = world.query::<&Sprite>();
    let lines = sprites.iter(world).filter(|sprite| sprite.color == colour.normal);
    let sizes = lines.filter_map(|sprite| sprite.custom_size);
    sizes.map(|size| size.max_element() - size.min_element()).sum::<f32>().round()
}

#[test]
fn watch_the_robot_is_a_show_until_explain_brings_the_instruments() {
    let mut game = Game::open(OpenTitle);
    game.set_fps(5.0).click("Watch the robot").frames(3).expect("I look for the way");
    let maze = |game: &Game| game.get::<LoadedLevel>().name.clone().unwrap();
    let (first, room) = (maze(&game), game.get::<BoardViewport>().area().width());
    assert!(!game.says("QUEUE") && !game.says("KEYPAD"));
    game.pad("9").expect("take me home").wait(25.0);
    assert_ne!(maze(&game), first);
    assert!(!game.says("maze-") && !game.subtitle().contains("maze-"));

    let explained = maze(game.click("Explain"));
    game.pad("7").expect("QUEUE").expect("KEYPAD").expect("queued");
    assert!(game.get::<BoardViewport>().area().width() < room - 300.0);
    assert!(!game.says("maze-") && !game.subtitle().contains("maze-"));
    assert_eq!(maze(game.pad("995").pad("99").wait(5.0)), explained);
    assert!(game.copy().contains(&explained), "whoever asks gets the ID");
    assert!(!game.click("Explain").says("KEYPAD") && game.tap(KeyH).says("KEYPAD"));
    assert!(!game.click("Race the robot").says("maze-"));
}

#[test]
fn an_example_opens_paused_and_a_clicker_steps_once() {
    let mut game = Game::open(OpenWatch::FirstMaze { tour: false });
    game.click("Examples").click("The Last Turn Counts").wait(2.0);
    assert!(game.subtitle().ends_with("search wave 0"));
    assert!(game.tap(PageDown).tap(PageDown).tap(PageDown).subtitle().ends_with("search wave 3"));
    assert!(game.tap(PageUp).subtitle().ends_with("search wave 2"));
}

#[test]
fn under_a_star_the_queue_shows_the_sums_that_it_is_sorted_by() {
    let mut game = Game::open(autopilot(hall()));
    game.pad("7").click("A*").click("One state").expect("1,1→ 0+2=2").expect("+ the estimate");
    game.pad("6").expect("1,2→ 1+1=2").expect("1,1↑ 1+2=3");
    let sums = |text: &String| text.split_once('=')?.1.parse::<u32>().ok();
    let sums: Vec<_> = game.pad("666").texts().iter().filter_map(sums).collect();
    assert!(sums.len() > 3 && sums.is_sorted(), "{sums:?}");
}

#[test]
fn numbers_grow_with_their_cells_and_never_touch() {
    let mut heights = Vec::new();
    for (rows, cols) in [(2, 5), (7, 9), (12, 16), (20, 30)] {
        let mut game = Game::open(autopilot(Level { board: Board::open(rows, cols), ..hall() }));
        game.pad("9").pad("4").click("Numbers").frames(3);
        let board = Rect::from_corners(game.cell(1, 1), game.cell(rows, cols))
            .inflate(game.get::<BoardViewport>().cell_size() / 2.0);
        let numbers = game.placed_texts().into_iter().map(|(_, at)| at);
        let numbers: Vec<_> = numbers.filter(|at| board.contains(at.center())).collect();
        assert!(numbers.len() >= (rows * cols) as usize);
        for (index, number) in numbers.iter().enumerate() {
            assert!(
                numbers[..index].iter().all(|other| other.intersect(*number).is_empty()),
                "{rows}"
            );
        }
        heights.push(numbers[0].height());
    }
    assert!(heights[0] >= 22.0 && heights[3] < heights[0], "{heights:?}");
}

#[test]
fn the_route_stays_when_the_robot_has_docked() {
    let mut game = Game::open(autopilot(hall()));
    game.pad("99").wait(2.0).expect("7 commands, 6 cells");
    assert_eq!(drawn(&mut game, ROUTE), 6.0);
}

#[test]
fn a_races_result_has_both_routes_and_rulers_and_leads_back_to_the_autopilot() {
    let corridor = level(&[".........."; 3], &trip((1, 1, "east"), (1, 10, "east")));
    let mut game = Game::open(autopilot(corridor));
    game.click("Race the robot").pad("61433");
    assert!(drawn(&mut game, ROUTE) == 0.0 && !game.texts().contains(&"10".into()));
    game.pad("3416").wait(3.0).expect("Blue is yours");
    assert_eq!([drawn(&mut game, ROUTE), drawn(&mut game, INFO)], [9.0, 11.0]);
    assert!(game.texts().contains(&"10".into()));
    game.world().resource_mut::<Settings>().language = Some("ko".into());
    game.frames(3).expect("최소 명령: 3개").expect("첫 번째 명령");
    game.tap(Enter).frames(3).expect("한 상태씩");
}

#[test]
fn standard_input_has_a_name_in_each_language() {
    let mut game = Game::open(autopilot(Level { name: Some("standard input".into()), ..hall() }));
    game.expect("standard input").world().resource_mut::<Settings>().language = Some("ko".into());
    assert!(game.frames(3).says("표준 입력") && !game.says("standard"));
}

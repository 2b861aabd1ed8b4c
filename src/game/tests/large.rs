//! Large boards and long replays: the work goes to other threads or over many frames.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::KeyCode::*;

use super::harness::{Game, autopilot};
use crate::formats::{read_text, write_level};
use crate::game::navigation::OpenWatch;
use crate::rules::{Board, Cell, Facing, Keypad, Level, Pose};
use crate::sim::{History, Order, SeekToTurn, Terrain};
use crate::testing::{crazies_on, level};

fn hall() -> Level {
    let mut level = Level::empty(Board::open(301, 301));
    level.start.robot = Some(Pose::new(Cell::new(150, 0), Facing::East));
    level.dock = Some(Pose::new(Cell::new(150, 300), Facing::East));
    level
}

/// A thousand crazy Arduinos that can never move.
fn walled_in() -> Level {
    level(&[&format!("I#{}", "R#".repeat(1000))], "")
}

fn long_replay(last_move: Keypad) -> OpenWatch {
    let moves = [vec![Keypad::Stay; 9999], vec![last_move]].concat();
    OpenWatch::document(read_text("long", &write_level(&walled_in(), Some(&moves))).unwrap())
        .unwrap()
}

#[test]
fn only_the_last_of_many_edits_is_planned_for() {
    let mut game = Game::open(autopilot(hall()));
    game.until("The search spreads").pad("59").tap(KeyF).expect("0/100");
    let top = game.cell(100, 150);
    game.point(top).button(Pressed);
    for row in (110..=200).step_by(10) {
        let next = game.cell(row, 150);
        game.point(next).frames(1);
    }
    let board = Board::clone(game.button(Released).frames(1).get::<Terrain>());
    let commands = Level { board, ..hall() }.distances().unwrap().get(hall().start.robot.unwrap());
    assert!(commands > Some(130));
    game.until(&format!("0/{}", commands.unwrap())).pad("9").until("Docked after");
}

#[test]
fn keys_and_a_saved_game_wait_for_the_robots_search() {
    let mut level = hall();
    level.start.player = Some(Cell::new(0, 0));
    level.start.pieces = crazies_on([Cell::new(300, 300)]);
    let mut game = Game::playing(level);
    let position = game.pad("336").until("97 commands").position();
    let mut game = game.restart();
    assert_eq!(game.click("Continue").until("97 commands").position(), position);
}

#[test]
fn a_long_replay_opens_at_once_and_reaches_its_end() {
    let mut game = Game::open(long_replay(Keypad::Stay));
    game.expect("REPLAY").pad("59").until("The moves end with 1000 crazy Arduinos left");
    assert_eq!(game.status().turn, 10_000);
}

#[test]
fn a_refused_move_late_in_a_long_replay_is_reported_at_its_place() {
    let mut game = Game::open(long_replay(Keypad::Right));
    game.until("line 2, column 10009: move 10000 runs into a wall").click("OK");
    game.pad("9").until("Move 10000 is refused");
}

#[test]
fn a_jump_in_a_crowd_is_spread_over_frames() {
    let mut game = Game::playing(walled_in());
    game.world().resource_mut::<History>().extend([Order::Step(Keypad::Stay); 20_000]);
    game.world().commands().queue(SeekToTurn(20_000));
    game.world().flush();
    assert!((1..10_000).contains(&game.frames(2).expect("Catching up").status().turn));
    assert_eq!(game.tap(KeyU).frames(30).status().turn, 19_999, "the undo waits its turn");
}

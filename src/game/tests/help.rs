//! Help that does not play for you.

use bevy::prelude::KeyCode::*;

use super::harness::{Game, PACKS};
use super::play::shortest_win;
use crate::game::art::Art;
use crate::game::navigation::OpenLevel;
use crate::game::screens::BackgroundSolver;
use crate::rules::Level;
use crate::search::Advice;
use crate::storage::{Progress, Settings};
use crate::testing::level;

/// The near pair collides on the second of the moves 62, and leaves the third alone for good.
fn dead_end() -> Game {
    let mut rows = vec![".".repeat(30); 7];
    [0, 4, 6].into_iter().for_each(|row| rows[row].replace_range(..1, "R"));
    rows[4].replace_range(4..5, "I");
    let mut game = Game::playing(level(&rows.iter().map(String::as_str).collect::<Vec<_>>(), ""));
    game.pad("62");
    game
}

fn is_helped(game: &Game) -> bool {
    game.get::<Progress>().record("test").helped
}

#[test]
fn the_notice_comes_after_ten_turns_in_a_dead_position_and_names_no_move() {
    let mut game = dead_end();
    let knows = |game: &mut Game| {
        matches!(game.get::<BackgroundSolver>().advice(), Some(Advice::DeadEnd { .. }))
    };
    assert!(!game.pad(&"6".repeat(9)).until_true("the solver", knows).frames(1).says("No win"));
    game.pad("6").until("No win is left");
    assert!(!game.says("turn 1") && !is_helped(&game));
    game.world().resource_mut::<Settings>().dead_end_notice = false;
    assert!(!game.pad("6").says("No win"));
}

#[test]
fn a_level_that_teaches_says_it_at_once() {
    let hold_still = PACKS.find_by_record_key("campaign/hold-still").unwrap();
    let mut game = Game::open(OpenLevel::new(hold_still.with_origin()));
    game.expect("The middle key").pad("2").until("No win is left");
}

#[test]
fn asking_and_rewinding_always_work_and_count_as_help() {
    let mut game = dead_end();
    assert!(is_helped(game.help(KeyI).until("No win is left")));
    let mut game = dead_end();
    game.help(KeyB).until_true("the rewind", |game| game.moves() == "6");
    assert!(is_helped(&game));
    game.help(KeyI).until("You can still win");
}

#[test]
fn stripes_previews_and_undo_are_free() {
    let mut game = dead_end();
    game.tap(KeyU).tap(KeyU).tap(KeyV).pad("4").tap(KeyV);
    let keys = shortest_win(&Level {
        start: game.position(),
        ..Level::empty(crate::rules::Board::open(7, 30))
    });
    assert!(game.pad(&keys).expect("Won in par").get::<Progress>().record("test").unhelped);
}

#[test]
fn a_hint_gives_the_idea_then_the_cell_then_the_key() {
    let pair = level(&["R...", "...I", "R..."], "idea = 'Let them meet.'");
    let mut game = Game::playing(pair);
    assert!(!game.says("Let them meet"));
    assert!(
        is_helped(game.help(KeyH).expect("Let them meet"))
            && game.cells_showing(Art::Bulb).is_empty()
    );
    assert_eq!(
        game.help(KeyH).until("Next, they collide. The ring").frames(1).cells_showing(Art::Bulb),
        [(2, 2)]
    );
    assert!(!game.says("Press"));
    game.help(KeyH).expect("Press 5");
}

//! Arcade in the window.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::harness::Game;
use crate::game::Opening;
use crate::rules::Outcome;
use crate::storage::{Progress, Settings};

fn run() -> Game {
    Game::open(Opening::Arcade { seed: "pinned".into(), rush: false, autoplay: false })
}

#[test]
fn the_guard_refuses_a_losing_move_unless_it_is_off_and_there_is_no_undo() {
    let mut game = run();
    let turn = game.pad(&"5".repeat(30)).expect("would get you caught").status().turn;
    assert_eq!(game.tap(KeyU).expect("no way back").status().turn, turn);
    game.world().resource_mut::<Settings>().move_guard = false;
    assert_eq!(game.pad("5").status().outcome, Outcome::Caught);
}

#[test]
fn with_no_safe_move_only_a_teleport_remains() {
    let mut game = run();
    let trap = crate::testing::level(&["I.R", "...", "R.."], "wrecks = true");
    crate::sim::Load(trap.into(), Vec::new()).apply(game.world());
    game.frames(2).pad("5").expect("Only a teleport remains");
}

#[test]
fn a_run_is_resumed_scored_and_replayed() {
    let mut game = run();
    while game.status().outcome == Outcome::Playing {
        let plan: String =
            crate::arcade::plan(&game.position()).iter().map(|action| action.symbol()).collect();
        game.pad(&plan.replace('T', "0"));
    }
    let position = game.expect("Wave 1 cleared").pad("555").wait(1.5).pad("5").position();
    let mut game = game.restart();
    assert_eq!(
        (game.click("Continue").expect("Wave 2").position(), game.status().turn),
        (position, 1)
    );
    game.tap(NumpadEnter).until("A new high score");
    let (end, entry) =
        (game.position(), game.get::<Progress>().scores(false).next().unwrap().clone());
    assert!(
        entry.score >= 100 && entry.run.seed == "pinned" && entry.run.actions.ends_with('S'),
        "{entry:?}"
    );

    let mut game = game.restart();
    game.click("Arcade")
        .click("High scores")
        .expect(&entry.date)
        .click("Replay")
        .pad("88888888")
        .until("kraj");
    assert_eq!(game.position(), end);
}

#[test]
fn autoplay_plays_as_it_does_without_a_window_and_enters_no_score() {
    let expected = crate::arcade::autoplay("short");
    let mut game =
        Game::open(Opening::Arcade { seed: "short".into(), rush: false, autoplay: true });
    game.set_fps(4.0)
        .until(&format!("Caught with {} points", expected.score))
        .expect("enters no high score");
    assert_eq!(game.get::<Progress>().scores(false).count(), 0);
}

#[test]
fn rush_stays_for_a_slow_player_and_pauses_without_the_focus() {
    let mut game = Game::open(Opening::Title);
    game.world().trigger(Opening::Arcade { seed: "pinned".into(), rush: true, autoplay: false });
    game.world().flush();
    assert_eq!(game.wait(2.8).moves(), "");
    assert_eq!(game.wait(0.4).moves(), "5");
    let window = game.window;
    game.world().get_mut::<Window>(window).unwrap().focused = false;
    assert_eq!(game.wait(7.0).expect("PAUSED").moves(), "5");
}

//! No game and no drawing is lost without a question.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor};

use super::harness::{Game, yard};
use crate::game::Opening;
use crate::game::flow::QuitRequested;
use crate::sim::Terrain;
use crate::storage::{Games, Placement};
use crate::testing::{level, trip};

fn in_yard() -> Opening {
    Opening::Play { level: yard().into(), key: "test".into() }
}

fn arcade(autoplay: bool) -> Opening {
    Opening::Arcade { game: Default::default(), seed: "pinned".into(), rush: false, autoplay }
}

#[test]
fn each_level_keeps_its_attempt_with_all_that_can_be_redone() {
    let mut game = Game::open(Opening::Stage(1));
    game.pad("66").tap(KeyU).tap(Escape).click("Worlds").click("Two Birds");
    assert_eq!(game.moves(), "6");
    game.trigger(in_yard()).pad("46");
    let mut game = game.restart_with(Opening::Stage(1));
    assert_eq!(game.tap(KeyY).moves(), "66");
    game.tap(Escape).click("Main menu").click("More").click("Unfinished").click("Untitled, turn 2");
    assert_eq!(game.moves(), "46");
}

#[test]
fn starting_afresh_drops_nothing_until_a_move_is_made() {
    let mut game = Game::open(in_yard());
    game.pad("84");
    let mut game = game.restart_with(in_yard().afresh());
    assert_eq!(game.wait(0.5).moves(), "");
    let mut game = game.restart();
    assert_eq!(game.click("Continue").moves(), "84");
    game.trigger(in_yard().afresh()).pad("2");
    assert_eq!(game.restart().click("Continue").moves(), "2");
}

#[test]
fn a_run_outlives_autoplay_and_another_run_of_its_seed() {
    let mut game = Game::open(arcade(false));
    game.pad("55").trigger(arcade(true)).wait(1.0).trigger(arcade(false));
    let mut game = game.restart();
    assert_eq!(game.get::<Games>().runs.len(), 1);
    assert_eq!(game.click("Continue").moves(), "55");
    game.trigger(arcade(false)).pad("5").trigger(Opening::Title);
    game.click("Arcade").click("Earlier runs").click("Arcade: pinned, turn 2");
    assert_eq!(game.moves(), "55");
}

#[test]
fn a_draft_that_is_no_level_yet_is_offered_once_after_a_kill_and_kept_until_it_is_discarded() {
    let mut game = Game::open(Opening::Editor);
    game.click("Robot").click_cell(1, 1).expect("needs a dock");
    let mut game = game.restart();
    game.expect("Go on with your level?").click("Later");
    let mut game = game.restart();
    game.click("More").click("Unfinished").click("Draft: Untitled").expect("NOT SAVED");
    assert!(game.position().robot.is_some());
    game.trigger(QuitRequested).click("Discard");
    game.restart().click("More").click("Unfinished").expect("Nothing is unfinished");
}

#[test]
fn a_draft_that_is_saved_is_not_offered() {
    let mut game = Game::open(Opening::Editor);
    game.click_cell(1, 1).click("Save");
    assert!(!game.restart().says("Go on with"));
}

#[test]
fn a_drawn_maze_is_asked_about_by_new_maze_and_by_edit_and_new() {
    let drawn = || {
        let hall = level(&["....."; 2], &trip((1, 1, "east"), (1, 5, "east")));
        let mut game = Game::open(Opening::Autopilot(hall.into()));
        game.pad("5").click_cell(2, 3);
        game
    };
    drawn().click("Edit").click("New").expect("Save your level?");
    let mut game = drawn();
    game.click("New maze").expect("Keep your maze?").click("Discard");
    assert!(!game.restart().says("Go on with"));
    let mut game = drawn();
    game.click("New maze").click("Keep").click("New maze");
    assert!(!game.says("Keep your maze?"), "nobody drew on this one");
    let mut game = game.restart();
    assert!(game.click("Open it").expect("Your maze").get::<Terrain>().has_walls());
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut game = Game::open(Opening::Title);
    let (window, world) = (game.window, game.world());
    let monitor = Monitor {
        name: None,
        physical_height: 720,
        physical_width: 1280,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    let monitor = world.spawn(monitor).id();
    world.entity_mut(window).insert(OnMonitor(monitor));
    world.flush();
    world.despawn(monitor);
    assert!(game.frames(3).app.should_exit().is_none() && game.says("Quit"));
}

#[test]
fn the_window_opens_as_it_was_left_but_never_too_small() {
    let mut game = Game::open(Opening::Title);
    game.world().insert_resource(Placement { width: 1000, height: 3, maximised: false });
    game.frames(1);
    let game = game.restart();
    assert_eq!(
        game.app.world().get::<Window>(game.window).unwrap().size(),
        Vec2::new(1000.0, 600.0)
    );
}

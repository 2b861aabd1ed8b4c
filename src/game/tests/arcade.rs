//! Arcade in the window.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::harness::{Game, arcade};
use crate::arcade::Variant;
use crate::game::art::Device;
use crate::game::art::palette::CORAL;
use crate::game::levels::Theme;
use crate::game::navigation::{OpenArcade, OpenTitle};
use crate::game::view::BoardViewport;
use crate::rules::Outcome;
use crate::storage::{Progress, SavedRun, Settings, Unfinished};

fn run() -> Game {
    Game::open(arcade("pinned"))
}

fn saved_run(game: &Game) -> &SavedRun {
    let unfinished = game.get::<Unfinished>();
    unfinished.run(&unfinished.items()[0].key).unwrap()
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
    crate::sim::LoadLevel(trap.into(), Vec::new()).apply(game.world());
    game.frames(2).pad("5").expect("Only a teleport remains");
}

fn clear_wave(game: &mut Game) {
    while game.status().outcome == Outcome::Playing {
        let plan: String =
            crate::arcade::plan(Variant::Bsd, &game.position(), 0, crate::task::IGNORE_PROGRESS)
                .unwrap()
                .iter()
                .map(|action| action.symbol())
                .collect();
        game.pad(&plan.replace('T', "0"));
    }
}

#[test]
fn a_run_is_resumed_scored_and_replayed() {
    let mut game = run();
    clear_wave(&mut game);
    let position = game.expect("Wave 1 cleared").pad("555").wait(1.9).pad("5").position();
    let mut game = game.restart();
    assert_eq!((game.click("Continue").position(), game.status().turn), (position, 1));
    game.tap(NumpadEnter).until("A new high score");
    let (end, entry) = (
        game.position(),
        game.get::<Progress>().scores(Variant::Bsd, false).next().unwrap().clone(),
    );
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
        .until("reached the player");
    assert!(!game.says("kraj"));
    assert_eq!(game.position(), end);
}

#[test]
fn autoplay_plays_as_it_does_without_a_window_and_enters_no_score() {
    let expected = crate::arcade::autoplay(Variant::Bsd, "short", 100);
    let mut game = Game::open(arcade("short").with_autoplay());
    game.set_fps(4.0)
        .until(&format!("Caught with {} points", expected.score))
        .expect("enters no high score");
    assert_eq!(game.get::<Progress>().scores(Variant::Bsd, false).count(), 0);
}

#[test]
fn rush_stays_for_a_slow_player_and_pauses_without_the_focus() {
    let mut game = Game::open(OpenTitle);
    game.world().trigger(OpenArcade::new_run(Default::default(), "pinned".into(), true));
    game.world().flush();
    assert_eq!(game.wait(2.8).moves(), "");
    assert_eq!(game.wait(0.4).moves(), "5");
    let window = game.window;
    game.world().get_mut::<Window>(window).unwrap().focused = false;
    assert_eq!(game.wait(7.0).expect("Paused").moves(), "5");
}

fn kind(game: Variant) -> Game {
    Game::open(OpenArcade::new_run(game, "yksck6".into(), false))
}

#[test]
fn the_guard_refuses_a_last_stand_that_loses_at_once() {
    let mut game = kind(Variant::Bsd);
    assert_eq!(game.pad("111115").tap(KeyL).wait(1.0).expect("caught at once").moves(), "111115");
}

#[test]
fn help_asks_before_it_voids_the_score() {
    let mut game = run();
    game.pad("5").tap(KeyH).expect("Give up the score?").tap(Enter).tap(KeyP).click("Keep playing");
    assert!(!saved_run(game.wait(1.0)).aided && game.moves() == "5");
    game.tap(KeyH).click("Hint").until("Press ");
    assert!(saved_run(&game).aided);
    assert!(!game.tap(KeyP).says("Give up"));
}

#[test]
fn the_long_frame_that_ends_a_pause_costs_rush_no_time() {
    let mut game = Game::open(OpenArcade::new_run(Variant::Bsd, "pinned".into(), true));
    for _ in 0..15 {
        game.set_fps(500.0)
            .tap(Escape)
            .expect("Paused")
            .set_fps(1.0)
            .down(Escape)
            .up(Escape)
            .frames(1);
    }
    assert_eq!(game.moves(), "");
}

#[test]
fn the_view_follows_the_player_unless_the_whole_board_is_asked_for() {
    let cell_size = |game: &mut Game| game.frames(2).get::<BoardViewport>().cell_size();
    for variant in Variant::ALL {
        let mut game = kind(variant);
        let player = game.position().player.unwrap();
        assert!(cell_size(&mut game) == 38.0 && game.get::<BoardViewport>().shows(player));
        assert_eq!(cell_size(game.tap(KeyF)), 21.0, "{variant:?}");
    }
    let mut game = Game::open(OpenTitle);
    game.click("Arcade").click("Show the whole board");
    let mut game = game.restart();
    assert_eq!(cell_size(game.click("Arcade").click("New run")), 21.0);
    assert_eq!(cell_size(game.tap(Escape).click("Help").click("Fit board")), 38.0);
}

#[test]
fn the_minimap_has_every_piece_and_keeps_away_from_the_player() {
    let mut game = kind(Variant::Bsd);
    let mut rows = vec![".".repeat(59); 22];
    rows[0].replace_range(..3, "R.R");
    rows[21].replace_range(58.., "I");
    let level = crate::testing::level(&rows.iter().map(String::as_str).collect::<Vec<_>>(), "");
    crate::sim::LoadLevel(level.into(), Vec::new()).apply(game.world());
    let mut sprites = game.frames(3).world().query::<(&Sprite, &Transform)>();
    let viewport = game.get::<BoardViewport>();
    let dots = sprites
        .iter(game.app.world())
        .filter(|(sprite, _)| sprite.color == CORAL && sprite.image == Handle::default());
    let places: Vec<_> = dots.map(|(_, at)| viewport.to_window(at.translation.xy())).collect();
    assert!(
        places.len() == 2 && places.iter().all(|&at| viewport.area().contains(at) && at.x < 100.0),
        "{places:?}"
    );
}

#[test]
fn a_click_anywhere_steps_towards_it() {
    let whole = || {
        let mut game = kind(Variant::Safe);
        game.tap(KeyF);
        game
    };
    assert_eq!(whole().click_cell(14, 45).click_cell(1, 8).click_cell(30, 22).moves(), "672");
    assert_eq!(whole().click_cell(16, -3).moves(), "4", "beside the board too");
}

#[test]
fn points_wait_for_their_turn_and_each_wave_is_in_the_next_device() {
    let mut game = run();
    assert_eq!(game.expect("Wave 1").get::<Theme>().device, Device::Power);
    let mut rows = vec!["....."; 5];
    (rows[1], rows[2], rows[3]) = ("....R", "I....", "....R");
    let pair = crate::testing::level(&rows, "wrecks = true");
    crate::sim::LoadLevel(pair.into(), Vec::new()).apply(game.world());
    game.frames(2).set_fps(100.0).pad("5");
    assert!(game.status().turn == 1 && game.subtitle().contains("score 0,") && !game.says("+"));
    assert!(game.until("+20").subtitle().contains("score 20,"));
    assert_eq!(game.until("Wave 2").get::<Theme>().device, Device::Keyboard);
}

#[test]
fn the_score_counts_during_a_last_stand_and_a_run_resumed_between_waves_keeps_its_device() {
    let mut game = run();
    let mut rows = vec!["...................."; 5];
    (rows[1], rows[2], rows[3]) =
        ("..R.................", "I..................R", "..R.................");
    let level = crate::testing::level(&rows, "wrecks = true");
    crate::sim::LoadLevel(level.into(), Vec::new()).apply(game.world());
    game.set_fps(60.0)
        .frames(2)
        .tap(KeyL)
        .until_true("points", |game| game.subtitle().contains("score 20,"));
    assert_eq!(game.status().outcome, Outcome::Playing);

    let mut game = run();
    clear_wave(&mut game);
    let mut game = game.restart();
    assert_eq!(game.click("Continue").expect("Wave 1").get::<Theme>().device, Device::Power);
}

#[test]
fn a_teleport_is_safe_while_one_is_held_and_each_kind_keeps_its_own_run() {
    let mut game = kind(Variant::OverclockedEasy);
    game.expect("Safe teleport").tap(KeyT).tap(KeyT);
    assert!(!game.says("Safe teleport"));
    let position = game.position();
    let mut game = game.restart();
    assert_eq!(game.click("Continue").expect("Overclocked, easy").position(), position);
    assert_eq!(saved_run(&game).actions, "XX");
}

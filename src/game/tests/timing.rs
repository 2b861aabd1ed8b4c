//! A turn is shown in its order, and nothing tells its end before that.

use bevy::prelude::KeyCode::{Enter, KeyU, Numpad5, Numpad6};
use bevy::prelude::*;

use super::harness::{Game, NUMPAD, PACKS};
use crate::game::art::Art;
use crate::game::navigation::OpenLevel;
use crate::rules::Outcome;
use crate::sim::{PieceKind, Player, Robot};
use crate::storage::Settings;
use crate::testing::{level, trip};

/// Opens a level of the campaign at 100 frames a second, and plays all but the last of `keys`.
fn before_last_key(key: &str, keys: &str) -> Game {
    let level = PACKS.find_by_record_key(&format!("campaign/{key}")).unwrap();
    let mut game = Game::open(OpenLevel::new(level.with_origin()));
    game.pad(&keys[..keys.len() - 1]).wait(2.0).set_fps(100.0);
    game
}

fn place_of<C: Component>(game: &mut Game) -> Vec2 {
    game.world()
        .query_filtered::<&Transform, With<C>>()
        .single(game.app.world())
        .unwrap()
        .translation
        .xy()
}

/// The frames in which each of the places that `watch` gives has changed, over `count` frames.
fn frames_of_motion<const N: usize>(
    game: &mut Game,
    count: usize,
    watch: impl Fn(&mut Game) -> [Vec2; N],
) -> [Vec<usize>; N] {
    let mut moving = [const { Vec::new() }; N];
    let mut before = watch(game);
    for frame in 0..count {
        let now = watch(game.frames(1));
        (0..N)
            .filter(|&index| now[index] != before[index])
            .for_each(|index| moving[index].push(frame));
        before = now;
    }
    moving
}

#[test]
fn the_player_steps_and_then_the_robot_drives_and_then_they_chase() {
    let mut game =
        Game::playing(level(&["........", "R.....I."], &trip((1, 1, "east"), (1, 8, "east"))));
    game.set_fps(100.0).down(Numpad6).up(Numpad6);
    let [player, robot, crazy] = frames_of_motion(&mut game, 60, |game| {
        [place_of::<Player>(game), place_of::<Robot>(game), place_of::<PieceKind>(game)]
    });
    assert!(player.len() > 3 && robot.len() > 3 && crazy.len() > 3);
    assert!(
        player.last() <= robot.first() && robot.last() <= crazy.first(),
        "{player:?} {robot:?} {crazy:?}"
    );
}

#[test]
fn a_ram_pauses_the_robot_and_the_last_one_pauses_it_longest() {
    let pause = |rows: &[&str]| {
        let mut game = Game::playing(level(rows, &trip((1, 1, "east"), (1, 8, "east"))));
        game.set_fps(100.0).down(Numpad5).up(Numpad5);
        let [robot] = frames_of_motion(&mut game, 60, |game| [place_of::<Robot>(game)]);
        assert!(!game.cells_showing(Art::PartEye).is_empty(), "parts fly");
        robot.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap()
    };
    let ordinary = pause(&["..R.....", "########", "R......I"]);
    let last = pause(&["..R.....", "########", ".......I"]);
    assert!(ordinary >= 8 && last >= 2 * ordinary, "{ordinary} and {last} frames");
}

#[test]
fn the_card_waits_for_the_turn_and_any_key_brings_it_at_once() {
    for (level, keys, title) in
        [("two-birds", "666", "Won in par!"), ("first-steps", "44", "Caught")]
    {
        let last = NUMPAD[usize::from(keys.as_bytes()[keys.len() - 1] - b'0')];
        let mut game = before_last_key(level, keys);
        assert_ne!(game.tap(last).frames(5).status().outcome, Outcome::Playing);
        assert!(!game.says(title) && !game.says("No crazy Arduino is left"));
        assert!(game.wait(1.0).says(title));

        let mut game = before_last_key(level, keys);
        assert!(game.tap(last).tap(Numpad6).says(title));
    }
}

#[test]
fn the_bar_says_that_the_robot_is_docked_only_once_it_has_driven() {
    let mut game = before_last_key("first-steps", "398");
    assert!(!game.tap(KeyCode::Numpad8).says("Robot docked"));
    assert!(game.wait(1.0).says("Robot docked"));
}

#[test]
fn enter_and_undo_work_before_the_card_shows() {
    before_last_key("two-birds", "666").tap(Numpad6).tap(Enter).expect("Wait for It");
    assert_eq!(before_last_key("two-birds", "666").tap(Numpad6).tap(KeyU).moves(), "66");
}

/// The player's step onto the button opens a short cut.
fn short_cut() -> Game {
    let rows = ["..A..", ".###.", ".....", "#####", "I1#R#"];
    let mut game = Game::playing(level(&rows, &trip((1, 1, "north"), (1, 5, "east"))));
    game.set_fps(50.0);
    game
}

#[test]
fn a_reroute_shows_the_search_and_then_lays_the_trace() {
    let mut game = short_cut();
    game.world().resource_mut::<Settings>().show_next_steps = false;
    game.tap(Numpad6);
    let mut stages = Vec::new();
    for _ in 0..80 {
        let shown =
            [Art::Chevron, Art::Spark, Art::Stop].map(|art| !game.cells_showing(art).is_empty());
        stages.extend(shown.iter().position(|&is_shown| is_shown));
        game.frames(1);
    }
    stages.dedup();
    assert_eq!(stages, [0, 1, 2]);
}

#[test]
fn reduced_motion_leaves_it_all_out() {
    let mut game = short_cut();
    game.world().resource_mut::<Settings>().reduced_motion = true;
    assert!(!game.tap(Numpad6).cells_showing(Art::Stop).is_empty());

    let mut game = before_last_key("two-birds", "666");
    game.world().resource_mut::<Settings>().reduced_motion = true;
    assert!(game.tap(Numpad6).says("Won in par!"));
    assert_eq!(game.cells_showing(Art::PartEye), []);
}

#[test]
fn the_windows_title_tells_no_outcome_before_the_turn_has_been_shown() {
    let mut game = Game::playing(crate::testing::level(&["I..R"], ""));
    game.pad("5").finish_turn().set_fps(100.0).pad("6");
    assert_eq!(game.status().outcome, crate::rules::Outcome::Caught);
    assert!(game.subtitle().ends_with("playing"), "{}", game.subtitle());
    assert!(game.finish_turn().subtitle().ends_with("caught"), "{}", game.subtitle());
}

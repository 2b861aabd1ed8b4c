//! The way through the campaign.

use bevy::prelude::KeyCode::*;

use super::harness::{Game, PACKS, campaign, campaign_level, map_of, worlds};
use super::play::shortest_win;
use crate::game::audio::Music;
use crate::game::files::OpenText;
use crate::game::navigation::{OpenLevel, OpenTitle};
use crate::game::ui::OpenPage;
use crate::rules::Outcome;
use crate::storage::{Progress, Settings};
use crate::testing::keys;

#[test]
fn the_titles_scene_has_all_three_actors_and_ends_in_a_win() {
    let mut game = Game::open(OpenTitle);
    let start = game.position();
    assert!(start.player.is_some() && start.robot.is_some() && start.crazies_left() > 0);
    assert_eq!(game.wait(6.0).status().outcome, Outcome::Won);
    assert_eq!(game.tap(F1).wait(3.0).status().outcome, Outcome::Playing);
}

fn show_map(game: &mut Game, world: usize) -> &mut Game {
    game.trigger(OpenPage::new(map_of(world)))
}

fn win(game: &mut Game, index: usize) -> &mut Game {
    let keys = shortest_win(&campaign()[index].level);
    game.trigger(campaign_level(index)).pad(&keys).frames(3)
}

#[test]
fn most_of_a_world_opens_the_next_and_so_does_the_setting() {
    let mut game = Game::open(OpenTitle);
    let name = worlds()[1].levels[0].level.name.clone().unwrap();
    let required = worlds()[0].levels.iter().filter(|level| !level.is_optional).count();
    let wins = (2 * required).div_ceil(3);
    show_map(&mut game, 1)
        .expect(&format!("Win {wins} more levels in The Basics to open The Robot"))
        .click(&name)
        .expect("Settings can open");
    (1..wins).for_each(|index| _ = win(&mut game, index));
    show_map(&mut game, 0).expect("Win 1 more level ").expect(&format!("{} of 1", wins - 1));
    show_map(win(&mut game, wins), 1).click(&name).expect("THE ROBOT, LEVEL 1");
    let last = campaign().last().unwrap().level.name.clone().unwrap();
    game.tap(Escape).click("Settings").click("Open every world");
    show_map(&mut game, 7).click(&last).expect("MAINBOARD, LEVEL");
}

#[test]
fn a_new_best_is_named_and_its_moves_replay_from_the_map() {
    let mut game = Game::open(campaign_level(0));
    game.world().resource_mut::<Progress>().record_win(
        "campaign/first-steps",
        &keys("5398"),
        false,
    );
    win(&mut game, 0).expect("A new best: it was 4").expect("Never helped");
    let mut game = game.restart();
    game.click("Worlds").click("Choosing a level").click("First Steps").until("Won, after 3 moves");
}

#[test]
fn each_world_and_the_campaign_end_with_credits() {
    let mut game = Game::open(OpenTitle);
    game.world().resource_mut::<Settings>().all_worlds_open = true;
    let campaign = campaign();
    let ends: Vec<_> = (0..campaign.len())
        .filter(|&index| PACKS.get(&campaign[index].pack).unwrap().ends_with(campaign[index]))
        .collect();
    win(&mut game, ends[0])
        .tap(Enter)
        .expect("The Basics: complete")
        .expect("Bevy")
        .tap(Enter)
        .expect("THE ROBOT, LEVEL 1");
    win(&mut game, ends[7])
        .tap(Enter)
        .expect("The robot is home")
        .expect("Bevy")
        .tap(Escape)
        .expect("Won in par");
}

#[test]
fn the_music_is_the_worlds_and_stops_without_the_focus_or_its_volume() {
    let mut game = Game::open(OpenLevel::new(worlds()[2].levels[0].with_origin()));
    let tune = |game: &mut Game| {
        game.frames(2).get::<Music>().0.map(|tune| tune.file.path().to_str().unwrap())
    };
    assert_eq!(tune(&mut game), Some("3-gates.ogg"));
    assert_eq!(tune(game.focus(false)), None);
    game.focus(true).world().resource_mut::<Settings>().volume = 0;
    assert!(tune(&mut game).is_some());
    game.world().resource_mut::<Settings>().music = 0;
    assert_eq!(tune(&mut game), None);
}

#[test]
fn copy_level_gives_one_line_that_a_friend_plays_from_its_start() {
    let mut game = Game::open(campaign_level(1));
    let line = game.pad("66").tap(Escape).click("Copy level").copied();
    assert!(line.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'), "{line}");
    for text in [line.clone(), format!("try this one: {line}!")] {
        let mut friend = Game::open(OpenTitle);
        assert_eq!(
            friend.trigger(OpenText(text)).until("Two Birds").wait(1.0).expect("KEYPAD").moves(),
            ""
        );
    }
}

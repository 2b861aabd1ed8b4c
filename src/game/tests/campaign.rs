//! The way through the campaign.

use bevy::input_focus::directional_navigation::DirectionalNavigationMap;
use bevy::math::CompassOctant;
use bevy::prelude::KeyCode::*;

use super::harness::{Game, PACKS, campaign, campaign_level, map_of, worlds};
use super::play::shortest_win;
use crate::game::art::{Device, Picture};
use crate::game::audio::Music;
use crate::game::files::OpenText;
use crate::game::levels::Series;
use crate::game::navigation::{MapPage, OpenLevel, OpenTitle};
use crate::game::ui::{Hotspots, OpenPage, PictureNode};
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
    show_map(&mut game, 7).click(&last).expect("ALL TOGETHER, LEVEL");
}

#[test]
fn a_new_best_is_named_and_its_moves_replay_from_the_map() {
    let mut game = Game::open(campaign_level(0));
    game.world().resource_mut::<Progress>().record_win(
        "campaign/first-steps",
        &keys("5398"),
        false,
    );
    win(&mut game, 0).expect("A new best: it was 4").expect("No help");
    let mut game = game.restart();
    game.click("Map").click("Mode").click("First Steps").until("Won, after 3 moves");
}

#[test]
fn a_world_wakes_its_device_and_the_last_boots_the_machine() {
    let mut game = Game::open(OpenTitle);
    game.world().resource_mut::<Settings>().all_worlds_open = true;
    let campaign = campaign();
    let ends: Vec<_> = (0..campaign.len())
        .filter(|&index| PACKS.get(&campaign[index].pack).unwrap().ends_with(campaign[index]))
        .collect();
    win(&mut game, ends[0])
        .tap(Enter)
        .expect("Power supply: awake")
        .until("We have power")
        .tap(Enter)
        .expect("THE ROBOT, LEVEL 1");
    win(&mut game, ends[7])
        .tap(Enter)
        .until("Hello, Pip.")
        .expect("OK")
        .expect("still asleep")
        .tap(Enter)
        .expect("Bevy")
        .tap(Escape)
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
    let line = game.pad("66").tap(Escape).click("Share or edit").click("Copy level").copied();
    assert!(line.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'), "{line}");
    for text in [line.clone(), format!("try this one: {line}!")] {
        let mut friend = Game::open(OpenTitle);
        assert_eq!(
            friend.trigger(OpenText(text)).until("Two Birds").wait(1.0).expect("TURN").moves(),
            ""
        );
    }
}

#[test]
fn a_win_names_the_side_branch_that_next_passes_by_and_stars_open_the_hardest() {
    let index_of = |key: &str| campaign().iter().position(|level| &*level.key == key).unwrap();
    let mut game = Game::open(OpenTitle);
    win(&mut game, index_of("cornering")).expect("Next: Quick Getaway. Side branch: Trident.");
    game.click("Branch").expect("THE BASICS, LEVEL 8, OPTIONAL");
    show_map(&mut game, 0).click("Point of No Return").expect("4 more stars open it");
    (0..4).for_each(|index| _ = win(&mut game, index));
    show_map(&mut game, 0).click("Point of No Return").expect("THE BASICS, LEVEL 14");
}

#[test]
fn the_keys_reach_every_pad_and_no_two_pads_overlap() {
    let mut game = Game::open(OpenTitle);
    super::layout::resize(&mut game, (800, 600, 1.0));
    for pack in PACKS.series(Series::Campaign).chain(PACKS.series(Series::Archive).take(1)) {
        game.trigger(OpenPage::new(MapPage::of(&pack.id)));
        let pads: Vec<_> = game.get::<Hotspots>().controls().take(pack.levels.len()).collect();
        for (index, &pad) in pads.iter().enumerate() {
            assert!(
                pads[..index]
                    .iter()
                    .all(|&other| game.rect(pad).intersect(game.rect(other)).is_empty())
            );
        }
        let links = game.get::<DirectionalNavigationMap>();
        let mut reached = vec![pads[0]];
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            let ways = [
                CompassOctant::North,
                CompassOctant::East,
                CompassOctant::South,
                CompassOctant::West,
            ];
            for to in ways.into_iter().filter_map(|way| links.get_neighbor(from, way).get()) {
                if !reached.contains(&to) {
                    reached.push(to);
                }
            }
            next += 1;
        }
        assert!(pads.iter().all(|pad| reached.contains(pad)), "{:?}", pack.id);
    }
}

#[test]
fn a_device_stays_awake_on_the_map_and_the_map_then_sleeps() {
    let mut game = Game::open(OpenTitle);
    let pictures = |game: &mut Game| {
        let mut nodes = game.world().query::<&PictureNode>();
        nodes.iter(game.app.world()).map(|node| node.picture).collect::<Vec<_>>()
    };
    assert!(pictures(show_map(&mut game, 1)).contains(&Picture::Asleep(Device::Power)));
    let mut game = {
        win(&mut game, worlds()[0].levels.len() - 1);
        game.restart()
    };
    let shown = pictures(show_map(&mut game, 1));
    assert!(
        shown.contains(&Picture::Awake(Device::Power, 1))
            && shown.contains(&Picture::Asleep(Device::Keyboard))
    );
    let sleep = |game: &mut Game| match game.get::<bevy::winit::WinitSettings>().focused_mode {
        bevy::winit::UpdateMode::Reactive { wait, .. } => wait.as_secs_f32(),
        bevy::winit::UpdateMode::Continuous => 0.0,
    };
    assert_eq!(sleep(game.wait(3.0)), 0.25);
    assert!(sleep(game.wait(3.0)) > 10.0);
}

//! The campaign as a whole, and the way through it.

use std::collections::BTreeSet;
use std::fs;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use tempfile::TempDir;

use super::harness::{Game, PACKS, campaign, campaign_level, map_of, worlds};
use super::play::shortest_win;
use crate::formats::{read_text, write_code, write_map};
use crate::game::audio::Music;
use crate::game::files::{OpenId, OpenText};
use crate::game::levels::{Daily, PackLevel, today};
use crate::game::navigation::{OpenLevel, OpenTitle};
use crate::game::ui::OpenPage;
use crate::rules::{Kind, Level, Lookahead, Outcome, Pose, Position, RobotCommand, StayingOutcome};
use crate::search::{Budget, Rating, needless, rate};
use crate::storage::{Progress, Settings};
use crate::task::IGNORE_PROGRESS;
use crate::testing::keys;

/// In the order of the worlds that bring them in, from the third.
fn parts_of(level: &Level) -> [bool; 4] {
    [
        level.circuit.has_gates(),
        level.has(Kind::Crate),
        level.has(Kind::Fast),
        level.has(Kind::Sleeper),
    ]
}

/// Whether the robot drives over a cell that the route it starts with, if any, does not have.
fn changes_the_route(level: &Level) -> bool {
    let (open, Some(robot)) = (level.distances(), level.start.robot) else { return false };
    let mut rules = Lookahead::new(level, open.as_ref());
    let blocked = rules.search_in(&level.start);
    let path = |(command, to): (RobotCommand, Pose)| {
        command.path(Pose::new(to.ahead(-command.length()), to.facing))
    };
    let planned: Vec<_> = blocked
        .as_deref()
        .or(open.as_ref())
        .unwrap()
        .route(robot)
        .flat_map(path)
        .chain([robot.cell])
        .collect();
    let mut position = level.start.clone();
    keys(&shortest_win(level)).into_iter().any(|key| {
        let from = position.robot.unwrap();
        position = rules.report(&position, key).unwrap().0;
        let length = from.cell.steps_to(position.robot.unwrap().cell);
        (1..=length).any(|steps| !planned.contains(&from.ahead(steps)))
    })
}

fn check_new_level(stage: &PackLevel, rating: &Rating) {
    let (level, key) = (&*stage.level, &stage.record_key);
    assert!(level.board.rows() <= 15 && level.board.cols() <= 21 && rating.waiting <= 2, "{key}");
    assert_eq!(rating.needs.len(), parts_of(level).into_iter().filter(|&has| has).count(), "{key}");
    assert_eq!(needless(level, rating, Budget::DEFAULT, IGNORE_PROGRESS), [], "{key}");
    assert_eq!(
        Lookahead::new(level, level.distances().as_ref()).stay(&level.start, u32::MAX),
        StayingOutcome::Fails,
        "{key}"
    );
}

/// `cargo test the_campaign_meets -- --nocapture` shows the table.
#[test]
fn the_campaign_meets_its_figures() {
    let campaign = campaign();
    let ratings: Vec<_> = campaign
        .iter()
        .map(|stage| rate(&stage.level, Budget::DEFAULT, IGNORE_PROGRESS).unwrap())
        .collect();
    let first_release = first_release_levels();
    for (stage, rating) in campaign.iter().zip(&ratings) {
        assert_eq!(Some(rating.par), stage.level.par, "{}", stage.key);
        if first_release.iter().all(|(key, _)| *key != stage.record_key) {
            check_new_level(stage, rating);
        }
    }
    for world in worlds() {
        let required = campaign
            .iter()
            .zip(&ratings)
            .filter(|(level, _)| level.pack == world.id && !level.is_optional);
        let foresights: Vec<_> = required.map(|(_, rating)| rating.foresight).collect();
        println!("{:12} {:2} levels, foresight {foresights:?}", world.id.0, world.levels.len());
        assert!(
            foresights.windows(2).all(|pair| (pair[0]..=pair[0] + 2).contains(&pair[1]))
                && foresights[0] < foresights[foresights.len() - 1]
        );
    }
    let rooms: BTreeSet<_> = campaign
        .iter()
        .map(|stage| write_map(&Level::empty(stage.level.board.clone()), &Position::default()))
        .collect();
    let table = [
        ("Levels", campaign.len(), 100),
        ("Optional levels", campaign.iter().filter(|stage| stage.is_optional).count(), 20),
        ("Turns at par", ratings.iter().map(|rating| rating.par as usize).sum(), 1200),
        (
            "Levels that need every kind of part that they have",
            ratings.iter().filter(|rating| !rating.needs.is_empty()).count(),
            60,
        ),
        (
            "Levels whose shortest win changes the robot's route",
            campaign.iter().filter(|stage| changes_the_route(&stage.level)).count(),
            40,
        ),
        (
            "Levels of foresight 7 or more",
            ratings.iter().filter(|rating| rating.foresight >= 7).count(),
            30,
        ),
        ("Different rooms", rooms.len(), 90),
    ];
    table
        .iter()
        .for_each(|(name, figure, least)| println!("{name:52} {figure:5} (at least {least})"));
    assert!(table.iter().all(|(_, figure, least)| figure >= least));
}

#[test]
fn each_level_has_its_own_key_name_and_idea_and_no_part_comes_before_its_lesson() {
    let campaign = campaign();
    let fields: [fn(&PackLevel) -> Option<&String>; 3] = [
        |stage| Some(&stage.record_key),
        |stage| stage.level.name.as_ref(),
        |stage| stage.level.idea.as_ref(),
    ];
    for field in fields {
        let mut seen = BTreeSet::new();
        campaign
            .iter()
            .for_each(|stage| assert!(seen.insert(field(stage).unwrap()), "{}", stage.key));
    }
    for part in 0..4 {
        let first = campaign.iter().find(|stage| parts_of(&stage.level)[part]).unwrap();
        assert!(
            first.key == worlds()[part + 2].levels[0].key
                && first.level.tip.is_some()
                && !first.is_optional,
            "{}",
            first.key
        );
    }
    let list: toml::Table = fs::read_to_string("assets/worlds.toml").unwrap().parse().unwrap();
    for (world, entry) in worlds().into_iter().zip(list["world"].as_array().unwrap()) {
        let optional = world.levels.iter().filter(|level| level.is_optional).count();
        assert_eq!(optional, entry["optional"].as_array().unwrap().len(), "{:?}", world.id);
    }
    assert!(campaign.iter().all(|stage| write_code(&stage.level.without_texts()).len() < 200));
}

/// Each with its record key.
fn first_release_levels() -> Vec<(String, Level)> {
    let read = |path: std::path::PathBuf| {
        let key = format!("campaign/{}", &path.file_stem().unwrap().to_str().unwrap()[3..]);
        (key, read_text("old", &fs::read_to_string(path).unwrap()).unwrap().level)
    };
    fs::read_dir("tests/fixtures/format-1/levels")
        .unwrap()
        .map(|entry| read(entry.unwrap().path()))
        .collect()
}

#[test]
fn the_levels_of_the_first_release_keep_their_boards_pars_and_keys() {
    for (key, old) in first_release_levels() {
        let level = &PACKS.find_by_record_key(&key).unwrap().level;
        assert_eq!((level.without_texts(), level.par), (old.without_texts(), old.par));
    }
}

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
    show_map(&mut game, 1)
        .expect("Win 8 more levels in The Basics to open The Robot")
        .click(&name)
        .expect("Settings can open");
    (1..8).for_each(|index| _ = win(&mut game, index));
    show_map(&mut game, 0).expect("Win 1 more level ").expect("7 of 1");
    show_map(win(&mut game, 8), 1).click(&name).expect("THE ROBOT, LEVEL 1");
    let last = campaign().last().unwrap().level.name.clone().unwrap();
    game.tap(Escape).click("Settings").click("Open every world");
    show_map(&mut game, 6).click(&last).expect("MAINBOARD, LEVEL");
}

#[test]
fn any_save_of_the_first_release_opens_its_levels_for_good_and_no_others() {
    for file in ["progress.toml", "settings.toml", "games.toml"] {
        let data = TempDir::new().unwrap();
        fs::copy(format!("tests/fixtures/format-1/{file}"), data.path().join(file)).unwrap();
        let mut game = Game::open_in(data, OpenTitle).restart();
        let last = campaign().last().unwrap().level.name.clone().unwrap();
        show_map(&mut game, 6)
            .click(&last)
            .expect("Settings can open")
            .click("Motherboard")
            .expect("MAINBOARD, LEVEL");
    }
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
    win(&mut game, ends[6])
        .tap(Enter)
        .expect("The robot is home")
        .expect("Bevy")
        .tap(Escape)
        .expect("Won in par");
}

#[test]
fn a_daily_level_shows_its_date_and_its_result_gives_no_move_away() {
    let [escort, circuit] = Daily::all_on(today());
    let mut game = Game::open(OpenTitle);
    let mut progress = game.world().resource_mut::<Progress>();
    for days_ago in [1, 2, 4] {
        progress.record_win(
            &Daily { date: today() - jiff::Span::new().days(days_ago), ..circuit }.record_key(),
            &keys("5"),
            false,
        );
    }
    game.click("Daily level").expect("Streak: 2 days").expect("Play the daily circuit");
    game.trigger(OpenId(escort.id())).until("DAILY ESCORT").expect(&escort.day().english());
    assert!(
        !game.says("daily-")
            && escort.id().to_string() == format!("escort-medium-daily-{}", today())
    );
    let moves = shortest_win(&crate::search::generate(&escort.id()));
    let line = game.pad(&moves).frames(3).click("Copy result").copied();
    assert_eq!(
        line,
        format!(
            "Crazy Arduino, daily escort of {}: won in {} turns, never helped. Streak: 3 days.",
            escort.day().english(),
            moves.len()
        )
    );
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

//! What a player keeps of the campaigns of earlier releases.

use std::collections::BTreeSet;
use std::fs;

use bevy::prelude::KeyCode::*;
use tempfile::TempDir;

use super::harness::{Game, PACKS, campaign, map_of, worlds};
use super::play::shortest_win;
use crate::formats::read_text;
use crate::game::levels::Series;
use crate::game::navigation::{MapPage, OpenTitle};
use crate::game::ui::OpenPage;
use crate::rules::Level;
use crate::search::stable_hash;
use crate::storage::board_key;
use crate::testing::{keys, wins_through_the_ecs};

const CAMPAIGN_WON: &str = "tests/fixtures/format-2/campaign-won/progress.toml";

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

/// The record key and the winning moves of every level of format 2.
fn records_of_format_2() -> Vec<(String, String)> {
    let file: toml::Table = fs::read_to_string(CAMPAIGN_WON).unwrap().parse().unwrap();
    let records = file["levels"].as_table().unwrap().iter();
    records.map(|(key, record)| (key.clone(), record["moves"].as_str().unwrap().into())).collect()
}

/// The game, started twice, so that the old file has been migrated.
fn with_saved(name: &str, content: &str) -> Game {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join(name), content).unwrap();
    Game::open_in(data, OpenTitle).restart()
}

/// The worlds whose first level opens from the map, by their folders.
fn open_worlds(game: &mut Game) -> Vec<&'static str> {
    let mut open = Vec::new();
    for (index, world) in worlds().into_iter().enumerate() {
        game.trigger(OpenTitle).trigger(OpenPage::new(map_of(index)));
        if !game.says(&format!("to open {}", world.name.english())) {
            open.push(&*world.id.0);
        }
    }
    open
}

#[test]
fn every_released_key_keeps_its_board_and_its_record_replays() {
    let mut boards = BTreeSet::new();
    for (key, moves) in records_of_format_2() {
        let level = &PACKS.find_by_record_key(&key).unwrap().level;
        assert!(wins_through_the_ecs(level, &keys(&moves)), "{key}");
        assert_eq!(level.par, Some(moves.len() as u32), "{key}");
        boards.insert(format!("{key} {}\n", board_key(level)));
    }
    assert_eq!(boards.len(), 118);
    assert_eq!(stable_hash(&String::from_iter(boards)), 1_363_962_800_681_469_489);
}

#[test]
fn no_key_is_used_twice() {
    let all = campaign().into_iter().chain(PACKS.levels(Series::Archive));
    let mut seen = BTreeSet::new();
    for level in all {
        assert!(seen.insert(&level.record_key), "{}", level.key);
    }
}

#[test]
fn a_world_that_was_open_stays_open() {
    let mut game = with_saved("progress.toml", &fs::read_to_string(CAMPAIGN_WON).unwrap());
    assert_eq!(open_worlds(&mut game).len(), worlds().len());

    // In format 2, eight wins in the first world opened the second.
    let wins = "diamond tight-squeeze two-rooms maypole open-field solder-blobs swarm brackets";
    for (count, expected) in [(7, &["1-basics"][..]), (8, &["1-basics", "2-robot"])] {
        let record = |key| format!("[levels.'campaign/{key}']\nbest = 20\n");
        let records: String = wins.split(' ').take(count).map(record).collect();
        let mut game = with_saved("progress.toml", &format!("format = 2\n{records}"));
        assert_eq!(open_worlds(&mut game), expected);
    }
}

#[test]
fn any_save_of_the_first_release_opens_its_levels_for_good() {
    for file in ["progress.toml", "settings.toml", "games.toml"] {
        let content = fs::read_to_string(format!("tests/fixtures/format-1/{file}")).unwrap();
        let game = with_saved(file, &content);
        let progress = game.get::<crate::storage::Progress>();
        assert!(first_release_levels().iter().all(|(key, _)| progress.is_unlocked(key)), "{file}");
        assert!(!progress.is_unlocked("campaign/chain-reaction"), "{file}");
    }
}

#[test]
fn an_archived_level_replays_its_record_keeps_an_attempt_and_leads_to_the_next() {
    let archived: Vec<_> = PACKS.levels(Series::Archive).collect();
    let name = |index: usize| archived[index].texts.name.english();
    let mut game = with_saved("progress.toml", &fs::read_to_string(CAMPAIGN_WON).unwrap());
    game.click("More").click("Archive").click("Mode").click(&name(0)).until("Won, after");

    let moves = shortest_win(&archived[0].level);
    game.trigger(OpenPage::new(MapPage::of(&archived[0].pack))).click(&name(0)).pad(&moves[..1]);
    let mut game = game.restart();
    assert_eq!(game.tap(Enter).expect("ARCHIVE 1, LEVEL 1").moves(), moves[..1]);
    game.pad(&moves[1..]).until("Won in par").click("Next").expect(&name(1));
}

//! Packs and solutions, from the author to a friend and back.

use std::fs;
use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use tempfile::TempDir;

use super::harness::Game;
use super::my_levels::{files_in, lure, my_levels, press_in_row, with_levels};
use crate::formats::{PackEntry, PackFile, write_code, write_pack, write_pack_code};
use crate::game::events::CurrentJob;
use crate::game::files::{FileDialog, OpenText};
use crate::game::frame::Screen;
use crate::game::launch::Launch;
use crate::game::levels::{PackLevel, Packs};
use crate::game::library::{MyLevels, pack_id};
use crate::game::navigation::{MapPage, OpenEditor, OpenLevel, OpenTitle};
use crate::game::ui::MenuStack;
use crate::rules::{Level, Outcome};
use crate::storage::Progress;
use crate::testing::copy_folder;

/// A pack without an ID, as a person writes one. Each level is a name and the par of a [`lure`].
pub(super) fn pack_of(name: &str, levels: &[(&str, usize)]) -> PackFile {
    let entries = levels.iter().map(|&(name, par)| PackEntry::new(lure(name, par).into()));
    PackFile { name: name.into(), entries: entries.collect(), ..default() }
}

pub(super) fn paste<'a>(game: &'a mut Game, text: &str) -> &'a mut Game {
    game.trigger(OpenText(text.into()));
    game.until_true("the reading", |game| !game.get::<CurrentJob>().is_running()).frames(2)
}

fn kept_levels(game: &Game, pack: usize) -> &[PackLevel] {
    let id = pack_id(&game.get::<MyLevels>().packs[pack]);
    &game.get::<Packs>().get(&id).unwrap().levels
}

/// The name of each level of a kept pack, with a `!` if it is won.
pub(super) fn state_of(game: &Game, pack: usize) -> Vec<String> {
    let describe = |level: &PackLevel| {
        let is_won = game.get::<Progress>().record(&level.record_key).is_won();
        level.texts.name.english() + if is_won { "!" } else { "" }
    };
    kept_levels(game, pack).iter().map(describe).collect()
}

fn stay_until_won(game: &mut Game) -> &mut Game {
    while game.status().outcome == Outcome::Playing {
        game.pad("5");
    }
    game.until("Won")
}

fn win(game: &mut Game, pack: usize, index: usize) -> &mut Game {
    let level = kept_levels(game, pack)[index].with_origin();
    stay_until_won(game.trigger(OpenLevel::new(level)))
}

fn shows_map(game: &Game) -> bool {
    game.get::<MenuStack>().top::<MapPage>().is_some_and(|map| map.pack.is_some())
}

#[test]
fn a_pack_of_format_3_keeps_its_records() {
    let data = TempDir::new().unwrap();
    copy_folder("tests/fixtures/format-3".as_ref(), data.path());
    assert_eq!(state_of(&Game::open_in(data, OpenTitle), 0), ["Hall!", "Yard"]);
}

#[test]
fn an_author_makes_a_pack_and_a_friend_plays_it_and_sends_a_solution_back() {
    let mut author = with_levels(&[("One", 1), ("Two", 2), ("Three", 3)]);
    author.click("New pack").type_text("Lures").tap(Enter).click("One").click("Three").click("Two");
    author.expect("Number 3").click("Done").click("Author").type_text("Kim").tap(Enter);
    assert_eq!(state_of(&author, 0), ["One", "Three", "Two"]);
    let code = press_in_row(&mut author, "Two", "↑").click("Share").click("Copy code").copied();
    assert!(code.starts_with("CRAZYPACK1-") && !code.contains(char::is_whitespace));

    let mut friend = Game::open(OpenTitle);
    assert!(shows_map(paste(&mut friend, &format!("Try this: {code}")).expect("Lures")));
    let line = win(&mut friend, 0, 0)
        .click("Next")
        .expect("Two")
        .pad("55")
        .click("Copy solution")
        .copied();
    assert!(line.starts_with("Solved in 2 turns: CRAZY2-") && !line.contains('\n'), "{line}");
    friend.click("Next").expect("Three").pad("5").wait_for_saves();

    let mut friend = friend.restart();
    assert_eq!(state_of(&friend, 0), ["One!", "Two!", "Three"]);
    friend.click("Continue").expect("Lures").pad("55").click("Next");
    my_levels(&mut friend).expect("Pack of 3 levels · By Kim");
    let kept = fs::read_to_string(friend.data().join("packs/pack-lures.toml")).unwrap();
    assert!(!kept.contains("follows"), "{kept}");

    paste(author.trigger(OpenEditor::CurrentDraft), &line);
    author.until_true("the replay", |game| game.status().outcome == Outcome::Won);
    assert_eq!((**author.get::<State<Screen>>(), &*author.moves()), (Screen::Watch, "55"));
    assert_eq!(state_of(&author, 0), ["One", "Two", "Three"], "a replay earns nothing");
}

#[test]
fn a_pack_goes_as_a_file_and_is_kept_whether_it_is_dropped_or_named() {
    let outside = TempDir::new().unwrap();
    let path = outside.path().join("sent.toml");
    let mut author = with_levels(&[("One", 1), ("Two", 2)]);
    let chosen = path.clone();
    author.world().resource_mut::<FileDialog>().show = Arc::new(move |_| Some(chosen.clone()));
    author.click("New pack").tap(Enter).click("Add all").click("Done");
    author.click("Share").click("Save as…").until("Saved");

    let mut dropped = Game::open(OpenTitle);
    let window = dropped.window;
    dropped.world().write_message(FileDragAndDrop::DroppedFile { window, path_buf: path.clone() });
    let start = |launch| Game::launch(TempDir::new().unwrap().into(), launch);
    let played = start(Launch::Pack(crate::storage::read_pack_file(&path).unwrap()));
    for mut friend in [dropped, start(Launch::File(path.clone())), played] {
        friend.until_true("the map", |game| shows_map(game));
        assert_eq!(state_of(&friend.restart(), 0), ["One", "Two"]);
    }
    // The author's own copy is recognised.
    paste(&mut author, &fs::read_to_string(path).unwrap()).expect("already");
    assert_eq!(files_in(&author, "packs").len(), 1);
}

#[test]
fn a_newer_copy_keeps_the_records_of_the_levels_that_did_not_change() {
    for id in [None, Some("made in the game".to_owned())] {
        let copy =
            |name, levels: &[_]| write_pack(&PackFile { id: id.clone(), ..pack_of(name, levels) });
        let mut game = Game::open(OpenTitle);
        paste(&mut game, &copy("Lures", &[("A", 1), ("B", 2), ("C", 3)]));
        (0..3).for_each(|index| _ = win(&mut game, 0, index));

        // Only an ID survives a new name.
        let name = if id.is_some() { "Better lures" } else { "Lures" };
        let newer = copy(name, &[("New", 5), ("C, renamed", 3), ("B", 4), ("A", 1)]);
        paste(&mut game, &newer)
            .expect("keep their records: 2")
            .expect("changed board: 2")
            .click("Cancel");
        assert_eq!(state_of(&game, 0), ["A!", "B!", "C!"]);
        paste(&mut game, &newer).click("Replace");
        let mut game = game.restart();
        assert_eq!(state_of(&game, 0), ["New", "C, renamed!", "B", "A!"]);
        assert_eq!(files_in(&game, "packs").len(), 1);

        my_levels(&mut game).click("Deleted").until("Bring back").click("Bring back");
        game.until("Replace your copy").click("Replace");
        assert_eq!(state_of(&game, 0), ["A!", "B!", "C!"]);
    }
}

#[test]
fn two_packs_never_share_records() {
    let mut game = Game::open(OpenTitle);
    let text = |name, levels: &[_]| write_pack(&pack_of(name, levels));
    win(paste(&mut game, &text("a", &[("Same", 1), ("Twin", 1)])), 0, 0);
    // Another name, the same name with other boards, and a copy that is kept beside the first.
    paste(&mut game, &text("b", &[("Same", 1)]));
    paste(&mut game, &text("a", &[("Other", 2)]));
    paste(&mut game, &text("a", &[("Same", 1), ("More", 3)])).click("Keep both");
    // A duplicate, and a file that is copied by hand.
    press_in_row(my_levels(&mut game), "a", "Duplicate");
    let packs = game.data().join("packs");
    fs::copy(packs.join("pack-a.toml"), packs.join("old.toml")).unwrap();

    let game = game.restart();
    let all: Vec<_> = (0..6).flat_map(|pack| state_of(&game, pack)).collect();
    assert_eq!(all.iter().filter(|level| level.ends_with('!')).count(), 1, "{all:?}");
    let first =
        game.get::<MyLevels>().packs.iter().position(|pack| pack.path.ends_with("pack-a.toml"));
    assert_eq!(state_of(&game, first.unwrap()), ["Same!", "Twin"]);
}

#[test]
fn several_codes_are_listed_by_name_and_can_be_kept_as_a_pack() {
    let [one, two, cut] =
        [("One", 1), ("Two", 2), ("Cut", 3)].map(|(name, par)| write_code(&lure(name, par)));
    let mut game = Game::open(OpenTitle);
    paste(&mut game, &format!("first {one}\nand {two}"))
        .click("2. Two")
        .until("TURN")
        .expect("Two");
    paste(&mut game, &format!("{two}\n{}!\n{one}", &cut[..cut.len() - 3]))
        .expect("2. A damaged code");
    game.click("Keep the 2 undamaged ones as a pack").type_text("From Kim").tap(Enter);
    assert_eq!(state_of(game.until_true("the map", |game| shows_map(game)), 0), ["Two", "One"]);
    assert!(
        !paste(&mut game, &format!("{one}\n1 3\nI.R\n5")).expect("from line 2").says("as a pack")
    );
}

#[test]
fn a_damaged_level_is_reported_at_its_place_and_the_others_play() {
    let text = write_pack(&pack_of("Lures", &[("A", 1), ("B", 2), ("C", 3)]));
    let mut game = Game::open(OpenTitle);
    paste(&mut game, &text.replace("name = \"B\"", "nmae = \"B\""));
    assert!(shows_map(game.expect("Level 2: Pasted text, line 11, column 1").click("OK")));
    win(&mut game, 0, 0).click("Next").expect("C");

    let mut game = game.restart();
    press_in_row(my_levels(&mut game), "Lures", "Edit");
    press_in_row(&mut game, "A", "↓").click("Level 1").expect("pack-lures.toml, line 6, column 1");

    let long = "format = 3\npack = 'p'\n".to_owned() + &"[[level]]\nmap = 'I'\n".repeat(501);
    paste(&mut game, &long).expect("limit of 500 levels");
    paste(&mut game, "format = 3\npack = 'p'\n[[level]]\nmap = '?'").expect("cannot be opened");
    assert_eq!(files_in(&game, "packs").len(), 1);
}

#[test]
fn a_level_without_a_par_gets_one_that_is_remembered() {
    let mut game = Game::open(OpenTitle);
    paste(&mut game, &write_pack_code(&pack_of("Lures", &[("A", 3), ("B", 2)])));
    let pars =
        |game: &Game| kept_levels(game, 0).iter().map(|entry| entry.level.par).collect::<Vec<_>>();
    game.until_true("the pars", |game| pars(game) == [Some(3), Some(2)]).wait_for_saves();
    assert_eq!(pars(&game.restart()), [Some(3), Some(2)]);
}

#[test]
fn a_level_that_is_mended_in_the_editor_changes_in_the_pack() {
    let mut game = Game::open(OpenTitle);
    paste(&mut game, &write_pack(&pack_of("Lures", &[("A", 1), ("B", 2)])));
    press_in_row(my_levels(&mut game), "Lures", "Edit");
    press_in_row(&mut game, "B", "Edit").until("EDITOR");
    let mended = Level { tip: Some("Stay.".into()), ..lure("B", 4) };
    let file = game.data().join("levels/level-b.toml");
    fs::write(&file, crate::formats::write_level(&mended, None)).unwrap();
    my_levels(&mut game).expect("now has your changes");
    let second = |game: &Game| game.get::<MyLevels>().packs[0].file.levels().nth(1).cloned();
    assert_eq!(second(&game), Some(mended.clone().into()));

    // A new level that takes the name of a deleted file has nothing to do with the pack.
    press_in_row(&mut game, "B", "Delete");
    fs::write(&file, crate::formats::write_level(&lure("B", 5), None)).unwrap();
    assert_eq!(second(my_levels(&mut game)), Some(mended.into()));
}

#[test]
fn a_removed_level_comes_back_by_undo_or_from_the_deleted_ones() {
    let mut game = Game::open(OpenTitle);
    win(paste(&mut game, &write_pack(&pack_of("Lures", &[("A", 1), ("B", 2)]))), 0, 0);
    press_in_row(my_levels(&mut game), "Lures", "Edit");
    assert_eq!(state_of(press_in_row(&mut game, "A", "Remove"), 0), ["B"]);
    assert_eq!(state_of(game.click("Undo"), 0), ["A!", "B"]);
    press_in_row(&mut game, "B", "Remove");

    let mut game = game.restart();
    my_levels(&mut game).click("Deleted").until("Bring back").click("B");
    assert_eq!(game.get::<MyLevels>().levels[0].level.as_deref().unwrap(), &lure("B", 2));
}

#[test]
fn the_focus_goes_along_with_a_level_that_is_moved_even_to_another_page() {
    let names: Vec<_> = (1..=11).map(|number| number.to_string()).collect();
    let levels: Vec<_> = names.iter().map(String::as_str).zip(1..).collect();
    let mut game = Game::open(OpenTitle);
    paste(&mut game, &write_pack(&pack_of("Lures", &levels)));
    press_in_row(my_levels(&mut game), "Lures", "Edit");
    press_in_row(&mut game, "8", "↓").tap(Enter).tap(Enter).tap(Enter).expect("2 of 2");
    assert_eq!(state_of(&game, 0)[7..], ["9", "10", "11", "8"]);
}

#[test]
fn a_level_that_is_changed_by_hand_in_the_pack_no_longer_follows_its_file() {
    let mut game = with_levels(&[("One", 1)]);
    game.click("New pack").tap(Enter).click("Add all");
    let path = &files_in(&game, "packs")[0];
    fs::write(path, fs::read_to_string(path).unwrap().replace("One", "By hand")).unwrap();
    assert_eq!(state_of(my_levels(&mut game), 0), ["By hand"]);
}

#[test]
fn a_pack_does_not_give_away_the_solution_that_its_author_has_recorded() {
    let mut game = with_levels(&[]);
    let level = Level { solution: crate::testing::keys("55"), ..lure("One", 2) };
    let path = game.data().join("levels/one.toml");
    fs::write(&path, crate::formats::write_level(&level, None)).unwrap();
    my_levels(&mut game).click("New pack").tap(Enter).click("Add all");
    assert!(!my_levels(&mut game).says("your changes"));
    let pack = fs::read_to_string(&files_in(&game, "packs")[0]).unwrap();
    assert!(pack.contains("One") && !pack.contains("solution"), "{pack}");
    assert!(fs::read_to_string(path).unwrap().contains("solution"));
}

#[test]
fn a_change_made_by_hand_is_not_lost_when_the_game_writes_the_pack() {
    let mut game = Game::open(OpenTitle);
    paste(&mut game, &write_pack(&pack_of("Lures", &[("A", 1), ("B", 2)])));
    press_in_row(my_levels(&mut game), "Lures", "Edit");
    let path = game.data().join("packs/pack-lures.toml");
    let by_hand = format!("# my notes\n{}", fs::read_to_string(&path).unwrap());
    fs::write(&path, &by_hand).unwrap();
    press_in_row(press_in_row(&mut game, "A", "↓"), "A", "↑");
    let kept: Vec<_> =
        files_in(&game, "deleted/packs").iter().flat_map(fs::read_to_string).collect();
    assert_eq!(kept, [by_hand]);
}

#[test]
fn packs_that_came_without_an_id_never_get_the_same_one() {
    let ids = [1, 2].map(|par| {
        let mut game = Game::open(OpenTitle);
        let pack = PackFile { id: None, ..pack_of("My pack", &[("A", par)]) };
        paste(&mut game, &write_pack(&pack)).until_true("the map", |game| shows_map(game));
        crate::storage::read_pack_file(&files_in(&game, "packs")[0]).unwrap().id.unwrap()
    });
    assert_ne!(ids[0], ids[1]);
}

#[test]
fn a_duplicate_of_a_pack_follows_no_file() {
    let mut game = with_levels(&[("One", 1)]);
    game.click("New pack").tap(Enter).click("Add all");
    press_in_row(my_levels(&mut game), "My pack", "Duplicate");
    let texts: Vec<_> = files_in(&game, "packs").iter().flat_map(fs::read_to_string).collect();
    assert_eq!((texts.len(), texts.iter().filter(|text| text.contains("follows")).count()), (2, 1));
}

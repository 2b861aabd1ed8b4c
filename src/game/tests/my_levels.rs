//! The list of My levels, and what its buttons do.

use std::fs;
use std::path::PathBuf;

use bevy::a11y::AccessibilityNode;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use tempfile::TempDir;

use super::harness::{Game, campaign, campaign_level};
use super::layout::{check_fit, resize};
use super::packs::{pack_of, paste, state_of};
use super::play::shortest_win;
use crate::formats::{PackFile, write_code, write_level, write_pack};
use crate::game::events::CurrentJob;
use crate::game::library::MyLevels;
use crate::game::locale::Locale;
use crate::game::navigation::OpenTitle;
use crate::game::ui::Hotspots;
use crate::localization::{Language, MessageId};
use crate::rules::{Board, Cell, Level};
use crate::storage::{Settings, visible_files};

/// A level that is won by staying put for `par` turns, and has no par in its file.
pub(super) fn lure(name: &str, par: usize) -> Level {
    let level = crate::testing::level(&[&format!("I#R{}R", ".".repeat(par - 1))], "");
    Level { name: Some(name.into()), ..level }
}

/// Clicks a message in whatever language the game has, and waits for what that starts.
fn click_message<'a>(game: &'a mut Game, id: &'static str) -> &'a mut Game {
    let words = game.get::<Locale>().text(&MessageId(id).into());
    game.click(&words).until_true(id, |game| !game.get::<CurrentJob>().is_running()).frames(2)
}

pub(super) fn my_levels(game: &mut Game) -> &mut Game {
    click_message(click_message(game.trigger(OpenTitle), "common-more"), "common-my-levels")
}

/// The list, in a data folder that has a file for each [`lure`].
pub(super) fn with_levels(levels: &[(&str, usize)]) -> Game {
    let data = TempDir::new().unwrap();
    fs::create_dir(data.path().join("levels")).unwrap();
    for (index, &(name, par)) in levels.iter().enumerate() {
        let path = data.path().join(format!("levels/{index}.toml"));
        fs::write(path, write_level(&lure(name, par), None)).unwrap();
    }
    let mut game = Game::open_in(data, OpenTitle);
    my_levels(&mut game);
    game
}

/// Clicks the button `words` in the row of the last text that is `name`.
#[track_caller]
pub(super) fn press_in_row<'a>(game: &'a mut Game, name: &str, words: &str) -> &'a mut Game {
    let texts = game.placed_texts();
    let (_, row) =
        texts.iter().rfind(|(text, _)| text == name).unwrap_or_else(|| panic!("{texts:?}"));
    let distance = |rect: &Rect| (rect.center().y - row.center().y).abs() as u32;
    let buttons = texts.iter().filter(|(text, _)| text == words).map(|(_, rect)| *rect);
    game.click_at(buttons.min_by_key(distance).unwrap().center())
}

pub(super) fn files_in(game: &Game, folder: &str) -> Vec<PathBuf> {
    visible_files(&game.data().join(folder)).collect()
}

fn names(game: &Game) -> Vec<&str> {
    game.get::<MyLevels>().levels.iter().map(|listed| &*listed.name).collect()
}

fn has_label(game: &mut Game, label: &str) -> bool {
    let mut nodes = game.world().query::<&AccessibilityNode>();
    nodes.iter(game.app.world()).any(|node| node.label() == Some(label))
}

#[test]
fn the_list_is_in_natural_order_with_pars_and_marks() {
    let mut game = with_levels(&[("Level 10", 1), ("level 2", 2), ("Level 1", 3), ("a", 4)]);
    let shown: Vec<_> = game.texts().into_iter().filter(|text| text.contains("evel ")).collect();
    assert_eq!(shown, ["Level 1", "level 2", "Level 10"]);
    assert!(!has_label(game.until("Par 2"), "In par"));
    game.click("level 2").until("TURN").pad("55").until("Won");
    assert!(has_label(my_levels(&mut game).expect("Par 2 · Best 2"), "In par"));
}

#[test]
fn a_level_is_duplicated_renamed_deleted_and_brought_back() {
    let mut game = with_levels(&[("One", 1)]);
    press_in_row(&mut game, "One", "Duplicate");
    press_in_row(&mut game, "One", "Rename").type_text("Two").tap(Enter);
    assert_eq!(names(&game), ["One (copy)", "Two"]);
    press_in_row(&mut game, "Two", "Rename").type_text(" ").tap(Enter).expect("cannot be empty");

    assert_eq!(names(press_in_row(&mut game, "Two", "Delete")), ["One (copy)"]);
    assert_eq!(names(game.expect("Deleted \"Two\"").click("Undo")), ["One (copy)", "Two"]);
    assert!(!game.says("Undo") && game.data().join("levels/0.toml").exists());

    press_in_row(&mut game, "Two", "Delete");
    let mut game = game.restart();
    assert_eq!(names(my_levels(&mut game)), ["One (copy)"]);
    click_message(&mut game, "library-deleted-title").click("Two");
    assert_eq!(names(my_levels(&mut game)), ["One (copy)", "Two"]);
    assert_eq!(files_in(&game, "deleted/levels"), Vec::<PathBuf>::new());
}

#[test]
fn a_pack_keeps_its_records_through_a_new_name_and_a_deletion() {
    let mut game = Game::open(OpenTitle);
    paste(&mut game, &write_pack(&pack_of("Lures", &[("A", 1)])));
    press_in_row(my_levels(&mut game), "Lures", "Edit").click("A").pad("5").until("Won");
    press_in_row(my_levels(&mut game), "Lures", "Rename").type_text("Mine").tap(Enter);
    assert!(press_in_row(&mut game, "Mine", "Delete").get::<MyLevels>().packs.is_empty());
    game.click("Undo");
    let game = game.restart();
    assert_eq!(game.get::<MyLevels>().packs[0].file.name, "Mine");
    assert_eq!(state_of(&game, 0), ["A!"]);
}

#[test]
fn renaming_loses_nothing_of_a_file_and_a_damaged_file_says_what_is_wrong() {
    let mut game = with_levels(&[]);
    let notes = "My notes\n\n1 3\nI.R\n5\n";
    fs::write(game.data().join("levels/notes.txt"), notes).unwrap();
    fs::create_dir(game.data().join("packs")).unwrap();
    fs::write(game.data().join("packs/new.toml"), "format = 9\npack = 'p'").unwrap();
    press_in_row(my_levels(&mut game), "notes.txt", "Rename").type_text("Short").tap(Enter);
    assert_eq!(fs::read_to_string(&files_in(&game, "deleted/levels")[0]).unwrap(), notes);
    assert_eq!(names(my_levels(&mut game)), ["new.toml", "Short"]);
    game.click("new.toml").until("line 1, column 10");
}

#[test]
fn a_pasted_level_is_kept_with_one_button_and_only_once() {
    let code = write_code(&lure("Gift", 3));
    let mut game = Game::open(OpenTitle);
    paste(&mut game, &code).click("Keep").until("is kept under");
    assert!(!game.texts().contains(&"Keep".into()));

    let mut game = game.restart();
    paste(&mut game, &code)
        .tap(Escape)
        .click("Share or edit")
        .click("Keep in My levels")
        .until("already");
    assert_eq!(names(my_levels(&mut game)), ["Gift"]);

    game.trigger(campaign_level(0)).pad(&shortest_win(&campaign()[0].level)).until("Won");
    assert!(!game.says("Keep") && !game.says("Copy solution"));
}

#[test]
fn every_page_fits_and_is_labelled_in_every_language_with_the_longest_names() {
    let names: Vec<_> = (0..11)
        .map(|index| format!("{index}{}", ["W", "한", "word "][index % 3].repeat(60)))
        .collect();
    let levels: Vec<_> = names.iter().map(String::as_str).zip(1..).collect();
    let mut vast = Level { author: Some("W".repeat(99)), ..Level::empty(Board::open(300, 200)) };
    vast.start.player = Some(Cell::new(0, 0));
    let look = |game: &mut Game| {
        check_fit(game);
        for entity in game.get::<Hotspots>().controls() {
            let node = game.app.world().get::<AccessibilityNode>(entity).unwrap();
            assert!(node.label().is_some_and(|label| !label.is_empty()), "{:?}", node.0);
        }
    };
    let languages =
        [(Language::choose(["ko"]), 100), (Language::longer(), 100), (Language::choose([]), 130)];
    for (language, text_size) in languages {
        let mut game = with_levels(&levels);
        fs::write(game.data().join("levels/0.toml"), write_level(&vast, None)).unwrap();
        resize(&mut game, (800, 600, 1.0));
        game.world().resource_mut::<Settings>().text_size = text_size;
        game.frames(2).world().insert_resource(Locale(language));
        let pack = PackFile { author: vast.author.clone(), ..pack_of(&"W".repeat(99), &levels) };
        let text = write_pack(&pack);
        look(paste(&mut game, &text.replace("name = \"1", "nmae = \"1")));
        look(game.tap(Enter));
        look(paste(&mut game, &text));
        look(paste(
            &mut game,
            &pack.levels().map(|level| write_code(level) + "\n").collect::<String>(),
        ));
        look(paste(&mut game, &write_code(&lure(&names[0], 1))));
        look(game.pad("5"));
        let ways: [&[&str]; 3] = [
            &["library-delete", "library-deleted-title"],
            &["pack-new", "common-ok", "pack-add-all", "pack-done", "pack-remove", "common-share"],
            &["pager-label"],
        ];
        for way in ways {
            look(my_levels(&mut game));
            way.iter().for_each(|id| look(click_message(&mut game, id)));
        }
    }
}

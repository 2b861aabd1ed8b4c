//! No game and no drawing is lost without a question.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor};

use super::harness::{Game, arcade, autopilot, campaign_level, play, play_as, yard};
use crate::game::files::{OpenFile, OpenPurpose};
use crate::game::launch::Launch;
use crate::game::levels::LevelWithOrigin;
use crate::game::navigation::{OpenEditor, OpenLevel, OpenTitle};
use crate::game::saving::QuitRequested;
use crate::rules::{Board, Level};
use crate::sim::Terrain;
use crate::storage::{Unfinished, WindowPlacement};
use crate::testing::{level, trip};

fn in_yard() -> OpenLevel {
    play(yard())
}

fn yard_from_start() -> OpenLevel {
    OpenLevel { from_start: true, ..in_yard() }
}

#[test]
fn each_level_keeps_its_attempt_with_all_that_can_be_redone() {
    let mut game = Game::open(campaign_level(1));
    game.pad("66").tap(KeyU).tap(Escape).click("Map").click("Two Birds");
    assert_eq!(game.moves(), "6");
    game.trigger(in_yard()).pad("46");
    let mut game = game.restart_with(campaign_level(1));
    assert_eq!(game.tap(KeyY).moves(), "66");
    game.tap(Escape).click("Main menu").click("More").click("Unfinished").click("Untitled, turn 2");
    assert_eq!(game.moves(), "46");
}

#[test]
fn starting_afresh_drops_nothing_until_a_move_is_made() {
    let mut game = Game::open(in_yard());
    game.pad("84");
    let mut game = game.restart_with(yard_from_start());
    assert_eq!(game.wait(0.5).moves(), "");
    let mut game = game.restart();
    assert_eq!(game.click("Continue").moves(), "84");
    game.trigger(yard_from_start()).pad("2");
    assert_eq!(game.restart().click("Continue").moves(), "2");
}

#[test]
fn a_run_outlives_autoplay_and_another_run_of_its_seed() {
    let mut game = Game::open(arcade("pinned"));
    game.pad("55").trigger(arcade("pinned").with_autoplay()).wait(1.0).trigger(arcade("pinned"));
    let mut game = game.restart();
    assert_eq!(game.get::<Unfinished>().items().len(), 1);
    assert_eq!(game.click("Continue").moves(), "55");
    game.trigger(arcade("pinned")).pad("5").trigger(OpenTitle);
    game.click("Arcade").click("Earlier runs").click("Arcade: Classic, turn 2");
    assert_eq!(game.moves(), "55");
}

#[test]
fn a_draft_that_is_no_level_yet_is_offered_once_after_a_kill_and_kept_until_it_is_discarded() {
    let mut game = Game::open(OpenEditor::CurrentDraft);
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
    let mut game = Game::open(OpenEditor::CurrentDraft);
    game.click_cell(1, 1).click("Save");
    assert!(!game.restart().says("Go on with"));
}

#[test]
fn a_drawn_maze_is_asked_about_by_new_maze_and_by_edit_and_new() {
    let drawn = || {
        let hall = level(&["....."; 2], &trip((1, 1, "east"), (1, 5, "east")));
        let mut game = Game::open(autopilot(hall));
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
    let mut game = Game::open(OpenTitle);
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
    let mut game = Game::open(OpenTitle);
    game.world().insert_resource(WindowPlacement { width: 1000, height: 3, maximised: false });
    game.frames(1);
    let game = game.restart();
    assert_eq!(
        game.app.world().get::<Window>(game.window).unwrap().size(),
        Vec2::new(1000.0, 600.0)
    );
}

fn with_draft() -> Game {
    let mut game = Game::open(OpenEditor::CurrentDraft);
    game.click_cell(1, 1);
    game
}

fn discarded_page(game: &mut Game) -> &mut Game {
    game.trigger(OpenTitle).click("More").click("Unfinished").click("Discarded")
}

#[test]
fn a_command_opens_what_it_names_and_the_draft_is_offered_on_the_title() {
    let data = with_draft().close();
    std::fs::write(data.path().join("progress.toml"), "format = ").unwrap();
    let level = Some(LevelWithOrigin::from_file(yard()));
    let mut game = Game::launch(data, Launch::Play { level, record: None });
    assert_eq!(game.expect("a problem with your saved files").pad("65").moves(), "65");
    game.trigger(OpenTitle).expect("set aside").tap(Enter).expect("Go on with your level?");
}

#[test]
fn a_file_from_the_file_manager_leaves_the_offer_for_the_title() {
    let file = "tests/fixtures/format-1/levels/14-rush-hour.toml".into();
    let mut game = Game::launch(with_draft().close(), Launch::File(file));
    game.until("Rush Hour").trigger(OpenTitle).expect("Go on with your level?");
}

#[test]
fn a_double_click_discards_one_item_and_each_kind_can_be_brought_back() {
    let mut game = with_draft();
    game.trigger(in_yard()).pad("84").trigger(arcade("pinned")).pad("5");
    game.trigger(OpenTitle).click("More").click("Unfinished");
    let count = |game: &Game| game.get::<Unfinished>().items().len();
    // The list is centred, so it moves by half a row, and the lower half of a button becomes the next.
    let rows = game.placed_texts().into_iter().filter(|(text, _)| text == "Discard");
    let second_row = rows.map(|(_, rect)| rect.center()).nth(1).unwrap();
    assert_eq!(count(game.click_at(second_row + Vec2::Y * 12.0).click_in_place()), 2);
    assert_eq!(count(game.wait(1.0).click_in_place()), 1, "a later click is meant");
    assert_eq!(count(game.click("Discard")), 0);

    let mut game = game.restart();
    discarded_page(&mut game).click("Bring back").click("Bring back").click("Bring back");
    let mut game = game.restart();
    assert!(game.click("Open it").get::<Terrain>().has_walls());
    assert_eq!(game.trigger(in_yard()).moves(), "84");
    assert_eq!(game.trigger(OpenTitle).click("Arcade").click("Resume your run").moves(), "5");
    discarded_page(&mut game).expect("Nothing is discarded");
}

#[test]
fn a_draft_that_a_question_discards_and_an_attempt_that_a_command_replaces_can_be_brought_back() {
    let mut game = with_draft();
    game.click("New").click("Discard");
    game.trigger(in_yard()).pad("84").trigger(yard_from_start()).pad("2");
    discarded_page(&mut game).expect("Draft: Untitled").expect("Untitled, turn 2");
    game.click("Bring back").click("Bring back").expect("Untitled, turn 1");
    assert_eq!(game.trigger(in_yard()).moves(), "84");
}

#[test]
fn opening_a_level_in_a_second_copy_takes_up_the_attempt_of_the_first() {
    let mut first = Game::open(OpenTitle);
    let mut second = Game::open_in(first.data.clone(), OpenTitle);
    first.trigger(in_yard()).pad("84").wait_for_saves();
    assert_eq!(second.trigger(in_yard()).wait_for_saves().moves(), "84");
    assert_eq!(second.restart_with(in_yard()).moves(), "84");
}

#[test]
fn two_copies_that_play_one_level_lose_neither_attempt() {
    let mut first = Game::open(in_yard());
    let mut second = Game::open_in(first.data.clone(), in_yard());
    first.pad("84").wait_for_saves();
    second.pad("2");
    let mut game = second.restart_with(in_yard());
    assert_eq!(game.moves(), "2");
    discarded_page(&mut game).click("Bring back");
    assert_eq!(game.trigger(in_yard()).moves(), "84");
}

#[test]
fn continue_goes_back_to_a_level_in_which_no_move_was_made() {
    let game = Game::playing(Level { name: Some("Pasted".into()), ..yard() });
    game.restart().click("Continue").expect("Pasted").expect("TURN");
}

#[test]
fn a_save_that_failed_is_tried_again_and_quit_asks_until_it_has_worked() {
    let data = tempfile::TempDir::new().unwrap();
    let obstacle = data.path().join(".lock");
    std::fs::create_dir(&obstacle).unwrap();
    let mut game = Game::open_in(data, in_yard());
    game.pad("84").trigger(QuitRequested).expect("Not everything is saved").click("Try again");
    assert!(game.frames(2).expect("Could not save").app.should_exit().is_none());
    std::fs::remove_dir(obstacle).unwrap();
    let folder = game.data().join("unfinished");
    game.until_true("a try that nobody asked for", |_| folder.exists());
    assert!(game.click("Try again").app.should_exit().is_some());
    assert_eq!(game.restart_with(in_yard()).moves(), "84");
}

#[test]
fn a_move_touches_only_the_small_file_of_its_own_attempt() {
    let mut large = Level::empty(Board::open(300, 300));
    large.start = yard().start;
    let mut game = Game::open(play_as("other", large.clone()));
    game.pad("5").trigger(play(large)).pad("5").wait_for_saves();
    // A file that is written again, or that is read and so set aside, loses this content.
    let folders = ["", "unfinished", "played-levels"].map(|name| game.data().join(name));
    let entries = folders.iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let mut files: Vec<_> =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    let is_own = |path: &mut std::path::PathBuf| {
        std::fs::read_to_string(path).unwrap().contains("key = \"test\"\nchanged")
    };
    let own = files.extract_if(.., is_own).last().unwrap();
    for file in &files {
        std::fs::write(file, "untouched").unwrap();
    }
    game.pad("6").wait_for_saves();
    assert!(
        files.len() >= 4 && files.iter().all(|file| std::fs::read(file).unwrap() == b"untouched")
    );
    let saved = std::fs::read_to_string(own).unwrap();
    assert!(saved.contains("moves = \"56\"") && saved.len() < 200, "{saved}");
}

#[test]
fn the_record_of_a_level_file_from_format_2_is_still_found() {
    let data = tempfile::TempDir::new().unwrap();
    let fixtures = std::path::Path::new("tests/fixtures/format-2/level-files");
    std::fs::copy(fixtures.join("progress.toml"), data.path().join("progress.toml")).unwrap();
    let mut game = Game::open_in(data, OpenTitle);
    for (file, best) in
        [("plain.toml", "1"), ("wrecks.toml", "1"), ("parts.toml", "3"), ("race.toml", "2")]
    {
        game.trigger(OpenTitle)
            .trigger(OpenFile(fixtures.join(file), OpenPurpose::Play))
            .until("BEST");
        assert!(
            game.texts().windows(2).any(|pair| pair == ["BEST", best]),
            "{file}: {:?}",
            game.texts()
        );
    }
}

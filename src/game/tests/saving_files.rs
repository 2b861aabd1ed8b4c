//! Saving over a user's file never loses what else it holds.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use tempfile::TempDir;

use super::harness::{Game, campaign_level};
use crate::formats::read_text;
use crate::game::files::{FileDialog, OpenFile, OpenPurpose};
use crate::game::launch::Launch;
use crate::game::navigation::{OpenEditor, OpenTitle};
use crate::testing::keys;

const LEVEL: &str = "format = 1\nname = \"Mine\"\nmap = \"\"\"\n.....\n..I..\n\"\"\"\n";

/// Opens a file with this content in the editor, and draws a wall.
fn editing(content: &str) -> (Game, PathBuf) {
    let mut game = Game::open(OpenTitle);
    let path = game.data().join("original");
    fs::write(&path, content).unwrap();
    game.trigger(OpenFile(path.clone(), OpenPurpose::Edit)).until("EDITOR").click_cell(1, 1);
    (game, path)
}

fn my_levels(game: &Game) -> Vec<String> {
    let entries = fs::read_dir(game.data().join("levels")).into_iter().flatten();
    entries.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap()).collect()
}

#[test]
fn save_writes_over_a_file_that_holds_only_its_level() {
    for content in [LEVEL.to_owned(), LEVEL.replace('\n', "\r\n"), LEVEL.replace("Mine", "# Mine")]
    {
        let (mut game, path) = editing(&content);
        game.chord(ControlLeft, KeyS);
        assert!(fs::read_to_string(path).unwrap().contains("#....") && my_levels(&game).is_empty());
    }
}

#[test]
fn save_leaves_a_file_that_holds_more_and_writes_a_new_one() {
    let contents = [
        format!("Notes on my level.\n\n```toml\n{LEVEL}```\n"),
        format!("# Made on a train.\n{LEVEL}"),
        LEVEL.replace("format = 1", "format = 1 # the first"),
        format!("moves = \"46\"\n{LEVEL}"),
        "2 5\n.....\n..I..\n".into(),
    ];
    for content in contents {
        let (mut game, path) = editing(&content);
        game.chord(ControlLeft, KeyS).expect("is left as it is");
        game.click_cell(1, 2).chord(ControlLeft, KeyS);
        assert_eq!(fs::read_to_string(path).unwrap(), content);
        assert!(matches!(&my_levels(&game)[..], [saved] if saved.contains("##...")));
    }
}

#[test]
fn save_leaves_a_file_that_changed_since_it_was_opened_even_after_a_restart() {
    let (game, path) = editing(LEVEL);
    let changed = LEVEL.replace(".....", "....#");
    fs::write(&path, &changed).unwrap();
    let mut game = game.restart();
    game.click("Open it").click("Save");
    assert_eq!((fs::read_to_string(path).unwrap(), my_levels(&game).len()), (changed, 1));
}

#[test]
fn saving_a_renamed_level_asks_whether_it_is_a_new_one() {
    for (answer, original_name, new_files) in
        [("Keep both", "\"Mine\"", 1), ("Replace the old one", "\"Mine 2\"", 0)]
    {
        let (mut game, path) = editing(LEVEL);
        game.click("Details").click("Name").type_text(" 2").tap(Enter).tap(Escape).click("Save");
        assert!(!game.expect("Is this a new level?").click(answer).says("NOT SAVED"));
        assert!(fs::read_to_string(path).unwrap().contains(original_name));
        assert_eq!(my_levels(&game).len(), new_files);
    }
}

#[test]
fn a_file_that_save_as_replaces_is_kept_as_a_copy() {
    let mut game = Game::open(OpenEditor::CurrentDraft);
    let path = game.data().join("notes.txt");
    fs::write(&path, "Buy solder.").unwrap();
    game.world().resource_mut::<FileDialog>().show = Arc::new(move |_| Some(path.clone()));
    game.click("Files").click("Save as…").until("A copy of the old file");
    assert_eq!(fs::read_to_string(game.data().join("replaced/notes.txt")).unwrap(), "Buy solder.");
}

#[test]
fn only_the_level_that_was_asked_for_is_recorded() {
    let data = Arc::new(TempDir::new().unwrap());
    let path = data.path().join("game.toml");
    let mut game = Game::launch(data, Launch::Play { level: None, record: Some(path.clone()) });
    game.pad("3").trigger(campaign_level(1)).pad("66").wait_for_saves();
    let recorded = read_text("", &fs::read_to_string(path).unwrap()).unwrap();
    assert_eq!((recorded.level.name.as_deref(), recorded.moves), (Some("First Steps"), keys("3")));
}

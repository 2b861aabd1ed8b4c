//! What the editor proves of a level, and the wins that it shows.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::editor_tools::{drafted, editing};
use super::harness::{Game, PACKS};
use crate::formats::read_text;
use crate::game::files::{OpenFile, OpenPurpose};
use crate::game::navigation::{OpenEditor, OpenTitle};
use crate::game::screens::{AnalysisBudget, AnalysisTasks};
use crate::rules::{Cell, EventSet, Keypad, Level, Outcome, TurnEvent};
use crate::search::{Budget, play_through};
use crate::storage::Unfinished;
use crate::task::IGNORE_PROGRESS;
use crate::testing::{keys, level, trip};

pub(super) fn is_proved(game: &Game) -> bool {
    game.get::<AnalysisTasks>().is_done()
}

/// The robot has two roads and a gate on each. The player holds either button until it is through.
fn two_roads() -> Level {
    let rows = ["..A..", ".###.", "..B..", "#####", "1I2.O"];
    level(&rows, &trip((1, 1, "east"), (1, 5, "east")))
}

/// It has cooks, spare parts and a solution that is refused.
pub(super) fn much_amiss() -> Level {
    Level { crux: EventSet::ALL, solution: keys("48"), ..two_roads() }
}

/// Goes to the end of the replay, which must be a win, and returns its events.
#[track_caller]
fn events_of_shown_win(game: &mut Game) -> EventSet {
    assert_eq!(game.expect("REPLAY").pad("9").status().outcome, Outcome::Won);
    play_through(&drafted(game), &keys(&game.moves()), IGNORE_PROGRESS).unwrap().events
}

/// Whether there is a button that shows a win. Other texts have its word in them.
fn offers_a_win(game: &mut Game) -> bool {
    game.texts().iter().any(|text| text == "Show")
}

#[test]
fn the_bar_says_whether_a_level_is_fair_and_what_every_win_has() {
    let of = |key| Level::clone(&PACKS.find_by_record_key(key).unwrap().level);
    let mut game = editing(of("campaign/hired-help"));
    game.until("It is fair: it leaves time to think. In every win, ").expect("Winnable in 9 turns");
    game.expect("a crazy Arduino holds a button").until("Every win has the crux.");
    game.until("(turns to think ahead)").click("Figures").expect("How many turns ahead");
    game.expect("only waits for the robot").expect("shortest win");

    let mut game = editing(of("campaign/brackets"));
    game.until("It is not fair. On 9 turns you cannot stop to think. On 4 turns only one key");
}

#[test]
fn a_win_that_gets_round_a_ticked_event_is_played_and_is_gone_once_the_level_is_mended() {
    let mut game = editing(two_roads());
    game.click("Crux")
        .click("The robot takes a detour")
        .until_true("the audit", offers_a_win)
        .click("Back");
    game.expect("It can be won without \"The robot takes a detour\"").click("Show");
    assert_eq!(drafted(&game).circuit, two_roads().circuit);
    assert!(!events_of_shown_win(&mut game).contains(TurnEvent::Detour));

    game.click("Edit").expect("EDITOR, NOT SAVED").click("Erase").click_cell(5, 1).click_cell(5, 5);
    game.click("Crux").until("In every win").click("Back");
    assert!(!game.says("without \"The robot"));
    assert_eq!(drafted(&game).crux.names(), ["detour"]);
    assert_eq!(
        read_text("", &game.click("Share").copied()).unwrap().level.crux.names(),
        ["detour"]
    );
    game.tap(KeyU).tap(KeyU).until("without \"The robot");
    assert_eq!(drafted(game.tap(KeyU)).crux, EventSet::EMPTY);
}

#[test]
fn a_level_that_is_too_large_to_audit_still_has_its_crux_checked() {
    let mut rows = vec!["............"; 8];
    (rows[0], rows[2], rows[4]) = ("S.S.........", ".I..........", "....O.O.O...");
    let mut game = Game::open(OpenTitle);
    game.world().insert_resource(AnalysisBudget(Budget::positions(500)));
    game.trigger(OpenEditor::copy_of(level(&rows, "crux = ['push']").into(), Vec::new()));
    game.until("too many positions").until("It can be won without \"You push a crate");
}

#[test]
fn each_wire_and_each_crate_is_checked_and_its_win_is_played() {
    let mut game = editing(two_roads());
    game.until("Needs gates").until("It can be won without wire 1. (2 more)").click("Show");
    assert!(events_of_shown_win(&mut game).contains(TurnEvent::Detour));
    assert_eq!(drafted(&game).circuit, two_roads().circuit);
    game.click("Edit").click("Parts").until("It can be won without wire 2.");
    game.expect("without pushing the crate at row 5, column 5").click("Show");
    assert!(!events_of_shown_win(&mut game).contains(TurnEvent::Push));
    game.click("Edit")
        .click("Wall")
        .click_cell(3, 3)
        .click("Parts")
        .until("Every win needs wire 1.");
}

#[test]
fn the_solution_is_recorded_and_tried_again_after_every_edit() {
    let mut game = editing(two_roads());
    game.click("Solution").click("Record").expect("your moves become").pad("54").until("Won");
    let recorded = keys(&game.moves());
    assert_eq!(drafted(game.click("Editor").expect("now the level's solution")).solution, recorded);
    game.click("Solution")
        .until("Your solution wins in")
        .until("another win takes only")
        .click("Back");
    assert_eq!(game.click("Watch").pad("9").moves(), Keypad::digits(&recorded));

    game.click("Edit").click("Wall").click_cell(5, 1);
    game.until("Your solution stops at move 2. That move runs into a wall.").click("Show");
    assert_eq!(game.pad("9").moves(), "5");
    game.click("Edit")
        .click("Erase")
        .click_cell(5, 1)
        .until("the game goes on after its last move");
    game.click("Solution").click("Forget it");
    assert_eq!(
        (drafted(&game).solution, drafted(game.click("Back").tap(KeyU)).solution),
        (vec![], recorded)
    );
}

#[test]
fn a_mere_trial_records_nothing_until_its_win_is_kept() {
    let mut game = editing(two_roads());
    game.tap(KeyP).pad("4").until("Won").click("Editor");
    assert!(drafted(&game).solution.is_empty() && !game.says("NOT SAVED"));
    game.click("Solution").click("Keep my last win").until("Your solution wins in");
    game.click("Back").tap(KeyT).click("Solution").until("Your solution wins in");
    assert_eq!(drafted(&game).solution[0], Keypad::Right);
}

#[test]
fn the_solution_and_the_crux_survive_a_restart_as_a_draft_and_as_a_file() {
    let mut game = editing(two_roads());
    game.click("Crux").click("You hold a button").click("Solution").click("Record");
    let drawn = drafted(game.pad("4").until("Won").click("Editor"));
    assert!(!drawn.solution.is_empty() && !drawn.crux.is_empty());
    game.wait_for_saves();
    let mut game = game.restart();
    assert_eq!(drafted(game.tap(Enter).expect("EDITOR")), drawn);

    game.click("Save").click("Save").wait_for_saves();
    let files: Vec<_> = std::fs::read_dir(game.data().join("levels")).unwrap().flatten().collect();
    assert_eq!(files.len(), 1, "a file with a solution is the editor's to replace");
    let mut game = game.restart();
    assert_eq!(
        drafted(game.trigger(OpenFile(files[0].path(), OpenPurpose::Edit)).until("EDITOR")),
        drawn
    );
}

#[test]
fn watch_shows_a_win_of_the_whole_level_or_says_why_not() {
    let mut game = editing(two_roads());
    game.until("Winnable").click("Watch");
    assert_eq!(drafted(&game).without_texts(), two_roads());
    events_of_shown_win(&mut game);
    game.click("Edit").click_cell(1, 4).click_cell(3, 4).until("Unwinnable");
    game.click("Watch").expect("No win is known");
}

#[test]
fn walls_that_are_drawn_in_the_autopilot_come_back_to_the_authors_level() {
    let named = Level { name: Some("Mine".into()), tip: Some("Tip".into()), ..two_roads() };
    let maze = named.robot_alone();
    for (drawn, way) in [
        (named, &["Figures", "Watch the robot's search, among the walls alone"][..]),
        (maze, &["Watch"]),
    ] {
        let mut game = editing(drawn.clone());
        way.iter().for_each(|button| _ = game.click(button));
        game.expect("AUTOPILOT").pad("7").click_cell(3, 2).expect("Mine").click("Edit");
        let mut expected = drawn.clone();
        expected.board.set_wall(Cell::new(2, 1), true);
        assert_eq!(drafted(game.expect("EDITOR")), expected);
        assert_eq!(game.get::<Unfinished>().items().len(), 1, "the autopilot's copy is gone");
        assert_eq!(drafted(game.tap(KeyU)), drawn);
    }
}

#[test]
fn find_a_level_gives_a_fair_one_with_the_crux_and_an_edit_calls_it_off() {
    let rows = ["####.....", "####.###.", "..A......", "#########", "I1R......"];
    let room = level(&rows, &trip((3, 1, "east"), (3, 9, "east")));
    let mut game = editing(room);
    game.click("Find a level").click("Choose the crux").click("A crazy Arduino holds a button");
    game.click("Back").expect("every win will have this: A crazy Arduino holds a button.");
    let drawn = drafted(&game);
    game.click("Easy").until_true("a placing", |game| drafted(game) != drawn);
    game.until("It is fair").until("Every win has the crux.");
    assert_eq!(drafted(game.tap(KeyU)), drawn);

    game.click("Crux").click("A sleeper wakes").click("Back");
    game.click("Find a level").click("Easy").expect("lacks the pieces for \"A sleeper wakes\"");

    // No placing of this room has a par of 12.
    let mut game = editing(level(&["I.R", "..R"], "crux = ['collision']"));
    game.click("Find a level").click("Hard").until("placings tried");
    assert!(!game.click_cell(2, 1).frames(2).says("placings tried"));
}

#[test]
fn the_proof_is_reached_and_used_with_the_keys_and_with_a_gamepad() {
    let mut game = editing(two_roads());
    game.tap(KeyI)
        .pad("2")
        .tap(Enter)
        .until_true("the audit", offers_a_win)
        .pad("6")
        .tap(Enter)
        .expect("REPLAY");
    assert_eq!(drafted(&game).crux.names(), ["ram"]);

    use GamepadButton::{DPadRight, Select, South};
    let mut game = editing(two_roads());
    game.gamepad(&[Select]).gamepad(&[DPadRight]).gamepad(&[South]).until("without wire 2");
}

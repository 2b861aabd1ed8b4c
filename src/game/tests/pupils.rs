//! A student's own answer, mistake and program in the window.

use std::process::ExitStatus;
use std::time::Duration;

use bevy::prelude::KeyCode::*;

use super::harness::Game;
use crate::check::{Case, CheckFinding, Mistake, ProgramDrive, ProgramEnd, ProgramRun, PupilWork};
use crate::formats::read_text;
use crate::game::art::Art;
use crate::game::levels::LevelWithOrigin;
use crate::game::navigation::OpenWatch;
use crate::game::view::BoardViewport;
use crate::rules::Cell;

/// An input on which a half turn of cost 2 in a plain queue gives 7, and not 6.
const RING: &str = "3 3\n0 0 0\n0 1 0\n0 0 0\n3 1 3\n1 2 2";
const HALL: &str = "2 4\n0 0 0 1\n0 0 0 0\n1 1 1\n2 3 3";

/// What the command that `check` ends with opens.
fn checked(input: &str, answer: &str, mistake: Option<Mistake>) -> OpenWatch {
    let document = read_text("1", input).unwrap();
    let case = Case { level: document.level.clone(), moves: document.moves.clone() };
    let finding = CheckFinding::new(&case, Some(answer), mistake).into();
    match OpenWatch::document(document).unwrap() {
        OpenWatch::File(replay) => OpenWatch::PupilGame(replay, finding),
        _ => OpenWatch::PupilMaze(
            LevelWithOrigin::from_file(case.level),
            PupilWork::Finding(finding),
        ),
    }
}

fn driven(input: &str, output: &str) -> OpenWatch {
    let level = read_text("1", input).unwrap().level;
    let ending = ProgramEnd::Exited(ExitStatus::default());
    let run =
        ProgramRun { ending, output: output.into(), errors: String::new(), has_read_input: true };
    let poses = [level.start.robot.unwrap(), level.dock.unwrap()];
    let drive = ProgramDrive::new(&level.board, poses, &run, Duration::from_secs(2));
    OpenWatch::PupilMaze(LevelWithOrigin::from_file(level), PupilWork::Drive(drive.into()))
}

/// Shows each of these screens to `look`.
pub(super) fn walk(game: &mut Game, look: fn(&mut Game)) {
    look(game.trigger(checked(RING, "7", Some(Mistake::CostsInPlainQueue))).frames(3));
    look(game.pad("9"));
    look(game.trigger(checked(RING, "7", Some(Mistake::FirstArrival))).frames(3).pad("6"));
    look(
        game.trigger(checked("3 3 .I. ... RRR 5", ".I. .R. ...", Some(Mistake::OnlyPairs)))
            .pad("9"),
    );
    for output in ["go 3", "3", "go 2 right go 1 left"] {
        look(game.trigger(driven(HALL, output)).frames(3).pad("9"));
    }
}

fn shows_pair(game: &mut Game, name: &str, value: &str) -> bool {
    game.texts().windows(2).any(|pair| pair == [name, value])
}

#[test]
fn a_finding_opens_paused_from_the_robot_a_state_at_a_time_with_both_answers() {
    let mut game = Game::open(checked(RING, "9", None));
    game.wait(2.0).expect("3,1↓ 0").expect("spreads out from the robot");
    assert!(shows_pair(&mut game, "YOURS", "9") && shows_pair(&mut game, "CORRECT", "6"));
    game.pad("6").expect("Go 1 blocked").expect("3,1→ 1");
}

#[test]
fn a_wrong_search_runs_beside_the_correct_one_and_stops_where_they_part() {
    for keys in ["5", "9", "333333"] {
        let mut game = Game::open(checked(RING, "7", Some(Mistake::CostsInPlainQueue)));
        game.frames(3).expect("goes into a plain queue").expect("Play runs both");
        // Only the wrong search queues the half turn.
        game.pad("6").expect("3,1↑ 2").pad("4");
        for key in keys.chars() {
            if !game.says("They part") {
                game.pad(&key.to_string());
            }
        }
        game.wait(15.0).expect("They part at row ").expect(", not ");
        assert!(game.pad("4").says("Play runs both"), "{keys}");
        game.pad("65").wait(20.0);
        assert!(game.subtitle().ends_with("docked after 6 commands"));
    }
}

#[test]
fn drawing_puts_a_students_work_aside_and_undo_brings_it_back() {
    let mut game = Game::open(checked(RING, "7", Some(Mistake::CostsInPlainQueue)));
    assert!(!game.frames(3).click_cell(2, 2).frames(3).says("YOURS"));
    game.tap(KeyU).frames(3).expect("YOURS").expect("Play runs both");

    let mut game = Game::open(driven(HALL, "left"));
    game.wait(2.0).click_cell(2, 4).wait(3.0).expect("Docked after");
    game.tap(KeyU).wait(2.0).expect("short of the dock");
}

#[test]
fn a_wrong_map_is_marked_after_the_last_move() {
    let mut game =
        Game::open(checked("3 3 .I. ... RRR 5", ".I. .R. ...", Some(Mistake::OnlyPairs)));
    game.frames(3).expect("1 cell differs").expect("explode in pairs");
    assert_eq!(game.cells_showing(Art::Target), []);
    assert_eq!(game.pad("6").wait(3.0).cells_showing(Art::Target), [(2, 2)]);
    Game::open(checked("1 3 I.R 55", "kraj 1", None)).frames(3).expect("kraj 1").expect("kraj 2");
}

#[test]
fn a_programs_commands_drive_the_robot_and_each_failure_shows_where_it_happens() {
    for (output, cell, bubble, words) in [
        ("go 1\ngo 2", (1, 2), "go 2: blocked", "Command 2"),
        ("right\ngo 1\nfly", (2, 1), "\"fly\"?", "on line 3 is no command"),
        ("go 2", (1, 3), "Stopped short", "short of the dock"),
        ("go 2 right go 1 left", (2, 3), "Wrong facing", "but the dock is"),
    ] {
        let mut game = Game::open(driven(HALL, output));
        assert!(!game.frames(3).says(bubble) && game.says("3 commands, 3 cells"));
        game.wait(4.0).expect(bubble).expect(words);
        assert_eq!(game.position().robot.unwrap().cell.one_based(), cell);
        assert_eq!(game.cells_showing(Art::Target), [cell]);
        assert_eq!(game.cells_showing(Art::Cross).contains(&(1, 4)), bubble.contains("blocked"));
    }
    let mut game = Game::open(driven(HALL, "go 1 go 1 right go 1"));
    assert_eq!(game.wait(4.0).expect("but 3 are enough").cells_showing(Art::Target), []);
}

#[test]
fn on_a_large_board_the_view_goes_to_where_the_drive_fails() {
    let open = format!("100 100\n{}100 100 1\n1 1 1", format!("{}\n", "0".repeat(100)).repeat(100));
    let mut game = Game::open(driven(&open, "go 1"));
    let viewport = game.until("go 1: blocked").get::<BoardViewport>();
    assert!(viewport.shows(Cell::new(99, 99)) && viewport.cell_size() >= 20.0);
}

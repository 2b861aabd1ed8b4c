//! What a screen reader is told of a game.

use bevy::a11y::{AccessibilityNode, AccessibilityRequested};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::harness::{Game, arcade, campaign, campaign_level, play, play_as, yard};
use super::play::shortest_win;
use crate::game::navigation::{OpenTitle, OpenWatch};
use crate::rules::Level;
use crate::storage::Settings;
use crate::testing::{level, siding, trip};

/// The announcements that the test has not looked at yet.
#[derive(Resource, Default)]
struct Heard(Vec<String>);

impl Game {
    /// Listens for announcements, without telling the game that a reader runs.
    pub(super) fn eavesdrop(mut self) -> Self {
        // That notice comes whenever the solver's thread is done.
        self.world().resource_mut::<Settings>().dead_end_notice = false;
        self.app.init_resource::<Heard>().add_observer(
            |added: On<Add, AccessibilityNode>,
             nodes: Query<&AccessibilityNode>,
             mut heard: ResMut<Heard>| {
                let node = nodes.get(added.entity).unwrap();
                heard.0.extend(node.live().and(node.value()).map(String::from));
            },
        );
        self
    }

    pub(super) fn with_reader(self) -> Self {
        self.get::<AccessibilityRequested>().set(true);
        let mut game = self.eavesdrop();
        game.frames(2);
        game
    }

    /// All that was announced since the last call.
    pub(super) fn heard(&mut self) -> String {
        std::mem::take(&mut self.frames(3).world().resource_mut::<Heard>().0).join(" ")
    }

    #[track_caller]
    pub(super) fn hears(&mut self, words: &str) -> &mut Self {
        let heard = self.heard();
        assert!(heard.contains(words), "{words:?} is not in {heard:?}");
        self
    }
}

/// A game whose description has been heard.
pub(super) fn listening(level: Level) -> Game {
    let mut game = Game::playing(level).with_reader();
    game.heard();
    game
}

/// The player's button opens the gate in the robot's way. The crazy Arduino is walled in.
pub(super) fn gatehouse() -> Level {
    level(&["..A..#R", "#######", "I1....."], &trip((1, 1, "east"), (1, 5, "north")))
}

#[test]
fn a_level_is_described_when_it_opens_and_on_request() {
    let description = "Untitled, turn 0, playing. The board is 3 high and 7 wide. \
        Destroy 1 crazy Arduino, and get the robot to its dock. You: row 3, column 1. \
        Crazy Arduino: row 1, column 7; 2 up, 6 right. \
        Robot facing right: row 1, column 1; 2 up. Dock facing up: row 1, column 5; 2 up, 4 right. \
        Button 1: row 3, column 2; 1 right. Shut gate 1: row 1, column 3; 2 up, 2 right. \
        Walls. Row 1: column 6. Row 2: column 1 to 7. The robot has no route, and waits.";
    let mut game = Game::playing(gatehouse()).with_reader();
    game.hears(&format!("{description} O reads the board again"));
    game.tap(KeyO).hears(description).tap(KeyO).hears(description);
    assert!(!game.trigger(play_as("other", gatehouse())).heard().contains("reads the board"));
}

#[test]
fn the_floor_is_listed_where_that_is_shorter_and_a_crowd_is_cut_to_the_nearest() {
    let mut game = Game::playing(level(&["#I#", "#.#", "#R#"], "")).with_reader();
    game.hears("All is wall but this floor. Row 1 to 3: column 2.");
    let heard = game.trigger(play(level(&[&format!("I.{}", "R".repeat(2000))], ""))).heard();
    assert!(heard.contains("25 right. And 1976 more") && heard.contains("no walls"), "{heard}");
    assert!(game.pad("5").heard().len() < 300);
}

#[test]
fn a_turn_begins_with_the_keys_that_lose_and_ends_with_who_stands_where() {
    let mut game = listening(level(&["R.......", "...I...R", "R......."], ""));
    assert_eq!(
        game.pad("6").heard(),
        "Keys 3, 6, 9 lose. 2 collided at row 2, column 2; 1 to go; \
         crazy Arduino 2 right."
    );
    game.pad("6").finish_turn().hears("by the one from row 2, column 7. Caught. A crazy Arduino");
    game.tap(KeyU).hears("Turn 1. Keys 3, 6, 9 lose. You: row 2, column 5. Crazy Arduino: row 2");
    game.world().resource_mut::<Settings>().mark_losing_moves = false;
    assert!(!game.tap(KeyO).heard().contains("lose"));
}

#[test]
fn the_few_safe_keys_are_named_and_so_are_those_that_wreck_the_robot() {
    let mut game = Game::playing(level(&["R....", "..I..", "R...."], "")).with_reader();
    game.hears("Keys 1, 4, 7 lose.");
    game.trigger(play(level(&["....", ".RI.", "...."], ""))).hears("Only keys 3, 6, 9 are safe.");
    let parked = trip((1, 3, "north"), (1, 3, "south"));
    game.trigger(play(level(&["...R.", "#####", "...I."], &parked)));
    game.hears("Key 4 gets the robot wrecked.");
}

#[test]
fn buttons_gates_and_the_new_route_are_told() {
    let mut game = listening(gatehouse());
    game.pad("6").hears(
        "Gate 1 opened; crazy Arduino stuck at row 1, column 7; \
         robot docks in 3 turns, right to column 4 then 5.",
    );
    assert_eq!(game.pad("5").heard(), "Robot at row 1, column 4, facing right.");
    assert_eq!(game.pad("6").heard(), "Gate 1 shut.");
    assert_eq!(game.pad("5").heard(), "Robot docked.");
    assert!(!game.pad("5").heard().contains("obot"));
}

#[test]
fn a_call_a_push_a_waking_and_a_blocked_robot_are_told() {
    let poses = trip((1, 1, "east"), (1, 1, "east")) + &siding((1, 4, "east"), 1);
    let mut game = listening(level(&[".....#R", "I1...##"], &poses));
    game.pad("6").hears("robot reaches the siding in 1 turn, right to column 4.");
    game.trigger(play_as("crate", level(&["IO..S"], "")));
    game.pad("6").hears("Key 6 wakes a sleeper. Crate pushed.");
    game.pad("6").hears("1 sleeper woke; crazy Arduino stuck at row 1, column 5.");
    game.trigger(play_as("block", level(&[".I.#R"], &trip((1, 1, "east"), (1, 3, "east")))));
    game.pad("5").hears("you block the robot at row 1, column 1.");
}

#[test]
fn nothing_is_lost_of_several_turns_in_one_frame() {
    let heard = listening(gatehouse()).pad("66").heard();
    assert!(heard.starts_with("Gate 1 opened; gate 1 shut;"), "{heard}");
    assert_eq!(heard.matches('.').count(), 1);
}

#[test]
fn a_stuck_chaser_is_told_once_and_again_after_an_undo() {
    let mut game = listening(level(&["I.#R"], ""));
    let stuck = "Crazy Arduino stuck at row 1, column 4.";
    assert_eq!(game.pad("6").heard(), stuck);
    assert_eq!(game.pad("4").heard(), "Nothing new.");
    game.tap(KeyU).tap(KeyU).heard();
    assert_eq!(game.pad("6").heard(), stuck);
}

#[test]
fn a_refusal_is_told_each_time() {
    listening(gatehouse()).pad("8").hears("runs into a wall").pad("8").hears("runs into a wall");
}

#[test]
fn a_preview_says_what_the_turn_then_does() {
    let mut game = listening(gatehouse());
    game.pad("0").hears("Previews are on.");
    assert_eq!(game.pad("8").heard(), "If you press 8: That move runs into a wall.");
    let preview = game.pad("6").heard();
    assert_eq!(game.status().turn, 0);
    assert_eq!(preview, format!("If you press 6: {}", game.pad("6").heard()));
    game.pad("0").hears("Previews are off.");
    game.hold(GamepadButton::DPadLeft, 1.0).hears("If you press 4: Gate 1 shut");
}

#[test]
fn the_robots_lines_and_each_step_of_a_hint_are_read() {
    let mut game =
        Game::playing(Level { tip: Some("Mind the gap.".into()), ..yard() }).with_reader();
    game.hears("Rivet: Mind the gap.");
    assert!(!game.pad("0").pad("0").pad("5").heard().contains("gap"));

    game.trigger(play_as("pair", level(&["R....", "...I.", "R...."], "")));
    let first = game.help(KeyH).until("again shows where").heard();
    assert!(first.contains("Hint: Next, they collide.") && !first.contains("ring is"), "{first}");
    game.tap(KeyH).hears("The ring is at row 2, column 2.").tap(KeyH).hears("Hint: Press");
}

#[test]
fn a_race_does_not_give_the_route_away() {
    let race = level(&["....."], &trip((1, 1, "east"), (1, 5, "east")));
    let mut game = Game::playing(race).with_reader();
    let heard = game.heard();
    assert!(heard.contains("Dock facing right: row 1, column 5; 4 right."), "{heard}");
    assert!(!heard.contains("to column"));
    assert_eq!(game.pad("1").heard(), "Robot at row 1, column 2, facing right.");
}

#[test]
fn arcade_and_a_paused_replay_are_told_too() {
    let mut game = Game::open(arcade("x")).with_reader();
    game.hears("You: row").tap(KeyT).hears("ou land at row");
    let level = campaign()[1].with_origin();
    game.trigger(OpenWatch::Record { level, moves: "396".into() }).pad("7").heard();
    game.pad("6").hears("turn 1, playing. You: row");
}

#[test]
fn every_world_is_told_in_korean_alone() {
    let mut game = Game::open(OpenTitle).with_reader();
    game.world().resource_mut::<Settings>().language = Some("ko".into());
    game.heard();
    for (index, opened) in campaign().into_iter().enumerate() {
        if opened.number != 1 || opened.is_optional {
            continue;
        }
        game.trigger(campaign_level(index)).tap(KeyN).tap(KeyJ).tap(KeyK);
        for key in shortest_win(&opened.level).chars() {
            game.pad(&key.to_string());
        }
        let heard = game.finish_turn().heard();
        assert!(heard.contains("이겼습니다") && heard.contains("보드는"), "{heard}");
        assert!(!heard.contains(|c: char| c.is_ascii_lowercase()), "{heard}");
    }
}

#[test]
fn nothing_is_said_or_kept_without_a_reader() {
    let mut game = Game::playing(gatehouse()).eavesdrop();
    game.pad("86").tap(KeyK).pad("6").tap(KeyK).tap(KeyO).expect("none is running").tap(Escape);
    assert_eq!(game.heard(), "");
    game.tap(Escape).get::<AccessibilityRequested>().set(true);
    let heard = game.heard();
    assert!(heard.starts_with("Untitled, turn 1") && !heard.contains("into a wall"), "{heard}");
}

#[test]
fn a_last_stand_is_told_once_when_it_is_over() {
    let mut game = Game::open(arcade("pinned")).with_reader();
    game.heard();
    game.tap(KeyL).until("New run");
    let heard = game.heard();
    assert!(game.status().turn > 3 && heard.contains("You cleared"), "{heard}");
    assert!(heard.matches("farther away").count() <= 1, "{heard}");
}

#[test]
fn the_edge_of_a_large_board_is_named_when_it_is_reached() {
    let row = format!("..I{}#R", ".".repeat(20));
    let mut game = listening(level(&[&row], ""));
    assert!(!game.pad("4").heard().contains("edge"));
    game.pad("4").hears("reach the edge at row 1, column 1");
}

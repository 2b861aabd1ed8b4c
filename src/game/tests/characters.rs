//! The faces of the two characters, and the robot's bubble.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::harness::{Game, NUMPAD, PACKS, campaign, campaign_level, worlds};
use super::layout::resize;
use super::play::shortest_win;
use crate::game::art::Art;
use crate::game::navigation::{OpenLevel, OpenTitle};
use crate::game::ui::PAPER;
use crate::game::view::BoardViewport;
use crate::localization::Language;
use crate::rules::Cell;
use crate::storage::Settings;
use crate::testing::{level, trip};

#[test]
fn the_faces_show_fear_relief_and_joy() {
    let mut game = Game::playing(level(
        &["R..I....", "........", "#######.", "........"],
        &trip((4, 1, "west"), (4, 8, "east")),
    ));
    let shows = |game: &mut Game, art| game.wait(1.5).cells_showing(art).len() == 1;
    assert!(shows(&mut game, Art::Player) && shows(&mut game, Art::FaceCalm));
    assert!(shows(game.pad("5").pad("5"), Art::PlayerAfraid));
    assert!(shows(game.pad("5"), Art::PlayerCaught) && shows(&mut game, Art::FaceAfraid));

    let mut game = Game::playing(level(&["R....#R", "...I.##", "R......"], ""));
    assert!(shows(game.pad("6"), Art::PlayerRelieved));
    assert!(
        shows(game.trigger(campaign_level(0)).pad("398"), Art::PlayerHappy)
            && shows(&mut game, Art::FaceHappy)
    );
}

/// Where the bubble is, if there is one.
fn bubble(game: &mut Game) -> Option<Rect> {
    let mut fills = game.world().query::<(Entity, &BackgroundColor)>();
    let (entity, _) = fills.iter(game.app.world()).find(|(_, fill)| fill.0 == PAPER)?;
    Some(game.rect(entity))
}

#[test]
fn the_bubble_covers_no_piece_on_the_way_to_any_win_in_the_smallest_window() {
    let mut game = Game::open(OpenTitle);
    resize(&mut game, (800, 600, 1.0));
    game.world().resource_mut::<Settings>().reduced_motion = true;
    for entry in campaign()
        .into_iter()
        .filter(|entry| entry.texts.tip.is_some() || entry.texts.story.is_some())
    {
        game.trigger(OpenLevel::new(entry.with_origin()));
        assert!(bubble(&mut game).is_some(), "{}", entry.key);
        for key in shortest_win(&entry.level).chars() {
            let Some(rect) = bubble(&mut game) else { break };
            let board = Rect::from_corners(
                game.cell(1, 1),
                game.cell(entry.level.board.rows(), entry.level.board.cols()),
            );
            let cells = board.inflate(game.get::<BoardViewport>().cell_size() * 0.25);
            assert!(
                game.status().turn > 0 || cells.intersect(rect).is_empty(),
                "{} starts with a hidden cell",
                entry.key
            );
            let position = game.position();
            let covered = rect.inflate(game.get::<BoardViewport>().cell_size() / 2.0 - 1.5);
            let leads = position.player.into_iter().chain(position.robot.map(|robot| robot.cell));
            for (row, col) in
                leads.chain(position.pieces.iter().map(|piece| piece.cell)).map(Cell::one_based)
            {
                assert!(!covered.contains(game.cell(row, col)), "{}: {row}, {col}", entry.key);
            }
            game.tap(NUMPAD[key.to_digit(10).unwrap() as usize]);
        }
    }
}

#[test]
fn a_crowd_gets_its_bubble_below_the_board() {
    let mut rows = vec!["R#R#R#R#R#R#R#R#R#R#R#R#R#R#R#R#R#R#R#R#"; 16];
    rows[15] = "I.######################################";
    let mut game = Game::playing(level(&rows, "idea = 'There is no way.'"));
    game.help(KeyH).expect("There is no way.").frames(3);
    assert!(bubble(&mut game).unwrap().min.y > game.cell(16, 1).y);
}

#[test]
fn the_robot_says_two_sentences_at_most_in_every_language() {
    let of_levels =
        campaign().into_iter().flat_map(|level| [&level.texts.tip, &level.texts.story]).flatten();
    for line in of_levels.chain(worlds().into_iter().map(|world| &world.farewell)) {
        for language in Language::all() {
            let words = language.text(line) + " ";
            let ends = words
                .replace('"', "")
                .split_inclusive(' ')
                .filter(|word| [". ", "! ", "? "].iter().any(|end| word.ends_with(end)))
                .count();
            assert!((1..=2).contains(&ends), "{words}");
        }
    }
}

#[test]
fn a_line_of_the_story_goes_with_the_first_move() {
    let level = PACKS.find_by_record_key("campaign/crosshairs").unwrap();
    let mut game = Game::open(OpenLevel::new(level.with_origin()));
    assert!(game.says(&level.texts.story.as_ref().unwrap().english()));
    assert_eq!(bubble(game.pad("5").wait(1.0)), None);
}

#[test]
fn a_lesson_stays_where_it_is_while_the_robot_drives_and_settings_change() {
    let mut game = Game::open(campaign_level(5));
    let first = bubble(game.frames(3));
    assert!(first.is_some());
    for key in shortest_win(&campaign()[5].level).chars().take(7) {
        game.pad(&key.to_string()).wait(0.6).world().resource_mut::<Settings>().volume ^= 1;
        assert_eq!(bubble(game.frames(2)), first);
    }
}

#[test]
fn the_bubble_makes_way_for_the_card_of_the_look_mode() {
    let mut game = Game::open(campaign_level(0));
    assert_eq!(bubble(game.tap(KeyK).expect("Next piece")), None);
    assert!(bubble(game.tap(KeyK)).is_some());
}

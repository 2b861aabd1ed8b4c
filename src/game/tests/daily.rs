//! The daily level, and its streak.

use bevy::prelude::KeyCode::*;
use jiff::ToSpan;
use jiff::civil::date;

use super::harness::Game;
use super::play::shortest_win;
use crate::game::files::OpenId;
use crate::game::levels::{Daily, today};
use crate::game::navigation::OpenTitle;
use crate::search::generate;
use crate::storage::Progress;
use crate::testing::keys;

#[test]
fn it_is_a_puzzle_that_gets_harder_from_monday_to_sunday() {
    let monday = date(2026, 12, 28);
    let ids: Vec<_> = (0..7).map(|day| Daily(monday + day.days()).id()).collect();
    let difficulties: Vec<_> = ids.iter().map(|id| id.difficulty.name()).collect();
    assert_eq!(difficulties, ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]);
    assert_eq!(ids[0].to_string(), "puzzle-easy-daily-2026-12-28");
    assert!(Daily::from_id(&"puzzle-hard-daily-2026-12-28".parse().unwrap()).is_none());
}

#[test]
fn a_streak_of_the_earlier_daily_levels_carries_on_and_the_result_gives_no_move_away() {
    let mut game = Game::open(OpenTitle);
    let mut progress = game.world().resource_mut::<Progress>();
    for (days_ago, mode) in [(1, "circuit"), (2, "escort"), (4, "escort")] {
        let key = format!("id/{mode}-medium-daily-{}", today() - days_ago.days());
        progress.record_win(&key, &keys("5"), false);
    }
    let daily = Daily(today());
    game.click("Daily level")
        .expect("Streak: 2 days")
        .click(&format!("Play today's level ({})", daily.difficulty().name()));
    game.until("DAILY LEVEL, ").expect(&daily.day().english());
    assert!(!game.says("daily-"));

    let moves = shortest_win(&generate(&daily.id()));
    let line = game.pad(&moves).until("Won in par").click("Copy result").copied();
    let (day, turns) = (daily.day().english(), moves.len());
    assert_eq!(
        line,
        format!(
            "Crazy Arduino, daily level of {day}: won in {turns} turns, never helped. Streak: 3 days."
        )
    );
}

#[test]
fn the_first_hint_of_a_puzzle_says_what_every_win_has_in_the_players_language() {
    let id = "puzzle-easy-1".parse().unwrap();
    let idea = generate(&id).idea.unwrap();
    let mut game = Game::open(OpenTitle);
    game.trigger(OpenId(id)).until("GENERATED LEVEL").help(KeyH).expect(&idea);
    game.world().resource_mut::<crate::storage::Settings>().language = Some("ko".into());
    assert!(!game.frames(3).says(&idea) && game.says("로봇"));
}

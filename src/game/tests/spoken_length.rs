//! A turn is short to listen to, in every language.

use super::harness::{Game, campaign, campaign_level};
use super::play::shortest_win;
use crate::game::navigation::OpenTitle;
use crate::localization::{Language, tr};
use crate::rules::{Kind, Level, Outcome};
use crate::storage::Settings;

/// What was heard of the turn itself. The robot's line and the card of the result come after it.
fn turn_in<'a>(heard: &'a str, language: &Language) -> &'a str {
    let robot = format!("{}:", language.text(&tr!("character-robot").into()));
    let card = language.text(&tr!("result-won-in-par-title").into());
    let end = [robot, card].iter().filter_map(|start| heard.find(start.as_str())).min();
    heard[..end.unwrap_or(heard.len())].trim()
}

#[test]
fn each_turn_of_a_win_is_told_in_two_sentences_at_most() {
    let wins: Vec<_> = campaign()
        .into_iter()
        .enumerate()
        .filter(|(_, entry)| entry.number <= 2 && !entry.is_optional)
        .map(|(index, entry)| (index, entry, shortest_win(&entry.level)))
        .collect();
    let is_played = |has: &dyn Fn(&Level) -> bool| wins.iter().any(|(_, it, _)| has(&it.level));
    assert!(is_played(&|level| level.circuit.has_gates()));
    assert!(is_played(&|level| level.siding.is_some()));
    for kind in [Kind::Crazy, Kind::Fast, Kind::Sleeper, Kind::Crate] {
        assert!(is_played(&|level| level.has(kind)), "{kind:?}");
    }

    for tag in Language::all().iter().map(|language| language.tag) {
        let mut game = Game::open(OpenTitle).with_reader();
        game.world().resource_mut::<Settings>().language = Some(tag.into());
        for (index, entry, keys) in &wins {
            game.trigger(campaign_level(*index)).heard();
            for key in keys.chars() {
                if game.pad(&key.to_string()).status().outcome == Outcome::Won {
                    game.finish_turn();
                }
                let heard = game.heard();
                let turn = turn_in(&heard, Language::choose([tag]));
                let sentences = turn.matches(['.', '!', '?']).count();
                assert!((1..=2).contains(&sentences), "{}: {heard}", entry.key);
                assert!(turn.split_whitespace().count() <= 50, "{}: {heard}", entry.key);
            }
            assert_eq!(game.status().outcome, Outcome::Won, "{}", entry.key);
        }
    }
}

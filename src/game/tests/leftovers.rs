//! Nothing of one screen is left in the next.

use std::collections::BTreeSet;

use bevy::prelude::KeyCode::*;

use super::harness::{Game, arcade, campaign_level, play_as, yard};
use crate::game::events::AnyEvent;
use crate::game::navigation::{OpenEditor, OpenTitle, OpenWatch};
use crate::game::view::BoardViewport;

fn resources(game: &mut Game) -> BTreeSet<usize> {
    game.world().iter_resources().map(|(info, _)| info.id().index()).collect()
}

#[test]
fn the_zoom_the_toast_and_the_menus_end_with_their_level() {
    let mut game = Game::playing(yard());
    let cell_size = |game: &Game| game.get::<BoardViewport>().cell_size();
    let fitted = cell_size(&game);
    assert!(cell_size(game.tap(Equal).pad("88888888").expect("leaves the board")) > fitted);
    game.tap(Escape).trigger(play_as("another", yard()));
    assert_eq!(cell_size(&game), fitted);
    assert!(!game.says("leaves the board") && !game.says("Paused"));
}

#[test]
fn every_screen_takes_its_resources_with_it() {
    let mut game = Game::open(OpenEditor::CurrentDraft);
    let before = resources(&mut game);

    for opening in [
        AnyEvent::from(OpenTitle),
        campaign_level(0).into(),
        OpenWatch::FirstMaze { tour: false }.into(),
        arcade("any").into(),
    ] {
        assert_ne!(resources(game.trigger(opening)), before);
        assert_eq!(resources(game.trigger(OpenEditor::CurrentDraft)), before);
    }
}

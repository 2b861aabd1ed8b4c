//! Nothing of one screen is left in the next.

use std::collections::BTreeSet;

use bevy::prelude::KeyCode::*;

use super::harness::{Game, yard};
use crate::game::Opening;
use crate::game::view::Framing;

fn resources(game: &mut Game) -> BTreeSet<usize> {
    game.world().iter_resources().map(|(info, _)| info.id().index()).collect()
}

#[test]
fn the_zoom_the_toast_and_the_menus_end_with_their_level() {
    let mut game = Game::playing(yard());
    let cell_size = |game: &Game| game.get::<Framing>().cell_size();
    let fitted = cell_size(&game);
    assert!(cell_size(game.tap(Equal).pad("88888888").expect("leaves the board")) > fitted);
    game.tap(Escape).trigger(Opening::Play { level: yard().into(), key: "another".into() });
    assert_eq!(cell_size(&game), fitted);
    assert!(!game.says("leaves the board") && !game.says("Paused"));
}

#[test]
fn every_screen_takes_its_resources_with_it() {
    let mut game = Game::open(Opening::Editor);
    let before = resources(&mut game);
    let arcade = Opening::Arcade {
        game: Default::default(),
        seed: "any".into(),
        rush: false,
        autoplay: false,
    };
    for opening in [Opening::Title, Opening::Campaign, Opening::BuiltInMaze, arcade] {
        assert_ne!(resources(game.trigger(opening)), before);
        assert_eq!(resources(game.trigger(Opening::Editor)), before);
    }
}

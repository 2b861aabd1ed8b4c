//! What a turn looks and sounds like.

use super::harness::Game;
use crate::game::art::Art;
use crate::game::audio::Sound;
use crate::testing::{level, trip};

#[test]
fn each_end_has_its_flash_on_its_cell_and_its_sound() {
    let cases = [
        (level(&["R...", "...I", "R..."], ""), Art::Blast, (2, 2), Sound::Explode),
        (level(&["R*.I"], "wrecks = true"), Art::Blast, (1, 2), Sound::Explode),
        (
            level(&[".R.....I"], &trip((1, 1, "east"), (1, 4, "north"))),
            Art::Star,
            (1, 2),
            Sound::Ram,
        ),
        (
            level(&["R......I"], &trip((1, 2, "east"), (1, 2, "east"))),
            Art::Shield,
            (1, 2),
            Sound::Shield,
        ),
    ];
    for (level, flash, (row, col), sound) in cases {
        let mut game = Game::playing(level);
        let flashes = |game: &mut Game| game.cells_showing(flash).len();
        let before = flashes(&mut game);
        game.down(bevy::prelude::KeyCode::Numpad5).up(bevy::prelude::KeyCode::Numpad5).frames(1);
        assert!(flashes(&mut game) == before && !game.sounds().contains(&sound), "too early");
        game.until_true("the flash", |game| flashes(game) > before);
        assert!(game.cells_showing(flash).contains(&(row, col)), "{flash:?}");
        assert!(game.wait(0.3).sounds().contains(&sound), "{sound:?}");
    }
}

#[test]
fn a_quiet_turn_has_no_blast() {
    let mut game = Game::playing(level(&["R......I"], ""));
    assert_eq!(game.pad("5").wait(0.25).cells_showing(Art::Blast), []);
    assert_eq!(game.wait(1.0).sounds(), [Sound::Step]);
}

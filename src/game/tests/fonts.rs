//! The system's fonts are used for letters that the game's own lack, and not before.

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, FontCx};
use parley::GenericFamily;
use parley::fontique::{Collection, CollectionOptions};

use super::harness::{Game, play_as, yard};
use crate::rules::Level;

/// Letters of several scripts that neither Inter nor Nanum has.
const FOREIGN: [char; 6] = ['働', 'ก', 'א', 'ب', 'Ⴀ', '⠿'];

const OWN: &str = "한글 ↑ … é";

fn named(name: &str) -> Level {
    Level { name: Some(name.into()), ..yard() }
}

fn families(game: &mut Game) -> usize {
    game.world().resource_mut::<FontCx>().collection.family_names().count()
}

/// Whether one of this machine's sans-serif fonts has `letter`.
fn system_has(system: &mut Collection, letter: char) -> bool {
    let families: Vec<_> = system.generic_families(GenericFamily::SansSerif).collect();
    families.into_iter().filter_map(|id| system.family(id)?.default_font().cloned()).any(|font| {
        let glyph = || font.charmap_index().charmap(font.load(None)?.as_ref())?.map(letter);
        glyph().is_some_and(|glyph| glyph != 0)
    })
}

/// Whether the text `words` is drawn without the box that stands for a missing letter.
fn is_drawn(game: &mut Game, words: &str) -> bool {
    let mut texts = game.world().query::<(&Text, &ComputedTextBlock)>();
    let (_, block) = texts.iter(game.app.world()).find(|(text, _)| text.0 == words).unwrap();
    block.buffer().lines().all(|line| {
        line.runs().all(|run| run.clusters().all(|part| part.glyphs().all(|glyph| glyph.id != 0)))
    })
}

#[test]
fn a_letter_that_the_fonts_lack_comes_from_the_system_and_other_text_keeps_its_size() {
    let mut system = Collection::new(CollectionOptions::default());
    let mut game = Game::playing(named(OWN));
    assert_eq!(families(&mut game), 2, "only the game's own fonts are in use");
    let before = game.frames(6).placed_texts();

    for letter in FOREIGN {
        game.trigger(play_as("foreign", named(&letter.to_string())));
        assert!(
            is_drawn(&mut game, &letter.to_string()) || !system_has(&mut system, letter),
            "{letter}"
        );
    }
    assert_eq!(families(&mut game) > 2, system.family_names().count() > 0);

    let after = game.trigger(play_as("test", named(OWN))).frames(6).placed_texts();
    for wanted in [OWN, "Undo"] {
        let size = |texts: &[(String, Rect)]| {
            texts.iter().find(|(text, _)| text.starts_with(wanted)).unwrap().1.size().round()
        };
        assert_eq!(size(&after), size(&before), "{wanted}");
    }
}

//! The window in other languages, with larger text, in high contrast, and with only a gamepad.

use std::collections::BTreeSet;

use bevy::input::ButtonState;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::text::{FontCx, TextLayoutInfo};
use parley::GenericFamily;

use super::editor_proof::{is_proved, much_amiss};
use super::harness::{
    Game, PACKS, campaign, campaign_level, ending_of, map_of, play, play_as, worlds, yard,
};
use super::layout::{check_fit, resize};
use super::play::shortest_win;
use crate::formats::write_level;
use crate::game::events::AnyEvent;
use crate::game::files::OpenText;
use crate::game::levels::Series;
use crate::game::locale::{Locale, SystemLanguages};
use crate::game::navigation::{OpenEditor, OpenLevel, OpenTitle, OpenWatch};
use crate::game::ui::{MenuStack, OpenPage, PageKind, ReplacePage};
use crate::localization::{Language, LocalizedText, MessageId};
use crate::rules::Level;
use crate::storage::Settings;

fn korean(opening: impl Into<AnyEvent>) -> Game {
    let mut game = Game::open(opening);
    game.world().resource_mut::<Settings>().language = Some("ko".into());
    game.frames(3);
    game
}

/// Clicks each message, in whatever language the game has.
fn follow<'a>(game: &'a mut Game, ids: &[&'static str], look: fn(&mut Game)) -> &'a mut Game {
    for id in ids {
        let words = game.get::<Locale>().text(&MessageId(id).into());
        look(game.click(&words));
    }
    game
}

/// Shows every screen and every page to `look`.
pub(super) fn walk(game: &mut Game, look: fn(&mut Game)) {
    let ways: [&[&str]; 10] = [
        &["title-daily-level"],
        &["common-arcade", "common-high-scores"],
        &[
            "common-arcade",
            "arcade-rush",
            "arcade-variant",
            "arcade-variant",
            "common-new-run",
            "common-menu",
            "pause-help",
            "common-hint",
        ],
        &[
            "common-settings",
            "common-keys",
            "keys-screen",
            "keys-screen",
            "keys-screen",
            "common-undo",
        ],
        &["common-more", "common-new-level", "new-level-type-id"],
        &["common-more", "common-unfinished", "unfinished-discarded-title"],
        &[
            "common-more",
            "common-how-to-play",
            "common-next",
            "common-next",
            "common-next",
            "common-next",
            "common-next",
        ],
        &[
            "common-more",
            "common-editor",
            "editor-details",
            "common-back",
            "editor-files",
            "export-1726",
        ],
        &[
            "title-watch-robot",
            "watch-explain",
            "autopilot-one-state",
            "autopilot-numbers",
            "timeline-step",
            "autopilot-fewest-cells",
            "timeline-skip",
            "common-examples",
        ],
        &["title-watch-robot", "watch-explain", "search-a-star", "common-race-robot"],
    ];
    for way in ways {
        look(game.trigger(OpenTitle));
        follow(game, way, look);
    }
    for opening in [
        AnyEvent::from(campaign_level(0)),
        OpenEditor::CurrentDraft.into(),
        OpenWatch::FirstMaze { tour: false }.into(),
    ] {
        look(game.trigger(opening).tap(Escape));
    }
    walk_the_editor(game, look);
    for (world, pack) in worlds().into_iter().enumerate() {
        look(game.trigger(OpenPage::new(map_of(world))));
        look(game.trigger(OpenPage::new(ending_of(world))));
        for level in &pack.levels {
            look(game.trigger(OpenLevel::new(level.with_origin())));
            look(game.help(KeyH));
        }
    }
    look(game.trigger(campaign_level(0)).pad(&shortest_win(&campaign()[0].level)));
    let replay = crate::formats::read_text("1", "3 5\nR....\n...I.\nR...R\n44555").unwrap();
    look(game.trigger(OpenWatch::document(replay).unwrap()).pad("9"));
    super::pupils::walk(game, look);
    game.trigger(OpenText("2 2\nI.\n.X\n5".into()));
    game.until_true("the error", |game| game.get::<MenuStack>().is_open());
    look(game.frames(3));
}

/// Shows the editor's proof of a level that has a finding of every sort, and its other pages.
fn walk_the_editor(game: &mut Game, look: fn(&mut Game)) {
    game.trigger(OpenEditor::copy_of(much_amiss().into(), Vec::new()));
    game.until_true("every check", |game| is_proved(game));
    look(game);
    let tabs = ["proof-crux", "proof-parts", "proof-solution", "proof-figures", "common-back"];
    follow(game, &tabs, look);
    follow(
        game,
        &[
            "tool-select",
            "finder-title",
            "common-cancel",
            "common-menu",
            "pause-actions",
            "arrange-title",
        ],
        look,
    );
}

fn smallest(mut game: Game) -> Game {
    resize(&mut game, (800, 600, 1.0));
    game
}

#[test]
fn every_screen_is_in_korean_and_fits() {
    walk(&mut smallest(korean(OpenTitle)), |game| {
        let is_word = |word: &str| {
            word.len() > 1
                && word.trim_end_matches(['.', ',']).chars().all(|c| c.is_ascii_lowercase())
        };
        for text in check_fit(game).texts() {
            assert!(
                !text
                    .split(' ')
                    .collect::<Vec<_>>()
                    .windows(2)
                    .any(|pair| pair.iter().all(|word| is_word(word))),
                "{text}"
            );
        }
    });
}

#[test]
fn every_screen_fits_in_a_language_that_is_two_fifths_longer() {
    let mut game = smallest(Game::open(OpenTitle));
    game.world().insert_resource(Locale(Language::longer()));
    game.frames(3).expect("Quuitt");
    walk(&mut game, |game| _ = check_fit(game));
}

#[test]
fn every_screen_fits_with_the_largest_text_which_is_larger() {
    let mut game = smallest(Game::open(OpenTitle));
    let height = |game: &mut Game| {
        game.placed_texts().into_iter().find(|(text, _)| text == "Quit").unwrap().1.height()
    };
    let before = height(&mut game);
    game.click("Settings").click("Size of text").click("Size of text").tap(Escape);
    assert!(height(&mut game) > before * 1.2);
    walk(&mut game, |game| _ = check_fit(game));
}

#[test]
fn the_fonts_have_every_glyph_of_every_language_in_both_weights() {
    let mut game = Game::open(OpenTitle);
    let folders = std::fs::read_dir("assets/languages")
        .unwrap()
        .flat_map(|folder| std::fs::read_dir(folder.unwrap().path()).unwrap());
    let text: String =
        folders.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let english: String =
        PACKS.levels(Series::Campaign).map(|entry| write_level(&entry.level, None)).collect();
    let wanted: BTreeSet<_> = text
        .chars()
        .chain(english.chars())
        .chain("◀▶←↑→↓↖↗↘↙·…–−".chars())
        .filter(|c| !c.is_whitespace())
        .collect();
    let collection = &mut game.world().resource_mut::<FontCx>().into_inner().collection;
    let families: Vec<_> = collection.generic_families(GenericFamily::SansSerif).collect();
    let fonts: Vec<_> = families
        .into_iter()
        .flat_map(|id| collection.family(id).unwrap().fonts().to_vec())
        .collect();
    for is_bold in [false, true] {
        let mut missing = wanted.clone();
        for font in fonts.iter().filter(|font| (font.weight().value() > 500.0) == is_bold) {
            let bytes = font.load(None).unwrap();
            let glyphs = font.charmap_index().charmap(bytes.as_ref()).unwrap();
            missing.retain(|&c| glyphs.map(c).is_none_or(|glyph| glyph == 0));
        }
        assert_eq!(missing, BTreeSet::new(), "bold: {is_bold}");
    }
}

#[test]
fn every_other_language_translates_each_text_of_the_packs_and_no_other() {
    let of_levels = [Series::Campaign, Series::Archive, Series::Examples]
        .into_iter()
        .flat_map(|series| PACKS.levels(series));
    let texts = of_levels
        .flat_map(|level| {
            [
                Some(&level.texts.name),
                level.texts.tip.as_ref(),
                level.texts.idea.as_ref(),
                level.texts.story.as_ref(),
            ]
        })
        .flatten()
        .chain(worlds().into_iter().flat_map(|world| [&world.name, &world.farewell]));
    let wanted: BTreeSet<_> = texts
        .map(|text| match text {
            LocalizedText::Translatable { id, .. } => id.as_str(),
            other => panic!("{other:?} cannot be translated"),
        })
        .collect();
    for language in Language::all().iter().filter(|language| language.tag != "en") {
        let file = std::fs::read_to_string(format!("assets/languages/{}/levels.ftl", language.tag))
            .unwrap();
        let ids: BTreeSet<_> =
            file.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect();
        assert_eq!(ids, wanted, "{}", language.tag);
    }
}

#[test]
fn the_language_follows_the_system_until_settings_change_it_at_once() {
    let mut game = Game::open(OpenTitle);
    game.world().insert_resource(SystemLanguages(vec!["ko-KR".into()]));
    game.world().resource_mut::<Settings>().set_changed();
    follow(game.frames(3), &["common-settings", "settings-language"], |_| {})
        .expect("English")
        .click("Language")
        .expect("한국어");
    assert!(!game.says("Settings") && !game.restart().says("Settings"));
}

#[test]
fn someones_level_keeps_its_words_even_if_they_are_the_campaigns() {
    let level = Level {
        name: Some("First Steps".into()),
        tip: Some("{ $row } `x`".into()),
        ..Level::clone(&campaign()[1].level)
    };
    korean(play_as("mine", level)).expect("First Steps").expect("{ $row } `x`");
}

#[test]
fn lines_of_hangul_break_between_words() {
    let mut game = Game::playing(Level {
        tip: Some("가나다라마바사 ".repeat(8)),
        ..Level::clone(&campaign()[1].level)
    });
    let mut texts = game.world().query::<(&Text, &TextLayoutInfo)>();
    let (_, drawn) = texts.iter(game.app.world()).find(|(text, _)| text.starts_with('가')).unwrap();
    let visible: Vec<_> =
        drawn.glyphs.iter().filter(|glyph| glyph.atlas_info.rect.width() > 0.0).collect();
    let lines: Vec<_> =
        visible.chunk_by(|a, b| a.line_index == b.line_index).map(<[_]>::len).collect();
    assert!(lines.len() > 1 && lines.iter().all(|syllables| syllables % 7 == 0), "{lines:?}");
}

#[test]
fn text_shows_while_it_is_composed_and_keys_move_under_an_input_method() {
    let mut game = Game::open(OpenTitle);
    let window = game.window;
    game.click("Arcade").click("Type a seed").send(Ime::Preedit {
        window,
        value: "하".into(),
        cursor: None,
    });
    assert_eq!(game.frames(2).field_text(), "하");
    game.type_text("한").send(Ime::Preedit { window, value: "ㄱ".into(), cursor: None });
    assert_eq!(game.frames(2).field_text(), "한ㄱ");
    game.trigger(play(yard()));
    assert!(!game.world().get::<Window>(window).unwrap().ime_enabled);
    assert_eq!(
        game.key(KeyW, ButtonState::Pressed, Some("ㅈ"), false).up(KeyW).frames(2).moves(),
        "8"
    );
}

#[test]
fn high_contrast_has_white_text_on_black() {
    let mut game = Game::playing(yard());
    game.tap(Escape).click("Settings").click("High contrast").tap(Escape).tap(Escape);
    let mut texts = game.world().query::<(&Text, &TextColor)>();
    assert_eq!(
        texts.iter(game.app.world()).find(|(text, _)| text.0 == "Untitled").unwrap().1.0,
        Color::WHITE
    );
    game.tap(Escape);
    assert!(
        game.world().query::<&BackgroundColor>().iter(game.app.world()).any(|fill| fill
            .0
            .with_alpha(1.0)
            == Color::BLACK
            && fill.0.alpha() > 0.8)
    );
}

#[test]
fn with_only_a_gamepad_every_screen_is_reached_and_left_and_prompts_name_its_buttons() {
    use GamepadButton::*;
    let press = |game: &mut Game, keys: &str| {
        for key in keys.chars() {
            game.gamepad(&[[DPadUp, DPadDown, DPadLeft, DPadRight, South, East, Start]
                ["udlrABS".find(key).unwrap()]]);
        }
    };
    // The way there, what it says, and the way back. In a pause menu, Main menu is up and then right.
    let ways = [
        ("A", "Start", "SurA"),
        ("dA", " in all", "B"),
        ("ddA", "Streak", "B"),
        ("dddAA", "LB", "SurA"),
        ("ddddA", "AUTOPILOT", "SurA"),
        ("uAuurAdA", "Press a key", "BBB"),
        ("ulAAdA", "A level ID", "BBB"),
        ("ulAdA", "EDITOR", "SurA"),
        ("ulAdddddA", "Make them collide (1", "BB"),
    ];
    for (there, words, back) in ways {
        let mut game = Game::open(OpenTitle);
        resize(&mut game, (1280, 800, 1.0));
        press(&mut game, there);
        check_fit(&mut game).expect(words);
        press(&mut game, back);
        assert_eq!(
            game.get::<MenuStack>().top_kind(),
            Some(PageKind::Root),
            "{words}: {:?}",
            game.texts()
        );
    }
}

#[test]
fn a_text_does_not_shrink_again_each_time_that_its_neighbour_changes() {
    let mut game = Game::open(OpenTitle);
    game.world().resource_mut::<Settings>().text_size = 130;
    let mut sizes = (0..7).map(|world| {
        game.trigger(ReplacePage::new(map_of(world)));
        let mut texts = check_fit(&mut game).world().query::<(&Text, &TextFont)>();
        texts.iter(game.app.world()).find(|(text, _)| text.ends_with("in all")).unwrap().1.font_size
    });
    let first = sizes.next().unwrap();
    assert_eq!(sizes.collect::<Vec<_>>(), [first; 6]);
}

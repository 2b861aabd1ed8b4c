//! Nothing clips or overlaps, and clicks hit their cell, in any window.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::text::{FontAtlasSet, TextLayoutInfo};
use bevy::window::WindowResized;

use super::harness::{
    Game, PACKS, campaign, campaign_level, ending_of, map_of, play, play_as, worlds,
};
use crate::game::art::{Art, SpriteImages};
use crate::game::levels::Series;
use crate::game::navigation::{MapPage, OpenTitle};
use crate::game::ui::OpenPage;
use crate::game::view::BoardViewport;
use crate::rules::{Board, Cell, Level};
use crate::search::generate;

/// Physical pixels, and the scale.
const WINDOWS: [(u32, u32, f32); 5] =
    [(800, 600, 1.0), (1280, 720, 1.0), (1920, 1080, 1.5), (1600, 1200, 2.0), (3840, 2160, 2.0)];

pub(super) fn resize(game: &mut Game, (width, height, scale): (u32, u32, f32)) {
    let window = game.window;
    let resolution = &mut game.world().get_mut::<Window>(window).unwrap().into_inner().resolution;
    resolution.set_scale_factor(scale);
    resolution.set_physical_resolution(width, height);
    game.world().write_message(WindowResized {
        window,
        width: width as f32 / scale,
        height: height as f32 / scale,
    });
    game.frames(3);
}

/// The pairs of siblings that share more than a pixel's rounding. Those placed by hand are left out.
fn overlaps(game: &Game, nodes: &[(Entity, Entity)]) -> Vec<(Rect, Rect)> {
    let flows = |&&(node, _): &&(Entity, Entity)| {
        game.app.world().get::<Node>(node).unwrap().position_type == PositionType::Relative
    };
    let mut found = Vec::new();
    for &(a, parent) in nodes.iter().filter(flows) {
        let siblings = nodes.iter().filter(|&&(b, of)| of == parent && b < a).filter(flows);
        let pairs = siblings.map(|&(b, _)| (game.rect(a), game.rect(b)));
        found.extend(pairs.filter(|(a, b)| a.intersect(*b).size().min_element() > 1.0));
    }
    found
}

/// Every node lies inside its parent, and so inside the window. No two of a row, a column or a grid overlap.
#[track_caller]
pub(super) fn check_fit(game: &mut Game) -> &mut Game {
    // Text that does not fit takes a few frames to shrink.
    game.frames(6);
    let nodes: Vec<(Entity, Entity)> = game
        .world()
        .query_filtered::<(Entity, &ChildOf), With<Node>>()
        .iter(game.app.world())
        .map(|(node, of)| (node, of.parent()))
        .collect();
    assert!(nodes.len() > 5);
    assert_eq!(overlaps(game, &nodes), [], "in {:?}", game.texts());
    for (node, parent) in nodes {
        let (inner, outer, world) =
            (game.rect(node), game.rect(parent).inflate(1.5), game.app.world());
        let text = world.get::<Text>(node).map(|text| text.0.clone());
        let is_decoration = world.get::<ImageNode>(parent).is_some();
        assert!(
            is_decoration || outer.union(inner) == outer,
            "{text:?} at {inner:?} leaves {outer:?} in {:?}",
            game.texts()
        );
        let room = Rect::from_corners(Vec2::ZERO, world.get::<ComputedNode>(node).unwrap().size())
            .inflate(2.0);
        let glyphs = world.get::<TextLayoutInfo>(node).into_iter().flat_map(|drawn| &drawn.glyphs);
        for glyph in glyphs.filter(|glyph| glyph.atlas_info.rect.width() > 0.0) {
            assert!(
                room.contains(glyph.position),
                "{text:?} runs out of {room:?} at {}",
                glyph.position
            );
        }
    }
    game
}

#[test]
fn widgets_that_overlap_are_noticed() {
    let mut game = Game::open(OpenTitle);
    let row = game.world().spawn(Node::default()).id();
    let nodes = [0, -10].map(|left| {
        let node =
            Node { width: px(30), height: px(30), margin: UiRect::left(px(left)), ..default() };
        (game.world().spawn((node, ChildOf(row))).id(), row)
    });
    assert_eq!(overlaps(game.frames(1), &nodes).len(), 1);
}

#[test]
fn every_screen_fits_every_window() {
    for window in WINDOWS {
        let mut game = Game::open(OpenTitle);
        resize(&mut game, window);
        for entry in ["Map", "Daily level", "Arcade", "More", "Settings"] {
            check_fit(check_fit(&mut game).click(entry)).tap(Escape);
        }
        check_fit(game.click("More").click("New level")).tap(Escape);
        game.click("How to play");
        (0..5).for_each(|_| _ = check_fit(game.click("Next")));
        check_fit(game.tap(Escape).tap(Escape).click("Settings").click("Keys"))
            .tap(Escape)
            .tap(Escape);
        check_fit(check_fit(game.click("More").click("Editor")).tap(Escape)).click("Main menu");
        check_fit(
            check_fit(game.click("Watch the robot"))
                .click("Explain")
                .click("One state")
                .click("Numbers")
                .click("Fewest cells")
                .pad("3333"),
        );
        check_fit(check_fit(game.pad("988888")).tap(Escape)).tap(Escape);
        check_fit(game.click("Race the robot")).tap(Escape).click("Main menu");
        check_fit(
            check_fit(game.click("Arcade").click("Rush").click("Game").click("Game").click("Game"))
                .click("New run"),
        );
    }
}

#[test]
fn every_level_of_the_campaign_and_the_longest_texts_fit_the_smallest_window() {
    let mut game = Game::open(OpenTitle);
    resize(&mut game, WINDOWS[0]);
    for index in 0..campaign().len() {
        game.trigger(campaign_level(index));
        assert!(
            !check_fit(game.frames(3)).says("…") && !check_fit(game.help(KeyH)).says("…"),
            "a text of level {} is cut",
            index + 1
        );
    }
    for page in PACKS.series(Series::Archive) {
        check_fit(game.trigger(OpenPage::new(MapPage::of(&page.id))));
    }
    for world in 0..worlds().len() {
        check_fit(game.trigger(OpenPage::new(map_of(world))));
        check_fit(game.trigger(OpenPage::new(ending_of(world))));
    }
    for long in ["W", "한", "word "].map(|text| text.repeat(300)) {
        let level = Level {
            name: Some(long.clone()),
            tip: Some(long),
            ..Level::clone(&PACKS.find_by_record_key("campaign/rush-hour").unwrap().level)
        };
        game.trigger(play_as("long", level));
        check_fit(game.frames(3));
    }
}

#[test]
fn boards_up_to_100_fit_and_each_corner_is_hit() {
    let mut game = Game::open(OpenTitle);
    for (window, (rows, cols)) in WINDOWS.into_iter().flat_map(|window| {
        [(1, 1), (1, 100), (100, 1), (11, 15), (100, 100)].map(|size| (window, size))
    }) {
        let mut level = Level::empty(Board::open(rows, cols));
        level.start.player = Some(Cell::new(0, 0));
        game.trigger(play_as("corners", level));
        resize(&mut game, window);
        // The camera is what draws the cells, so it is asked where they are.
        let (camera, eye) =
            game.world().query::<(&Camera, &GlobalTransform)>().single(game.app.world()).unwrap();
        for (row, col) in [(0, 0), (0, cols - 1), (rows - 1, 0), (rows - 1, cols - 1)] {
            for inset in [0.1, 0.9] {
                let pixel = camera
                    .world_to_viewport(
                        eye,
                        Vec3::new(f32::from(col) + inset, -f32::from(row) - inset, 0.0),
                    )
                    .unwrap();
                assert_eq!(
                    game.get::<BoardViewport>().cell_at(pixel),
                    Some(Cell::new(row, col)),
                    "{rows}x{cols} in {window:?}"
                );
            }
        }
    }
}

#[test]
fn a_large_board_follows_the_player_and_zooms() {
    let mut level = Level::empty(Board::open(300, 300));
    level.start.player = Some(Cell::new(150, 150));
    level.start.pieces = crate::testing::crazies_on([Cell::new(0, 0)]);
    let mut game = Game::playing(level);
    let shows =
        |game: &Game, row, col| game.get::<BoardViewport>().cell_at(game.cell(row, col)).is_some();
    assert!(shows(&game, 151, 151) && !shows(&game, 201, 201));
    assert!(shows(game.pad(&"3".repeat(50)).wait(1.0), 201, 201) && !shows(&game, 151, 151));
    assert!(shows(game.tap(KeyF), 1, 1) && shows(&game, 300, 300));
    assert!(!shows(game.tap(Equal).tap(Equal), 1, 1));
}

#[test]
fn a_result_fits_above_the_board() {
    let daily = play(generate(&"escort-medium-daily-2026-12-25".parse().unwrap()));
    let mut rows = vec!["R.............R"; 11];
    rows[5] = "......IR.......";
    let thronged = play_as("", crate::testing::level(&rows, ""));
    let cases = [(daily, "322369855555"), (thronged, "5"), (campaign_level(0), "398555")];
    for ((opening, keys), window) in
        cases.iter().flat_map(|case| WINDOWS.map(|window| (case, window)))
    {
        let mut game = Game::open(opening.clone());
        resize(&mut game, window);
        check_fit(game.pad(keys).wait(1.0));
        let mut nodes = game.world().query::<(Entity, &bevy::a11y::AccessibilityNode)>();
        let (card, _) = nodes
            .iter(game.app.world())
            .find(|(_, node)| node.role() == accesskit::Role::Dialog)
            .unwrap();
        let top_of_board = game.cell(1, 1).y - game.get::<BoardViewport>().cell_size() / 2.0;
        assert!(
            game.rect(card).min == Vec2::ZERO && game.rect(card).max.y <= top_of_board,
            "{keys} in {window:?}"
        );
    }
}

#[test]
fn english_text_keeps_its_size_in_every_window() {
    for window in WINDOWS {
        let mut game = Game::open(campaign_level(0));
        resize(&mut game, window);
        let mut texts = check_fit(&mut game).world().query::<(&Text, &TextFont)>();
        for (start, size) in
            [("Undo", 14.0), ("First Steps", 25.0), ("I am Rivet", 15.0), ("PAR", 12.0)]
        {
            let (_, font) =
                texts.iter(game.app.world()).find(|(text, _)| text.starts_with(start)).unwrap();
            assert_eq!(font.font_size, FontSize::Px(size), "{start} in {window:?}");
        }
    }
}

#[test]
fn only_the_sprites_and_glyphs_in_use_take_memory_and_they_grow_with_the_window() {
    let mut game = Game::open(campaign_level(0));
    let player = game.get::<SpriteImages>().get(Art::Player);
    let mut glyphs_in = |window, sprite_side| {
        resize(&mut game, window);
        let (images, atlases) = (game.get::<Assets<Image>>(), game.get::<FontAtlasSet>());
        assert_eq!(images.get(&player).unwrap().width(), sprite_side);
        assert!(
            images.iter().filter(|(_, image)| image.texture_descriptor.mip_level_count > 1).count()
                < 20
        );
        // An atlas under a key that Bevy does not use would stay empty.
        assert!(atlases.values().flatten().all(|atlas| !atlas.glyph_to_atlas_index.is_empty()));
        atlases.total_bytes(images)
    };
    let small = glyphs_in(WINDOWS[1], 128);
    assert!((1..2 << 20).contains(&small), "{small}");
    assert!(glyphs_in(WINDOWS[4], 256) > small);
    assert!(glyphs_in(WINDOWS[1], 256) <= small, "the large glyphs are gone again");
}

#[test]
fn a_window_that_is_minimised_to_no_size_comes_back_as_it_was() {
    let mut game = Game::open(campaign_level(0));
    for _ in 0..2 {
        let before = check_fit(&mut game).placed_texts();
        resize(&mut game, (0, 0, 1.0));
        resize(&mut game, WINDOWS[1]);
        assert_eq!(check_fit(&mut game).placed_texts(), before);
        game.trigger(OpenPage::new(map_of(0)));
    }
}

//! The map of the worlds. It looks like a circuit board, with the packs of a series along its top
//! and the levels of one pack along a trace.

use accesskit::Role;
use bevy::prelude::*;

use super::thumbnail::thumbnail;
use crate::game::art::Art;
use crate::game::events::AnyEvent;
use crate::game::levels::{Pack, PackLevel, PackProgress, Palette};
use crate::game::navigation::{MapPage, OpenLevel, OpenWatch};
use crate::game::ui::theme::{ACCENT, DIM_TEXT, ROUTE, TEXT, TILE, UiColor};
use crate::game::ui::{
    AddPage, Medal, ReplacePage, Toast, Widget, WidgetState, back_button, card, chooser, column,
    image, label, row, spacer, titled_card,
};
use crate::localization::{LocalizedText, tr};

/// The room for the levels. The row of packs has the same width.
const LEVELS_SIZE: Vec2 = Vec2::new(900.0, 484.0);
const PACK_SIZE: Vec2 = Vec2::new(102.0, 50.0);

const PIN_COLOUR: Color = Color::srgb_u8(0xad, 0xb8, 0xbb);

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_map);
}

fn describe_map(In(page): In<MapPage>, progress: PackProgress) -> Widget {
    let current = progress.current_level();
    let shown = page.pack.as_ref().or(current.map(|level| &level.pack));
    let Some(pack) = shown.and_then(|id| progress.packs.get(id)) else {
        return titled_card(tr!("common-worlds"), 380.0).child(back_button());
    };

    let all_levels = progress.packs.levels(pack.series);
    let total = tr!(
        "map-total-stars",
        stars = progress.stars(all_levels.clone()),
        levels = all_levels.count()
    );
    let head = row(10.0).height(30.0).children([
        label(&pack.name, 24.0).bold().colour(pack.theme.palette.light).heading_role(),
        label(what_opens_next(&progress, pack), 14.0),
        spacer(),
        Medal::Par.picture(18.0, 1.0),
        label(total, 15.0).bold(),
    ]);
    let legend = Medal::ALL
        .map(|medal| row(5.0).child(medal.picture(15.0, 1.0)).child(label(medal.name(), 13.0)));
    let other_mode = ReplacePage::new(MapPage { replays: !page.replays, ..page.clone() });
    let mode = chooser(
        tr!("map-click-mode"),
        if page.replays { tr!("map-click-replays") } else { tr!("map-click-plays") },
        move |_| other_mode.clone(),
    );
    let foot = row(14.0)
        .child(back_button().width(130.0).fill(TILE, 8.0))
        .child(mode.width(300.0).fill(TILE, 8.0))
        .child(spacer())
        .children(legend);
    card(LEVELS_SIZE.x + 40.0)
        .role(Role::Dialog, tr!("common-worlds"))
        .pad(20.0, 12.0)
        .fill(pack.theme.palette.floor, 16.0)
        .outline(pack.theme.palette.via)
        .children([
            head,
            pack_row(&progress, pack, page.replays),
            level_tiles(&progress, pack, page.replays),
            foot,
        ])
}

/// Says how to open this pack or the next one. If both are open, it says how much of this one is won.
fn what_opens_next(progress: &PackProgress, shown: &Pack) -> LocalizedText {
    let packs = &progress.packs;
    let locked =
        [shown].into_iter().chain(packs.after(shown)).find(|pack| progress.wins_missing(pack) > 0);
    match locked.and_then(|pack| Some((packs.before(pack)?, pack))) {
        Some((before, pack)) => {
            tr!(
                "map-wins-to-unlock",
                wins = progress.wins_missing(pack),
                before = before.name,
                world = pack.name
            )
        }
        None => {
            tr!("map-world-wins", won = progress.wins(&shown.levels), levels = shown.levels.len())
        }
    }
}

/// A straight copper line between two tiles. It is bright if the way along it is open.
fn trace(from: Vec2, to: Vec2, is_live: bool) -> Widget {
    let size = (to - from).abs() + 5.0;
    row(0.0)
        .size(size.x, size.y)
        .fill(if is_live { ACCENT } else { ROUTE.normal.darker(0.3).into() }, 2.0)
        .at(from.min(to) - 2.5)
}

/// The pins that make a pack's tab look like an electronic part.
fn pins(body: Rect, colour: UiColor) -> impl Iterator<Item = Widget> {
    let number = (body.width() / 16.0) as usize;
    (0..number).map(move |index| {
        let left = body.min.x + body.width() * (index as f32 + 0.5) / number as f32 - 3.0;
        row(0.0)
            .size(6.0, body.height() + 8.0)
            .fill(colour, 1.0)
            .at(Vec2::new(left, body.min.y - 4.0))
    })
}

/// The packs of the series, drawn as components on one trace.
fn pack_row(progress: &PackProgress, shown: &Pack, replays: bool) -> Widget {
    let packs: Vec<_> = progress.packs.series(shown.series).collect();
    let pitch = (LEVELS_SIZE.x - PACK_SIZE.x) / (packs.len() - 1).max(1) as f32;
    let body = |index: usize| {
        Rect::from_center_size(Vec2::new(pitch * index as f32, 8.0) + PACK_SIZE / 2.0, PACK_SIZE)
    };
    let is_open = |index: usize| progress.wins_missing(packs[index]) == 0;
    let is_shown = |index: usize| packs[index].id == shown.id;
    let tab = |index: usize| {
        let pack = packs[index];
        let (sign, ink) = if is_open(index) {
            (Medal::Par.picture(13.0, 1.0), pack.theme.palette.light.into())
        } else {
            (image(Art::Lock, 13.0).dim(), DIM_TEXT)
        };
        let stars =
            label(format!("{} / {}", progress.stars(&pack.levels), pack.levels.len()), 12.0);
        column(2.0)
            .centred()
            .size(PACK_SIZE.x, PACK_SIZE.y)
            .at(body(index).min)
            .fill(if is_shown(index) { pack.theme.palette.via.into() } else { TILE }, 5.0)
            .child(label(&pack.name, 14.0).bold().colour(ink))
            .child(row(5.0).child(sign).child(stars))
            .role(Role::RadioButton, &pack.name)
            .state(WidgetState::On(is_shown(index)))
            .on_press(ReplacePage::new(MapPage { pack: Some(pack.id.clone()), replays }))
    };
    let traces = (1..packs.len())
        .map(|index| trace(body(index - 1).center(), body(index).center(), is_open(index)));
    let all_pins = (0..packs.len()).flat_map(|index| {
        pins(body(index), if is_shown(index) { ACCENT } else { PIN_COLOUR.into() })
    });
    row(0.0)
        .size(LEVELS_SIZE.x, PACK_SIZE.y + 16.0)
        .children(traces)
        .children(all_pins)
        .children((0..packs.len()).map(tab))
}

/// The levels of a pack. Their trace winds to and fro, so that each lies beside the one before.
fn level_tiles(progress: &PackProgress, pack: &Pack, replays: bool) -> Widget {
    let levels = &pack.levels;
    let columns = if levels.len() <= 15 { 5 } else { 6 };
    let slot =
        LEVELS_SIZE / Vec2::new(columns as f32, levels.len().div_ceil(columns).max(3) as f32);
    let body = |index: usize| {
        let line = index / columns;
        let column =
            if line.is_multiple_of(2) { index % columns } else { columns - 1 - index % columns };
        let place = Vec2::new(column as f32, line as f32);
        Rect::from_center_size((place + 0.5) * slot, slot - Vec2::new(16.0, 14.0))
    };
    let current = progress.current_level().map(|level| &level.record_key);
    let traces = (1..levels.len()).map(|index| {
        trace(
            body(index - 1).center(),
            body(index).center(),
            progress.record(&levels[index - 1]).is_won(),
        )
    });
    let tiles = levels.iter().enumerate().map(|(index, level)| {
        level_tile(progress, level, pack.theme.palette, body(index), replays)
            .pressable(&level.texts.name, level_event(progress, pack, level, replays))
            .preferred(current == Some(&level.record_key))
    });
    row(0.0).size(LEVELS_SIZE.x, LEVELS_SIZE.y).children(traces).children(tiles)
}

/// A level's thumbnail, name, record and medals. With `replays`, the map offers the player's
/// best games to watch instead of levels to play.
fn level_tile(
    progress: &PackProgress,
    entry: &PackLevel,
    palette: Palette,
    body: Rect,
    replays: bool,
) -> Widget {
    let record = progress.record(entry);
    let is_available = if replays { record.moves.is_some() } else { progress.is_open(entry) };
    let picture = thumbnail(
        &entry.level,
        palette,
        body.size() - Vec2::new(12.0, 46.0),
        if is_available { 1.0 } else { 0.12 },
    );
    let name =
        label(&entry.texts.name, 12.0).bold().colour(if is_available { TEXT } else { DIM_TEXT });
    let turns = match (record.best.or(record.aided).zip(entry.level.par), entry.is_optional) {
        (Some((turns, par)), _) => label(tr!("map-record-and-par", turns, par), 11.0).dim(),
        (None, true) => label(tr!("map-optional"), 11.0).colour(palette.light),
        (None, false) => {
            label(tr!("map-level-par", par = entry.level.par.unwrap_or(0)), 11.0).dim()
        }
    };
    let medals = Medal::ALL
        .map(|medal| medal.picture(13.0, f32::from(medal.is_in(record, entry.level.par))));
    let foot = row(3.0)
        .width(body.width() - 14.0)
        .child(label(entry.number.to_string(), 11.0).bold().colour(palette.light).width(15.0))
        .child(turns)
        .child(spacer())
        .children(medals);
    let lock = (!progress.is_open(entry))
        .then(|| image(Art::Lock, 22.0).dim().at(body.half_size() - Vec2::new(11.0, 28.0)));
    // An optional level has rounder corners than the others.
    let tile = column(2.0)
        .centred()
        .size(body.width(), body.height())
        .at(body.min)
        .fill(TILE, if entry.is_optional { 18.0 } else { 4.0 });
    tile.children([picture, name, foot]).children(lock)
}

/// What choosing a level does: it opens the level or its record, or says why it cannot.
fn level_event(progress: &PackProgress, pack: &Pack, level: &PackLevel, replays: bool) -> AnyEvent {
    let record = progress.record(level);
    match record.moves.clone() {
        Some(moves) if replays => OpenWatch::Record { level: level.with_origin(), moves }.into(),
        None if replays && record.is_won() => {
            Toast::warning(tr!("map-record-without-moves")).into()
        }
        None if replays => Toast::warning(tr!("map-no-record-to-replay")).into(),
        _ if progress.is_open(level) => OpenLevel::new(level.with_origin()).into(),
        _ => {
            Toast::warning(what_opens_next(progress, pack).and(Some(tr!("map-unlock-in-settings"))))
                .into()
        }
    }
}

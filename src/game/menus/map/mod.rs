//! The map: the machine's motherboard. The devices lie along its top, and the levels of one are pads
//! on a trace that leads to it.

mod details;
mod device_row;
mod layout;

use accesskit::Role;
use bevy::prelude::*;

use crate::game::art::Art;
use crate::game::events::AnyEvent;
use crate::game::levels::{Pack, PackLevel, PackProgress, Series};
use crate::game::menus::machine::{device_picture, motherboard};
use crate::game::navigation::{MapPage, OpenLevel, OpenWatch};
use crate::game::ui::theme::{ACCENT, BACKGROUND, DESIGN_SIZE};
use crate::game::ui::{
    AddPage, Medal, MenuStack, PadState, PageClock, Toast, Widget, WidgetState, back_button,
    column, image, label, pad, row, shorten_user_text, spacer, trace,
};
use crate::localization::tr;
use crate::storage::Settings;
use details::{details_bar, level_standing, what_opens_next};
use device_row::device_row;
use layout::{MAX_PADS, MapLayout};

/// The seconds in which the current of a win reaches the next pad.
const CURRENT_SECONDS: f32 = 0.9;
const DEVICE_SIDE: f32 = 220.0;
/// The height at which the main line runs. All lengths are in UI units.
const LINE_Y: f32 = 398.0;
/// The widest that the map's content gets.
const MAX_WIDTH: f32 = 1400.0;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_map);
}

fn describe_map(
    In(page): In<MapPage>,
    progress: PackProgress,
    menus: Res<MenuStack>,
    window: Single<&Window>,
    scale: Res<UiScale>,
    settings: Res<Settings>,
    mut clock: PageClock,
) -> Widget {
    let current = progress.current_level();
    let shown = page.pack.as_ref().or(current.map(|level| &level.pack));
    let Some(pack) = shown.and_then(|id| progress.packs.get(id)) else {
        return motherboard(&settings).child(back_button());
    };
    let width = (window.width() / scale.0).min(MAX_WIDTH);
    let first_unwon = pack.levels.iter().position(|level| !progress.record(level).is_won());
    let part = page.part.unwrap_or(first_unwon.unwrap_or(0) / MAX_PADS);
    let levels = pack.levels.chunks(MAX_PADS).nth(part).unwrap_or_default();
    let device_middle = Vec2::new(width - 24.0 - DEVICE_SIDE / 2.0, LINE_Y);
    let layout = MapLayout::new(levels, LINE_Y, device_middle.x - DEVICE_SIDE / 2.0);

    let is_current =
        |level: &PackLevel| current.is_some_and(|current| current.record_key == level.record_key);
    let preferred = levels
        .iter()
        .position(is_current)
        .or_else(|| levels.iter().position(|level| !progress.record(level).is_won()))
        .unwrap_or(0);
    // The pads come first in the page, so the focus has the index of its pad.
    let focused =
        menus.remembered_focus().filter(|&index| index < levels.len()).unwrap_or(preferred);

    let current_share = clock.age(CURRENT_SECONDS) / CURRENT_SECONDS;
    let share_from = |source: Option<usize>| match source.map(|index| &levels[index]) {
        None => f32::from(progress.wins_missing(pack) == 0),
        Some(level) if progress.was_just_won(level) => current_share,
        Some(level) => f32::from(progress.record(level).is_won()),
    };
    let traces = layout
        .links(device_middle)
        .flat_map(|link| trace(link.from, link.to, share_from(link.source)));
    let pads = levels.iter().zip(&layout.pads).enumerate().map(|(index, (level, place))| {
        level_pad(&progress, pack, level, place.middle, page.replays).preferred(index == preferred)
    });
    let names = levels.iter().zip(&layout.pads).filter(|_| pack.series != Series::Campaign).map(
        |(level, place)| {
            let name = label(shorten_user_text(&level.texts.name, 16), 12.0);
            row(0.0)
                .centred()
                .around(place.middle + Vec2::Y * 42.0, Vec2::new(layout.pitch.min(120.0), 18.0))
                .child(name)
        },
    );
    let player = layout.pads.get(focused).map(|place| {
        let offset = if clock.shows_second_frame() {
            Vec2::new(-26.0, -44.0)
        } else {
            Vec2::new(-26.0, -40.0)
        };
        image(Art::Player, 0.0).around(place.middle + offset, Vec2::splat(44.0))
    });
    let is_second_frame = clock.shows_second_frame();
    let device = device_picture(pack.theme.device, progress.is_awake(pack), is_second_frame)
        .around(device_middle, Vec2::splat(DEVICE_SIDE));

    let has_siblings = progress.packs.series(pack.series).nth(1).is_some();
    let layer = || row(0.0).stretched().at(Vec2::ZERO);
    let stage = row(0.0).size(width, DESIGN_SIZE.y).children([
        layer().children(traces),
        layer().children(pads),
        layer().children(names).child(device).children(player),
        if has_siblings {
            device_row(&progress, pack, &page, width, is_second_frame)
        } else {
            layer()
        },
        map_heading(&progress, pack).width(width - 56.0).at(Vec2::new(28.0, 138.0)),
        details_bar(&progress, pack, levels.get(focused), &page, part)
            .width(width - 32.0)
            .at(Vec2::new(16.0, 606.0)),
    ]);
    motherboard(&settings).role(Role::Dialog, tr!("common-worlds")).child(stage)
}

/// The pack's name, what it takes to go on, and the stars of the series.
fn map_heading(progress: &PackProgress, pack: &Pack) -> Widget {
    let all_levels = progress.packs.levels(pack.series);
    let total = tr!(
        "map-total-stars",
        stars = progress.stars(all_levels.clone()),
        levels = all_levels.count()
    );
    let title = column(0.0)
        .child(
            label(shorten_user_text(&pack.name, 36), 32.0)
                .bold()
                .colour(pack.theme.palette.light)
                .heading_role(),
        )
        .child(label(what_opens_next(progress, pack), 14.0));
    row(8.0).children([title, spacer(), Medal::Par.picture(22.0, 1.0), label(total, 16.0).bold()])
}

/// A level's pad, with a star if it is won in par.
fn level_pad(
    progress: &PackProgress,
    pack: &Pack,
    level: &PackLevel,
    middle: Vec2,
    replays: bool,
) -> Widget {
    let record = progress.record(level);
    let state = match progress.is_open(level) {
        _ if record.is_won() => PadState::Won,
        true => PadState::Open,
        false => PadState::Locked,
    };
    let side = if level.is_optional { 46.0 } else { 56.0 };
    let star = record.is_in_par(level.level.par).then(|| {
        let outline = image(Art::Star, 30.0)
            .colour(BACKGROUND)
            .centred()
            .child(image(Art::Star, 22.0).colour(ACCENT));
        outline.at(Vec2::new(side - 20.0, -10.0))
    });
    row(0.0)
        .around(middle, Vec2::splat(side))
        .fill(Color::NONE, side / 2.0)
        .child(pad(level.number, state, side).children(star))
        .keyed(&level.key)
        .pressable(&level.texts.name, level_event(progress, pack, level, replays))
        .state(WidgetState::Value(level_standing(progress, pack, level)))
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
        _ => Toast::warning(
            level_standing(progress, pack, level).and(Some(tr!("map-unlock-in-settings"))),
        )
        .into(),
    }
}

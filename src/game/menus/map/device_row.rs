//! The row of devices along the top of the map, one for each pack of a series.

use accesskit::Role;
use bevy::prelude::*;

use crate::game::art::Art;
use crate::game::levels::{Pack, PackProgress};
use crate::game::menus::machine::device_picture;
use crate::game::navigation::MapPage;
use crate::game::ui::theme::{BACKGROUND, DIM_TEXT};
use crate::game::ui::{
    Medal, ReplacePage, Widget, WidgetState, column, image, label, row, shorten_user_text, trace,
};

/// A longer series shows so many packs round the chosen one.
const MAX_DEVICES: usize = 8;
const DEVICE_SIDE: f32 = 72.0;
const TAB_SIZE: Vec2 = Vec2::new(104.0, 116.0);
const TOP: f32 = 10.0;

pub(super) fn device_row(
    progress: &PackProgress,
    shown: &Pack,
    page: &MapPage,
    width: f32,
    is_second_frame: bool,
) -> Widget {
    let series: Vec<_> = progress.packs.series(shown.series).collect();
    let place = series.iter().position(|pack| pack.id == shown.id).unwrap_or(0);
    let first = place.saturating_sub(MAX_DEVICES / 2).min(series.len().saturating_sub(MAX_DEVICES));
    let packs = &series[first..series.len().min(first + MAX_DEVICES)];

    let pitch = (width - 24.0) / MAX_DEVICES as f32;
    let x = |index: usize| width / 2.0 + pitch * (index as f32 - (packs.len() - 1) as f32 / 2.0);
    let is_open = |pack: &Pack| progress.wins_missing(pack) == 0;
    let traces = (1..packs.len()).flat_map(|index| {
        let [from, to] =
            [index - 1, index].map(|index| Vec2::new(x(index), TOP + 6.0 + DEVICE_SIDE / 2.0));
        trace(from, to, f32::from(is_open(packs[index])))
    });
    let tabs = packs.iter().enumerate().map(|(index, &pack)| {
        let is_shown = pack.id == shown.id;
        let (sign, ink) = if is_open(pack) {
            (Medal::Par.picture(13.0, 1.0), pack.theme.palette.light.into())
        } else {
            (image(Art::Lock, 13.0).dim(), DIM_TEXT)
        };
        let stars =
            label(format!("{} / {}", progress.stars(&pack.levels), pack.levels.len()), 12.0);
        let device = device_picture(pack.theme.device, progress.is_awake(pack), is_second_frame);
        column(0.0)
            .centred()
            .around(Vec2::new(x(index), TOP + TAB_SIZE.y / 2.0), TAB_SIZE)
            .fill(BACKGROUND.with_alpha(if is_shown { 0.85 } else { 0.0 }), 12.0)
            .child(device.size(DEVICE_SIDE, DEVICE_SIDE))
            .child(label(shorten_user_text(&pack.name, 14), 14.0).bold().colour(ink))
            .child(row(4.0).child(sign).child(stars))
            .keyed(&pack.id)
            .role(Role::RadioButton, &pack.name)
            .state(WidgetState::On(is_shown))
            .on_press(ReplacePage::new(MapPage { replays: page.replays, ..MapPage::of(&pack.id) }))
    });
    row(0.0).stretched().at(Vec2::ZERO).children(traces).children(tabs)
}

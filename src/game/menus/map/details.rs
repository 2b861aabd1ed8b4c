//! The bar along the bottom of the map, which says more of the level that has the focus.

use bevy::prelude::*;

use super::layout::MAX_PADS;
use crate::game::levels::{Pack, PackLevel, PackProgress};
use crate::game::menus::thumbnail::thumbnail;
use crate::game::navigation::MapPage;
use crate::game::ui::theme::BACKGROUND;
use crate::game::ui::{
    Medal, ReplacePage, Widget, back_button, chooser, column, label, or_dash, row,
    shorten_user_text, spacer,
};
use crate::localization::{LocalizedText, tr};

const HEIGHT: f32 = 102.0;

pub(super) fn details_bar(
    progress: &PackProgress,
    pack: &Pack,
    level: Option<&PackLevel>,
    page: &MapPage,
    part: usize,
) -> Widget {
    let other_mode = ReplacePage::new(MapPage { replays: !page.replays, ..page.clone() });
    let mode = chooser(
        tr!("map-click-mode"),
        if page.replays { tr!("map-click-replays") } else { tr!("map-click-plays") },
        move |_| other_mode.clone(),
    );
    let parts = pack.levels.len().div_ceil(MAX_PADS);
    let pager = (parts > 1).then(|| {
        let page = MapPage { pack: Some(pack.id.clone()), ..page.clone() };
        chooser(
            tr!("pager-label"),
            tr!("pager-position", page = part + 1, pages = parts),
            move |step| {
                let part = Some((part as i32 + step).rem_euclid(parts as i32) as usize);
                ReplacePage::new(MapPage { part, ..page.clone() })
            },
        )
    });
    let buttons = column(6.0)
        .width(290.0)
        .child(mode)
        .child(row(6.0).children(pager).child(back_button().grow()));
    let about = level.map_or(spacer(), |level| about_level(progress, pack, level));
    row(16.0)
        .height(HEIGHT)
        .pad(14.0, 0.0)
        .fill(BACKGROUND.with_alpha(0.94), 14.0)
        .child(about)
        .child(buttons)
}

/// A level's thumbnail, name, record and medals.
fn about_level(progress: &PackProgress, pack: &Pack, level: &PackLevel) -> Widget {
    let record = progress.record(level);
    let opacity = if progress.is_open(level) { 1.0 } else { 0.12 };
    let picture =
        thumbnail(&level.level, pack.theme.palette, Vec2::new(150.0, HEIGHT - 14.0), opacity);
    let earned = Medal::ALL.into_iter().filter(|medal| medal.is_in(record, level.level.par));
    let medals = earned
        .map(|medal| row(4.0).child(medal.picture(16.0, 1.0)).child(label(medal.name(), 13.0)));
    let words = column(3.0).grow().children([
        label(shorten_user_text(&level.texts.name, 30), 23.0).bold(),
        label(level_standing(progress, pack, level), 14.0).dim(),
        row(12.0).height(18.0).children(medals),
    ]);
    row(16.0).grow().child(picture).child(words)
}

/// Says what it takes to open a level, or else its par and the player's record.
pub(super) fn level_standing(
    progress: &PackProgress,
    pack: &Pack,
    level: &PackLevel,
) -> LocalizedText {
    let record = progress.record(level);
    let par = or_dash(level.level.par);
    let figures = match record.best.or(record.aided) {
        _ if !progress.is_open(level) && progress.wins_missing(pack) > 0 => {
            return what_opens_next(progress, pack);
        }
        _ if !progress.is_open(level) => {
            return tr!("map-stars-to-unlock", stars = progress.stars_missing(pack, level));
        }
        Some(turns) => tr!("map-record-and-par", turns, par),
        None => tr!("map-level-par", par),
    };
    figures.and(level.is_optional.then_some(tr!("map-optional")))
}

/// Says how to open this pack or the next one. If both are open, it says how much of this one is won.
pub(super) fn what_opens_next(progress: &PackProgress, shown: &Pack) -> LocalizedText {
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

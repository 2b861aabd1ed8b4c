//! The page that celebrates the end of a world, or of the whole campaign.

use accesskit::Role;
use bevy::prelude::*;

use super::thumbnail::thumbnail;
use crate::game::art::Art;
use crate::game::frame::Redraw;
use crate::game::levels::{Pack, PackLevel, PackProgress, Series};
use crate::game::navigation::{EndingPage, MapPage, OpenLevel, OpenTitle};
use crate::game::ui::theme::{ACCENT, BACKGROUND};
use crate::game::ui::{
    AddPage, Medal, ReplacePage, Widget, back_button, button, card, column, grid, heading, image,
    label, page_link, pop_in_scale, row, text,
};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::storage::Settings;

/// The seconds over which the medals pop up, one after the other.
const MEDALS_SECONDS: f32 = 2.0;

/// Each is a heading and the names under it.
const CREDITS: [(MessageId, MessageId); 5] = [
    (tr!("credits-problems-heading"), tr!("credits-problems")),
    (tr!("credits-thanks-heading"), tr!("credits-thanks")),
    (tr!("credits-content-heading"), tr!("credits-content")),
    (tr!("credits-engine-heading"), tr!("credits-engine")),
    (tr!("credits-fonts-heading"), tr!("credits-fonts")),
];

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_ending);
}

fn describe_ending(
    In(page): In<EndingPage>,
    progress: PackProgress,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) -> Widget {
    // The page notes the time of its first frame, from which its animation runs.
    let opened_at = page.since.unwrap_or_else(|| {
        commands.trigger(ReplacePage::new(EndingPage {
            since: Some(time.elapsed_secs()),
            ..page.clone()
        }));
        time.elapsed_secs()
    });
    let age = if settings.reduced_motion { f32::INFINITY } else { time.elapsed_secs() - opened_at };
    if age < MEDALS_SECONDS + 1.0 {
        redraw.request();
    }
    let Some(pack) = progress.packs.get(&page.pack) else { return back_button() };
    let next = progress.packs.after(pack);
    let palette = pack.theme.palette;
    let (title, body, levels): (_, _, Vec<_>) = match next {
        Some(_) => (
            tr!("ending-world-complete", world = pack.name),
            level_tiles(&progress, pack, age),
            pack.levels.iter().collect(),
        ),
        None => (
            tr!("ending-campaign-complete").into(),
            pack_rows(&progress, pack.series, age),
            progress.packs.levels(pack.series).collect(),
        ),
    };

    let next_world_button = next.filter(|next| progress.wins_missing(next) == 0).and_then(|next| {
        let first = next.levels.first()?.with_origin();
        Some(button(tr!("ending-next-world", world = next.name), OpenLevel::new(first)))
    });
    let map = page_link(tr!("common-worlds"), MapPage::of(&pack.id));
    let buttons: Vec<_> = next_world_button
        .into_iter()
        .chain([map, button(tr!("common-main-menu"), OpenTitle)])
        .map(|button| button.fill(BACKGROUND, 8.0))
        .collect();

    let head = column(6.0).centred().children([
        label(&title, 34.0).bold().colour(palette.light).heading_role(),
        text(&pack.farewell, 16.0),
    ]);
    card(800.0)
        .style(|node| node.row_gap = px(16))
        .role(Role::Dialog, title)
        .fill(palette.floor, 16.0)
        .outline(ACCENT)
        .children([
            head,
            body,
            row(0.0).centred().child(label(tally(&progress, &levels), 15.0).bold()),
            credits(),
            grid(buttons.len() as u16, 8.0, buttons),
        ])
}

/// Says how many of `levels` are won, how many in par, and how many are left.
fn tally(progress: &PackProgress, levels: &[&PackLevel]) -> LocalizedText {
    let won = progress.wins(levels.iter().copied());
    let stars = progress.stars(levels.iter().copied());
    let left = levels.len() - won;
    let remark = if left > 0 {
        tr!("ending-levels-left", left)
    } else {
        tr!("ending-no-levels-left").into()
    };
    tr!("ending-tally", won, levels = levels.len(), stars).and(Some(remark))
}

fn credits() -> Widget {
    let credit = |(role, name): (MessageId, MessageId)| {
        column(1.0).centred().child(heading(role)).child(label(name, 13.0))
    };
    row(28.0)
        .centred()
        .style(|node| {
            node.flex_wrap = FlexWrap::Wrap;
            node.row_gap = px(8);
        })
        .children(CREDITS.map(credit))
}

/// The best medal that a level has earned. The medals pop up one after the other: `place` is this
/// one's turn from 0 to 1, and `age` the seconds since the page opened.
fn medal(progress: &PackProgress, entry: &PackLevel, place: f32, age: f32) -> Widget {
    let record = progress.record(entry);
    let medal = if record.is_in_par(entry.level.par) { Medal::Par } else { Medal::Won };
    medal.picture(
        20.0,
        if record.is_won() { pop_in_scale(age - place * MEDALS_SECONDS) } else { 0.0 },
    )
}

/// A thumbnail and a medal for each level of a pack.
fn level_tiles(progress: &PackProgress, pack: &Pack, age: f32) -> Widget {
    let tile = |(index, entry): (usize, &PackLevel)| {
        let opacity = if progress.record(entry).is_won() { 1.0 } else { 0.2 };
        column(3.0)
            .centred()
            .pad(0.0, 6.0)
            .fill(BACKGROUND, 6.0)
            .child(thumbnail(&entry.level, pack.theme.palette, Vec2::new(76.0, 54.0), opacity))
            .child(medal(progress, entry, index as f32 / pack.levels.len() as f32, age))
    };
    grid(8, 6.0, pack.levels.iter().enumerate().map(tile))
}

/// A row of medals for each pack of a series, below the game's characters.
fn pack_rows(progress: &PackProgress, series: Series, age: f32) -> Widget {
    let total = progress.packs.levels(series).count() as f32;
    let mut places = (0..).map(|index| index as f32 / total);
    let rows = progress.packs.series(series).map(|pack| {
        let medals = pack
            .levels
            .iter()
            .zip(&mut places)
            .map(|(entry, place)| medal(progress, entry, place, age));
        let palette = pack.theme.palette;
        row(6.0)
            .height(30.0)
            .pad(12.0, 0.0)
            .fill(palette.floor.mix(&BACKGROUND.normal, 0.3), 6.0)
            .child(label(&pack.name, 14.0).bold().colour(palette.light).width(110.0))
            .children(medals)
    });
    let cast = [Art::Angry, Art::FastAngry, Art::Player, Art::Robot, Art::Sleeper]
        .map(|art| image(art, 60.0));
    column(4.0).child(row(10.0).centred().height(72.0).children(cast)).children(rows)
}

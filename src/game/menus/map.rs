//! The map: a circuit board with the worlds as chips on a bus, and one world's levels along a trace.

use bevy::prelude::*;

use super::thumbnail::thumbnail;
use crate::game::base::{Art, Signal, Stage, Standing};
use crate::game::flow::{LevelsPage, Opening};
use crate::game::ui::theme::{COPPER, DIM, EPOXY, GOLD, INK};
use crate::game::ui::{
    AddPage, Medal, ReplacePage, Toast, Widget, back_button, card, chooser, column, image, label,
    row, spacer,
};
use crate::storage::Games;
use crate::words::{Words, say};

/// The room for the levels. The worlds have the same width.
const FIELD: Vec2 = Vec2::new(900.0, 484.0);
const WORLD: Vec2 = Vec2::new(112.0, 50.0);

const PIN: Color = Color::srgb_u8(0xad, 0xb8, 0xbb);

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe);
}

fn describe(In(page): In<LevelsPage>, standing: Standing, games: Res<Games>) -> Widget {
    let campaign = &standing.campaign;
    let latest = games.latest.as_deref();
    let in_hand = latest
        .filter(|key| games.levels.find(key).is_some())
        .and_then(|key| campaign.index_of(key));
    let here = in_hand.unwrap_or_else(|| standing.next_unwon(latest));
    let shown = page.world.unwrap_or(campaign[here].world);
    let world = &campaign.worlds[shown];

    let total = say!("map-all", stars = standing.stars(campaign), levels = campaign.len());
    let head = row(10.0).height(30.0).children([
        label(world.name(), 24.0).bold().ink(world.palette.light),
        label(what_opens_next(&standing, shown), 14.0),
        spacer(),
        Medal::Par.picture(18.0, 1.0),
        label(total, 15.0).bold(),
    ]);
    let legend = Medal::ALL
        .map(|medal| row(5.0).child(medal.picture(15.0, 1.0)).child(label(medal.name(), 13.0)));
    let mode = chooser(
        say!("map-choosing-level"),
        if page.replays { say!("map-replays") } else { say!("map-plays") },
        move |_| ReplacePage::new(LevelsPage { replays: !page.replays, ..page }),
    );
    let foot = row(14.0)
        .child(back_button().width(130.0).fill(EPOXY, 8.0))
        .child(mode.width(300.0).fill(EPOXY, 8.0))
        .child(spacer())
        .children(legend);
    card(FIELD.x + 40.0)
        .pad(20.0, 12.0)
        .fill(world.palette.floor, 16.0)
        .outline(world.palette.via)
        .children([head, bus(&standing, page, shown), field(&standing, page, shown, here), foot])
}

fn what_opens_next(standing: &Standing, shown: usize) -> Words {
    let worlds = &standing.campaign.worlds;
    let closed =
        (shown..worlds.len().min(shown + 2)).find(|&world| standing.wins_missing(world) > 0);
    match closed {
        Some(world) => say!(
            "map-win-open",
            wins = standing.wins_missing(world),
            before = worlds[world - 1].name(),
            world = worlds[world].name()
        ),
        None => {
            let stages = standing.campaign.stages_of(shown);
            say!("map-won", won = standing.wins(stages), levels = stages.len())
        }
    }
}

/// A straight piece of copper, bright if it carries current.
fn trace(from: Vec2, to: Vec2, is_live: bool) -> Widget {
    let size = (to - from).abs() + 5.0;
    row(0.0)
        .size(size.x, size.y)
        .fill(if is_live { GOLD } else { COPPER.darker(0.3) }, 2.0)
        .at(from.min(to) - 2.5)
}

/// The pins that stick out above and below a chip.
fn pins(body: Rect, colour: Color) -> impl Iterator<Item = Widget> {
    let number = (body.width() / 16.0) as usize;
    (0..number).map(move |index| {
        let left = body.min.x + body.width() * (index as f32 + 0.5) / number as f32 - 3.0;
        row(0.0)
            .size(6.0, body.height() + 8.0)
            .fill(colour, 1.0)
            .at(Vec2::new(left, body.min.y - 4.0))
    })
}

fn bus(standing: &Standing, page: LevelsPage, shown: usize) -> Widget {
    let worlds = &standing.campaign.worlds;
    let pitch = (FIELD.x - WORLD.x) / (worlds.len() - 1) as f32;
    let body = |index: usize| {
        Rect::from_center_size(Vec2::new(pitch * index as f32, 8.0) + WORLD / 2.0, WORLD)
    };
    let is_open = |index: usize| standing.wins_missing(index) == 0;
    let chip = |index: usize| {
        let (world, stages) = (&worlds[index], standing.campaign.stages_of(index));
        let sign = if is_open(index) {
            Medal::Par.picture(13.0, 1.0)
        } else {
            image(Art::Lock, 13.0).dim()
        };
        let stars = row(5.0)
            .child(sign)
            .child(label(format!("{} / {}", standing.stars(stages), stages.len()), 12.0));
        let name = label(world.name(), 14.0).bold().ink(if is_open(index) {
            world.palette.light
        } else {
            DIM
        });
        let chip = column(2.0)
            .centred()
            .size(WORLD.x, WORLD.y)
            .at(body(index).min)
            .fill(if index == shown { world.palette.via } else { EPOXY }, 5.0);
        chip.child(name)
            .child(stars)
            .on_press(ReplacePage::new(LevelsPage { world: Some(index), ..page }))
    };
    row(0.0)
        .size(FIELD.x, WORLD.y + 16.0)
        .children(
            (1..worlds.len())
                .map(|index| trace(body(index - 1).center(), body(index).center(), is_open(index))),
        )
        .children(
            (0..worlds.len())
                .flat_map(|index| pins(body(index), if index == shown { GOLD } else { PIN })),
        )
        .children((0..worlds.len()).map(chip))
}

/// The trace winds to and fro, so that each level lies beside the one before.
fn field(standing: &Standing, page: LevelsPage, shown: usize, here: usize) -> Widget {
    let (stages, first) =
        (standing.campaign.stages_of(shown), standing.campaign.worlds[shown].stages.start);
    let columns = if stages.len() <= 15 { 5 } else { 6 };
    let slot = FIELD / Vec2::new(columns as f32, stages.len().div_ceil(columns).max(3) as f32);
    let body = |index: usize| {
        let (line, along) = (index / columns, index % columns);
        let place =
            Vec2::new(if line % 2 == 0 { along } else { columns - 1 - along } as f32, line as f32);
        Rect::from_center_size((place + 0.5) * slot, slot - Vec2::new(16.0, 14.0))
    };
    let tile = |(index, stage): (usize, &Stage)| {
        tile(standing, stage, body(index), page.replays)
            .on_press(choice(standing, first + index, page.replays))
            .preferred(first + index == here)
    };
    row(0.0)
        .size(FIELD.x, FIELD.y)
        .children((1..stages.len()).map(|index| {
            trace(
                body(index - 1).center(),
                body(index).center(),
                standing.is_won(&stages[index - 1]),
            )
        }))
        .children(stages.iter().enumerate().map(tile))
}

fn tile(standing: &Standing, stage: &Stage, body: Rect, replays: bool) -> Widget {
    let (record, palette) =
        (standing.progress.record(&stage.key), standing.campaign.worlds[stage.world].palette);
    let is_on_offer = if replays { record.moves.is_some() } else { standing.is_open(stage) };
    let picture = thumbnail(
        &stage.level,
        palette,
        body.size() - Vec2::new(12.0, 46.0),
        if is_on_offer { 1.0 } else { 0.12 },
    );
    let name = label(stage.words().name, 12.0).bold().ink(if is_on_offer { INK } else { DIM });
    let turns = match (record.best.or(record.aided).zip(stage.level.par), stage.is_optional) {
        (Some((turns, par)), _) => label(say!("map-par", turns, par), 11.0).dim(),
        (None, true) => label(say!("map-optional"), 11.0).ink(palette.light),
        (None, false) => label(say!("map-par-par", par = stage.level.par.unwrap_or(0)), 11.0).dim(),
    };
    let medals = Medal::ALL
        .map(|medal| medal.picture(13.0, f32::from(medal.is_in(record, stage.level.par))));
    let foot = row(3.0)
        .width(body.width() - 14.0)
        .child(label(stage.number.to_string(), 11.0).bold().ink(palette.light).width(15.0))
        .child(turns)
        .child(spacer())
        .children(medals);
    let lock = (!standing.is_open(stage))
        .then(|| image(Art::Lock, 22.0).dim().at(body.half_size() - Vec2::new(11.0, 28.0)));
    // An optional level is a round part, off the main line of square ones.
    let tile = column(2.0)
        .centred()
        .size(body.width(), body.height())
        .at(body.min)
        .fill(EPOXY, if stage.is_optional { 18.0 } else { 4.0 });
    tile.children([picture, name, foot]).children(lock)
}

fn choice(standing: &Standing, index: usize, replays: bool) -> Signal {
    let stage = &standing.campaign[index];
    match standing.progress.record(&stage.key).moves.clone() {
        Some(moves) if replays => Opening::Record { level: stage.level.clone(), moves }.into(),
        None if replays && standing.is_won(stage) => {
            Toast::warning(say!("map-record-from-before")).into()
        }
        None if replays => Toast::warning(say!("map-win-first")).into(),
        _ if standing.is_open(stage) => Opening::Stage(index).into(),
        _ => Toast::warning(
            what_opens_next(standing, stage.world).and(Some(say!("map-settings-can-open"))),
        )
        .into(),
    }
}

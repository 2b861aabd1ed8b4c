//! The end of a world, and of the campaign.

use bevy::prelude::*;

use super::thumbnail::thumbnail;
use crate::game::base::{Art, Awake, Stage, Standing};
use crate::game::flow::{EndingPage, LevelsPage, Opening};
use crate::game::ui::theme::{GOLD, NIGHT};
use crate::game::ui::{
    AddPage, Medal, ReplacePage, Widget, arrival, button, card, column, grid, heading, image,
    label, link, row, text,
};
use crate::storage::Settings;
use crate::words::{Phrase, say};

/// The seconds over which the marks arrive, one after the other.
const SHOW: f32 = 2.0;

const CREDITS: [(Phrase, Phrase); 5] = [
    (say!("ending-two-problems"), say!("ending-baekjoon-8972-1726")),
    (say!("ending-with-thanks"), say!("ending-bsd-robots-gnome")),
    (say!("ending-levels-art-music"), say!("ending-made-for-game")),
    (say!("ending-engine"), say!("ending-bevy")),
    (say!("ending-type"), say!("ending-inter-nanum-gothic")),
];

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe);
}

fn describe(
    In(page): In<EndingPage>,
    standing: Standing,
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) -> Widget {
    let since = page.since.unwrap_or_else(|| {
        commands.trigger(ReplacePage::new(EndingPage { since: Some(time.elapsed_secs()), ..page }));
        time.elapsed_secs()
    });
    let age = if settings.reduced_motion { f32::INFINITY } else { time.elapsed_secs() - since };
    if age < SHOW + 1.0 {
        awake.stay();
    }
    let campaign = &standing.campaign;
    let (world, next) = (&campaign.worlds[page.world], campaign.worlds.get(page.world + 1));
    let stages = if next.is_some() { campaign.stages_of(page.world) } else { campaign };
    let (title, body) = match next {
        Some(_) => (say!("ending-complete", world = world.name()), levels(&standing, stages, age)),
        None => (say!("ending-robot-home").into(), worlds(&standing, age)),
    };
    let left = stages.len() - standing.wins(stages);
    let tally = say!(
        "ending-won-par",
        won = standing.wins(stages),
        levels = stages.len(),
        stars = standing.stars(stages)
    );
    let tally = tally.and(Some(if left > 0 {
        say!("ending-map-has-for", left)
    } else {
        say!("ending-nothing-left-here").into()
    }));
    let onward = match next {
        Some(next) if standing.wins_missing(page.world + 1) == 0 => {
            Some(button(say!("ending-on", world = next.name()), Opening::Stage(next.stages.start)))
        }
        _ => None,
    };
    let map = link(say!("common-worlds"), LevelsPage { world: Some(page.world), replays: false });
    let buttons: Vec<_> = onward
        .into_iter()
        .chain([map, button(say!("common-main-menu"), Opening::Title)])
        .map(|button| button.fill(NIGHT, 8.0))
        .collect();
    let credit = |(role, name): (Phrase, Phrase)| {
        column(1.0).centred().child(heading(role)).child(label(name, 13.0))
    };
    let credits = row(28.0)
        .centred()
        .style(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(8)))
        .children(CREDITS.map(credit));
    let head = column(6.0).centred().children([
        label(title, 34.0).bold().ink(world.palette.light),
        text(world.farewell(), 16.0),
    ]);
    card(800.0)
        .style(|node| node.row_gap = px(16))
        .fill(world.palette.floor, 16.0)
        .outline(GOLD)
        .children([
            head,
            body,
            row(0.0).centred().child(label(tally, 15.0).bold()),
            credits,
            grid(buttons.len() as u16, 8.0, buttons),
        ])
}

/// The best that a level has earned, as far as it has arrived. `place` runs from 0 to 1.
fn medal(standing: &Standing, stage: &Stage, side: f32, place: f32, age: f32) -> Widget {
    let record = standing.progress.record(&stage.key);
    let medal = if record.is_in_par(stage.level.par) { Medal::Par } else { Medal::Won };
    medal.picture(side, if record.is_won() { arrival(age - place * SHOW) } else { 0.0 })
}

fn levels(standing: &Standing, stages: &[Stage], age: f32) -> Widget {
    let tile = |(index, stage): (usize, &Stage)| {
        let palette = standing.campaign.worlds[stage.world].palette;
        let picture = thumbnail(
            &stage.level,
            palette,
            Vec2::new(76.0, 54.0),
            if standing.is_won(stage) { 1.0 } else { 0.2 },
        );
        column(3.0).centred().pad(0.0, 6.0).fill(NIGHT, 6.0).child(picture).child(medal(
            standing,
            stage,
            20.0,
            index as f32 / stages.len() as f32,
            age,
        ))
    };
    grid(8, 6.0, stages.iter().enumerate().map(tile))
}

fn worlds(standing: &Standing, age: f32) -> Widget {
    let campaign = &standing.campaign;
    let lines = campaign.worlds.iter().map(|world| {
        let medals = world.stages.clone().map(|index| {
            medal(standing, &campaign[index], 20.0, index as f32 / campaign.len() as f32, age)
        });
        row(6.0)
            .height(30.0)
            .pad(12.0, 0.0)
            .fill(world.palette.floor.mix(&NIGHT, 0.3), 6.0)
            .child(label(world.name(), 14.0).bold().ink(world.palette.light).width(110.0))
            .children(medals)
    });
    let cast = [Art::Angry, Art::FastAngry, Art::Player, Art::Robot, Art::Sleeper]
        .map(|art| image(art, 60.0));
    column(4.0).child(row(10.0).centred().height(72.0).children(cast)).children(lines)
}

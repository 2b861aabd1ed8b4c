//! The list of the campaign's levels.

use bevy::prelude::*;

use super::unfinished::UnfinishedPage;
use crate::game::base::{Art, Campaign, Stage};
use crate::game::flow::{LevelsPage, Opening};
use crate::game::ui::theme::{GOLD, KEY, MINT, SKY};
use crate::game::ui::{
    AddPage, Widget, back_button, column, grid, image, label, link, row, spacer, titled_card,
};
use crate::storage::{Progress, Record};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe);
}

fn describe(_: In<LevelsPage>, campaign: Res<Campaign>, progress: Res<Progress>) -> Widget {
    let next: usize = campaign.first_unwon(&progress);
    let tile = |(index, stage): (usize, &Stage)| {
        let (badge, turns) = match progress.record(&stage.key) {
            Record { best: Some(best), .. } if Some(best) <= stage.level.par => {
                (Some((Art::Star, GOLD)), Some(best))
            }
            Record { best: Some(best), .. } => (Some((Art::Check, MINT)), Some(best)),
            Record { aided, .. } => (aided.and(Some((Art::Bulb, SKY))), aided),
        };
        let par: u32 = stage.level.par.unwrap_or(0);
        let counts: String =
            turns.map_or(format!("Par {par}"), |turns| format!("Best {turns}, par {par}"));
        let words: Widget = column(1.0)
            .child(label(stage.level.name.clone().unwrap_or_default(), 14.0).bold())
            .child(label(counts, 12.0).dim());
        let parts =
            [label((index + 1).to_string(), 17.0).bold().dim().width(24.0), words, spacer()];
        let tile: Widget = row(4.0)
            .height(52.0)
            .pad(10.0, 0.0)
            .fill(KEY, 8.0)
            .children(parts)
            .children(badge.map(|(art, tint)| image(art, 18.0).ink(tint)));
        tile.on_press(Opening::Stage(index)).preferred(index == next)
    };
    let legend = [
        (Art::Check, MINT, "Won"),
        (Art::Star, GOLD, "Won in par"),
        (Art::Bulb, SKY, "Won with help"),
    ]
    .map(|(art, tint, meaning)| {
        row(6.0).child(image(art, 15.0).ink(tint)).child(label(meaning, 13.0).dim())
    });
    let foot: Widget = row(18.0)
        .pad(0.0, 4.0)
        .child(back_button().width(200.0))
        .child(link("Unfinished", UnfinishedPage(0)).width(140.0))
        .child(spacer())
        .children(legend);
    titled_card("Levels", 870.0)
        .child(grid(4, 7.0, campaign.iter().enumerate().map(tile)))
        .child(foot)
}

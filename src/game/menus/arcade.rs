//! Starting a run of Arcade, and its high scores.

use bevy::prelude::*;

use super::{Menu, ask_for_text, back_button, link, replace, titled_card};
use crate::game::screens::arcade;
use crate::game::ui::theme::{GOLD, KEY};
use crate::game::ui::{
    Widget, button, chooser, column, count, grid, label, on_off, row, shorten, spacer, text,
};
use crate::search::fresh_seed;
use crate::storage::{Games, HighScore, Progress};

pub(super) fn arcade(world: &World, rush: bool) -> Widget {
    let resume = world
        .resource::<Games>()
        .run
        .clone()
        .map(|run| button("Resume your run", move |world| arcade::resume(world, &run)));
    let with_seed = move |world: &mut World| {
        ask_for_text(world, "A seed: any text", String::new(), move |world, seed| {
            arcade::start(world, &seed, rush, false)
        });
    };
    let buttons: [Widget; 4] = [
        button("Type a seed", with_seed),
        button("Watch autoplay", |world| arcade::start(world, &fresh_seed(), false, true)),
        link("High scores", Menu::Scores { rush }),
        back_button(),
    ];
    let about: &str = "Endless waves, with wrecks and teleports but no undo. In Rush you stay put if you are too slow, and each wave gives you less time.";
    titled_card("Arcade", 440.0)
        .child(column(0.0).pad(0.0, 4.0).child(text(about, 14.0).dim()))
        .children(resume)
        .child(button("New run", move |world| arcade::start(world, &fresh_seed(), rush, false)))
        .child(chooser("Rush", on_off(rush), move |world, _| {
            replace(world, Menu::Arcade { rush: !rush })
        }))
        .child(grid(2, 6.0, buttons))
}

pub(super) fn scores(world: &World, rush: bool) -> Widget {
    let entry = |(index, entry): (usize, &HighScore)| {
        let run = entry.run.clone();
        let columns: [Widget; 7] = [
            label((index + 1).to_string(), 15.0).dim().width(26.0),
            label(entry.score.to_string(), 17.0).bold().ink(GOLD).width(70.0),
            label(count(entry.waves as usize, "wave"), 14.0).width(84.0),
            label(&entry.date, 14.0).width(96.0),
            label(shorten(&run.seed, 12), 14.0).dim(),
            spacer(),
            label("Replay", 13.0).dim(),
        ];
        row(4.0)
            .height(36.0)
            .pad(14.0, 0.0)
            .fill(KEY, 8.0)
            .children(columns)
            .on_press(move |world| arcade::watch_run(world, &run))
    };
    let entries: Vec<Widget> =
        world.resource::<Progress>().scores(rush).enumerate().map(entry).collect();
    titled_card("High scores", 600.0)
        .child(chooser("Table", if rush { "Rush" } else { "Normal" }, move |world, _| {
            replace(world, Menu::Scores { rush: !rush })
        }))
        .children(
            entries.is_empty().then(|| {
                column(0.0).pad(0.0, 10.0).child(text("No run has scored yet.", 15.0).dim())
            }),
        )
        .children(entries)
        .child(back_button())
}

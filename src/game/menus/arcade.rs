//! Starting a run of Arcade, and its high scores.

use bevy::prelude::*;

use super::unfinished::UnfinishedPage;
use crate::game::flow::{Opening, ScoresPage};
use crate::game::ui::theme::{GOLD, KEY};
use crate::game::ui::{
    AddPage, Entry, Page, ReplacePage, Widget, back_button, button, chooser, column, grid, label,
    link, on_off, row, shorten, spacer, text, titled_card,
};
use crate::search::fresh_seed;
use crate::storage::{Games, HighScore, Progress};
use crate::words::count;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_arcade).add_page(describe_scores);
}

#[derive(Clone)]
pub(super) struct ArcadePage {
    pub(super) rush: bool,
}

impl Page for ArcadePage {}

fn describe_arcade(In(ArcadePage { rush }): In<ArcadePage>, games: Res<Games>) -> Widget {
    let resume =
        games.runs.first().map(|run| button("Resume your run", Opening::ResumeRun(run.clone())));
    let earlier = (games.runs.len() > 1).then(|| link("Earlier runs", UnfinishedPage(0)));
    let start = move |seed| Opening::Arcade { seed, rush, autoplay: false };
    let buttons = [
        link("Type a seed", Entry::new("A seed: any text", String::new(), start)),
        button(
            "Watch autoplay",
            Opening::Arcade { seed: fresh_seed(), rush: false, autoplay: true },
        ),
        link("High scores", ScoresPage { rush }),
        back_button(),
    ];
    let about: &str = "Endless waves, with wrecks and teleports but no undo. In Rush you stay put if you are too slow, and each wave gives you less time.";
    titled_card("Arcade", 440.0)
        .child(column(0.0).pad(0.0, 4.0).child(text(about, 14.0).dim()))
        .children(resume)
        .children(earlier)
        .child(button("New run", start(fresh_seed())))
        .child(chooser("Rush", on_off(rush), move |_| ReplacePage::new(ArcadePage { rush: !rush })))
        .child(grid(2, 6.0, buttons))
}

fn describe_scores(In(ScoresPage { rush }): In<ScoresPage>, progress: Res<Progress>) -> Widget {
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
            .on_press(Opening::WatchRun(run))
    };
    let entries: Vec<Widget> = progress.scores(rush).enumerate().map(entry).collect();
    titled_card("High scores", 600.0)
        .child(chooser("Table", if rush { "Rush" } else { "Normal" }, move |_| {
            ReplacePage::new(ScoresPage { rush: !rush })
        }))
        .children(
            entries.is_empty().then(|| {
                column(0.0).pad(0.0, 10.0).child(text("No run has scored yet.", 15.0).dim())
            }),
        )
        .children(entries)
        .child(back_button())
}

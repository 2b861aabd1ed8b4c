//! Starting a run of Arcade, and its high scores.

use bevy::prelude::*;

use super::unfinished::UnfinishedPage;
use crate::arcade::{MOST_SAFE_TELEPORTS, Variant};
use crate::game::base::today;
use crate::game::flow::{Opening, ScoresPage};
use crate::game::ui::theme::{GOLD, KEY};
use crate::game::ui::{
    AddPage, Entry, Page, ReplacePage, Widget, back_button, button, chooser, column, cycle, grid,
    label, link, on_off, row, shorten, spacer, text, titled_card,
};
use crate::search::fresh_seed;
use crate::storage::{Games, HighScore, Progress};
use crate::words::count;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_arcade).add_page(describe_scores);
}

#[derive(Clone, Default)]
pub(super) struct ArcadePage {
    game: Variant,
    rush: bool,
}

impl Page for ArcadePage {}

fn describe_arcade(In(ArcadePage { game, rush }): In<ArcadePage>, games: Res<Games>) -> Widget {
    let resume =
        games.runs.first().map(|run| button("Resume your run", Opening::ResumeRun(run.clone())));
    let earlier = (games.runs.len() > 1).then(|| link("Earlier runs", UnfinishedPage(0)));
    let start = move |seed| Opening::Arcade { game, seed, rush, autoplay: false };
    let buttons = [
        button("Today's run", start(format!("daily-{}", today()))),
        link("Type a seed", Entry::new("A seed: any text", String::new(), start)),
        button(
            "Watch autoplay",
            Opening::Arcade { game, seed: fresh_seed(), rush: false, autoplay: true },
        ),
        link("High scores", ScoresPage { game, rush }),
    ];
    let about: &str = "Endless waves, with wrecks and teleports but no undo. In Rush you stay put if you are too slow, and each wave gives you less time.";
    titled_card("Arcade", 480.0)
        .child(column(0.0).pad(0.0, 4.0).child(text(about, 14.0).dim()))
        .children(resume)
        .children(earlier)
        .child(button("New run", start(fresh_seed())))
        .child(chooser("Rush", on_off(rush), move |_| {
            ReplacePage::new(ArcadePage { game, rush: !rush })
        }))
        .child(chooser("Game", game.terms().name, move |step| {
            ReplacePage::new(ArcadePage { game: cycle(&Variant::ALL, game, step), rush })
        }))
        .child(column(0.0).height(84.0).pad(0.0, 4.0).child(text(terms(game), 14.0)))
        .child(grid(2, 6.0, buttons))
        .child(back_button())
}

fn terms(game: Variant) -> String {
    let terms = game.terms();
    let Some(price) = terms.price else {
        return "As in BSD robots: 10 more with each wave, up to 40. A last stand that clears the wave pays a bonus.".into();
    };
    let army = match terms.fast {
        0 => format!("{} more with each wave.", terms.plain),
        fast => format!(
            "{} plain and {fast} fast ones more with each wave, and you can push wrecks.",
            terms.plain
        ),
    };
    format!(
        "{army} Safe teleports: {} at first, {} for each wave, and one for every {} of a last stand, up to {MOST_SAFE_TELEPORTS}.",
        terms.first_teleports,
        terms.free_teleports,
        count(price as usize, "point")
    )
}

fn describe_scores(
    In(ScoresPage { game, rush }): In<ScoresPage>,
    progress: Res<Progress>,
) -> Widget {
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
    let entries: Vec<Widget> = progress.scores(game, rush).enumerate().map(entry).collect();
    titled_card("High scores", 600.0)
        .child(chooser("Game", game.terms().name, move |step| {
            ReplacePage::new(ScoresPage { game: cycle(&Variant::ALL, game, step), rush })
        }))
        .child(chooser("Table", if rush { "Rush" } else { "Normal" }, move |_| {
            ReplacePage::new(ScoresPage { game, rush: !rush })
        }))
        .children(
            entries.is_empty().then(|| {
                column(0.0).pad(0.0, 10.0).child(text("No run has scored yet.", 15.0).dim())
            }),
        )
        .children(entries)
        .child(back_button())
}

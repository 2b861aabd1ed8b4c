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
use crate::words::{Words, say};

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
    let resume = games
        .runs
        .first()
        .map(|run| button(say!("arcade-resume-your-run"), Opening::ResumeRun(run.clone())));
    let earlier =
        (games.runs.len() > 1).then(|| link(say!("arcade-earlier-runs"), UnfinishedPage(0)));
    let start = move |seed| Opening::Arcade { game, seed, rush, autoplay: false };
    let buttons = [
        button(say!("arcade-today-run"), start(format!("daily-{}", today()))),
        link(
            say!("arcade-type-seed"),
            Entry::new(say!("arcade-seed-any-text"), String::new(), start),
        ),
        button(
            say!("arcade-watch-autoplay"),
            Opening::Arcade { game, seed: fresh_seed(), rush: false, autoplay: true },
        ),
        link(say!("common-high-scores"), ScoresPage { game, rush }),
    ];
    let about = say!("arcade-endless-waves-with");
    titled_card(say!("common-arcade"), 480.0)
        .child(column(0.0).pad(0.0, 4.0).child(text(about, 14.0).dim()))
        .children(resume)
        .children(earlier)
        .child(button(say!("common-new-run"), start(fresh_seed())))
        .child(chooser(say!("arcade-rush"), on_off(rush), move |_| {
            ReplacePage::new(ArcadePage { game, rush: !rush })
        }))
        .child(chooser(say!("arcade-game"), game.terms().name, move |step| {
            ReplacePage::new(ArcadePage { game: cycle(&Variant::ALL, game, step), rush })
        }))
        .child(column(0.0).height(84.0).pad(0.0, 4.0).child(text(terms(game), 14.0)))
        .child(grid(2, 6.0, buttons))
        .child(back_button())
}

fn terms(game: Variant) -> Words {
    let terms = game.terms();
    let Some(price) = terms.price else { return say!("arcade-as-bsd-robots").into() };
    let army = match (terms.plain, terms.fast) {
        (plain, 0) => say!("arcade-more-come-with", plain),
        (plain, fast) => say!("arcade-more-plain-ones", plain, fast),
    };
    army.and(Some(say!(
        "arcade-safe-teleports-at",
        first = terms.first_teleports,
        free = terms.free_teleports,
        price,
        most = MOST_SAFE_TELEPORTS
    )))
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
            label(say!("arcade-waves", waves = entry.waves), 14.0).width(84.0),
            label(&entry.date, 14.0).width(96.0),
            label(shorten(&run.seed, 12), 14.0).dim(),
            spacer(),
            label(say!("arcade-replay"), 13.0).dim(),
        ];
        row(4.0)
            .height(36.0)
            .pad(14.0, 0.0)
            .fill(KEY, 8.0)
            .children(columns)
            .on_press(Opening::WatchRun(run))
    };
    let entries: Vec<Widget> = progress.scores(game, rush).enumerate().map(entry).collect();
    titled_card(say!("common-high-scores"), 600.0)
        .child(chooser(say!("arcade-game"), game.terms().name, move |step| {
            ReplacePage::new(ScoresPage { game: cycle(&Variant::ALL, game, step), rush })
        }))
        .child(chooser(
            say!("arcade-table"),
            if rush { say!("arcade-rush") } else { say!("arcade-normal") },
            move |_| ReplacePage::new(ScoresPage { game, rush: !rush }),
        ))
        .children(
            entries.is_empty().then(|| {
                column(0.0).pad(0.0, 10.0).child(text(say!("arcade-no-run-has"), 15.0).dim())
            }),
        )
        .children(entries)
        .child(back_button())
}

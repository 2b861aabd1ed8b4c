//! The page that starts a run of Arcade, and the page of its high scores.

use bevy::prelude::*;

use super::settings::ChangeSetting;
use super::unfinished::UnfinishedPage;
use crate::arcade::{MAX_SAFE_TELEPORTS, Variant};
use crate::game::art::Picture;
use crate::game::levels::today;
use crate::game::navigation::{OpenArcade, OpenWatch, ScoresPage};
use crate::game::saving::Resume;
use crate::game::ui::theme::{ACCENT, CONTROL};
use crate::game::ui::{
    AddPage, Page, ReplacePage, TextPrompt, Widget, WidgetState, back_button, button, chooser,
    column, cycle, grid, label, main_button, page_link, picture, row, spacer, switch, text,
    titled_card,
};
use crate::localization::{LocalizedText, tr};
use crate::search::fresh_seed;
use crate::storage::{HighScore, Progress, Settings, Unfinished, Work};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_arcade).add_page(describe_scores);
}

/// The page that starts a run, with the choices made on it so far.
#[derive(Clone, Default)]
pub(super) struct ArcadePage {
    game: Variant,
    rush: bool,
}

impl Page for ArcadePage {}

fn describe_arcade(
    In(ArcadePage { game, rush }): In<ArcadePage>,
    unfinished: Res<Unfinished>,
    settings: Res<Settings>,
) -> Widget {
    let mut runs = unfinished.items().iter().filter(|item| matches!(item.work, Work::Run(_)));
    let resume = runs.next().map(|run| button(tr!("arcade-resume-run"), Resume(run.key.clone())));
    let earlier = runs.next().map(|_| page_link(tr!("arcade-earlier-runs"), UnfinishedPage(0)));
    let start = move |seed| OpenArcade::new_run(game, seed, rush);
    let buttons = [
        button(tr!("arcade-daily-run"), start(format!("daily-{}", today()))),
        page_link(
            tr!("arcade-type-seed"),
            TextPrompt::new(tr!("arcade-seed-prompt"), String::new(), start),
        ),
        button(
            tr!("arcade-watch-autoplay"),
            OpenArcade::new_run(game, fresh_seed(), false).with_autoplay(),
        ),
        page_link(tr!("common-high-scores"), ScoresPage { game, rush }),
    ];
    let new_run = main_button(tr!("common-new-run"), start(fresh_seed()));
    let ways_in: Vec<_> = resume.into_iter().chain(earlier).chain([new_run]).collect();
    let summary = variant_summary(game).and(rush.then_some(tr!("arcade-rush-about")));
    let whole_board = ChangeSetting::Toggle(|settings| &mut settings.arcade_whole_board);
    let about = tr!("arcade-introduction");
    titled_card(tr!("common-arcade"), 528.0)
        .child(picture(Picture::Arcade).size(480.0, 120.0).state(WidgetState::Decorative))
        .child(column(0.0).pad(0.0, 7.0).child(text(about, 14.0).dim()))
        .child(grid(ways_in.len() as u16, 6.0, ways_in))
        .child(switch(tr!("arcade-rush"), rush, ReplacePage::new(ArcadePage { game, rush: !rush })))
        .child(switch(tr!("arcade-whole-board"), settings.arcade_whole_board, whole_board))
        .child(chooser(tr!("arcade-variant"), game.label(), move |step| {
            ReplacePage::new(ArcadePage { game: cycle(&Variant::ALL, game, step), rush })
        }))
        .child(column(0.0).height(84.0).pad(0.0, 4.0).child(text(summary, 14.0)))
        .child(grid(2, 6.0, buttons))
        .child(back_button())
}

/// The rules of a variant in a few sentences.
fn variant_summary(game: Variant) -> LocalizedText {
    let rules = game.rules();
    let Some(price) = rules.price else { return tr!("arcade-about-bsd").into() };
    let enemies = match (rules.plain, rules.fast) {
        (plain, 0) => tr!("arcade-about-plain-waves", plain),
        (plain, fast) => tr!("arcade-about-mixed-waves", plain, fast),
    };
    enemies.and(Some(tr!(
        "arcade-about-teleports",
        first = rules.first_teleports,
        free = rules.free_teleports,
        price,
        most = MAX_SAFE_TELEPORTS
    )))
}

fn describe_scores(
    In(ScoresPage { game, rush }): In<ScoresPage>,
    progress: Res<Progress>,
) -> Widget {
    let entry = |(index, entry): (usize, &HighScore)| {
        let run = entry.run.clone();
        let columns = [
            label((index + 1).to_string(), 15.0).dim().width(26.0),
            label(entry.score.to_string(), 17.0).bold().colour(ACCENT).width(70.0),
            label(tr!("arcade-scores-waves", waves = entry.waves), 14.0).width(84.0),
            label(&entry.date, 14.0).width(96.0),
            spacer(),
            label(tr!("arcade-replay"), 13.0).dim(),
        ];
        row(4.0).height(36.0).pad(14.0, 0.0).fill(CONTROL, 8.0).children(columns).pressable(
            tr!("arcade-scores-row-label", place = index + 1, points = entry.score),
            OpenWatch::Run(run),
        )
    };
    let entries: Vec<_> = progress.scores(game, rush).enumerate().map(entry).collect();
    titled_card(tr!("common-high-scores"), 600.0)
        .child(chooser(tr!("arcade-variant"), game.label(), move |step| {
            ReplacePage::new(ScoresPage { game: cycle(&Variant::ALL, game, step), rush })
        }))
        .child(chooser(
            tr!("arcade-scores-table"),
            if rush { tr!("arcade-rush") } else { tr!("arcade-scores-normal") },
            move |_| ReplacePage::new(ScoresPage { game, rush: !rush }),
        ))
        .children(entries.is_empty().then(|| {
            column(0.0).pad(0.0, 10.0).child(text(tr!("arcade-scores-empty"), 15.0).dim())
        }))
        .children(entries)
        .child(back_button())
}

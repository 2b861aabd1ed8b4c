//! The list of all that waits to be taken up again.

use bevy::prelude::*;

use crate::game::flow::{Forget, Opening};
use crate::game::ui::{
    AddPage, Page, ReplacePage, Widget, back_button, button, paged, row, shorten, text, titled_card,
};
use crate::storage::{Drafts, Games};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe);
}

#[derive(Clone)]
pub(super) struct UnfinishedPage(pub(super) usize);

impl Page for UnfinishedPage {}

fn describe(
    In(UnfinishedPage(page)): In<UnfinishedPage>,
    games: Res<Games>,
    drafts: Res<Drafts>,
) -> Widget {
    let name = |name: Option<&str>| shorten(name.unwrap_or("Untitled"), 26);
    let drafts = drafts.drafts.iter().map(|draft| {
        let words = format!("Draft: {}", name(draft.level.name.as_deref()));
        (words, &draft.key, Opening::ResumeDraft(draft.clone()))
    });
    let runs = games.runs.iter().map(|kept| {
        let words =
            format!("Arcade: {}, turn {}", name(Some(&kept.run.seed)), kept.run.actions.len());
        (words, &kept.key, Opening::ResumeRun(kept.clone()))
    });
    let levels = games.levels.iter().filter(|saved| !saved.moves.is_empty()).map(|saved| {
        let words = format!("{}, turn {}", name(saved.name().as_deref()), saved.turn);
        (words, &saved.key, Opening::ResumeLevel(saved.clone()))
    });
    let entries: Vec<_> = drafts.chain(runs).chain(levels).collect();
    let nothing = "Nothing is unfinished. Levels, runs and drafts that you leave are kept here.";
    let entry = |(words, key, opening): (String, &String, Opening)| {
        row(6.0)
            .child(button(words, opening).grow())
            .child(button("Discard", Forget(key.clone())).width(96.0))
    };
    titled_card("Unfinished", 640.0)
        .children(entries.is_empty().then(|| text(nothing, 15.0)))
        .children(paged(entries.into_iter().map(entry), page, |page| {
            ReplacePage::new(UnfinishedPage(page))
        }))
        .child(back_button())
}

//! The list of all that waits to be taken up again.

use bevy::prelude::*;

use crate::game::base::Campaign;
use crate::game::flow::{Forget, Opening};
use crate::game::ui::{
    AddPage, Page, ReplacePage, Widget, back_button, brief, button, paged, row, text, titled_card,
};
use crate::storage::{Drafts, Games};
use crate::words::{Words, say};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe);
}

#[derive(Clone)]
pub(super) struct UnfinishedPage(pub(super) usize);

impl Page for UnfinishedPage {}

fn describe(
    In(UnfinishedPage(page)): In<UnfinishedPage>,
    games: Res<Games>,
    campaign: Res<Campaign>,
    drafts: Res<Drafts>,
) -> Widget {
    let drafts = drafts.drafts.iter().map(|draft| {
        let words = say!("unfinished-draft", name = campaign.words_of(&draft.level).name);
        (words, &draft.key, Opening::ResumeDraft(draft.clone()))
    });
    let runs = games.runs.iter().map(|kept| {
        let words =
            say!("unfinished-arcade-turn", seed = kept.run.seed, turn = kept.run.actions.len());
        (words, &kept.key, Opening::ResumeRun(kept.clone()))
    });
    let levels = games.levels.iter().filter(|saved| !saved.moves.is_empty()).map(|saved| {
        let words = say!("unfinished-turn", name = campaign.name_of(saved), turn = saved.turn);
        (words, &saved.key, Opening::ResumeLevel(saved.clone()))
    });
    let entries: Vec<_> = drafts.chain(runs).chain(levels).collect();
    let nothing = say!("unfinished-nothing-unfinished-levels");
    let entry = |(words, key, opening): (Words, &String, Opening)| {
        row(6.0)
            .child(button(brief(words, 26), opening).grow())
            .child(button(say!("common-discard"), Forget(key.clone())).width(96.0))
    };
    titled_card(say!("common-unfinished"), 640.0)
        .children(entries.is_empty().then(|| text(nothing, 15.0)))
        .children(paged(entries.into_iter().map(entry), page, |page| {
            ReplacePage::new(UnfinishedPage(page))
        }))
        .child(back_button())
}

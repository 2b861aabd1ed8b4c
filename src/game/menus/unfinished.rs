//! The list of unfinished work, and the list of what was discarded from it.

use bevy::prelude::*;

use crate::game::art::Art;
use crate::game::levels::{LevelTexts, Packs};
use crate::game::saving::{DiscardUnfinished, RestoreDiscarded, Resume};
use crate::game::ui::{
    AddPage, Page, ReplacePage, Widget, WidgetState, back_button, button, grid, image, label,
    page_link, paged, row, shorten_user_text, text, titled_card,
};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::storage::{Unfinished, UnfinishedItem, Work};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_unfinished).add_page(describe_discarded);
}

/// The unfinished work, with the number of the page that is shown.
#[derive(Clone)]
pub(super) struct UnfinishedPage(pub(super) usize);

impl Page for UnfinishedPage {}

/// The discarded work, with the number of the page that is shown.
#[derive(Clone)]
struct DiscardedPage(usize);

impl Page for DiscardedPage {}

fn item_name(item: &UnfinishedItem, packs: &Packs) -> LocalizedText {
    let name = match &item.work {
        Work::Draft(draft) => {
            tr!("unfinished-draft", name = LevelTexts::as_written(&draft.level).name)
        }
        Work::Run(run) => tr!("unfinished-run", game = run.game.label(), turn = run.actions.len()),
        Work::Attempt(attempt) => {
            let name = packs.name_of_saved(&item.key, attempt.name.as_deref());
            tr!("unfinished-attempt", name, turn = attempt.turn)
        }
    };
    shorten_user_text(name, 26)
}

fn empty_list(explanation: MessageId) -> Widget {
    let icon = image(Art::MenuUnfinished, 56.0).state(WidgetState::Decorative);
    row(16.0).pad(0.0, 8.0).children([icon, text(explanation, 15.0).grow()])
}

fn describe_unfinished(
    In(UnfinishedPage(page)): In<UnfinishedPage>,
    unfinished: Res<Unfinished>,
    packs: Res<Packs>,
) -> Widget {
    let entry = |item: &UnfinishedItem| {
        row(6.0)
            .keyed(&item.key)
            .child(button(item_name(item, &packs), Resume(item.key.clone())).grow())
            .child(button(tr!("common-discard"), DiscardUnfinished(item.key.clone())).width(96.0))
    };
    let items = unfinished.items();
    titled_card(tr!("common-unfinished"), 640.0)
        .children(items.is_empty().then(|| empty_list(tr!("unfinished-empty"))))
        .children(paged(items.iter().map(entry), page, |page| {
            ReplacePage::new(UnfinishedPage(page))
        }))
        .child(grid(
            2,
            6.0,
            [page_link(tr!("unfinished-discarded-title"), DiscardedPage(0)), back_button()],
        ))
}

fn describe_discarded(
    In(DiscardedPage(page)): In<DiscardedPage>,
    unfinished: Res<Unfinished>,
    packs: Res<Packs>,
) -> Widget {
    let entry = |item: &UnfinishedItem| {
        row(6.0)
            .keyed(item.changed)
            .child(row(0.0).grow().child(label(item_name(item, &packs), 15.0)))
            .child(button(tr!("unfinished-restore"), RestoreDiscarded(item.changed)).width(130.0))
    };
    let items = unfinished.discarded();
    titled_card(tr!("unfinished-discarded-title"), 640.0)
        .children(items.is_empty().then(|| empty_list(tr!("unfinished-nothing-discarded"))))
        .children(paged(items.iter().map(entry), page, |page| {
            ReplacePage::new(DiscardedPage(page))
        }))
        .child(back_button())
}

//! The editor's two pages: a level's words, and the ways out that few need.

use bevy::prelude::*;

use super::saving::{Export, SaveAs};
use super::state::InEditor;
use crate::formats::Problem;
use crate::game::screens::drawing::Draft;
use crate::game::ui::theme::{ACCENT, CONTROL};
use crate::game::ui::{
    AddPage, OpenPage, Page, TextPrompt, Widget, WidgetState, back_button, button, heading, label,
    row, shorten, text, titled_card,
};
use crate::rules::Level;
use crate::words::{Phrase, say};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_details).add_page(describe_files).add_observer(fill_in);
}

#[derive(Clone)]
pub(super) struct DetailsPage;

impl Page for DetailsPage {}

#[derive(Clone)]
pub(super) struct FilesPage;

impl Page for FilesPage {}

type Field = fn(&mut Level) -> &mut Option<String>;

#[derive(Event, Clone)]
struct FillIn(Field, String);

fn fill_in(typed: On<FillIn>, mut draft: Single<&mut Draft, With<InEditor>>) {
    draft.change(|level| {
        *(typed.0)(level) = Some(typed.1.trim().to_owned()).filter(|words| !words.is_empty())
    });
}

fn describe_details(_: In<DetailsPage>, draft: Single<&Draft, With<InEditor>>) -> Widget {
    let Level { name, author, tip, idea, .. } = &**draft.level();
    let fields: [(Phrase, &Option<String>, Field); 4] = [
        (say!("editor-name"), name, |level| &mut level.name),
        (say!("editor-author"), author, |level| &mut level.author),
        (say!("editor-tip"), tip, |level| &mut level.tip),
        (say!("editor-idea"), idea, |level| &mut level.idea),
    ];
    let line = |(title, words, field): (Phrase, &Option<String>, Field)| {
        let words = words.clone().unwrap_or_default();
        row(0.0)
            .height(38.0)
            .pad(14.0, 0.0)
            .fill(CONTROL, 8.0)
            .children([
                label(title, 15.0).bold().width(80.0),
                label(shorten(&words, 46), 14.0).ink(ACCENT),
            ])
            .state(WidgetState::Value(words.clone().into()))
            .pressable(
                title,
                OpenPage::new(TextPrompt::new(title, words, move |typed| FillIn(field, typed))),
            )
    };
    let about = say!("editor-tip-shows-beside");
    titled_card(say!("common-details"), 640.0)
        .children(fields.map(line))
        .child(text(about, 14.0).dim())
        .child(back_button())
}

fn describe_files(_: In<FilesPage>) -> Widget {
    titled_card(say!("common-files"), 380.0).children([
        button(say!("common-save-as"), SaveAs),
        heading(say!("editor-for-contest-problems")),
        button(say!("editor-export-8972"), Export(Problem::Chase)),
        button(say!("editor-export-1726"), Export(Problem::Robot)),
        back_button(),
    ])
}

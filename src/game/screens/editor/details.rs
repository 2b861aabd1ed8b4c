//! The editor's two pages: one for the level's texts, and one for "Save as" and the exports.

use bevy::prelude::*;

use super::saving::{ExportForContest, SaveAs};
use super::state::InEditor;
use crate::formats::Problem;
use crate::game::screens::drawing::Draft;
use crate::game::ui::theme::{ACCENT, CONTROL};
use crate::game::ui::{
    AddPage, OpenPage, Page, TextPrompt, Widget, WidgetState, back_button, button, heading, label,
    row, shorten, text, titled_card,
};
use crate::localization::{MessageId, tr};
use crate::rules::Level;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_details).add_page(describe_files).add_observer(set_level_text);
}

/// The page with the level's name, author, tip and idea.
#[derive(Clone)]
pub(super) struct DetailsPage;

impl Page for DetailsPage {}

/// The page with "Save as" and the exports for the contest problems.
#[derive(Clone)]
pub(super) struct FilesPage;

impl Page for FilesPage {}

/// Picks one of a level's texts.
type LevelTextField = fn(&mut Level) -> &mut Option<String>;

/// Sets one of the draft's texts to what was typed. A blank text removes it.
#[derive(Event, Clone)]
struct SetLevelText {
    field: LevelTextField,
    text: String,
}

fn set_level_text(event: On<SetLevelText>, mut draft: Single<&mut Draft, With<InEditor>>) {
    let text = event.text.trim();
    draft.change(|level| {
        let field = (event.field)(level);
        *field = if text.is_empty() { None } else { Some(text.to_owned()) };
    });
}

fn describe_details(_: In<DetailsPage>, draft: Single<&Draft, With<InEditor>>) -> Widget {
    let Level { name, author, tip, idea, .. } = &**draft.level();
    let fields: [(MessageId, &Option<String>, LevelTextField); 4] = [
        (tr!("editor-name"), name, |level| &mut level.name),
        (tr!("editor-author"), author, |level| &mut level.author),
        (tr!("editor-tip"), tip, |level| &mut level.tip),
        (tr!("editor-idea"), idea, |level| &mut level.idea),
    ];
    let line = |(title, words, field): (MessageId, &Option<String>, LevelTextField)| {
        let words = words.clone().unwrap_or_default();
        row(0.0)
            .height(38.0)
            .pad(14.0, 0.0)
            .fill(CONTROL, 8.0)
            .children([
                label(title, 15.0).bold().width(80.0),
                label(shorten(&words, 46), 14.0).colour(ACCENT),
            ])
            .state(WidgetState::Value(words.clone().into()))
            .pressable(
                title,
                OpenPage::new(TextPrompt::new(title, words, move |text| SetLevelText {
                    field,
                    text,
                })),
            )
    };
    let about = tr!("editor-about-tip-and-idea");
    titled_card(tr!("editor-details"), 640.0)
        .children(fields.map(line))
        .child(text(about, 14.0).dim())
        .child(back_button())
}

fn describe_files(_: In<FilesPage>) -> Widget {
    titled_card(tr!("editor-files"), 380.0).children([
        button(tr!("common-save-as"), SaveAs),
        heading(tr!("export-heading")),
        button(tr!("export-8972"), ExportForContest(Problem::Chase)),
        button(tr!("export-1726"), ExportForContest(Problem::Robot)),
        back_button(),
    ])
}

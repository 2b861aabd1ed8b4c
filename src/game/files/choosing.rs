//! Asks which of a text's levels to open. The contest problems call each an input. If they are all
//! level codes, they can be kept together as a pack instead.

use std::sync::Arc;

use bevy::prelude::*;

use crate::formats::{Document, PackEntry, PackFile, ReadError};
use crate::game::events::AnyEvent;
use crate::game::levels::LevelTexts;
use crate::game::library::ReceivePack;
use crate::game::locale::Locale;
use crate::game::ui::theme::BORDER;
use crate::game::ui::{
    AddPage, GoBack, Handler, Page, ReplacePage, TextPrompt, Widget, back_button, button,
    page_link, paged, shorten_user_text, titled_card,
};
use crate::localization::{LocalizedText, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_input_choice);
}

/// The list of a text's inputs.
#[derive(Clone)]
pub(super) struct ChooseInputPage {
    /// What the button of each input says.
    names: Arc<[LocalizedText]>,
    /// Makes the event that opens an input, from its number.
    open: Handler<usize>,
    /// The undamaged levels, if all inputs are level codes.
    pack_entries: Arc<[PackEntry]>,
    /// Which page of the list is shown.
    page: usize,
}

impl Page for ChooseInputPage {}

impl ChooseInputPage {
    /// The inputs begin on `lines`, and `codes` are the level codes among them.
    pub(super) fn new<E: Into<AnyEvent>>(
        lines: Vec<usize>,
        mut codes: Vec<Result<Document, ReadError>>,
        open: impl Fn(usize) -> E + Send + Sync + 'static,
    ) -> Self {
        if codes.len() != lines.len() {
            codes.clear();
        }
        let name = |(index, line): (usize, &usize)| {
            let number = index + 1;
            let name = match codes.get(index) {
                Some(Ok(code)) => shorten_user_text(LevelTexts::as_written(&code.level).name, 30),
                Some(Err(_)) => tr!("pack-code-damaged").into(),
                None => return tr!("open-input-choice", number, line),
            };
            tr!("pack-code-choice", number, name)
        };
        Self {
            names: lines.iter().enumerate().map(name).collect(),
            open: Arc::new(move |number| open(number).into()),
            pack_entries: codes
                .into_iter()
                .flatten()
                .map(|code| PackEntry::new(code.level.into()))
                .collect(),
            page: 0,
        }
    }

    /// The button that asks for a name, and then keeps the levels as a pack.
    fn keep_button(&self, locale: &Locale) -> Option<Widget> {
        let words = match self.pack_entries.len() {
            0 => return None,
            levels if levels < self.names.len() => tr!("pack-keep-whole-codes", levels),
            _ => tr!("pack-keep-codes").into(),
        };
        let entries = self.pack_entries.clone();
        let keep = move |name: String| {
            let pack =
                PackFile { name: name.trim().into(), entries: entries.to_vec(), ..default() };
            AnyEvent::from(GoBack).then(ReceivePack(pack.into()))
        };
        let name = locale.text(&tr!("pack-default-name").into());
        let prompt = TextPrompt::new(tr!("pack-name-prompt"), name, keep).selected();
        Some(page_link(words, prompt).fill(BORDER, 8.0))
    }
}

fn describe_input_choice(In(choice): In<ChooseInputPage>, locale: Res<Locale>) -> Widget {
    let entry = |(index, name): (usize, &LocalizedText)| button(name, (choice.open)(index + 1));
    let current = choice.clone();
    let go_to_page = move |page| ReplacePage::new(ChooseInputPage { page, ..current.clone() });
    let keep = choice.keep_button(&locale);
    let title = match (&keep, choice.names.len()) {
        (Some(_), levels) => tr!("pack-codes-title", levels),
        (None, inputs) => tr!("open-choose-input-title", inputs),
    };
    titled_card(title, 440.0)
        .children(keep)
        .children(paged(choice.names.iter().enumerate().map(entry), choice.page, go_to_page))
        .child(back_button())
}

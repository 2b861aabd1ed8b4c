//! Messages and questions.

use bevy::prelude::*;

use super::cards::{AddPage, titled_card};
use super::elements::{brief, button, grid};
use super::stack::{GoBack, OpenPage, Page};
use super::widget::{Widget, text};
use crate::game::events::AnyEvent;
use crate::words::{Phrase, Words, say};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe);
}

#[derive(Clone)]
pub(crate) struct Dialog {
    pub(crate) title: Words,
    pub(crate) text: Words,
    choices: Vec<(Phrase, AnyEvent)>,
}

impl Page for Dialog {}

impl Dialog {
    pub(crate) fn new(title: impl Into<Words>, text: impl Into<Words>) -> Self {
        Self { title: title.into(), text: text.into(), choices: Vec::new() }
    }

    /// The event that shows a message until it is dismissed.
    pub(crate) fn tell(title: impl Into<Words>, text: impl Into<Words>) -> OpenPage {
        OpenPage::new(Self::new(title, text).choice(say!("common-ok"), AnyEvent::nothing()))
    }

    pub(crate) fn choice(mut self, name: Phrase, event: impl Into<AnyEvent>) -> Self {
        self.choices.push((name, event.into()));
        self
    }

    /// Each button triggers `first` before its own event.
    pub(crate) fn buttons(&self, first: AnyEvent, most_columns: usize) -> Widget {
        let choices = self.choices.iter().cloned();
        let buttons = choices.map(|(name, event)| button(name, first.clone().then(event)));
        grid(self.choices.len().min(most_columns) as u16, 8.0, buttons)
            .style(|node| node.margin.top = px(6))
    }
}

fn describe(In(dialog): In<Dialog>) -> Widget {
    titled_card(&dialog.title, 640.0)
        .child(text(brief(&dialog.text, 400), 15.0))
        .child(dialog.buttons(GoBack.into(), 4))
}

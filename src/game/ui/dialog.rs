//! Messages and questions.

use bevy::prelude::*;

use super::cards::{AddPage, titled_card};
use super::parts::{button, grid, shorten};
use super::stack::{GoBack, OpenPage, Page};
use super::widget::{Widget, text};
use crate::game::base::Signal;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe);
}

#[derive(Clone)]
pub(in crate::game) struct Dialog {
    pub(in crate::game) title: String,
    pub(in crate::game) text: String,
    choices: Vec<(&'static str, Signal)>,
}

impl Page for Dialog {}

impl Dialog {
    pub(in crate::game) fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), choices: Vec::new() }
    }

    /// The event that shows a message until it is dismissed.
    pub(in crate::game) fn tell(title: &str, text: impl Into<String>) -> OpenPage {
        OpenPage::new(Self::new(title, text).choice("OK", Signal::nothing()))
    }

    pub(in crate::game) fn choice(mut self, name: &'static str, event: impl Into<Signal>) -> Self {
        self.choices.push((name, event.into()));
        self
    }

    /// Each button triggers `first` before its own event.
    pub(in crate::game) fn buttons(&self, first: Signal, most_columns: usize) -> Widget {
        let choices = self.choices.iter().cloned();
        let buttons = choices.map(|(name, event)| button(name, first.clone().then(event)));
        grid(self.choices.len().min(most_columns) as u16, 8.0, buttons)
            .style(|node| node.margin.top = px(6))
    }
}

fn describe(In(dialog): In<Dialog>) -> Widget {
    let lines: Vec<_> = dialog.text.lines().take(12).map(|line| shorten(line, 400)).collect();
    titled_card(&dialog.title, 640.0)
        .child(text(lines.join("\n"), 15.0))
        .child(dialog.buttons(GoBack.into(), 4))
}

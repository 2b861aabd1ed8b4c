//! A page that shows a message, or asks a question.

use bevy::prelude::*;

use super::cards::{AddPage, titled_card};
use super::elements::{button, grid};
use super::stack::{GoBack, OpenPage, Page};
use super::user_text::shorten_user_text;
use super::widget::{Widget, WidgetState, image, row, text};
use crate::game::art::Art;
use crate::game::events::AnyEvent;
use crate::localization::{LocalizedText, MessageId, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_dialog);
}

/// A page with a title, a text and a button for each choice.
#[derive(Clone)]
pub(crate) struct Dialog {
    pub(crate) title: LocalizedText,
    pub(crate) text: LocalizedText,
    choices: Vec<DialogChoice>,
}

/// A button of a dialog.
#[derive(Clone)]
struct DialogChoice {
    name: MessageId,
    event: AnyEvent,
}

impl Page for Dialog {}

impl Dialog {
    pub(crate) fn new(title: impl Into<LocalizedText>, text: impl Into<LocalizedText>) -> Self {
        Self { title: title.into(), text: text.into(), choices: Vec::new() }
    }

    /// The event that shows a message until it is dismissed.
    pub(crate) fn tell(
        title: impl Into<LocalizedText>,
        text: impl Into<LocalizedText>,
    ) -> OpenPage {
        OpenPage::new(Self::new(title, text).choice(tr!("common-ok"), AnyEvent::nothing()))
    }

    /// Adds a button that triggers `event`.
    pub(crate) fn choice(mut self, name: MessageId, event: impl Into<AnyEvent>) -> Self {
        self.choices.push(DialogChoice { name, event: event.into() });
        self
    }

    /// The name and the event of each choice.
    pub(crate) fn choices(&self) -> impl Iterator<Item = (MessageId, AnyEvent)> {
        self.choices.iter().map(|choice| (choice.name, choice.event.clone()))
    }
}

fn describe_dialog(In(dialog): In<Dialog>) -> Widget {
    let buttons =
        dialog.choices().map(|(name, event)| button(name, AnyEvent::from(GoBack).then(event)));
    let message = row(16.0)
        .child(image(Art::RobotPortrait, 64.0).state(WidgetState::Decorative))
        .child(text(shorten_user_text(&dialog.text, 400), 15.0).grow());
    titled_card(&dialog.title, 680.0).child(message).child(
        grid(dialog.choices.len().min(4) as u16, 8.0, buttons)
            .style(|node| node.margin.top = px(6)),
    )
}

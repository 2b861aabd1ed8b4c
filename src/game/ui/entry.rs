//! A line of text being typed.

use std::sync::Arc;

use bevy::prelude::*;

use super::cards::{AddPage, titled_card};
use super::parts::{button, grid, shorten};
use super::stack::{GoBack, Menus, Mode, Page, ReplacePage};
use super::theme::{GOLD, NIGHT};
use super::widget::{Handler, Widget, column, text};
use crate::game::base::Signal;
use crate::words::{Phrase, say};

/// The most characters that can be typed.
const LONGEST: usize = 150;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe).add_observer(edit);
}

#[derive(Clone)]
pub(in crate::game) struct Entry {
    title: Phrase,
    text: String,
    /// What an input method has not finished yet.
    composing: String,
    /// Whether the next edit replaces it all.
    is_selected: bool,
    done: Handler<String>,
}

impl Entry {
    /// `done` makes the event that carries the finished text.
    pub(in crate::game) fn new<S: Into<Signal>>(
        title: Phrase,
        text: String,
        done: impl Fn(String) -> S + Send + Sync + 'static,
    ) -> Self {
        Self {
            title,
            text,
            composing: String::new(),
            is_selected: false,
            done: Arc::new(move |text| done(text).into()),
        }
    }

    /// For a text that is more often replaced than added to.
    pub(in crate::game) fn selected(self) -> Self {
        Self { is_selected: true, ..self }
    }
}

impl Page for Entry {
    fn mode(&self) -> Mode {
        Mode::Typing
    }
}

/// Ignored unless an [`Entry`] is on top.
#[derive(Event, Clone)]
pub(in crate::game) enum TextEdit {
    Insert(String),
    Compose(String),
    Backspace,
    SelectAll,
    Finish,
}

fn edit(edit: On<TextEdit>, menus: Res<Menus>, mut commands: Commands) {
    let Some(mut entry) = menus.top::<Entry>().cloned() else { return };
    let replaces = match &*edit {
        TextEdit::Insert(typed) | TextEdit::Compose(typed) => {
            typed.contains(|c: char| !c.is_control())
        }
        other => matches!(other, TextEdit::Backspace),
    };
    if replaces && std::mem::take(&mut entry.is_selected) {
        entry.text.clear();
    }
    match &*edit {
        TextEdit::Insert(typed) => {
            if !typed.is_empty() {
                entry.composing.clear();
            }
            let room = LONGEST.saturating_sub(entry.text.chars().count());
            entry.text.extend(typed.chars().filter(|c| !c.is_control()).take(room));
        }
        TextEdit::Compose(unfinished) => entry.composing.clone_from(unfinished),
        TextEdit::Backspace => _ = entry.text.pop(),
        TextEdit::SelectAll => entry.is_selected = true,
        TextEdit::Finish => {
            return Signal::from(GoBack)
                .then((entry.done)(entry.text + &entry.composing))
                .trigger(&mut commands);
        }
    }
    commands.trigger(ReplacePage::new(entry));
}

fn describe(In(entry): In<Entry>) -> Widget {
    let typed =
        text(format!("{}|", shorten(&(entry.text + &entry.composing), 2 * LONGEST + 20)), 18.0);
    let typed = if entry.is_selected {
        typed.ink(NIGHT).fill(GOLD, 2.0).style(|node| node.align_self = AlignSelf::Start)
    } else {
        typed.ink(GOLD)
    };
    let field = column(0.0).pad(12.0, 10.0).fill(NIGHT, 8.0).child(typed);
    let buttons =
        [button(say!("common-ok"), TextEdit::Finish), button(say!("common-cancel"), GoBack)];
    titled_card(entry.title, 560.0).child(field).child(grid(2, 8.0, buttons).pad(0.0, 4.0))
}

//! Menus that are made on the spot: messages, questions, results and a line of text.

use std::sync::Arc;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::{Menu, Menus, card, go_back, open, replace, titled_card};
use crate::game::ui::theme::{DANGER, GOLD, MINT, NIGHT};
use crate::game::ui::{Handler, Widget, button, column, grid, over_board, shorten, text};
use crate::game::view::Framing;
use crate::rules::Outcome;
use crate::sim::{GridPosition, Player, Robot, Status};

/// The most characters that can be typed into an [`Entry`].
const LONGEST_ENTRY: usize = 100;

#[derive(Clone)]
pub(in crate::game) struct Dialog {
    title: String,
    text: String,
    choices: Vec<(&'static str, Handler<()>)>,
}

impl Dialog {
    pub(in crate::game) fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), choices: Vec::new() }
    }

    pub(in crate::game) fn choice(
        mut self,
        name: &'static str,
        act: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Self {
        self.choices.push((name, Arc::new(move |world, ()| act(world))));
        self
    }

    /// With `closes`, each button closes the dialog before it acts.
    fn buttons(&self, closes: bool) -> Widget {
        let buttons = self.choices.iter().cloned().map(|(name, act)| {
            button(name, move |world| {
                if closes {
                    go_back(world);
                }
                act(world, ());
            })
        });
        grid(self.choices.len() as u16, 8.0, buttons).style(|node| node.margin.top = px(6))
    }
}

/// Shows a message until it is dismissed.
pub(in crate::game) fn tell(world: &mut World, title: &str, text: impl Into<String>) {
    open(world, Menu::Dialog(Dialog::new(title, text).choice("OK", |_| {})));
}

pub(super) fn dialog(dialog: &Dialog) -> Widget {
    let lines: Vec<String> = dialog.text.lines().take(12).map(|line| shorten(line, 400)).collect();
    titled_card(&dialog.title, 640.0)
        .child(text(lines.join("\n"), 15.0))
        .child(dialog.buttons(true))
}

/// A banner on the side of the board where the game did not end.
pub(super) fn result(world: &World, dialog: &Dialog) -> Widget {
    let outcome: Outcome = world.resource::<Status>().outcome;
    let player = world
        .try_query_filtered::<&GridPosition, With<Player>>()
        .and_then(|mut query| query.single(world).ok());
    let robot = world
        .try_query_filtered::<&GridPosition, With<Robot>>()
        .and_then(|mut query| query.single(world).ok());
    let scene = if outcome == Outcome::Wrecked { robot } else { player.or(robot) };
    let at_top: bool =
        scene.is_some_and(|cell| world.resource::<Framing>().is_in_lower_half(**cell));
    let colour: Color = if outcome.is_lost() { DANGER } else { MINT };
    let banner: Widget = card(540.0)
        .pad(20.0, 14.0)
        .outline(colour)
        .child(text(&dialog.title, 22.0).bold().ink(colour));
    over_board(at_top, banner.child(text(&dialog.text, 15.0)).child(dialog.buttons(false)))
}

/// A line of text being typed.
#[derive(Clone)]
pub(in crate::game) struct Entry {
    title: &'static str,
    text: String,
    done: Handler<String>,
}

pub(in crate::game) fn ask_for_text(
    world: &mut World,
    title: &'static str,
    text: String,
    done: impl Fn(&mut World, String) + Send + Sync + 'static,
) {
    open(world, Menu::Entry(Entry { title, text, done: Arc::new(done) }));
}

pub(super) fn entry(entry: &Entry) -> Widget {
    let field: Widget = column(0.0)
        .pad(12.0, 10.0)
        .fill(NIGHT, 8.0)
        .child(text(format!("{}|", shorten(&entry.text, 2 * LONGEST_ENTRY)), 18.0).ink(GOLD));
    titled_card(entry.title, 560.0)
        .child(field)
        .child(grid(2, 8.0, [button("OK", finish), button("Cancel", go_back)]).pad(0.0, 4.0))
}

fn current(world: &World) -> Option<Entry> {
    match world.resource::<Menus>().top()? {
        Menu::Entry(entry) => Some(entry.clone()),
        _ => None,
    }
}

fn finish(world: &mut World) {
    if let Some(Entry { text, done, .. }) = current(world) {
        go_back(world);
        done(world, text);
    }
}

pub(in crate::game) fn type_text(world: &mut World, typed: &str) {
    if let Some(mut entry) = current(world) {
        let room: usize = LONGEST_ENTRY.saturating_sub(entry.text.chars().count());
        entry.text.extend(typed.chars().filter(|c| !c.is_control()).take(room));
        replace(world, Menu::Entry(entry));
    }
}

pub(in crate::game) fn edit_text(world: &mut World, input: &KeyboardInput) {
    match (&input.logical_key, current(world)) {
        (Key::Enter, _) if !input.repeat => finish(world),
        (Key::Escape, _) => go_back(world),
        (Key::Backspace, Some(mut entry)) => {
            entry.text.pop();
            replace(world, Menu::Entry(entry));
        }
        _ => type_text(world, input.text.as_deref().unwrap_or_default()),
    }
}

//! The menus: a stack, of which the top one shows and takes the input.

mod arcade;
mod dialog;
mod help;
mod keys;
mod levels;
mod settings;
mod title_and_pause;

use bevy::prelude::*;

use super::GameSystems;
use super::input::{self, Control};
use super::ui::theme::{CARD, EDGE, NIGHT};
use super::ui::{Layer, Ui, Widget, button, column, label};
use crate::search::LevelId;
pub(super) use dialog::{Dialog, Entry, ask_for_text, edit_text, tell, type_text};
pub(super) use keys::capture_key;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menus>();
    app.add_systems(Update, describe.in_set(GameSystems::Describe));
}

#[derive(Clone)]
pub(super) enum Menu {
    Title,
    Pause,
    Levels,
    NewLevel(LevelId),
    MyLevels(levels::Shelf),
    Arcade {
        rush: bool,
    },
    Scores {
        rush: bool,
    },
    Settings,
    Keys,
    Capture(keys::Capture),
    Help {
        page: usize,
    },
    Dialog(Dialog),
    Entry(Entry),
    /// The end of a game. It leaves the board in view, and lets undo through.
    Result(Dialog),
}

#[derive(Resource, Default)]
pub(super) struct Menus {
    /// Each with the stop that has its focus, once it has been shown.
    stack: Vec<(Menu, Option<usize>)>,
    revision: u64,
}

impl Menus {
    pub(super) fn top(&self) -> Option<&Menu> {
        self.stack.last().map(|(menu, _)| menu)
    }

    /// Changes whenever the menu on the screen does.
    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn covers_board(&self) -> bool {
        !matches!(self.top(), None | Some(Menu::Result(_)))
    }

    pub(super) fn focus(&self) -> Option<usize> {
        self.stack.last()?.1
    }

    /// Does nothing for `None`.
    pub(super) fn set_focus(&mut self, stop: Option<usize>) {
        if let Some((_, focus)) = self.stack.last_mut() {
            *focus = stop.or(*focus);
        }
    }

    /// Puts the focus on a stop that exists. `stops` tells for each whether it is preferred.
    pub(super) fn settle_focus(&mut self, stops: &[bool]) -> Option<usize> {
        let wanted: usize =
            self.focus().or_else(|| stops.iter().position(|&preferred| preferred)).unwrap_or(0);
        self.set_focus(stops.len().checked_sub(1).map(|last| wanted.min(last)));
        self.focus()
    }

    pub(super) fn close_all(&mut self) {
        self.stack.clear();
        self.revision += 1;
    }

    fn close(&mut self) {
        self.stack.pop();
        self.revision += 1;
    }

    /// Changes what the top menu holds, and keeps its focus.
    fn replace(&mut self, menu: Menu) {
        if let Some((top, _)) = self.stack.last_mut() {
            *top = menu;
            self.revision += 1;
        }
    }
}

pub(super) fn open(world: &mut World, menu: Menu) {
    let mut menus = world.resource_mut::<Menus>();
    menus.stack.push((menu, None));
    menus.revision += 1;
}

fn replace(world: &mut World, menu: Menu) {
    world.resource_mut::<Menus>().replace(menu);
}

/// What the menu key does.
pub(super) fn go_back(world: &mut World) {
    match world.resource::<Menus>().top() {
        None | Some(Menu::Result(_)) => open(world, Menu::Pause),
        Some(Menu::Title) => {}
        Some(_) => world.resource_mut::<Menus>().close(),
    }
}

/// Whether `control` may reach the screen. A result makes way for the controls that take it back.
pub(super) fn lets_through(world: &mut World, control: Control) -> bool {
    let mut menus = world.resource_mut::<Menus>();
    if matches!(
        (menus.top(), control),
        (Some(Menu::Result(_)), Control::Undo | Control::Restart | Control::Rewind)
    ) {
        menus.close();
    }
    menus.top().is_none()
}

/// A button of the pause menu, which closes when it is pressed.
pub(super) fn item(name: &str, act: impl Fn(&mut World) + Send + Sync + 'static) -> Widget {
    button(name, move |world| {
        world.resource_mut::<Menus>().close_all();
        act(world);
    })
}

pub(super) fn control_item(control: Control) -> Widget {
    item(control.label(), move |world| input::press(world, control))
}

fn link(name: &str, menu: Menu) -> Widget {
    button(name, move |world| open(world, menu.clone()))
}

fn back_button() -> Widget {
    button("Back", go_back)
}

fn card(width: f32) -> Widget {
    column(6.0).width(width).pad(24.0, 20.0).fill(CARD, 16.0).outline(EDGE).solid()
}

fn titled_card(title: &str, width: f32) -> Widget {
    card(width).child(label(title, 24.0).bold().style(|node| node.margin.bottom = px(8)))
}

fn describe(world: &mut World) {
    let Some(menu) = world.resource::<Menus>().top() else { return };
    let card: Widget = match menu {
        Menu::Title => title_and_pause::title(world),
        Menu::Pause => title_and_pause::pause(world),
        Menu::Levels => levels::campaign(world),
        Menu::NewLevel(id) => levels::new_level(id),
        Menu::MyLevels(shelf) => levels::my_levels(shelf),
        Menu::Arcade { rush } => arcade::arcade(world, *rush),
        Menu::Scores { rush } => arcade::scores(world, *rush),
        Menu::Settings => settings::settings(world),
        Menu::Keys => keys::keys(world),
        Menu::Capture(capture) => keys::capture(world, capture),
        Menu::Help { page } => help::help(world, *page),
        Menu::Dialog(dialog) => dialog::dialog(dialog),
        Menu::Entry(entry) => dialog::entry(entry),
        Menu::Result(result) => {
            let banner: Widget = dialog::result(world, result);
            return world.resource_mut::<Ui>().show(Layer::Menu, banner);
        }
    };
    let veil: Color = NIGHT.with_alpha(if matches!(menu, Menu::Title) { 0.55 } else { 0.88 });
    let screen: Widget = column(0.0)
        .centred()
        .fill(veil, 0.0)
        .solid()
        .style(|node| (node.width, node.height) = (percent(100), percent(100)));
    world.resource_mut::<Ui>().show(Layer::Menu, screen.child(card));
}

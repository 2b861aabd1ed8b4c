//! The menus: a stack of pages, of which the top one shows and takes the input.

use std::any::Any;
use std::sync::Arc;

use bevy::prelude::*;

use crate::game::base::PerScreen;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Menus>();
    app.add_observer(open).add_observer(replace).add_observer(go_back).add_observer(close_all);
}

/// What a menu holds. Its type says which menu it is, and `add_page` how it looks.
pub(in crate::game) trait Page: Any + Send + Sync {
    fn mode(&self) -> Mode {
        Mode::Menu
    }
}

/// How a page treats input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Mode {
    Menu,
    /// A menu with no way back.
    Root,
    /// The end of a game. It leaves the board in view, and lets undo through.
    Result,
    /// Keys type text.
    Typing,
    /// The next key is wanted as such, to be bound.
    Capture,
}

/// What the menu key opens when there is nothing to go back from.
#[derive(Clone)]
pub(in crate::game) struct Pause;

impl Page for Pause {}

#[derive(Resource, Default)]
pub(in crate::game) struct Menus {
    /// Each with the stop that has its focus, once it has been shown.
    stack: Vec<(Arc<dyn Page>, Option<usize>)>,
}

impl Menus {
    /// That of the top page, if a menu is open.
    pub(in crate::game) fn mode(&self) -> Option<Mode> {
        self.stack.last().map(|(page, _)| page.mode())
    }

    pub(in crate::game) fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    pub(in crate::game) fn covers_board(&self) -> bool {
        self.mode().is_some_and(|mode| mode != Mode::Result)
    }

    /// The top page, if it is a `P`.
    pub(in crate::game) fn top<P: Page>(&self) -> Option<&P> {
        (&*self.stack.last()?.0 as &dyn Any).downcast_ref()
    }

    pub(in crate::game) fn shown(&self) -> Option<Arc<dyn Page>> {
        self.stack.last().map(|(page, _)| page.clone())
    }

    /// Whether the top page is the one that [`Menus::shown`] gave. Any change makes it another.
    pub(in crate::game) fn still_shows(&self, page: &Option<Arc<dyn Page>>) -> bool {
        match (self.stack.last(), page) {
            (Some((top, _)), Some(page)) => Arc::ptr_eq(top, page),
            (top, page) => top.is_none() && page.is_none(),
        }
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
        let preferred = || stops.iter().position(|&preferred| preferred);
        let wanted = self.focus().or_else(preferred).unwrap_or(0);
        self.set_focus(stops.len().checked_sub(1).map(|last| wanted.min(last)));
        self.focus()
    }
}

/// Lays a page over the others.
#[derive(Event, Clone)]
pub(in crate::game) struct OpenPage(Arc<dyn Page>);

impl OpenPage {
    pub(in crate::game) fn new(page: impl Page) -> Self {
        Self(Arc::new(page))
    }
}

/// Changes what the top page holds, and keeps its focus.
#[derive(Event, Clone)]
pub(in crate::game) struct ReplacePage(Arc<dyn Page>);

impl ReplacePage {
    pub(in crate::game) fn new(page: impl Page) -> Self {
        Self(Arc::new(page))
    }
}

/// What the menu key does.
#[derive(Event, Clone)]
pub(in crate::game) struct GoBack;

#[derive(Event, Clone)]
pub(in crate::game) struct CloseMenus;

fn open(event: On<OpenPage>, mut menus: ResMut<Menus>) {
    menus.stack.push((event.0.clone(), None));
}

fn replace(event: On<ReplacePage>, mut menus: ResMut<Menus>) {
    if let Some((top, _)) = menus.stack.last_mut() {
        *top = event.0.clone();
    }
}

fn go_back(_: On<GoBack>, mut menus: ResMut<Menus>) {
    match menus.mode() {
        None | Some(Mode::Result) => menus.stack.push((Arc::new(Pause), None)),
        Some(Mode::Root) => {}
        Some(_) => _ = menus.stack.pop(),
    }
}

fn close_all(_: On<CloseMenus>, mut menus: ResMut<Menus>) {
    menus.stack.clear();
}

//! The menus: a stack of pages, of which the top one shows and takes the input.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;

use crate::game::frame::PerScreen;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<MenuStack>();
    app.add_observer(open_page)
        .add_observer(replace_page)
        .add_observer(go_back)
        .add_observer(close_all);
}

/// The state of one menu. Its type says which menu it is, and the system given to
/// [`AddPage::add_page`](super::AddPage::add_page) says how it looks.
pub(crate) trait Page: Any + Send + Sync {
    fn kind(&self) -> PageKind {
        PageKind::Menu
    }

    /// Whether it covers the whole window by itself, and so needs no backdrop.
    fn fills_window(&self) -> bool {
        false
    }
}

/// How a page treats input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PageKind {
    /// An ordinary menu.
    Menu,
    /// A menu with no way back.
    Root,
    /// The result of a game. It leaves the board in view, and undo still works under it.
    Result,
    /// Keys type text.
    Typing,
    /// The next key press is captured, to be bound to a control.
    Capture,
}

/// The pause menu, which the menu key opens when there is nothing to go back from.
#[derive(Clone)]
pub(crate) struct Pause;

impl Page for Pause {}

/// A page on the stack.
struct OpenMenu {
    page: Arc<dyn Page>,
    /// Tells this page's widgets from those of every other.
    id: u64,
    /// The index of the focused widget among the page's focusable ones. The focus goes back there
    /// when the page is on top again.
    focus: Option<usize>,
}

/// The menus that are open. The top one is shown and takes the input.
#[derive(Resource)]
pub(crate) struct MenuStack {
    stack: Vec<OpenMenu>,
    revision: u64,
}

impl Default for MenuStack {
    fn default() -> Self {
        Self { stack: Vec::new(), revision: unique_number() }
    }
}

fn unique_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl MenuStack {
    /// The kind of the top page, if a menu is open.
    pub(crate) fn top_kind(&self) -> Option<PageKind> {
        self.stack.last().map(|menu| menu.page.kind())
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    pub(crate) fn covers_board(&self) -> bool {
        self.top_kind().is_some_and(|kind| kind != PageKind::Result)
    }

    pub(crate) fn top_fills_window(&self) -> bool {
        self.stack.last().is_some_and(|menu| menu.page.fills_window())
    }

    /// The top page, if it is a `P`.
    pub(crate) fn top<P: Page>(&self) -> Option<&P> {
        (&*self.stack.last()?.page as &dyn Any).downcast_ref()
    }

    /// A number that changes whenever the widgets of the last frame stop being the right ones to
    /// send input to: when a page is opened, replaced or closed, and when the screen changes.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn top_id(&self) -> Option<u64> {
        self.stack.last().map(|menu| menu.id)
    }

    /// Changes the data of the top page without starting a new revision, unlike [`ReplacePage`]. So
    /// the new page must have the same widgets in the same places.
    pub(super) fn update_top_in_place(&mut self, page: impl Page) {
        if let Some(top) = self.stack.last_mut() {
            top.page = Arc::new(page);
        }
    }

    /// The index of the focused widget among the top page's focusable ones.
    pub(crate) fn remembered_focus(&self) -> Option<usize> {
        self.stack.last()?.focus
    }

    /// Notes where the focus of the top page is. `None` leaves the note as it is.
    pub(super) fn remember_focus(&mut self, place: Option<usize>) {
        if let Some(top) = self.stack.last_mut() {
            top.focus = place.or(top.focus);
        }
    }

    /// Starts a new revision, and returns the stack to be changed.
    fn change(&mut self) -> &mut Vec<OpenMenu> {
        self.revision = unique_number();
        &mut self.stack
    }

    fn push(&mut self, page: Arc<dyn Page>) {
        self.change().push(OpenMenu { page, id: unique_number(), focus: None });
    }
}

/// Lays a page over the others.
#[derive(Event, Clone)]
pub(crate) struct OpenPage(Arc<dyn Page>);

impl OpenPage {
    pub(crate) fn new(page: impl Page) -> Self {
        Self(Arc::new(page))
    }
}

/// Changes what the top page holds, and keeps its focus.
#[derive(Event, Clone)]
pub(crate) struct ReplacePage(Arc<dyn Page>);

impl ReplacePage {
    pub(crate) fn new(page: impl Page) -> Self {
        Self(Arc::new(page))
    }
}

/// What the menu key does: it closes the top page, or opens the pause menu if there is none to
/// close.
#[derive(Event, Clone)]
pub(crate) struct GoBack;

/// Closes every page.
#[derive(Event, Clone)]
pub(crate) struct CloseMenus;

fn open_page(event: On<OpenPage>, mut menus: ResMut<MenuStack>) {
    menus.push(event.0.clone());
}

fn replace_page(event: On<ReplacePage>, mut menus: ResMut<MenuStack>) {
    if let Some(top) = menus.change().last_mut() {
        top.page = event.0.clone();
    }
}

fn go_back(_: On<GoBack>, mut menus: ResMut<MenuStack>) {
    match menus.top_kind() {
        None | Some(PageKind::Result) => menus.push(Arc::new(Pause)),
        Some(PageKind::Root) => {}
        Some(_) => {
            menus.change().pop();
        }
    }
}

fn close_all(_: On<CloseMenus>, mut menus: ResMut<MenuStack>) {
    menus.change().clear();
}

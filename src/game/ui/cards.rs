//! How a menu's page gets on the screen, and the pieces that pages are built from. A card is the
//! rounded box that holds a page.

use accesskit::Role;
use bevy::prelude::*;

use super::elements::{button, chooser};
use super::stack::{CloseMenus, GoBack, MenuStack, OpenPage, Page, PageKind, ReplacePage};
use super::theme::{ACCENT, BACKGROUND, BORDER, ROUTE, SURFACE};
use super::tree::{Layer, Ui};
use super::widget::{Widget, WidgetState, column, label, picture, row};
use crate::game::art::Picture;
use crate::game::controls::{Control, UseControl};
use crate::game::events::AnyEvent;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::localization::{LocalizedText, tr};
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<PauseItems>()
        .configure_sets(Update, DescribePauseItems.in_set(GameSystems::Describe))
        .configure_sets(Update, DescribeTopPage.in_set(GameSystems::Menus));
}

/// The systems that each describe one page. Only that of the top page runs, so they need no order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct DescribeTopPage;

/// The systems that each list the entries of one page on one screen. Again only one of them runs.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct DescribePauseItems;

/// Lets a plugin add pages and entries of the pause menu to the [`App`].
pub(crate) trait AddPage {
    /// Runs `describe` in each frame in which a `P` is the top page, and shows what it returns.
    fn add_page<P: Page + Clone, M>(
        &mut self,
        describe: impl IntoSystem<In<P>, Widget, M>,
    ) -> &mut Self;

    /// Gives the page `P` of the pause menu its entries on `screen`, so that all that the screen
    /// offers can be reached without a mouse.
    fn add_pause_items<P: Page, M>(
        &mut self,
        screen: Screen,
        describe: impl IntoSystem<(), Vec<Widget>, M>,
    ) -> &mut Self;
}

impl AddPage for App {
    fn add_page<P: Page + Clone, M>(
        &mut self,
        describe: impl IntoSystem<In<P>, Widget, M>,
    ) -> &mut Self {
        let top_page = |menus: Res<MenuStack>| -> P {
            menus.top().cloned().expect("this runs only while a `P` is on top")
        };
        self.add_systems(
            Update,
            top_page
                .pipe(describe)
                .pipe(show_page)
                .run_if(is_on_top::<P>)
                .in_set(DescribeTopPage)
                .ambiguous_with(DescribeTopPage),
        )
    }

    fn add_pause_items<P: Page, M>(
        &mut self,
        screen: Screen,
        describe: impl IntoSystem<(), Vec<Widget>, M>,
    ) -> &mut Self {
        let store_items = |In(widgets), mut items: ResMut<PauseItems>| items.0 = widgets;

        self.add_systems(
            Update,
            describe
                .pipe(store_items)
                .run_if(is_on_top::<P>)
                .in_set(OnScreen(screen))
                .in_set(DescribePauseItems)
                .ambiguous_with(DescribePauseItems),
        )
    }
}

fn is_on_top<P: Page>(menus: Res<MenuStack>) -> bool {
    menus.top::<P>().is_some()
}

/// Shows the top page. Most kinds get a backdrop that darkens the screen and blocks the pointer.
fn show_page(
    In(card): In<Widget>,
    menus: Res<MenuStack>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    mut ui: ResMut<Ui>,
) {
    if matches!(menus.top_kind(), Some(PageKind::Result | PageKind::Root))
        || menus.top_fills_window()
    {
        ui.show(Layer::Menu, card.keyed(menus.top_id()));
        return;
    }
    // A page of the title has no game under it that the player would want to see.
    let backdrop = if *screen == Screen::Title {
        let tint = if settings.high_contrast { Color::BLACK } else { Color::WHITE };
        picture(Picture::Map).colour(tint).state(WidgetState::Decorative)
    } else {
        row(0.0).fill(BACKGROUND.with_alpha(0.88), 0.0)
    };
    let page = column(0.0).centred().blocks_pointer().stretched().keyed(menus.top_id());
    ui.show(Layer::Menu, page.children([backdrop.stretched().at(Vec2::ZERO), card]));
}

/// The page of the pause menu for the entries of a screen that has too many for its first page.
#[derive(Clone)]
pub(crate) struct ScreenActions;

impl Page for ScreenActions {}

/// What the screen adds to the pause menu this frame.
#[derive(Resource, Default)]
pub(crate) struct PauseItems(pub(crate) Vec<Widget>);

/// The empty box of a page. It looks like a plug-in card, with gold contacts along its lower edge.
pub(crate) fn card(width: f32) -> Widget {
    let contact = || row(0.0).size(9.0, 8.0).fill(ROUTE, 1.5);
    let contacts =
        row(5.0).centred().children(std::iter::repeat_with(contact).take(16)).style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.right, node.bottom) = (px(0), px(0), px(0));
        });
    let card = column(6.0).width(width).pad(24.0, 20.0).fill(SURFACE, 16.0).outline(BORDER);
    card.blocks_pointer().child(contacts)
}

/// A card's title, from which a trace leads to a pad.
pub(crate) fn card_title(title: impl Into<LocalizedText>) -> Widget {
    let trace = row(0.0).grow().child(row(0.0).grow().height(3.0).fill(ROUTE, 1.5));
    row(12.0).children([
        label(title, 24.0).bold().colour(ACCENT).heading_role(),
        trace
            .style(|node| node.min_width = px(14))
            .child(row(0.0).size(12.0, 12.0).fill(ROUTE, 6.0)),
    ])
}

pub(crate) fn titled_card(title: impl Into<LocalizedText>, width: f32) -> Widget {
    let title = title.into();
    let heading = card_title(&title).style(|node| node.margin.bottom = px(8));
    card(width).keyed("card").role(Role::Dialog, title).child(heading)
}

/// A button that opens another page.
pub(crate) fn page_link(name: impl Into<LocalizedText>, page: impl Page) -> Widget {
    button(name, OpenPage::new(page))
}

pub(crate) fn back_button() -> Widget {
    button(tr!("common-back"), GoBack)
}

/// A button that closes all menus and then triggers `event`.
pub(crate) fn closing_button(name: impl Into<LocalizedText>, event: impl Into<AnyEvent>) -> Widget {
    button(name, AnyEvent::from(CloseMenus).then(event))
}

/// A button of the pause menu that does what the key of `control` does.
pub(crate) fn closing_control_button(control: Control) -> Widget {
    closing_button(control.label(), UseControl(control))
}

/// How many rows [`paged`] shows at once.
pub(crate) const ROWS_PER_PAGE: usize = 9;

/// One page of a long list, under a chooser for the page if there are several. `go_to_page` makes
/// the event that shows another page.
pub(crate) fn paged(
    rows: impl ExactSizeIterator<Item = Widget>,
    page: usize,
    go_to_page: impl Fn(usize) -> ReplacePage + Send + Sync + 'static,
) -> impl Iterator<Item = Widget> {
    let pages = rows.len().div_ceil(ROWS_PER_PAGE);
    let page = page.min(pages.saturating_sub(1));
    let turn = move |step: i32| go_to_page((page as i32 + step).rem_euclid(pages as i32) as usize);
    let pager = (pages > 1)
        .then(|| chooser(tr!("pager-label"), tr!("pager-position", page = page + 1, pages), turn));
    pager.into_iter().chain(rows.skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE))
}

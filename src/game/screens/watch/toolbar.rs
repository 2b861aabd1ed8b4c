//! The bar above the autopilot's board. The pause menu repeats its buttons and switches.

use accesskit::Role;
use bevy::prelude::*;

use super::actions::{AutopilotAction, autopilot_buttons, replay_buttons};
use super::autopilot::Autopilot;
use super::drawing::MazeEdit;
use super::layout::{SetLayout, WatchLayout};
use super::mazes::{ExamplesPage, ask_for_size};
use super::panel::speed_chooser;
use super::picture::SavePicture;
use super::route_plan::SearchDisplay;
use crate::game::controls::{Control, UseControl};
use crate::game::events::AnyEvent;
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::saving::SaveRequested;
use crate::game::screens::actions_page::add_actions_page;
use crate::game::screens::playback::{ReplayPlayer, Timeline};
use crate::game::ui::theme::{ACCENT, BACKGROUND, CONTROL, PANEL_WIDTH, SURFACE, TEXT, UiColor};
use crate::game::ui::{
    Layer, OpenPage, Toast, Ui, Widget, WidgetState, chooser, closing_button, column, cycle, grid,
    label, row, switch,
};
use crate::localization::{MessageId, tr};
use crate::search::SearchMethod;

pub(super) const TOOLBAR_HEIGHT: f32 = 72.0;

pub(super) fn plugin(app: &mut App) {
    add_actions_page(app, Screen::Watch, pause_items);
    app.add_systems(
        Update,
        describe_toolbar
            .in_set(GameSystems::Describe)
            .in_set(OnScreen(Screen::Watch))
            .run_if(resource_exists::<Autopilot>),
    );
}

/// The event for a way of showing the search that only a small maze allows.
fn set_lesson_display(autopilot: &Autopilot, display: SearchDisplay) -> AnyEvent {
    if autopilot.allows_lesson() {
        AutopilotAction::SetDisplay(display).into()
    } else {
        Toast::warning(tr!("autopilot-board-too-large")).into()
    }
}

fn choose_method(autopilot: &Autopilot, method: SearchMethod) -> AnyEvent {
    set_lesson_display(autopilot, SearchDisplay { method, ..autopilot.display })
}

/// A switch for one way of showing the search.
struct DisplaySwitch {
    name: MessageId,
    is_on: bool,
    toggle: AnyEvent,
}

fn switches(autopilot: &Autopilot) -> [DisplaySwitch; 3] {
    let now = autopilot.display;
    let by_state = SearchDisplay { by_state: !now.by_state, ..now };
    let numbers = SearchDisplay { numbers: !now.numbers, ..now };
    let fewest_cells = SearchDisplay { fewest_cells: !now.fewest_cells, ..now };
    [
        DisplaySwitch {
            name: tr!("autopilot-one-state"),
            is_on: now.by_state,
            toggle: set_lesson_display(autopilot, by_state),
        },
        DisplaySwitch {
            name: tr!("autopilot-numbers"),
            is_on: now.numbers,
            toggle: AutopilotAction::SetDisplay(numbers).into(),
        },
        DisplaySwitch {
            name: tr!("autopilot-fewest-cells"),
            is_on: now.fewest_cells,
            toggle: set_lesson_display(autopilot, fewest_cells),
        },
    ]
}

fn maze_buttons() -> [(MessageId, AnyEvent); 6] {
    [
        (tr!("common-examples"), OpenPage::new(ExamplesPage).into()),
        (tr!("autopilot-empty-board"), ask_for_size().into()),
        (tr!("autopilot-clear-walls"), MazeEdit::Clear.into()),
        (tr!("common-undo"), MazeEdit::Undo.into()),
        (tr!("common-redo"), MazeEdit::Redo.into()),
        (tr!("common-save"), SaveRequested.into()),
    ]
}

/// The buttons that both the autopilot and a replay have.
fn view_buttons(layout: WatchLayout) -> [(MessageId, AnyEvent); 2] {
    let toggle_panel = if layout == WatchLayout::BoardAlone {
        tr!("watch-show-panel")
    } else {
        tr!("watch-hide-panel")
    };
    [
        (tr!("autopilot-save-picture"), SavePicture.into()),
        (toggle_panel, UseControl(Control::HidePanel).into()),
    ]
}

fn small_button(name: MessageId, fill: UiColor, ink: UiColor, event: AnyEvent) -> Widget {
    let face = label(name, 12.0).bold().colour(ink);
    row(0.0)
        .centred()
        .height(26.0)
        .pad(10.0, 0.0)
        .fill(fill, 6.0)
        .child(face)
        .pressable(name, event)
}

/// A small button that is lit while it is on.
fn toggle_button(role: Role, name: MessageId, is_on: bool, event: AnyEvent) -> Widget {
    let (fill, ink) = if is_on { (ACCENT, BACKGROUND) } else { (CONTROL, TEXT) };
    small_button(name, fill, ink, event).role(role, name).state(WidgetState::On(is_on))
}

fn describe_toolbar(autopilot: Res<Autopilot>, layout: Res<WatchLayout>, mut ui: ResMut<Ui>) {
    if *layout != WatchLayout::Instruments {
        return;
    }
    let methods = SearchMethod::ALL.map(|method| {
        let is_chosen = method == autopilot.display.method;
        toggle_button(
            Role::RadioButton,
            method.name(),
            is_chosen,
            choose_method(&autopilot, method),
        )
    });
    let switches = switches(&autopilot).map(|DisplaySwitch { name, is_on, toggle }| {
        toggle_button(Role::Switch, name, is_on, toggle)
    });
    let explain = toggle_button(
        Role::Switch,
        tr!("watch-explain"),
        true,
        SetLayout(WatchLayout::Show).into(),
    );
    let search_row =
        row(14.0).children([explain, row(2.0).children(methods), row(6.0).children(switches)]);
    let buttons = maze_buttons().into_iter().chain(view_buttons(*layout));
    let maze_row =
        row(6.0).children(buttons.map(|(name, event)| small_button(name, SURFACE, TEXT, event)));
    let toolbar =
        column(6.0).centred().height(TOOLBAR_HEIGHT).fill(BACKGROUND, 0.0).style(|node| {
            node.position_type = PositionType::Absolute;
            node.left = px(0);
            node.right = px(PANEL_WIDTH);
        });
    ui.show(
        Layer::Bar,
        toolbar
            .role(Role::Toolbar, tr!("autopilot-title"))
            .blocks_pointer()
            .children([search_row, maze_row]),
    );
}

fn pause_items(
    autopilot: Option<Res<Autopilot>>,
    player: Option<Res<ReplayPlayer>>,
    timeline: Res<Timeline>,
    layout: Res<WatchLayout>,
) -> Vec<Widget> {
    let menu_grid = |columns, buttons: Vec<(MessageId, AnyEvent)>| {
        let all = buttons.into_iter().chain(view_buttons(*layout));
        grid(columns, 6.0, all.map(|(name, event)| closing_button(name, event)))
    };
    let Some(autopilot) = autopilot else {
        let buttons = player.map(|player| replay_buttons(&player)).unwrap_or_default();
        return vec![menu_grid(2, buttons), speed_chooser(&timeline)];
    };
    if *layout == WatchLayout::Show {
        let explain = closing_button(tr!("watch-explain"), SetLayout(WatchLayout::Instruments));
        let race = closing_button(tr!("common-race-robot"), AutopilotAction::Race);
        return vec![explain, race, speed_chooser(&timeline)];
    }
    let show = vec![(tr!("watch-as-show"), SetLayout(WatchLayout::Show).into())];
    let method = autopilot.display.method;
    let [previous, next] =
        [-1, 1].map(|step| choose_method(&autopilot, cycle(&SearchMethod::ALL, method, step)));
    let mut items = vec![
        menu_grid(3, [autopilot_buttons(&autopilot), maze_buttons().into(), show].concat()),
        speed_chooser(&timeline),
        chooser(tr!("autopilot-search-method"), method.name(), move |step| {
            if step < 0 { previous.clone() } else { next.clone() }
        }),
    ];
    items.extend(
        switches(&autopilot)
            .map(|DisplaySwitch { name, is_on, toggle }| switch(name, is_on, toggle)),
    );
    items
}

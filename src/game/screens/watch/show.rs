//! The bar above the autopilot while it runs as a show.

use accesskit::Role;
use bevy::prelude::*;

use super::autopilot::{Autopilot, Maze};
use super::layout::WatchLayout;
use crate::game::controls::{Control, KeyBindings, UseControl};
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::levels::Packs;
use crate::game::screens::drawing::Draft;
use crate::game::screens::playback::Timeline;
use crate::game::ui::theme::BACKGROUND;
use crate::game::ui::{
    Insets, Layer, Ui, button, column, control_button, heading, keycap, label, robot_says, row,
    shorten_user_text, spacer,
};
use crate::localization::{LocalizedText, tr};
use crate::rules::Outcome;
use crate::sim::GameStatus;

pub(super) const SHOW_BAR_HEIGHT: f32 = 80.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        describe_bar
            .in_set(GameSystems::Describe)
            .in_set(OnScreen(Screen::Watch))
            .run_if(resource_exists::<Autopilot>.and_then(resource_equals(WatchLayout::Show))),
    );
}

/// What the robot says about what it is doing.
fn commentary(autopilot: &Autopilot, timeline: &Timeline, status: &GameStatus) -> LocalizedText {
    match timeline.turns {
        _ if !timeline.is_ready || autopilot.shows_search(timeline) => tr!("show-searching").into(),
        commands if status.outcome == Outcome::Won => tr!("show-docked", commands),
        0 => tr!("show-no-route").into(),
        commands => tr!("show-driving", commands),
    }
}

fn describe_bar(
    autopilot: Res<Autopilot>,
    maze: Single<&Draft, With<Maze>>,
    timeline: Res<Timeline>,
    status: Res<GameStatus>,
    packs: Res<Packs>,
    bindings: Res<KeyBindings>,
    insets: Res<Insets>,
    mut ui: ResMut<Ui>,
) {
    let name = shorten_user_text(autopilot.texts(&maze, &packs).name, 16);
    let title = column(0.0)
        .child(heading(autopilot.title()))
        .child(label(&name, 25.0).bold().heading_role());
    let speech = robot_says(commentary(&autopilot, &timeline, &status)).width(400.0).height(64.0);
    let explain = button(tr!("watch-explain"), UseControl(Control::HidePanel))
        .height(44.0)
        .pad(14.0, 0.0)
        .child(keycap(bindings.label(Control::HidePanel)).fill(BACKGROUND, 6.0));
    let background = if insets.covers_board { BACKGROUND } else { Color::NONE.into() };
    let bar = row(14.0)
        .stretched()
        .height(SHOW_BAR_HEIGHT)
        .pad(22.0, 0.0)
        .fill(background, 0.0)
        .blocks_pointer()
        .keyed("show")
        .role(Role::Region, name)
        .children([title, spacer(), speech, spacer(), explain])
        .child(control_button(&bindings, Control::Menu));
    ui.show(Layer::Bar, bar);
}

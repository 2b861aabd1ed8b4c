//! The strip below the board: the queue, the state just taken and its commands, and the counts to compare.

use bevy::prelude::*;

use super::autopilot::Autopilot;
use super::controls::PanelHidden;
use super::toolbar::TOOLBAR_HEIGHT;
use crate::game::art::Art;
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::screens::playback::Timeline;
use crate::game::ui::theme::{
    ACCENT, BACKGROUND, DANGER, DIM_TEXT, INFO, PANEL_WIDTH, ROUTE, SUCCESS, SURFACE, TEXT, UiColor,
};
use crate::game::ui::{Layer, Ui, Widget, arrow, column, heading, label, row};
use crate::game::view::{
    BoardViewport, Depth, Overlay, Overlays, RobotRoute, ViewOptions, angle, centre,
};
use crate::rules::Pose;
use crate::search::{Lesson, Method, Trial, Visit};
use crate::sim::LoadedLevel;
use crate::words::{Phrase, Words, say};

const HEIGHT: f32 = 104.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            make_room.in_set(GameSystems::Act),
            (describe, mark_step, mark_fewest_cells)
                .in_set(GameSystems::Describe)
                .run_if(resource_exists::<Autopilot>),
        )
            .in_set(OnScreen(Screen::Watch)),
    );
}

/// Without the panel it stays only for what cannot be read without it.
fn has_strip(autopilot: &Autopilot, hidden: &PanelHidden) -> bool {
    !hidden.0 || autopilot.display.by_state || autopilot.display.fewest_cells
}

/// Keeps the board clear of the toolbar and the strip.
fn make_room(
    autopilot: Option<Res<Autopilot>>,
    hidden: Res<PanelHidden>,
    mut view_options: ResMut<ViewOptions>,
) {
    view_options.is_wide = hidden.0;
    if let Some(autopilot) = autopilot {
        let top = if hidden.0 { 0.0 } else { TOOLBAR_HEIGHT };
        let bottom = if has_strip(&autopilot, &hidden) { HEIGHT } else { 0.0 };
        view_options.bars = (top, bottom);
    }
}

fn line(title: impl Into<Words>) -> Widget {
    row(5.0).height(26.0).child(heading(title).width(66.0))
}

fn chip(words: impl Into<Words>, fill: UiColor, ink: UiColor) -> Widget {
    row(0.0).height(24.0).pad(6.0, 0.0).fill(fill, 6.0).child(label(words, 12.0).bold().ink(ink))
}

fn name(visit: &Visit) -> String {
    let (row, col) = visit.pose.cell.ordinal();
    format!("{row},{col}{} {}", arrow(visit.pose.facing), visit.distance)
}

fn look(trial: Trial) -> (Phrase, UiColor, Option<Pose>) {
    match trial {
        Trial::New(pose) => (say!("watch-new"), SUCCESS, Some(pose)),
        Trial::Shorter(pose) => (say!("watch-shorter"), SUCCESS, Some(pose)),
        Trial::Seen(pose) => (say!("watch-seen"), DIM_TEXT, Some(pose)),
        Trial::Blocked => (say!("watch-blocked"), DANGER, None),
    }
}

/// As much of its head as fits in `room`.
fn queue_line(lesson: &Lesson, step: usize, room: f32) -> Widget {
    let queue = lesson.queue(step);
    let mut left = room - 190.0;
    let fits = |name: &String| {
        left -= 17.0 + 7.5 * name.chars().count() as f32;
        left > 0.0
    };
    let chips: Vec<_> =
        queue.iter().map(name).take_while(fits).map(|name| chip(name, TEXT, BACKGROUND)).collect();
    let rest = match queue.len() - chips.len() {
        0 if queue.is_empty() => say!("watch-empty").into(),
        0 => Words::default(),
        more => say!("watch-more", more),
    };
    line(say!("watch-queue")).children(chips).child(label(rest, 12.0).dim())
}

fn taken_line(lesson: &Lesson, step: usize, by_state: bool) -> Widget {
    match lesson.taken_at(step).filter(|_| by_state) {
        Some((visit, trials)) => {
            let goal = trials.is_empty().then(|| label(say!("watch-dock-so-search"), 13.0));
            let tried = trials.into_iter().map(|(command, trial)| {
                chip(Words::list([command.label(), look(trial).0], " "), SURFACE, look(trial).1)
            });
            line(say!("watch-taken"))
                .child(chip(name(&visit), ACCENT, BACKGROUND))
                .children(tried)
                .children(goal)
        }
        None => {
            let backwards =
                (lesson.method == Method::FromDock).then_some(say!("watch-commands-run-backwards"));
            line("").child(
                label(Words::from(say!("watch-state-row-column")).and(backwards), 12.0).dim(),
            )
        }
    }
}

fn route_line(
    title: impl Into<Words>,
    (length, cells): (usize, usize),
    words: Phrase,
    ink: UiColor,
) -> Widget {
    line(title)
        .child(label(words, 13.0).bold().ink(ink).width(150.0))
        .child(label(say!("watch-commands-cells", length, cells), 13.0))
}

fn describe(
    hidden: Res<PanelHidden>,
    autopilot: Res<Autopilot>,
    timeline: Res<Timeline>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    mut ui: ResMut<Ui>,
) {
    if !has_strip(&autopilot, &hidden) {
        return;
    }
    let mut lines = Vec::new();
    if let Some(plan) = autopilot.plan() {
        match autopilot.lesson(&timeline).filter(|_| autopilot.shows_search(&timeline)) {
            Some((lesson, step)) => lines.extend([
                taken_line(lesson, step, autopilot.display.by_state),
                queue_line(lesson, step, viewport.area().width() / scale.0),
            ]),
            None if plan.commands.is_empty() || autopilot.shows_search(&timeline) => {}
            None => {
                lines.push(route_line(
                    say!("watch-route"),
                    (plan.commands.len(), plan.cells),
                    say!("watch-fewest-commands"),
                    ROUTE,
                ));
                lines.extend(plan.fewest_cells.as_ref().map(|route| {
                    route_line(
                        "",
                        (route.len(), route.iter().map(|step| step.0.length() as usize).sum()),
                        say!("common-fewest-cells"),
                        INFO,
                    )
                }));
            }
        }
        let total = |&(method, states): &(Method, usize)| {
            chip(
                say!("watch-method-states", method = method.name(), states),
                SURFACE,
                if method == autopilot.display.method { ACCENT } else { TEXT },
            )
        };
        lines.extend(
            (!plan.visited.is_empty())
                .then(|| line(say!("watch-visits")).children(plan.visited.iter().map(total))),
        );
    }
    let right = if hidden.0 { 0.0 } else { PANEL_WIDTH };
    let stretch = |node: &mut Node| {
        (node.position_type, node.left, node.right, node.bottom) =
            (PositionType::Absolute, px(0), px(right), px(0))
    };
    ui.show(
        Layer::Bar,
        column(4.0)
            .height(HEIGHT)
            .pad(14.0, 6.0)
            .fill(BACKGROUND, 0.0)
            .style(stretch)
            .solid()
            .children(lines),
    );
}

/// Frames the state just taken, and points at those that its commands lead to.
fn mark_step(autopilot: Res<Autopilot>, timeline: Res<Timeline>, mut overlays: ResMut<Overlays>) {
    let lesson = autopilot
        .lesson(&timeline)
        .filter(|_| autopilot.display.by_state && autopilot.shows_search(&timeline));
    let Some((visit, trials)) = lesson.and_then(|(lesson, step)| lesson.taken_at(step)) else {
        return;
    };
    overlays
        .push(Overlay::new(Art::Target, centre(visit.pose.cell), 1.1, Depth::Over).tinted(ACCENT));
    let tried = trials
        .into_iter()
        .map(|(_, trial)| look(trial))
        .filter_map(|(_, tint, pose)| Some((pose?, tint)));
    for (pose, tint) in tried.chain([(visit.pose, ACCENT)]) {
        let at = centre(pose.cell).lerp(centre(pose.ahead(1)), 0.33);
        let pointer =
            |size, depth| Overlay::new(Art::Chevron, at, size, depth).turned(angle(pose.facing));
        overlays.extend([
            pointer(0.56, Depth::Over).tinted(BACKGROUND),
            pointer(0.42, Depth::Effect).tinted(tint),
        ]);
    }
}

fn mark_fewest_cells(
    level: Res<LoadedLevel>,
    autopilot: Res<Autopilot>,
    timeline: Res<Timeline>,
    viewport: Res<BoardViewport>,
    mut overlays: ResMut<Overlays>,
) {
    let plan = autopilot.plan().filter(|_| !autopilot.shows_search(&timeline));
    let Some(((plan, steps), robot)) =
        plan.and_then(|plan| Some((plan, plan.fewest_cells.as_ref()?))).zip(level.start.robot)
    else {
        return;
    };
    let driven = plan.commands.iter().scan(robot, |pose, &command| {
        *pose = command.apply(*pose);
        Some((command, *pose))
    });
    // The robot's own trace shrinks as it drives. The other lies a little aside, so that both show where they are one.
    let routes = [
        (RobotRoute::along(robot, driven), 0.0, ROUTE),
        (RobotRoute::along(robot, steps.iter().copied()), viewport.at_least(2.0, 0.16), INFO),
    ];
    for (route, aside, tint) in routes {
        overlays.extend(route.legs().map(|(from, to)| {
            Overlay::line(from + aside, to + aside, viewport.at_least(2.0, 0.06), Depth::Trace)
                .tinted(tint)
        }));
    }
}

//! The strip below the board, which explains the search: its queue, the state just taken from it,
//! and the numbers by which the methods compare. Also marks that state on the board.

use bevy::prelude::*;

use super::autopilot::Autopilot;
use super::controls::PanelHidden;
use super::route_plan::RoutePlan;
use super::toolbar::TOOLBAR_HEIGHT;
use crate::game::art::Art;
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::screens::playback::Timeline;
use crate::game::ui::theme::{
    ACCENT, BACKGROUND, DANGER, DIM_TEXT, INFO, PANEL_WIDTH, ROUTE, SUCCESS, SURFACE, TEXT, UiColor,
};
use crate::game::ui::{Layer, Ui, Widget, column, facing_arrow, heading, label, row};
use crate::game::view::{
    BoardViewport, Depth, Overlay, Overlays, RobotRoute, ViewOptions, centre, facing_angle,
};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::Pose;
use crate::search::{CommandResult, Lesson, SearchMethod, Visit};
use crate::sim::LoadedLevel;

const STRIP_HEIGHT: f32 = 104.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            make_room.in_set(GameSystems::Act),
            (describe_strip, mark_step, mark_fewest_cells)
                .in_set(GameSystems::Describe)
                .run_if(resource_exists::<Autopilot>),
        )
            .in_set(OnScreen(Screen::Watch)),
    );
}

/// Whether the strip shows. With the panel hidden, it stays only for the displays that cannot be
/// understood without it.
fn has_strip(autopilot: &Autopilot, hidden: &PanelHidden) -> bool {
    !hidden.0 || autopilot.display.by_state || autopilot.display.fewest_cells
}

/// Keeps the board clear of the toolbar and the strip.
fn make_room(
    autopilot: Option<Res<Autopilot>>,
    hidden: Res<PanelHidden>,
    mut view_options: ResMut<ViewOptions>,
) {
    view_options.is_full_width = hidden.0;
    if let Some(autopilot) = autopilot {
        let top = if hidden.0 { 0.0 } else { TOOLBAR_HEIGHT };
        let bottom = if has_strip(&autopilot, &hidden) { STRIP_HEIGHT } else { 0.0 };
        view_options.top_bar_height = top;
        view_options.bottom_bar_height = bottom;
    }
}

/// A line of the strip, so far with only its heading.
fn titled_line(title: impl Into<LocalizedText>) -> Widget {
    row(5.0).height(26.0).child(heading(title).width(66.0))
}

/// A few words on a small coloured box.
fn badge(words: impl Into<LocalizedText>, fill: UiColor, ink: UiColor) -> Widget {
    row(0.0).height(24.0).pad(6.0, 0.0).fill(fill, 6.0).child(label(words, 12.0).bold().colour(ink))
}

/// A state as its row, column and facing, followed by its distance.
fn visit_label(visit: &Visit) -> String {
    let (row, col) = visit.pose.cell.one_based();
    format!("{row},{col}{} {}", facing_arrow(visit.pose.facing), visit.distance)
}

/// How the result of trying a command is shown.
struct TrialLook {
    word: MessageId,
    colour: UiColor,
    /// The pose that the command leads to, unless it is blocked.
    pose: Option<Pose>,
}

fn trial_look(trial: CommandResult) -> TrialLook {
    let (word, colour, pose) = match trial {
        CommandResult::New(pose) => (tr!("lesson-state-new"), SUCCESS, Some(pose)),
        CommandResult::Shorter(pose) => (tr!("lesson-state-shorter"), SUCCESS, Some(pose)),
        CommandResult::Seen(pose) => (tr!("lesson-state-seen"), DIM_TEXT, Some(pose)),
        CommandResult::Blocked => (tr!("lesson-state-blocked"), DANGER, None),
    };
    TrialLook { word, colour, pose }
}

/// The front of the search's queue, as much of it as fits in the width `room`.
fn queue_line(lesson: &Lesson, step: usize, room: f32) -> Widget {
    let queue = lesson.queue(step);
    // The widths are estimates: of the heading and the closing words, and of each badge.
    let mut room_left = room - 190.0;
    let fits = |name: &String| {
        room_left -= 17.0 + 7.5 * name.chars().count() as f32;
        room_left > 0.0
    };
    let badges: Vec<_> = queue
        .iter()
        .map(visit_label)
        .take_while(fits)
        .map(|name| badge(name, TEXT, BACKGROUND))
        .collect();
    let rest = match queue.len() - badges.len() {
        0 if queue.is_empty() => tr!("lesson-queue-empty").into(),
        0 => LocalizedText::default(),
        more => tr!("lesson-queue-more", more),
    };
    titled_line(tr!("lesson-queue")).children(badges).child(label(rest, 12.0).dim())
}

/// The state that this step took from the queue, and what each command led to. When a step is a
/// whole wave, the line explains how to read a state instead.
fn taken_line(lesson: &Lesson, step: usize, by_state: bool) -> Widget {
    let taken = if by_state { lesson.taken_at(step) } else { None };
    match taken {
        Some((visit, trials)) => {
            let goal = trials.is_empty().then(|| label(tr!("lesson-dock-reached"), 13.0));
            let tried = trials.into_iter().map(|(command, trial)| {
                let look = trial_look(trial);
                badge(LocalizedText::list([command.label(), look.word], " "), SURFACE, look.colour)
            });
            titled_line(tr!("lesson-taken"))
                .child(badge(visit_label(&visit), ACCENT, BACKGROUND))
                .children(tried)
                .children(goal)
        }
        None => {
            let backwards =
                (lesson.method == SearchMethod::FromDock).then_some(tr!("lesson-backwards-note"));
            titled_line("").child(
                label(LocalizedText::from(tr!("lesson-state-legend")).and(backwards), 12.0).dim(),
            )
        }
    }
}

/// A line that gives the length of a route, in commands and in cells.
fn route_line(
    title: impl Into<LocalizedText>,
    length: usize,
    cells: usize,
    words: MessageId,
    ink: UiColor,
) -> Widget {
    titled_line(title)
        .child(label(words, 13.0).bold().colour(ink).width(150.0))
        .child(label(tr!("lesson-route-length", length, cells), 13.0))
}

/// A line for the robot's route, and one for the route with the fewest cells if that is shown.
fn route_lines(plan: &RoutePlan) -> Vec<Widget> {
    let mut lines = vec![route_line(
        tr!("lesson-route"),
        plan.commands.len(),
        plan.cells,
        tr!("lesson-fewest-commands"),
        ROUTE,
    )];
    if let Some(route) = &plan.fewest_cells {
        let cells = route.iter().map(|(command, _)| command.length() as usize).sum();
        lines.push(route_line("", route.len(), cells, tr!("autopilot-fewest-cells"), INFO));
    }
    lines
}

/// How many states each method visits in all, with the chosen method highlighted.
fn visits_line(plan: &RoutePlan, chosen: SearchMethod) -> Widget {
    let total = |&(method, states): &(SearchMethod, usize)| {
        let ink = if method == chosen { ACCENT } else { TEXT };
        badge(tr!("lesson-visits-of-method", method = method.name(), states), SURFACE, ink)
    };
    titled_line(tr!("lesson-visits")).children(plan.visited.iter().map(total))
}

fn describe_strip(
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
        if autopilot.shows_search(&timeline) {
            if let Some((lesson, step)) = autopilot.lesson(&timeline) {
                lines.push(taken_line(lesson, step, autopilot.display.by_state));
                lines.push(queue_line(lesson, step, viewport.area().width() / scale.0));
            }
        } else if !plan.commands.is_empty() {
            lines.extend(route_lines(plan));
        }
        if !plan.visited.is_empty() {
            lines.push(visits_line(plan, autopilot.display.method));
        }
    }
    let right = if hidden.0 { 0.0 } else { PANEL_WIDTH };
    let stretch = |node: &mut Node| {
        node.position_type = PositionType::Absolute;
        node.left = px(0);
        node.right = px(right);
        node.bottom = px(0);
    };
    ui.show(
        Layer::Bar,
        column(4.0)
            .height(STRIP_HEIGHT)
            .pad(14.0, 6.0)
            .fill(BACKGROUND, 0.0)
            .style(stretch)
            .blocks_pointer()
            .children(lines),
    );
}

/// Frames the state just taken, and points at those that its commands lead to.
fn mark_step(autopilot: Res<Autopilot>, timeline: Res<Timeline>, mut overlays: ResMut<Overlays>) {
    if !autopilot.display.by_state || !autopilot.shows_search(&timeline) {
        return;
    }
    let lesson = autopilot.lesson(&timeline);
    let Some((visit, trials)) = lesson.and_then(|(lesson, step)| lesson.taken_at(step)) else {
        return;
    };
    overlays
        .push(Overlay::new(Art::Target, centre(visit.pose.cell), 1.1, Depth::Over).tinted(ACCENT));
    let tried = trials
        .into_iter()
        .map(|(_, trial)| trial_look(trial))
        .filter_map(|look| Some((look.pose?, look.colour)));
    for (pose, tint) in tried.chain([(visit.pose, ACCENT)]) {
        let at = centre(pose.cell).lerp(centre(pose.ahead(1)), 0.33);
        let pointer = |size, depth| {
            Overlay::new(Art::Chevron, at, size, depth).turned(facing_angle(pose.facing))
        };
        overlays.extend([
            pointer(0.56, Depth::Over).tinted(BACKGROUND),
            pointer(0.42, Depth::Effect).tinted(tint),
        ]);
    }
}

/// Draws the route with the fewest cells beside the one with the fewest commands.
fn mark_fewest_cells(
    level: Res<LoadedLevel>,
    autopilot: Res<Autopilot>,
    timeline: Res<Timeline>,
    viewport: Res<BoardViewport>,
    mut overlays: ResMut<Overlays>,
) {
    if autopilot.shows_search(&timeline) {
        return;
    }
    let Some(plan) = autopilot.plan() else { return };
    let Some(steps) = &plan.fewest_cells else { return };
    let Some(robot) = level.start.robot else { return };
    let driven = plan.commands.iter().scan(robot, |pose, &command| {
        *pose = command.apply(*pose);
        Some((command, *pose))
    });
    // The robot's usual trace shrinks as it drives, so its whole route is drawn again here. The
    // other route is shifted a little, so that both can be seen where they coincide.
    let routes = [
        (RobotRoute::along(robot, driven), 0.0, ROUTE),
        (RobotRoute::along(robot, steps.iter().copied()), viewport.at_least(2.0, 0.16), INFO),
    ];
    for (route, offset, tint) in routes {
        overlays.extend(route.legs().map(|(from, to)| {
            Overlay::line(from + offset, to + offset, viewport.at_least(2.0, 0.06), Depth::Trace)
                .tinted(tint)
        }));
    }
}

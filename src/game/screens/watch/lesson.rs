//! The strip below the board, which explains the search: its queue, the state just taken from it,
//! the colours, and the numbers by which the methods compare.

use bevy::prelude::*;

use super::autopilot::Autopilot;
use super::layout::WatchLayout;
use super::route_plan::RoutePlan;
use super::show::SHOW_BAR_HEIGHT;
use super::strip::{QUEUED, badge, state_label, strip, strip_height, titled_line, with_states};
use super::toolbar::TOOLBAR_HEIGHT;
use super::wrong_search::wrong_search_lines;
use crate::game::art::Art;
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::screens::playback::{ReplaySystems, Timeline};
use crate::game::screens::route_lines::RouteLine;
use crate::game::ui::theme::{
    ACCENT, BACKGROUND, DANGER, DIM_TEXT, INFO, ROUTE, SUCCESS, SURFACE, TEXT, UiColor,
};
use crate::game::ui::{Layer, Ui, Widget, image, label, row};
use crate::game::view::{BoardViewport, ViewOptions};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::Pose;
use crate::search::{CommandResult, Lesson, SearchMethod, Visit};
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (make_room.in_set(GameSystems::Act), describe_strip.in_set(GameSystems::Describe))
            .run_if(resource_exists::<Autopilot>)
            .in_set(OnScreen(Screen::Watch))
            .ambiguous_with(ReplaySystems),
    );
}

/// The strip's height, if it shows. With the panel hidden, it stays only for the displays that
/// cannot be understood without it.
fn height_of_strip(autopilot: &Autopilot, layout: WatchLayout) -> Option<f32> {
    let is_needed = autopilot.display.by_state || autopilot.display.fewest_cells;
    let height =
        if autopilot.comparison().is_some() { strip_height(5, 1) } else { strip_height(4, 0) };
    (layout == WatchLayout::Instruments || layout == WatchLayout::BoardAlone && is_needed)
        .then_some(height)
}

/// Keeps the board clear of the bars above and below it.
fn make_room(
    autopilot: Res<Autopilot>,
    layout: Res<WatchLayout>,
    mut view_options: ResMut<ViewOptions>,
) {
    view_options.is_full_width = *layout != WatchLayout::Instruments;
    view_options.top_bar_height = match *layout {
        WatchLayout::Show => SHOW_BAR_HEIGHT,
        WatchLayout::Instruments => TOOLBAR_HEIGHT,
        WatchLayout::BoardAlone => 0.0,
    };
    view_options.bottom_bar_height = height_of_strip(&autopilot, *layout).unwrap_or(0.0);
}

fn visit_label(lesson: &Lesson, visit: &Visit) -> String {
    state_label(visit.pose, visit.distance, lesson.estimate(visit.pose))
}

/// How the result of trying a command is shown.
pub(super) struct TrialLook {
    word: MessageId,
    pub(super) colour: UiColor,
    /// The pose that the command leads to, unless it is blocked.
    pub(super) pose: Option<Pose>,
}

pub(super) fn trial_look(trial: CommandResult) -> TrialLook {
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
    let states = queue.iter().map(|visit| (visit_label(lesson, visit), QUEUED));
    with_states(titled_line(tr!("lesson-queue")), states, room)
}

/// The state that this step took from the queue, and what each command led to. Without such a
/// state, the line explains how to read one instead. Beside a wrong search it has another `title`.
fn taken_line(title: Option<MessageId>, lesson: &Lesson, step: Option<usize>) -> Widget {
    let Some((visit, trials)) = step.and_then(|step| lesson.taken_at(step)) else {
        let words = match lesson.method {
            SearchMethod::FromDock => LocalizedText::from(tr!("lesson-state-legend"))
                .and(Some(tr!("lesson-backwards-note"))),
            SearchMethod::FromRobot => tr!("lesson-state-legend").into(),
            SearchMethod::AStar => tr!("lesson-a-star-legend").into(),
        };
        let title = title.map(LocalizedText::from).unwrap_or_default();
        return titled_line(title).child(label(words, 12.0).dim());
    };
    let goal = trials.is_empty().then(|| label(tr!("lesson-dock-reached"), 13.0));
    let tried = trials.into_iter().map(|(command, trial)| {
        let look = trial_look(trial);
        badge(LocalizedText::list([command.label(), look.word], " "), SURFACE, look.colour)
    });
    titled_line(title.unwrap_or(tr!("lesson-taken")))
        .child(badge(visit_label(lesson, &visit), ACCENT, BACKGROUND))
        .children(tried)
        .children(goal)
}

/// A line for each route on the board, in its colour and with its length in commands and in cells.
fn route_lines(plan: &RoutePlan) -> Vec<Widget> {
    let program = plan.program.as_ref().map(|line| (line, tr!("pupil-program"), INFO));
    let by_cells = plan
        .fewest_cells
        .as_ref()
        .map(|line| (line, tr!("autopilot-fewest-cells"), plan.colour_of_fewest_cells()));
    let shortest = (plan.shortest.commands() > 0).then_some((
        &plan.shortest,
        tr!("lesson-fewest-commands"),
        ROUTE,
    ));
    let line = |(index, (line, words, ink)): (usize, (&RouteLine, MessageId, UiColor))| {
        titled_line(if index == 0 { tr!("lesson-route").into() } else { LocalizedText::default() })
            .child(row(0.0).size(22.0, 4.0).fill(ink, 2.0))
            .child(label(words, 13.0).bold().colour(ink).width(150.0))
            .child(label(
                tr!("lesson-route-length", length = line.commands(), cells = line.cells),
                13.0,
            ))
    };
    [shortest, program, by_cells].into_iter().flatten().enumerate().map(line).collect()
}

/// How many states each method visits in all, with the chosen method highlighted.
fn visits_line(plan: &RoutePlan, chosen: SearchMethod) -> Widget {
    let total = |&(method, states): &(SearchMethod, usize)| {
        let ink = if method == chosen { ACCENT } else { TEXT };
        badge(tr!("lesson-visits-of-method", method = method.name(), states), SURFACE, ink)
    };
    titled_line(tr!("lesson-visits")).children(plan.visited.iter().map(total))
}

/// What the colours of the search on the board mean. The first three are those of `board.wgsl`.
fn legend_line(autopilot: &Autopilot) -> Widget {
    let mut entries = vec![
        (Art::Chevron, QUEUED, tr!("legend-queued")),
        (Art::Chevron, ACCENT, tr!("legend-near")),
        (Art::Chevron, INFO, tr!("legend-far")),
    ];
    if autopilot.display.by_state {
        entries.push((Art::Target, ACCENT, tr!("legend-taken")));
        entries.push((Art::Chevron, SUCCESS, tr!("lesson-state-new")));
        entries.push((Art::Chevron, DIM_TEXT, tr!("lesson-state-seen")));
    }
    if autopilot.comparison().is_some() {
        entries.push((Art::Frame, DANGER, tr!("legend-mistake")));
    }
    let entry = |(art, tint, words): (Art, UiColor, MessageId)| {
        row(3.0).pad(2.0, 0.0).child(image(art, 15.0).colour(tint)).child(label(words, 12.0))
    };
    titled_line(tr!("legend-title")).children(entries.into_iter().map(entry))
}

fn describe_strip(
    layout: Res<WatchLayout>,
    autopilot: Res<Autopilot>,
    timeline: Res<Timeline>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    settings: Res<Settings>,
    mut ui: ResMut<Ui>,
) {
    let Some(height) = height_of_strip(&autopilot, *layout) else { return };
    // Larger text leaves room for fewer states.
    let text_scale = f32::from(settings.text_size.max(100)) / 100.0;
    let room = viewport.area().width() / scale.0 / text_scale;
    let mut lines = Vec::new();
    if let Some(plan) = autopilot.plan() {
        let is_searching = autopilot.shows_search(&timeline);
        let comparison = autopilot.comparison().filter(|_| is_searching);
        if !is_searching {
            lines.extend(route_lines(plan));
        } else if let Some((lesson, step)) = autopilot.lesson(&timeline) {
            let title = comparison.map(|_| tr!("pupil-correct"));
            lines.push(taken_line(title, lesson, autopilot.display.by_state.then_some(step)));
            lines.push(queue_line(lesson, step, room));
        }
        if let Some(comparison) = comparison {
            lines.extend(wrong_search_lines(comparison, timeline.position, room));
        } else if !plan.visited.is_empty() {
            lines.push(visits_line(plan, autopilot.display.method));
        }
        lines.extend(is_searching.then(|| legend_line(&autopilot)));
    }
    ui.show(Layer::Bar, strip(height, *layout, lines));
}

//! What the panel and the tooltip say about the autopilot.

use bevy::prelude::*;

use super::actions::autopilot_buttons;
use super::autopilot::{Autopilot, Maze};
use super::layout::WatchLayout;
use super::panel::{PanelContent, show_panel};
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::levels::{LevelTexts, Packs};
use crate::game::screens::drawing::Draft;
use crate::game::screens::playback::{ReplaySystems, Timeline};
use crate::game::screens::tooltip::CellTooltip;
use crate::game::ui::theme::{ACCENT, DANGER, SUCCESS};
use crate::game::ui::{
    command_list, facing_arrow, grid, label, or_dash, shorten, shorten_user_text, stat_boxes,
    text_box,
};
use crate::localization::{MessageId, tr};
use crate::rules::{Facing, Outcome, Pose};
use crate::search::SearchMethod;
use crate::sim::{GameStatus, LoadedLevel, Pathfinder};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        describe_panel
            .pipe(show_panel)
            .in_set(GameSystems::Describe)
            .in_set(OnScreen(Screen::Watch))
            .run_if(resource_exists::<Autopilot>)
            .ambiguous_with(ReplaySystems),
    );
    app.add_systems(
        Update,
        show_tooltip
            .run_if(not(resource_equals(WatchLayout::Show)))
            .in_set(GameSystems::Describe)
            .in_set(OnScreen(Screen::Watch)),
    );
}

fn describe_panel(
    autopilot: Res<Autopilot>,
    timeline: Res<Timeline>,
    maze: Query<&Draft, With<Maze>>,
    status: Res<GameStatus>,
    packs: Res<Packs>,
) -> PanelContent {
    let maze = maze.single().expect("the autopilot has one maze");
    let LevelTexts { name, tip, .. } = autopilot.texts(maze, &packs);
    let commands = autopilot.plan().map_or(&[][..], |plan| &plan.commands);
    let is_searching = timeline.position < timeline.search_steps || !timeline.is_ready;
    let (wave, states) = match autopilot.lesson(&timeline) {
        Some((lesson, step)) => (lesson.depth_at(step) as usize, lesson.visited(step)),
        None => {
            let wave = timeline.position.min(timeline.search_steps.saturating_sub(1));
            let states = autopilot.plan().and_then(|plan| plan.states.get(wave).copied());
            (wave, states.unwrap_or(0) as usize)
        }
    };
    let method =
        autopilot.lesson(&timeline).map_or(SearchMethod::FromDock, |(lesson, _)| lesson.method);
    let (state, footer) = match status.outcome {
        _ if !timeline.is_ready => {
            (tr!("autopilot-status-searching").into(), text_box(tr!("autopilot-planning")))
        }
        _ if is_searching => (tr!("autopilot-status-wave", wave), text_box(explain_method(method))),
        _ if let Some(drive) = autopilot.ended_drive(&timeline) => {
            let colour = if drive.is_right() { SUCCESS } else { DANGER };
            let verdict = shorten_user_text(drive.verdict(), 40);
            (
                tr!("drive-status-ended", commands = commands.len()),
                text_box(verdict).outline(colour),
            )
        }
        _ if autopilot.drive().is_some() => (
            tr!("autopilot-status-driving", number = status.turn, commands = commands.len()),
            text_box(tr!("drive-about")),
        ),
        Outcome::Won => (
            tr!("autopilot-status-docked", commands = status.turn),
            text_box(tr!("autopilot-docked", commands = status.turn)),
        ),
        _ if commands.is_empty() => (
            tr!("autopilot-status-no-route").into(),
            text_box(tr!("autopilot-no-route")).outline(DANGER),
        ),
        _ => (
            tr!("autopilot-status-driving", number = status.turn, commands = commands.len()),
            text_box(tr!("autopilot-drawing-tip")),
        ),
    };
    let has_no_route =
        commands.is_empty() && status.outcome != Outcome::Won && autopilot.drive().is_none();
    let command_count = if is_searching || has_no_route {
        "–".into()
    } else {
        command_progress(status.turn, commands.len())
    };
    // The maze's tip replaces the usual note, but never the warning that there is no route.
    let footer = match tip {
        Some(tip) if is_searching || !commands.is_empty() => text_box(shorten_user_text(tip, 130)),
        _ => footer,
    };
    let finding = autopilot.finding();
    let footer = match finding.and_then(|finding| finding.mistake) {
        Some(mistake) => text_box(mistake.explanation()).outline(DANGER),
        None => footer,
    };
    let depth = if method == SearchMethod::AStar {
        tr!("autopilot-counter-sum")
    } else {
        tr!("autopilot-counter-depth")
    };
    let states = (tr!("autopilot-counter-states"), states.to_string());
    let stats = match (
        finding.and_then(|finding| Some((finding.answer.as_ref()?, finding))),
        autopilot.drive(),
    ) {
        (Some((answer, finding)), _) => [
            (tr!("pupil-yours"), shorten(answer, 9)),
            (tr!("pupil-correct"), finding.expected.clone()),
            states,
        ],
        (_, Some(drive)) => [
            (tr!("counter-commands"), command_count),
            (tr!("pupil-fewest"), or_dash(drive.fewest)),
            states,
        ],
        _ => [(depth, wave.to_string()), states, (tr!("counter-commands"), command_count)],
    };
    PanelContent {
        name,
        // What is said about a student's work needs their room. The pause menu has them too.
        buttons: if autopilot.pupil().is_some() {
            Vec::new()
        } else {
            autopilot_buttons(&autopilot)
        },
        kind: autopilot.title(),
        stats: stat_boxes(stats),
        list: command_list(if is_searching { &[] } else { commands }, Some(status.turn), 2),
        state,
        footer,
    }
}

fn explain_method(method: SearchMethod) -> MessageId {
    match method {
        SearchMethod::FromDock => tr!("autopilot-about-from-dock"),
        SearchMethod::FromRobot => tr!("autopilot-about-from-robot"),
        SearchMethod::AStar => tr!("autopilot-about-a-star"),
    }
}

/// Such as "3/12", or only the first number if both would not fit in the box.
fn command_progress(done: usize, total: usize) -> String {
    let both = format!("{done}/{total}");
    if both.len() < 10 { both } else { done.to_string() }
}

/// For the autopilot, the tooltip also has what the search has found on that cell so far.
fn show_tooltip(
    mut tooltip: CellTooltip,
    autopilot: Option<Res<Autopilot>>,
    timeline: Res<Timeline>,
    pathfinder: Res<Pathfinder>,
    level: Res<LoadedLevel>,
) {
    tooltip.show(|cell| {
        let Some(autopilot) = autopilot else { return Vec::new() };
        if !timeline.is_ready || !level.board.is_floor(cell) {
            return Vec::new();
        }
        let heading = match autopilot.lesson(&timeline) {
            Some((lesson, _)) if lesson.method != SearchMethod::FromDock => {
                tr!("autopilot-tooltip-from-robot")
            }
            _ => tr!("autopilot-tooltip-to-dock"),
        };
        let distance = |facing| {
            let commands = autopilot.distance(Pose::new(cell, facing), &timeline, &pathfinder);
            label(format!("{} {}", facing_arrow(facing), or_dash(commands)), 14.0).colour(ACCENT)
        };
        vec![label(heading, 12.0).dim(), grid(2, 2.0, Facing::ALL.map(distance))]
    });
}

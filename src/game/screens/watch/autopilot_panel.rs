//! What the panel and the tooltip say about the autopilot.

use bevy::prelude::*;

use super::actions::autopilot_buttons;
use super::autopilot::{Autopilot, Maze};
use super::panel::{PanelContent, show_panel};
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::levels::{LevelTexts, Packs};
use crate::game::screens::drawing::Draft;
use crate::game::screens::playback::{ReplaySystems, Timeline};
use crate::game::screens::tooltip::CellTooltip;
use crate::game::ui::theme::{ACCENT, DANGER};
use crate::game::ui::{arrow, brief, command_list, grid, label, note, or_dash, stat_boxes};
use crate::rules::{Facing, Outcome, Pose};
use crate::search::Method;
use crate::sim::{LoadedLevel, Pathfinder, Status};
use crate::words::{Phrase, say};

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
        show_tooltip.in_set(GameSystems::Describe).in_set(OnScreen(Screen::Watch)),
    );
}

fn describe_panel(
    autopilot: Res<Autopilot>,
    timeline: Res<Timeline>,
    maze: Query<&Draft, With<Maze>>,
    status: Res<Status>,
    packs: Res<Packs>,
) -> PanelContent {
    let maze = maze.single().expect("the autopilot has one maze");
    let LevelTexts { name, tip, .. } = match autopilot.unchanged_maze(maze) {
        Some(opened) => packs.texts(opened),
        None => LevelTexts::as_written(maze.level()),
    };
    let commands = autopilot.plan().map_or(&[][..], |plan| &plan.commands);
    let is_searching = timeline.position < timeline.search_steps || !timeline.is_ready;
    let (wave, states) = match autopilot.lesson(&timeline) {
        Some((lesson, step)) => (lesson.wave_at(step), lesson.visited(step)),
        None => {
            let wave = timeline.position.min(timeline.search_steps.saturating_sub(1));
            let states = autopilot.plan().and_then(|plan| plan.states.get(wave).copied());
            (wave, states.unwrap_or(0) as usize)
        }
    };
    let method = autopilot.lesson(&timeline).map_or(Method::FromDock, |(lesson, _)| lesson.method);
    let (state, footer) = match status.outcome {
        _ if !timeline.is_ready => {
            (say!("autopilot-status-searching").into(), note(say!("autopilot-planning")))
        }
        _ if is_searching => (say!("autopilot-status-wave", wave), note(explain_method(method))),
        Outcome::Won => (
            say!("autopilot-status-docked", commands = status.turn),
            note(say!("autopilot-docked", commands = status.turn)),
        ),
        _ if commands.is_empty() => (
            say!("autopilot-status-no-route").into(),
            note(say!("autopilot-no-route")).outline(DANGER),
        ),
        _ => (
            say!("autopilot-status-driving", number = status.turn, commands = commands.len()),
            note(say!("autopilot-drawing-tip")),
        ),
    };
    let has_no_route = commands.is_empty() && status.outcome != Outcome::Won;
    let command_count = if is_searching || has_no_route {
        "–".into()
    } else {
        command_progress(status.turn, commands.len())
    };
    // The maze's tip replaces the usual note, but never the warning that there is no route.
    let footer = match tip {
        Some(tip) if is_searching || !commands.is_empty() => note(brief(tip, 130)),
        _ => footer,
    };
    PanelContent {
        name,
        buttons: autopilot_buttons(&autopilot),
        kind: if autopilot.is_touring {
            say!("autopilot-tour-title")
        } else {
            say!("autopilot-title")
        },
        stats: stat_boxes([
            (say!("counter-wave"), wave.to_string()),
            (say!("autopilot-counter-states"), states.to_string()),
            (say!("counter-commands"), command_count),
        ]),
        list: command_list(if is_searching { &[] } else { commands }, Some(status.turn), 2),
        state,
        footer,
    }
}

fn explain_method(method: Method) -> Phrase {
    match method {
        Method::FromDock => say!("autopilot-about-from-dock"),
        Method::FromRobot => say!("autopilot-about-from-robot"),
        Method::AStar => say!("autopilot-about-a-star"),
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
            Some((lesson, _)) if lesson.method != Method::FromDock => {
                say!("autopilot-tooltip-from-robot")
            }
            _ => say!("autopilot-tooltip-to-dock"),
        };
        let distance = |facing| {
            let commands = autopilot.distance(Pose::new(cell, facing), &timeline, &pathfinder);
            label(format!("{} {}", arrow(facing), or_dash(commands)), 14.0).ink(ACCENT)
        };
        vec![label(heading, 12.0).dim(), grid(2, 2.0, Facing::ALL.map(distance))]
    });
}

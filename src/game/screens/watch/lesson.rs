//! The strip below the board: the queue, the state just taken and its commands, and the counts to compare.

use bevy::prelude::*;

use super::toolbar::{self, has_toolbar};
use crate::game::base::{Art, GameSystems, Screen};
use crate::game::screens::playback::{Playback, Programme};
use crate::game::ui::theme::{CARD, COPPER, DANGER, DIM, GOLD, INK, MINT, NIGHT, PANEL_WIDTH, SKY};
use crate::game::ui::{Layer, Ui, Widget, arrow, column, heading, label, row};
use crate::game::view::{Depth, Framing, Mark, Marks, Overlays, RobotRoute, angle, centre};
use crate::rules::Pose;
use crate::search::{Lesson, Method, Trial, Visit};
use crate::words::{Phrase, Words, say};

const HEIGHT: f32 = 104.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            make_room.in_set(GameSystems::React),
            (describe, mark_step, mark_fewest_cells).in_set(GameSystems::Describe),
        )
            .run_if(in_state(Screen::Watch)),
    );
}

/// Without the panel it stays only for what cannot be read without it.
fn has_strip(playback: &Playback) -> bool {
    let teaching = playback.teaching;
    matches!(playback.programme, Programme::Autopilot { .. })
        && (!teaching.hides_panel || teaching.by_state || teaching.fewest_cells)
}

fn make_room(playback: Res<Playback>, mut overlays: ResMut<Overlays>) {
    overlays.is_wide = playback.teaching.hides_panel;
    overlays.bars = (
        if has_toolbar(&playback) { toolbar::HEIGHT } else { 0.0 },
        if has_strip(&playback) { HEIGHT } else { 0.0 },
    );
}

fn line(title: impl Into<Words>) -> Widget {
    row(5.0).height(26.0).child(heading(title).width(66.0))
}

fn chip(words: impl Into<Words>, fill: Color, ink: Color) -> Widget {
    row(0.0).height(24.0).pad(6.0, 0.0).fill(fill, 6.0).child(label(words, 12.0).bold().ink(ink))
}

fn name(visit: &Visit) -> String {
    let (row, col) = visit.pose.cell.ordinal();
    format!("{row},{col}{} {}", arrow(visit.pose.facing), visit.distance)
}

fn look(trial: Trial) -> (Phrase, Color, Option<Pose>) {
    match trial {
        Trial::New(pose) => (say!("watch-new"), MINT, Some(pose)),
        Trial::Shorter(pose) => (say!("watch-shorter"), MINT, Some(pose)),
        Trial::Seen(pose) => (say!("watch-seen"), DIM, Some(pose)),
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
        queue.iter().map(name).take_while(fits).map(|name| chip(name, INK, NIGHT)).collect();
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
                chip(Words::list([command.label(), look(trial).0], " "), CARD, look(trial).1)
            });
            line(say!("watch-taken"))
                .child(chip(name(&visit), GOLD, NIGHT))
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
    ink: Color,
) -> Widget {
    line(title)
        .child(label(words, 13.0).bold().ink(ink).width(150.0))
        .child(label(say!("watch-commands-cells", length, cells), 13.0))
}

fn describe(
    playback: Res<Playback>,
    (framing, scale): (Res<Framing>, Res<UiScale>),
    mut ui: ResMut<Ui>,
) {
    if !has_strip(&playback) {
        return;
    }
    let mut lines = Vec::new();
    if let Some(plan) = playback.plan() {
        match playback.lesson().filter(|_| playback.shows_search()) {
            Some((lesson, step)) => lines.extend([
                taken_line(lesson, step, playback.teaching.by_state),
                queue_line(lesson, step, framing.area().width() / scale.0),
            ]),
            None if plan.commands.is_empty() || playback.shows_search() => {}
            None => {
                lines.push(route_line(
                    say!("watch-route"),
                    (plan.commands.len(), plan.cells),
                    say!("watch-fewest-commands"),
                    COPPER,
                ));
                lines.extend(plan.fewest_cells.as_ref().map(|route| {
                    route_line(
                        "",
                        (route.len(), route.iter().map(|step| step.0.length() as usize).sum()),
                        say!("common-fewest-cells"),
                        SKY,
                    )
                }));
            }
        }
        let total = |&(method, states): &(Method, usize)| {
            chip(
                say!("watch-method-states", method = method.name(), states),
                CARD,
                if method == playback.teaching.method { GOLD } else { INK },
            )
        };
        lines.extend(
            (!plan.visited.is_empty())
                .then(|| line(say!("watch-visits")).children(plan.visited.iter().map(total))),
        );
    }
    let right = if playback.teaching.hides_panel { 0.0 } else { PANEL_WIDTH };
    let stretch = |node: &mut Node| {
        (node.position_type, node.left, node.right, node.bottom) =
            (PositionType::Absolute, px(0), px(right), px(0))
    };
    ui.show(
        Layer::Bar,
        column(4.0)
            .height(HEIGHT)
            .pad(14.0, 6.0)
            .fill(NIGHT, 0.0)
            .style(stretch)
            .solid()
            .children(lines),
    );
}

/// Frames the state just taken, and points at those that its commands lead to.
fn mark_step(playback: Res<Playback>, mut marks: ResMut<Marks>) {
    let lesson =
        playback.lesson().filter(|_| playback.teaching.by_state && playback.shows_search());
    let Some((visit, trials)) = lesson.and_then(|(lesson, step)| lesson.taken_at(step)) else {
        return;
    };
    marks.push(Mark::new(Art::Target, centre(visit.pose.cell), 1.1, Depth::Over).tinted(GOLD));
    let tried = trials
        .into_iter()
        .map(|(_, trial)| look(trial))
        .filter_map(|(_, tint, pose)| Some((pose?, tint)));
    for (pose, tint) in tried.chain([(visit.pose, GOLD)]) {
        let at = centre(pose.cell).lerp(centre(pose.ahead(1)), 0.33);
        let pointer =
            |size, depth| Mark::new(Art::Chevron, at, size, depth).turned(angle(pose.facing));
        marks.extend([
            pointer(0.56, Depth::Over).tinted(NIGHT),
            pointer(0.42, Depth::Effect).tinted(tint),
        ]);
    }
}

fn mark_fewest_cells(playback: Res<Playback>, framing: Res<Framing>, mut marks: ResMut<Marks>) {
    let plan = playback.plan().filter(|_| !playback.shows_search());
    let Some(((plan, steps), robot)) = plan
        .and_then(|plan| Some((plan, plan.fewest_cells.as_ref()?)))
        .zip(playback.level.start.robot)
    else {
        return;
    };
    let driven = plan.commands.iter().scan(robot, |pose, &command| {
        *pose = command.apply(*pose);
        Some((command, *pose))
    });
    // The robot's own trace shrinks as it drives. The other lies a little aside, so that both show where they are one.
    let routes = [
        (RobotRoute::along(robot, driven), 0.0, COPPER),
        (RobotRoute::along(robot, steps.iter().copied()), framing.at_least(2.0, 0.16), SKY),
    ];
    for (route, aside, tint) in routes {
        marks.extend(route.legs().map(|(from, to)| {
            Mark::line(from + aside, to + aside, framing.at_least(2.0, 0.06), Depth::Trace)
                .tinted(tint)
        }));
    }
}

//! A search with a known mistake, beside the correct one: its lines in the strip, and its marks on
//! the board.

use bevy::prelude::*;

use super::autopilot::Autopilot;
use super::strip::{QUEUED, badge, note, state_label, titled_line, with_states};
use crate::check::{Parting, PartingCause, QueueEntry, SearchComparison};
use crate::game::art::Art;
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::screens::playback::Timeline;
use crate::game::screens::route_lines::RoutePen;
use crate::game::ui::theme::{ACCENT, BACKGROUND, DANGER, DIM_TEXT, ROUTE, SUCCESS, UiColor};
use crate::game::ui::{Layer, Ui, Widget, label, or_dash};
use crate::game::view::{Depth, Overlay, centre, facing_angle, speech_bubble};
use crate::localization::{LocalizedText, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        mark_wrong_search
            .in_set(GameSystems::Describe)
            .in_set(OnScreen(Screen::Watch))
            .run_if(resource_exists::<Autopilot>),
    );
}

/// The state that the wrong search took at `step` with what it added, its queue, and a note on
/// where the two searches part.
pub(super) fn wrong_search_lines(search: &SearchComparison, step: usize, room: f32) -> [Widget; 3] {
    let parting = search.parting.as_ref().filter(|parting| parting.step <= step);
    let state = |entry: &QueueEntry, fill: UiColor| {
        let is_culprit = parting.is_some_and(|parting| {
            (parting.pose, parting.cause) == (entry.pose, PartingCause::Cost(entry.cost))
        });
        (state_label(entry.pose, entry.cost, None), if is_culprit { DANGER } else { fill })
    };
    let line = titled_line(tr!("pupil-wrong-search"));
    let taken = match search.taken_at(step.min(search.last_step())) {
        Some((taken, added)) => {
            let (name, fill) = state(&taken, ACCENT);
            let line = line.child(badge(name, fill, BACKGROUND));
            if added.is_empty() {
                line.child(label(tr!("pupil-adds-nothing"), 12.0).dim())
            } else {
                let line = line.child(label(tr!("pupil-adds"), 12.0).dim());
                with_states(line, added.iter().map(|entry| state(entry, SUCCESS)), room - 100.0)
            }
        }
        None => line,
    };
    let queue = search.queue(step).iter().map(|entry| state(entry, QUEUED));
    let note = match (parting, &search.parting) {
        (Some(parting), _) => note(explain_parting(parting), DANGER),
        (None, Some(_)) => note(tr!("parting-ahead"), DIM_TEXT),
        (None, None) => note(tr!("parting-none"), DIM_TEXT),
    };
    [taken, with_states(titled_line(tr!("lesson-queue")), queue, room), note]
}

fn explain_parting(&Parting { pose, cause, correct, .. }: &Parting) -> LocalizedText {
    match (cause, correct) {
        (PartingCause::Cost(wrong), Some(correct)) => tr!("parting-cost", pose, wrong, correct),
        (PartingCause::Cost(_), None) => tr!("parting-unreachable", pose),
        (PartingCause::LeftOut, _) => tr!("parting-left-out", pose, correct = or_dash(correct)),
        (PartingCause::Answer(wrong), _) => {
            tr!("parting-answer", wrong = or_dash(wrong), correct = or_dash(correct))
        }
    }
}

/// Frames the state that the wrong search has just taken. Where the searches part, it draws the way
/// that each of them found there.
fn mark_wrong_search(
    autopilot: Res<Autopilot>,
    timeline: Res<Timeline>,
    scale: Res<UiScale>,
    mut pen: RoutePen,
    mut ui: ResMut<Ui>,
) {
    let Some(search) = autopilot.comparison().filter(|_| autopilot.shows_search(&timeline)) else {
        return;
    };
    if let Some((taken, _)) = search.taken_at(timeline.position) {
        let frame = Overlay::new(Art::Frame, centre(taken.pose.cell), 0.94, Depth::Over);
        pen.overlays.push(frame.tinted(DANGER));
    }
    let Some(parting) = autopilot.parting_now(&timeline) else { return };
    if let Some(line) = autopilot.plan().and_then(|plan| plan.way_to_parting.as_ref()) {
        pen.draw(&line.stops, ROUTE);
    }
    pen.draw_beside(&parting.wrong_way, DANGER);
    let Parting { pose, cause, correct, .. } = *parting;
    let at = centre(pose.cell).lerp(centre(pose.ahead(1)), 0.33);
    let pointer = Overlay::new(Art::Chevron, at, 0.62, Depth::Effect);
    pen.overlays.push(pointer.turned(facing_angle(pose.facing)).tinted(DANGER));
    let words = match cause {
        PartingCause::Cost(wrong) | PartingCause::Answer(Some(wrong)) => {
            tr!("parting-bubble-cost", wrong, correct = or_dash(correct))
        }
        _ => tr!("parting-bubble-left-out").into(),
    };
    if pen.viewport.shows(pose.cell) {
        ui.show(Layer::Tooltip, speech_bubble(words, pose.cell, &pen.viewport, &scale));
    }
}

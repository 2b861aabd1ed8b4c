//! The keys of the watch screen. Its keypad is a remote control for the timeline.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::autopilot::{Autopilot, Maze};
use super::drawing::MazeEdit;
use super::layout::{SetLayout, WatchLayout};
use crate::game::controls::{Control, ControlUsed, TimelineControl};
use crate::game::frame::{FrameStart, PerScreen, Screen};
use crate::game::screens::drawing::Draft;
use crate::game::screens::playback::Timeline;
use crate::localization::{MessageId, tr};
use crate::rules::Keypad;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<TourEndsOnKey>();
    app.add_observer(use_control.run_if(in_state(Screen::Watch)));
    app.add_observer(adjust_timeline.run_if(in_state(Screen::Watch)));
    app.add_systems(
        PreUpdate,
        end_tour.after(FrameStart::Input).run_if(resource_exists::<Autopilot>),
    );
}

/// Whether any key ends the tour. That is so for a tour that the command line began.
#[derive(Resource, Default)]
pub(super) struct TourEndsOnKey(pub(super) bool);

/// What the panel's slider, its list of moves and its chooser of speed do.
#[derive(Event, Clone)]
pub(super) enum AdjustTimeline {
    PauseAt(usize),
    ChangeSpeed(i32),
}

fn adjust_timeline(event: On<AdjustTimeline>, mut timeline: ResMut<Timeline>) {
    match *event {
        AdjustTimeline::PauseAt(position) => timeline.pause_at(position),
        AdjustTimeline::ChangeSpeed(step) => timeline.change_speed(step),
    }
}

fn end_tour(
    mut events: MessageReader<WindowEvent>,
    mut ends: ResMut<TourEndsOnKey>,
    mut autopilot: ResMut<Autopilot>,
) {
    let is_press = |event: &&WindowEvent| match event {
        WindowEvent::KeyboardInput(key) => key.state.is_pressed(),
        _ => false,
    };
    if events.read().filter(is_press).count() > 0 && ends.0 {
        ends.0 = false;
        autopilot.is_touring = false;
    }
}

/// The word on a key of the keypad, which for two keys depends on what they would do now.
pub(super) fn timeline_key_label(key: Keypad, timeline: &Timeline) -> MessageId {
    match TimelineControl::at(key) {
        TimelineControl::Skip if timeline.position >= timeline.search_steps => tr!("timeline-end"),
        TimelineControl::PlayOrPause if timeline.is_running() => tr!("timeline-pause"),
        control => Control::Timeline(control).label(),
    }
}

fn use_control(
    used: On<ControlUsed>,
    mut timeline: ResMut<Timeline>,
    autopilot: Option<ResMut<Autopilot>>,
    maze: Option<Single<&Draft, With<Maze>>>,
    layout: Res<WatchLayout>,
    mut commands: Commands,
) {
    // With no drawing to undo or redo, those keys go back and forth in time.
    let control = match used.control {
        Control::Undo if maze.as_ref().is_some_and(|maze| maze.can_undo()) => {
            commands.trigger(MazeEdit::Undo);
            return;
        }
        Control::Redo if maze.as_ref().is_some_and(|maze| maze.can_redo()) => {
            commands.trigger(MazeEdit::Redo);
            return;
        }
        Control::Undo => TimelineControl::Back,
        Control::Redo => TimelineControl::Step,
        Control::Timeline(control) => control,
        Control::HidePanel => {
            commands.trigger(SetLayout(match *layout {
                WatchLayout::Instruments => WatchLayout::BoardAlone,
                WatchLayout::Show | WatchLayout::BoardAlone => WatchLayout::Instruments,
            }));
            return;
        }
        _ => return,
    };
    control_timeline(control, &mut timeline, autopilot);
}

fn control_timeline(
    control: TimelineControl,
    timeline: &mut Timeline,
    autopilot: Option<ResMut<Autopilot>>,
) {
    let rewind = |timeline: &mut Timeline| match autopilot {
        Some(mut autopilot) => autopilot.rewind(timeline),
        None => timeline.jump_to(0),
    };
    let position = timeline.position;
    match control {
        TimelineControl::Back => timeline.pause_at(position.saturating_sub(1)),
        TimelineControl::Step => timeline.pause_at(position + 1),
        TimelineControl::BackTen => timeline.pause_at(position.saturating_sub(10)),
        TimelineControl::ForwardTen => {
            timeline.advance_to(position + 10);
            timeline.pause_at(timeline.position);
        }
        TimelineControl::Faster => timeline.change_speed(1),
        TimelineControl::Slower => timeline.change_speed(-1),
        TimelineControl::Start => {
            rewind(timeline);
            timeline.is_playing = false;
        }
        TimelineControl::Skip if position < timeline.search_steps => {
            timeline.advance_to(timeline.search_steps)
        }
        TimelineControl::Skip => timeline.position = timeline.end(),
        TimelineControl::PlayOrPause if timeline.is_running() => timeline.is_playing = false,
        TimelineControl::PlayOrPause => {
            if position == timeline.end() && timeline.turns > 0 && !timeline.has_sequel {
                rewind(timeline);
            }
            timeline.is_playing = true;
        }
    }
}

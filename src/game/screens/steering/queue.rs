//! What the player has asked for, waiting for its tick.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::game::controls::{BoardTouched, Control, ControlUsed, GamepadAim, TouchPhase};
use crate::game::frame::{GameSystems, PerScreen, Redraw, Screen};
use crate::game::ui::{DropRefusal, Toast};
use crate::rules::Keypad;
use crate::sim::{Actors, Refused, Status};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<ControlQueue>().init_per_screen::<KeyPreview>();
    app.add_observer(queue_press.run_if(is_steering)).add_observer(queue_click.run_if(is_steering));
    app.add_systems(Update, stay_awake.in_set(GameSystems::React));
    app.add_systems(FixedPostUpdate, explain_refusals);
}

pub(super) fn is_steering(screen: Res<State<Screen>>) -> bool {
    matches!(screen.get(), Screen::Play | Screen::Arcade)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ControlCause {
    Press,
    /// The repeat of a held key.
    Hold,
    /// Autoplay, or the robot's drive home.
    Game,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct QueuedControl {
    pub(crate) control: Control,
    pub(crate) cause: ControlCause,
}

/// Oldest first. Each fixed tick takes one, and judges it against the position as it is by then.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct ControlQueue(VecDeque<QueuedControl>);

/// Previews from the keyboard. It is a switch and no modifier, which one hand on the keypad could not hold.
#[derive(Resource, Default)]
pub(super) struct KeyPreview {
    pub(super) is_on: bool,
    /// The move that shows.
    pub(super) key: Option<Keypad>,
}

fn queue_press(
    used: On<ControlUsed>,
    aim: Res<GamepadAim>,
    mut preview: ResMut<KeyPreview>,
    mut queue: ResMut<ControlQueue>,
) {
    match used.control {
        Control::Preview | Control::ArcadePreview => {
            return *preview = KeyPreview { is_on: !preview.is_on, key: None };
        }
        Control::Move(_) if preview.is_on && used.held => return,
        Control::Move(key) if preview.is_on && preview.key.or(aim.0) != Some(key) => {
            return preview.key = Some(key);
        }
        _ => preview.key = None,
    }
    // Repeats never pile up, so the player stops the moment that the key is released.
    if !used.held || queue.is_empty() {
        let cause = if used.held { ControlCause::Hold } else { ControlCause::Press };
        queue.push_back(QueuedControl { control: used.control, cause });
    }
}

/// In a level only a neighbour answers a click, since one slip can lose it.
fn queue_click(
    touch: On<BoardTouched>,
    screen: Res<State<Screen>>,
    actors: Actors,
    mut queue: ResMut<ControlQueue>,
) {
    let key = actors.player().and_then(|player| {
        Keypad::between(player, touch.cell)
            .or((*screen == Screen::Arcade).then(|| Keypad::towards(player, touch.cell)))
    });
    if let (TouchPhase::Press, Some(key)) = (touch.touch, key) {
        queue.push_back(QueuedControl { control: Control::Move(key), cause: ControlCause::Press });
    }
}

fn stay_awake(queue: Res<ControlQueue>, mut redraw: ResMut<Redraw>) {
    if !queue.is_empty() {
        redraw.request();
    }
}

fn explain_refusals(
    mut refusals: MessageReader<Refused>,
    status: Res<Status>,
    mut commands: Commands,
) {
    if status.is_changed() {
        commands.trigger(DropRefusal);
    }
    if let Some(Refused(reason)) = refusals.read().last() {
        commands.trigger(Toast::refusal(reason.of_this_move()));
    }
}

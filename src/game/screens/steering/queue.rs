//! Queues the player's controls until a fixed tick carries them out.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::game::controls::{
    BoardTouched, Control, ControlUsed, GamepadAim, LookCursor, PointerPhase,
};
use crate::game::frame::{GameSystems, PerScreen, Redraw, Screen};
use crate::game::ui::{DropRefusal, Toast};
use crate::rules::Keypad;
use crate::sim::{Actors, GameStatus, OrderRefused};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<ControlQueue>().init_per_screen::<KeyPreview>();
    app.add_observer(queue_press.run_if(is_steering)).add_observer(queue_click.run_if(is_steering));
    app.add_systems(Update, redraw_while_queued.in_set(GameSystems::React));
    app.add_systems(FixedPostUpdate, explain_refusals);
}

/// Whether the screen is one on which the player makes moves.
pub(crate) fn is_steering(screen: Res<State<Screen>>) -> bool {
    matches!(screen.get(), Screen::Play | Screen::Arcade)
}

/// Why a control was queued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ControlCause {
    Press,
    /// The repeat of a held key.
    Hold,
    /// Autoplay, or the robot's drive home.
    Game,
}

/// A control that waits for its tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct QueuedControl {
    pub(crate) control: Control,
    pub(crate) cause: ControlCause,
}

/// The waiting controls, oldest first. Each fixed tick takes one, and checks it against the
/// position as it is by then.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct ControlQueue(VecDeque<QueuedControl>);

/// The keyboard's preview mode, in which the first press of a key shows its move and the second
/// makes it. It is a toggle, because one hand on the keypad could not hold a modifier too.
#[derive(Resource, Default)]
pub(crate) struct KeyPreview {
    pub(crate) is_on: bool,
    /// The move that is being previewed.
    pub(super) key: Option<Keypad>,
}

fn queue_press(
    used: On<ControlUsed>,
    aim: Res<GamepadAim>,
    look: Res<LookCursor>,
    mut preview: ResMut<KeyPreview>,
    mut queue: ResMut<ControlQueue>,
) {
    match used.control {
        Control::Preview | Control::ArcadePreview => {
            *preview = KeyPreview { is_on: !preview.is_on, key: None };
            return;
        }
        Control::Move(_) if look.0.is_some() || (preview.is_on && used.held) => return,
        Control::Move(key) if preview.is_on && preview.key.or(aim.0) != Some(key) => {
            preview.key = Some(key);
            return;
        }
        _ => preview.key = None,
    }
    // Repeats never pile up, so the player stops the moment that the key is released.
    if !used.held || queue.is_empty() {
        let cause = if used.held { ControlCause::Hold } else { ControlCause::Press };
        queue.push_back(QueuedControl { control: used.control, cause });
    }
}

/// In Arcade a click anywhere steps towards that cell. In a level only a click next to the player
/// moves, since one stray click could lose the level.
fn queue_click(
    touch: On<BoardTouched>,
    screen: Res<State<Screen>>,
    actors: Actors,
    look: Res<LookCursor>,
    mut queue: ResMut<ControlQueue>,
) {
    let key = actors.player().and_then(|player| match Keypad::between(player, touch.cell) {
        None if *screen == Screen::Arcade => Some(Keypad::towards(player, touch.cell)),
        key => key,
    });
    if let (PointerPhase::Press, Some(key), None) = (touch.touch, key, look.0) {
        queue.push_back(QueuedControl { control: Control::Move(key), cause: ControlCause::Press });
    }
}

/// Fixed ticks run only while frames do, so frames must keep coming until the queue is empty.
fn redraw_while_queued(queue: Res<ControlQueue>, mut redraw: ResMut<Redraw>) {
    if !queue.is_empty() {
        redraw.request();
    }
}

/// Shows why the rules refused a move, until the position changes.
fn explain_refusals(
    mut refusals: MessageReader<OrderRefused>,
    status: Res<GameStatus>,
    mut commands: Commands,
) {
    if status.is_changed() {
        commands.trigger(DropRefusal);
    }
    if let Some(OrderRefused(reason)) = refusals.read().last() {
        commands.trigger(Toast::refusal(reason.message()));
    }
}

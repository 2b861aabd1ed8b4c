//! What the player has asked for, waiting for its tick.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::game::base::{Awake, GameSystems, PerScreen, Screen};
use crate::game::controls::{Aim, BoardTouched, Control, ControlUsed, Touch};
use crate::game::ui::{DropRefusal, Toast};
use crate::rules::Keypad;
use crate::sim::{Actors, Refused, Status};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Intents>().init_per_screen::<KeyPreview>();
    app.add_observer(queue_press.run_if(is_steering)).add_observer(queue_click.run_if(is_steering));
    app.add_systems(Update, stay_awake.in_set(GameSystems::React));
    app.add_systems(FixedPostUpdate, explain_refusals);
}

pub(super) fn is_steering(screen: Res<State<Screen>>) -> bool {
    matches!(screen.get(), Screen::Play | Screen::Arcade)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game::screens) enum Cause {
    Press,
    /// The repeat of a held key.
    Hold,
    /// Autoplay, or the robot's drive home.
    Game,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::game::screens) struct Intent {
    pub(in crate::game::screens) control: Control,
    pub(in crate::game::screens) cause: Cause,
}

/// Oldest first. Each fixed tick takes one, and judges it against the position as it is by then.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::game::screens) struct Intents(VecDeque<Intent>);

/// Previews from the keyboard. It is a switch and no modifier, which one hand on the keypad could not hold.
#[derive(Resource, Default)]
pub(super) struct KeyPreview {
    pub(super) is_on: bool,
    /// The move that shows.
    pub(super) key: Option<Keypad>,
}

fn queue_press(
    used: On<ControlUsed>,
    (screen, aim): (Res<State<Screen>>, Res<Aim>),
    mut preview: ResMut<KeyPreview>,
    mut intents: ResMut<Intents>,
) {
    // A level has no teleport, which frees the keypad's 0.
    let switches = used.control == Control::Preview
        || (used.control == Control::Teleport && *screen == Screen::Play);
    match used.control {
        _ if switches => return *preview = KeyPreview { is_on: !preview.is_on, key: None },
        Control::Move(_) if preview.is_on && used.held => return,
        Control::Move(key) if preview.is_on && preview.key.or(aim.0) != Some(key) => {
            return preview.key = Some(key);
        }
        _ => preview.key = None,
    }
    // Repeats never pile up, so the player stops the moment that the key is released.
    if !used.held || intents.is_empty() {
        let cause = if used.held { Cause::Hold } else { Cause::Press };
        intents.push_back(Intent { control: used.control, cause });
    }
}

/// In a level only a neighbour answers a click, since one slip can lose it.
fn queue_click(
    touch: On<BoardTouched>,
    screen: Res<State<Screen>>,
    actors: Actors,
    mut intents: ResMut<Intents>,
) {
    let key = actors.player().and_then(|player| {
        Keypad::between(player, touch.cell)
            .or((*screen == Screen::Arcade).then(|| Keypad::towards(player, touch.cell)))
    });
    if let (Touch::Press, Some(key)) = (touch.touch, key) {
        intents.push_back(Intent { control: Control::Move(key), cause: Cause::Press });
    }
}

fn stay_awake(intents: Res<Intents>, mut awake: ResMut<Awake>) {
    if !intents.is_empty() {
        awake.stay();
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

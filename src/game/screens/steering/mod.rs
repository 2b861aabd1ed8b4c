//! What playing a level and playing Arcade share: the queue of intents, and the aids to reading
//! the next turn.

mod aids;
mod forecast;
mod keypad;

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Screen;
use crate::game::GameSystems;
use crate::game::audio::{Cues, Sound};
use crate::game::input::{BoardPointer, Control, Pressed, Touch};
use crate::game::platform::Awake;
use crate::game::ui;
use crate::rules::Keypad;
use crate::sim::{Cast, Refused};
pub(super) use forecast::{Forecast, Prospect};
pub(super) use keypad::{Hint, KeypadPanel};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Intents>().init_resource::<Hint>();
    app.add_observer(queue_press.run_if(is_steering)).add_observer(queue_click.run_if(is_steering));
    app.add_systems(Update, (stay_awake, explain_refusals).in_set(GameSystems::React));
    app.add_plugins((forecast::plugin, aids::plugin));
}

fn is_steering(screen: Res<State<Screen>>) -> bool {
    matches!(screen.get(), Screen::Play | Screen::Arcade)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Press,
    /// The repeat of a held key.
    Hold,
    /// Autoplay, or the robot's drive home.
    Game,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Intent {
    pub(super) control: Control,
    pub(super) cause: Cause,
}

/// What the player has asked for, oldest first. Each fixed tick takes one, and judges it against
/// the position as it is by then.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Intents(VecDeque<Intent>);

fn queue_press(pressed: On<Pressed>, mut intents: ResMut<Intents>) {
    // Repeats never pile up, so the player stops the moment that the key is released.
    if !pressed.held || intents.is_empty() {
        intents.push_back(Intent {
            control: pressed.control,
            cause: if pressed.held { Cause::Hold } else { Cause::Press },
        });
    }
}

fn queue_click(pointer: On<BoardPointer>, cast: Cast, mut intents: ResMut<Intents>) {
    let key: Option<Keypad> =
        cast.player().and_then(|player| Keypad::between(player, pointer.cell));
    if let (Touch::Press, Some(key)) = (pointer.touch, key) {
        intents.push_back(Intent { control: Control::Move(key), cause: Cause::Press });
    }
}

fn stay_awake(intents: Res<Intents>, mut awake: ResMut<Awake>) {
    if !intents.is_empty() {
        awake.stay();
    }
}

fn explain_refusals(mut refusals: MessageReader<Refused>, mut commands: Commands) {
    if let Some(&Refused(reason)) = refusals.read().last() {
        commands.queue(move |world: &mut World| refuse(world, format!("That move {reason}.")));
    }
}

/// Says why something was not done.
pub(super) fn refuse(world: &mut World, why: impl Into<String>) {
    world.resource_mut::<Cues>().play(Sound::Refuse);
    ui::warn(world, why);
}

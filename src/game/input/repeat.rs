//! A held key repeats at a steady rate, until it is released or a menu opens.

use bevy::prelude::*;

use super::{Control, Pressed, press};
use crate::game::menus::Menus;
use crate::game::platform::Awake;

/// Seconds before the first repeat, and between the others.
const DELAY: f64 = 0.35;
const INTERVAL: f64 = 0.125;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>();
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Source {
    Key(KeyCode),
    Button(GamepadButton),
}

struct Hold {
    source: Source,
    control: Control,
    due: f64,
}

/// The last thing pressed, while it is down.
#[derive(Resource, Default)]
pub(super) struct Held(Option<Hold>);

pub(super) fn press_and_hold(world: &mut World, source: Source, control: Control) {
    let due: f64 = world.resource::<Time<Real>>().elapsed_secs_f64() + DELAY;
    world.resource_mut::<Held>().0 = control.repeats().then_some(Hold { source, control, due });
    press(world, control);
}

pub(super) fn release(world: &mut World, source: Source) {
    world.resource_mut::<Held>().0.take_if(|hold| hold.source == source);
}

pub(super) fn repeat_held(
    mut held: ResMut<Held>,
    menus: Res<Menus>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if menus.top().is_some() {
        held.0 = None;
    }
    let Some(hold) = &mut held.0 else { return };
    awake.stay();
    let now: f64 = time.elapsed_secs_f64();
    if now >= hold.due {
        // After a stall it goes on at its rate, and does not catch up in a burst.
        hold.due = if now - hold.due < INTERVAL { hold.due } else { now } + INTERVAL;
        commands.trigger(Pressed { control: hold.control, held: true });
    }
}

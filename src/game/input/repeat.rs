//! A held key repeats at a steady rate, until it is released or a menu opens.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::queue::{Input, QueueSystems};
use crate::game::base::{Awake, Signal};
use crate::game::controls::{Control, ControlUsed, UseControl};
use crate::game::ui::Menus;

/// Seconds before the first repeat, and between the others.
const DELAY: f64 = 0.35;
const INTERVAL: f64 = 0.125;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>().add_observer(let_go_with_the_focus);
    app.add_systems(PreUpdate, repeat_held.in_set(QueueSystems::Timers));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Source {
    Key(KeyCode),
    /// Letting go of either ends it.
    Keys(KeyCode, KeyCode),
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

/// Uses controls for a key or a button.
#[derive(SystemParam)]
pub(super) struct Presses<'w, 's> {
    held: ResMut<'w, Held>,
    time: Res<'w, Time<Real>>,
    commands: Commands<'w, 's>,
}

impl Presses<'_, '_> {
    pub(super) fn press(&mut self, source: Source, control: Control) {
        let due = self.now() + DELAY;
        self.held.0 = control.repeats().then_some(Hold { source, control, due });
        self.commands.trigger(UseControl(control));
    }

    /// In order with the presses.
    pub(super) fn trigger(&mut self, signal: &Signal) {
        signal.trigger(&mut self.commands);
    }

    pub(super) fn release(&mut self, source: Source) {
        self.held.0.take_if(|hold| match hold.source {
            Source::Keys(first, second) => [first, second].map(Source::Key).contains(&source),
            held => held == source,
        });
    }

    pub(super) fn now(&self) -> f64 {
        self.time.elapsed_secs_f64()
    }
}

fn let_go_with_the_focus(input: On<Input>, mut held: ResMut<Held>) {
    held.0.take_if(|_| matches!(*input, Input::FocusLost));
}

fn repeat_held(
    mut held: ResMut<Held>,
    menus: Res<Menus>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    held.0.take_if(|_| menus.is_open());
    let Some(hold) = &mut held.0 else { return };
    awake.stay();
    let now = time.elapsed_secs_f64();
    if now >= hold.due {
        // After a stall it goes on at its rate, and does not catch up in a burst.
        hold.due = if now - hold.due < INTERVAL { hold.due } else { now } + INTERVAL;
        commands.trigger(ControlUsed { control: hold.control, held: true });
    }
}

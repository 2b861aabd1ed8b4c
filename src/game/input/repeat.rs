//! A held key repeats at a steady rate, until it is released or a menu opens.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::queue::{DeviceInput, QueueSystems};
use crate::game::controls::{Control, ControlUsed, UseControl};
use crate::game::events::AnyEvent;
use crate::game::frame::Redraw;
use crate::game::ui::MenuStack;

/// Seconds before the first repeat, and between the others.
const DELAY: f64 = 0.35;
const INTERVAL: f64 = 0.125;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>().add_observer(let_go_with_the_focus);
    app.add_systems(PreUpdate, repeat_held.in_set(QueueSystems::Repeat));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PressSource {
    Key(KeyCode),
    /// Letting go of either ends it.
    Keys(KeyCode, KeyCode),
    Button(GamepadButton),
}

struct Hold {
    source: PressSource,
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
    pub(super) fn press(&mut self, source: PressSource, control: Control) {
        let due = self.now() + DELAY;
        self.held.0 = control.repeats().then_some(Hold { source, control, due });
        self.commands.trigger(UseControl(control));
    }

    /// In order with the presses.
    pub(super) fn trigger(&mut self, signal: &AnyEvent) {
        signal.trigger(&mut self.commands);
    }

    pub(super) fn release(&mut self, source: PressSource) {
        self.held.0.take_if(|hold| match hold.source {
            PressSource::Keys(first, second) => {
                [first, second].map(PressSource::Key).contains(&source)
            }
            held => held == source,
        });
    }

    pub(super) fn now(&self) -> f64 {
        self.time.elapsed_secs_f64()
    }
}

fn let_go_with_the_focus(input: On<DeviceInput>, mut held: ResMut<Held>) {
    held.0.take_if(|_| matches!(*input, DeviceInput::FocusLost));
}

fn repeat_held(
    mut held: ResMut<Held>,
    menus: Res<MenuStack>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    held.0.take_if(|_| menus.is_open());
    let Some(hold) = &mut held.0 else { return };
    redraw.request();
    let now = time.elapsed_secs_f64();
    if now >= hold.due {
        // After a stall it goes on at its rate, and does not catch up in a burst.
        hold.due = if now - hold.due < INTERVAL { hold.due } else { now } + INTERVAL;
        commands.trigger(ControlUsed { control: hold.control, held: true });
    }
}

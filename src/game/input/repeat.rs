//! A held key repeats at a steady rate, until it is released or a menu opens.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::queue::{DeviceInput, QueueSystems};
use crate::game::controls::{Control, ControlUsed, LookCursor, UseControl};
use crate::game::events::AnyEvent;
use crate::game::frame::Redraw;
use crate::game::ui::MenuStack;

/// The time from a press to its first repeat.
const FIRST_REPEAT_SECONDS: f64 = 0.35;
/// The time between further repeats.
const REPEAT_SECONDS: f64 = 0.125;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeldControl>().add_observer(release_on_focus_lost);
    app.add_systems(PreUpdate, repeat_held_control.in_set(QueueSystems::Repeat));
}

/// The key or the button that was pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PressSource {
    Key(KeyCode),
    /// Two arrow keys that make a diagonal. Releasing either ends the press.
    Keys(KeyCode, KeyCode),
    Button(GamepadButton),
}

/// A press that is being held down.
struct Hold {
    source: PressSource,
    control: Control,
    /// The time of its next repeat.
    due: f64,
}

/// The last press, for as long as it is held down and its control repeats.
#[derive(Resource, Default)]
pub(super) struct HeldControl(Option<Hold>);

/// Turns presses of keys and buttons into controls, and remembers which one is held.
#[derive(SystemParam)]
pub(super) struct Presses<'w, 's> {
    held: ResMut<'w, HeldControl>,
    time: Res<'w, Time<Real>>,
    look: Res<'w, LookCursor>,
    menus: Res<'w, MenuStack>,
    commands: Commands<'w, 's>,
}

impl Presses<'_, '_> {
    pub(super) fn press(&mut self, source: PressSource, control: Control) {
        let is_looking = self.look.0.is_some() && !self.menus.is_open();
        let control = if is_looking { control.while_looking() } else { control };
        let due = self.now() + FIRST_REPEAT_SECONDS;
        self.held.0 = control.repeats().then_some(Hold { source, control, due });
        self.commands.trigger(UseControl(control));
    }

    /// Triggers an event in order with the presses.
    pub(super) fn trigger(&mut self, event: &AnyEvent) {
        event.trigger(&mut self.commands);
    }

    pub(super) fn release(&mut self, source: PressSource) {
        self.held.0.take_if(|hold| match hold.source {
            PressSource::Keys(first, second) => {
                [first, second].map(PressSource::Key).contains(&source)
            }
            held => held == source,
        });
    }

    /// The real time since the game started, in seconds.
    pub(super) fn now(&self) -> f64 {
        self.time.elapsed_secs_f64()
    }
}

fn release_on_focus_lost(input: On<DeviceInput>, mut held: ResMut<HeldControl>) {
    if matches!(*input, DeviceInput::FocusLost) {
        held.0 = None;
    }
}

fn repeat_held_control(
    mut held: ResMut<HeldControl>,
    menus: Res<MenuStack>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    if menus.is_open() {
        held.0 = None;
    }
    let Some(hold) = &mut held.0 else { return };
    redraw.request();
    let now = time.elapsed_secs_f64();
    if now >= hold.due {
        // After a stall the repeats go on at their usual rate, and do not catch up in a burst.
        let has_stalled = now - hold.due >= REPEAT_SECONDS;
        let last_repeat = if has_stalled { now } else { hold.due };
        hold.due = last_repeat + REPEAT_SECONDS;
        commands.trigger(ControlUsed { control: hold.control, held: true });
    }
}

//! Two arrow keys pressed together are one diagonal step.

use bevy::prelude::*;

use super::queue::QueueSystems;
use super::repeat::{PressSource, Presses};
use crate::game::controls::Control;
use crate::game::frame::{PerScreen, Redraw};
use crate::rules::{Cell, Keypad};

/// How long an arrow key waits for a second one.
const CHORD_SECONDS: f64 = 0.05;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Chord>();
    app.add_systems(PreUpdate, finish_chord_after_timeout.in_set(QueueSystems::FinishChord));
}

/// The arrow key that is waiting for a second one, if there is one.
#[derive(Resource, Default)]
pub(super) struct Chord(Option<WaitingArrow>);

/// An arrow key that was pressed, and whose step is not made yet.
#[derive(Clone, Copy)]
struct WaitingArrow {
    key: KeyCode,
    step: Keypad,
    pressed_at: f64,
}

impl Chord {
    /// Uses a key's control. An arrow key waits, or makes a diagonal with the one that is waiting.
    pub(super) fn press(&mut self, key: KeyCode, control: Control, presses: &mut Presses) {
        use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
        let (Control::Move(step), ArrowUp | ArrowDown | ArrowLeft | ArrowRight) = (control, key)
        else {
            self.flush(presses);
            presses.press(PressSource::Key(key), control);
            return;
        };
        if let Some(first) = self.0
            && let Some(diagonal) = diagonal_of(first.step, step)
        {
            self.0 = None;
            presses.press(PressSource::Keys(first.key, key), Control::Move(diagonal));
        } else {
            self.flush(presses);
            self.0 = Some(WaitingArrow { key, step, pressed_at: presses.now() });
        }
    }

    /// Makes the step of the waiting arrow key alone.
    pub(super) fn flush(&mut self, presses: &mut Presses) {
        if let Some(WaitingArrow { key, step, .. }) = self.0.take() {
            presses.press(PressSource::Key(key), Control::Move(step));
        }
    }

    pub(super) fn is_waiting(&self, key: KeyCode) -> bool {
        self.0.is_some_and(|waiting| waiting.key == key)
    }
}

/// The diagonal step that two steps add up to, if they do.
fn diagonal_of(first: Keypad, second: Keypad) -> Option<Keypad> {
    let origin = Cell::default();
    let end = second.step_from(first.step_from(origin));
    if end.row != 0 && end.col != 0 { Keypad::between(origin, end) } else { None }
}

fn finish_chord_after_timeout(
    mut chord: ResMut<Chord>,
    mut presses: Presses,
    mut redraw: ResMut<Redraw>,
) {
    let Some(waiting) = chord.0 else { return };
    redraw.request();
    if presses.now() - waiting.pressed_at >= CHORD_SECONDS {
        chord.flush(&mut presses);
    }
}

//! Two arrow keys pressed together are one diagonal step.

use bevy::prelude::*;

use super::queue::QueueSystems;
use super::repeat::{PressSource, Presses};
use crate::game::controls::Control;
use crate::game::frame::{PerScreen, Redraw};
use crate::rules::{Cell, Keypad};

/// Seconds that an arrow waits for a second one.
const WINDOW: f64 = 0.05;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Chord>();
    app.add_systems(PreUpdate, stop_waiting.in_set(QueueSystems::FinishChord));
}

/// The arrow that waits, with its step and when it was pressed.
#[derive(Resource, Default)]
pub(super) struct Chord(Option<(KeyCode, Keypad, f64)>);

impl Chord {
    /// Uses a key's control. An arrow waits, or completes the diagonal of one that does.
    pub(super) fn press(&mut self, key: KeyCode, control: Control, presses: &mut Presses) {
        use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
        let (Control::Move(step), ArrowUp | ArrowDown | ArrowLeft | ArrowRight) = (control, key)
        else {
            self.flush(presses);
            return presses.press(PressSource::Key(key), control);
        };
        let diagonal = self.0.and_then(|(first, waiting, _)| {
            let to = step.from(waiting.from(Cell::default()));
            let both =
                Keypad::between(Cell::default(), to).filter(|_| to.row != 0 && to.col != 0)?;
            Some((PressSource::Keys(first, key), both))
        });
        if let Some((source, both)) = diagonal {
            self.0 = None;
            presses.press(source, Control::Move(both));
        } else {
            self.flush(presses);
            self.0 = Some((key, step, presses.now()));
        }
    }

    /// The arrow that waits steps alone.
    pub(super) fn flush(&mut self, presses: &mut Presses) {
        if let Some((key, step, _)) = self.0.take() {
            presses.press(PressSource::Key(key), Control::Move(step));
        }
    }

    pub(super) fn waits_with(&self, key: KeyCode) -> bool {
        self.0.is_some_and(|(waiting, ..)| waiting == key)
    }
}

fn stop_waiting(mut chord: ResMut<Chord>, mut presses: Presses, mut redraw: ResMut<Redraw>) {
    let Some((.., since)) = chord.0 else { return };
    redraw.request();
    if presses.now() - since >= WINDOW {
        chord.flush(&mut presses);
    }
}

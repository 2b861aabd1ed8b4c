//! Requests for further frames. Without any the window sleeps.

use std::time::Duration;

use bevy::prelude::*;

/// Text and layout settle a frame or two after a change.
const SETTLING_FRAMES: u8 = 3;

const LONGEST_SLEEP: Duration = Duration::from_secs(60);

/// Systems with something pending ask here, every frame, for another frame.
#[derive(Resource, Default)]
pub(crate) struct Redraw {
    frames: u8,
    alarm: Option<Duration>,
}

impl Redraw {
    pub(crate) fn request(&mut self) {
        self.frames = SETTLING_FRAMES;
    }

    /// Asks for a frame within `seconds`. Keep that steady: a new length of sleep starts a frame at once.
    pub(crate) fn request_in(&mut self, seconds: f32) {
        let wait = Duration::from_secs_f32(seconds.max(0.0));
        self.alarm = Some(self.alarm.map_or(wait, |earlier| earlier.min(wait)));
    }

    /// Ends a frame. Returns how long the window may sleep, if at all.
    pub(crate) fn take_sleep(&mut self) -> Option<Duration> {
        let sleep = self.alarm.take().unwrap_or(LONGEST_SLEEP);
        let is_due = self.frames > 0;
        self.frames = self.frames.saturating_sub(1);
        (!is_due).then_some(sleep)
    }
}

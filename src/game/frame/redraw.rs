//! Requests for further frames. The window sleeps while there are none.

use std::time::Duration;

use bevy::prelude::*;

/// How many frames one request draws. Text and layout take a frame or two to settle after a change.
const SETTLING_FRAMES: u8 = 3;

const LONGEST_SLEEP: Duration = Duration::from_secs(60);

/// Keeps the window awake. A system that has something pending asks here again in every frame.
#[derive(Resource, Default)]
pub(crate) struct Redraw {
    /// How many more frames are drawn before the window may sleep.
    frames_due: u8,
    /// The shortest sleep that a system has asked for in this frame.
    wake_after: Option<Duration>,
}

impl Redraw {
    /// Asks for the next few frames to be drawn without a pause.
    pub(crate) fn request(&mut self) {
        self.frames_due = SETTLING_FRAMES;
    }

    /// Asks for a frame within `seconds`. Pass the same value in every frame, because Bevy starts a
    /// frame at once whenever the length of the sleep changes.
    pub(crate) fn request_in(&mut self, seconds: f32) {
        let wait = Duration::from_secs_f32(seconds.max(0.0));
        self.wake_after = Some(self.wake_after.map_or(wait, |earlier| earlier.min(wait)));
    }

    /// Ends a frame. Returns how long the window may sleep, or `None` if another frame is due.
    pub(crate) fn take_sleep(&mut self) -> Option<Duration> {
        let sleep = self.wake_after.take().unwrap_or(LONGEST_SLEEP);
        let is_due = self.frames_due > 0;
        self.frames_due = self.frames_due.saturating_sub(1);
        if is_due { None } else { Some(sleep) }
    }
}

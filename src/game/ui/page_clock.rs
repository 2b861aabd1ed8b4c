//! The clock of a page's animations.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::stack::MenuStack;
use crate::game::frame::{IdleTime, Redraw};
use crate::storage::Settings;

/// What moves only for show stops this many seconds after the last input.
const LIVELY_SECONDS: f32 = 5.0;

/// Tells the system that describes a page how far its animations have come, and keeps the window
/// awake while they run. With reduced motion they are over at once.
#[derive(SystemParam)]
pub(crate) struct PageClock<'w, 's> {
    /// The ID of the page that this system last timed, and when it first did.
    opened: Local<'s, (Option<u64>, f64)>,
    menus: Res<'w, MenuStack>,
    time: Res<'w, Time<Real>>,
    idle: Res<'w, IdleTime>,
    settings: Res<'w, Settings>,
    redraw: ResMut<'w, Redraw>,
}

impl PageClock<'_, '_> {
    /// Whether [`PageClock::age`] has yet to be asked for this page.
    pub(crate) fn is_new(&self) -> bool {
        self.opened.0 != self.menus.top_id()
    }

    /// The seconds since the page was first shown, for an animation that lasts `length` seconds.
    pub(crate) fn age(&mut self, length: f32) -> f32 {
        let now = self.time.elapsed_secs_f64();
        if self.is_new() {
            *self.opened = (self.menus.top_id(), now);
        }
        let age = (now - self.opened.1) as f32;
        if self.settings.reduced_motion || age >= length {
            return length;
        }
        self.redraw.request();
        age
    }

    /// Which of its two frames something that flips between them shows.
    pub(crate) fn shows_second_frame(&mut self) -> bool {
        const FRAME_SECONDS: f32 = 0.25;
        if self.settings.reduced_motion || self.idle.seconds > LIVELY_SECONDS {
            return false;
        }
        self.redraw.request_in(FRAME_SECONDS);
        (self.time.elapsed_secs_wrapped() / FRAME_SECONDS) as u32 % 2 == 1
    }
}

//! Work that the player waits for, such as reading a file. It runs on another thread.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::any_event::AnyEvent;
use super::sender::EventSender;
use crate::game::frame::{FrameStart, PerScreen};
use crate::task::{Pulse, Task};
use crate::words::{Phrase, Words, say};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<CurrentJob>();
    app.add_systems(PreUpdate, finish_job.in_set(FrameStart::ThreadResults));
}

/// The job that the player waits for, with its label.
#[derive(Resource, Default)]
pub(crate) struct CurrentJob(Option<(Phrase, Task<AnyEvent>)>);

impl CurrentJob {
    pub(crate) fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub(crate) fn label(&self) -> Option<Words> {
        self.0.as_ref().map(|(label, task)| match task.progress() {
            0 => label.into(),
            tries => say!("jobs-tried", label, tries),
        })
    }
}

/// Starts a job in place of the current one.
#[derive(SystemParam)]
pub(crate) struct Jobs<'w> {
    job: ResMut<'w, CurrentJob>,
    sender: Res<'w, EventSender>,
}

impl Jobs<'_> {
    /// Runs `work` on a thread while `label` shows, then triggers the event that it returns. A later
    /// job or a change of screen drops that event.
    pub(crate) fn start<S: Into<AnyEvent>>(
        &mut self,
        label: Phrase,
        work: impl FnOnce() -> S + Send + 'static,
    ) {
        self.start_search(label, |_| Some(work()));
    }

    /// The same for work that tells how many things it has tried, and can be called off.
    pub(crate) fn start_search<S: Into<AnyEvent>>(
        &mut self,
        label: Phrase,
        work: impl FnOnce(Pulse) -> Option<S> + Send + 'static,
    ) {
        let sender = self.sender.clone();
        let task = Task::spawn(|pulse| work(pulse).map(Into::into), move || sender.wake());
        self.job.0 = Some((label, task));
    }
}

fn finish_job(mut job: ResMut<CurrentJob>, mut commands: Commands) {
    if let Some(event) = job.0.as_ref().and_then(|(_, task)| task.result()) {
        event.trigger(&mut commands);
        job.0 = None;
    }
}

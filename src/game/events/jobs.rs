//! Work that the player waits for, such as reading a file. It runs on another thread.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::any_event::AnyEvent;
use super::sender::EventSender;
use crate::game::frame::{FrameStart, PerScreen};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::task::{ProgressCallback, Task};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<CurrentJob>();
    app.add_systems(PreUpdate, finish_job.in_set(FrameStart::ThreadResults));
}

/// Work on another thread that ends in an event.
struct Job {
    /// What the player is told while waiting.
    label: MessageId,
    task: Task<AnyEvent>,
}

/// The job that the player is waiting for, if there is one.
#[derive(Resource, Default)]
pub(crate) struct CurrentJob(Option<Job>);

impl CurrentJob {
    pub(crate) fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The text to show while the job runs, with the number of tries if the job reports any.
    pub(crate) fn label(&self) -> Option<LocalizedText> {
        self.0.as_ref().map(|Job { label, task }| match task.progress() {
            0 => label.into(),
            tries => tr!("busy-tries", label, tries),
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
        label: MessageId,
        work: impl FnOnce() -> S + Send + 'static,
    ) {
        self.start_search(label, |_| Some(work()));
    }

    /// Like [`Jobs::start`], for work that reports how many tries it has made and can be cancelled.
    pub(crate) fn start_search<S: Into<AnyEvent>>(
        &mut self,
        label: MessageId,
        work: impl FnOnce(ProgressCallback) -> Option<S> + Send + 'static,
    ) {
        let sender = self.sender.clone();
        let task =
            Task::spawn(|on_progress| work(on_progress).map(Into::into), move || sender.wake());
        self.job.0 = Some(Job { label, task });
    }
}

fn finish_job(mut job: ResMut<CurrentJob>, mut commands: Commands) {
    if let Some(event) = job.0.as_ref().and_then(|job| job.task.result()) {
        event.trigger(&mut commands);
        job.0 = None;
    }
}

//! Background work that reports its progress, and stops when its result is no longer wanted.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use thread_priority::{ThreadPriority, set_current_thread_priority};

/// The priority of background threads, on a scale from 0 to 99. At the very lowest they would
/// starve while the window draws without a pause.
const BACKGROUND_PRIORITY: u8 = 25;

/// Lowers the priority of the current thread. Without a graphics card the window's threads need
/// the cores to draw, and input is read only between frames.
pub(crate) fn lower_thread_priority() {
    if let Ok(low) = BACKGROUND_PRIORITY.try_into() {
        // If the system refuses, the only harm is slower frames.
        let _ = set_current_thread_priority(ThreadPriority::Crossplatform(low));
    }
}

/// What a [`Task`] shares with its thread.
struct TaskState<T> {
    result: OnceLock<T>,
    progress: AtomicUsize,
}

/// A handle to work on another thread and, in time, its result. Dropping it cancels the work, so
/// the result of a task that was replaced can never arrive.
pub(crate) struct Task<T>(Arc<TaskState<T>>);

/// A callback that long work calls now and then with how far it has come. It returns `Break` if the
/// work has been cancelled and should stop.
pub(crate) type ProgressCallback<'a> = &'a dyn Fn(usize) -> ControlFlow<()>;

/// A [`ProgressCallback`] that ignores the progress and never cancels.
pub(crate) const IGNORE_PROGRESS: ProgressCallback = &|_| ControlFlow::Continue(());

impl<T: Send + Sync + 'static> Task<T> {
    /// A task that has its result already.
    pub(crate) fn done(result: T) -> Self {
        Self(Arc::new(TaskState { result: result.into(), progress: 0.into() }))
    }

    /// Runs `work` on a new thread, and calls `notify` there once the result is ready. `work`
    /// returns `None` only if it was cancelled.
    pub(crate) fn spawn(
        work: impl FnOnce(ProgressCallback) -> Option<T> + Send + 'static,
        notify: impl FnOnce() + Send + 'static,
    ) -> Self {
        let state = Arc::new(TaskState { result: OnceLock::new(), progress: 0.into() });
        let weak_state = Arc::downgrade(&state);
        std::thread::spawn(move || {
            lower_thread_priority();
            let result = work(&|progress| match weak_state.upgrade() {
                Some(state) => {
                    state.progress.store(progress, Ordering::Relaxed);
                    ControlFlow::Continue(())
                }
                None => ControlFlow::Break(()),
            });
            if let Some(result) = result
                && let Some(state) = weak_state.upgrade()
                && state.result.set(result).is_ok()
            {
                notify();
            }
        });
        Self(state)
    }

    /// Like [`Task::spawn`] if `is_long`. Short work is done at once on this thread, so that no
    /// frame is drawn without its result, and `notify` is not called.
    pub(crate) fn spawn_if(
        is_long: bool,
        work: impl FnOnce(ProgressCallback) -> Option<T> + Send + 'static,
        notify: impl FnOnce() + Send + 'static,
    ) -> Self {
        if is_long {
            Self::spawn(work, notify)
        } else {
            Self::done(work(IGNORE_PROGRESS).expect("nobody called it off"))
        }
    }

    /// The result, or `None` while the work is still running.
    pub(crate) fn result(&self) -> Option<&T> {
        self.0.result.get()
    }

    /// The last number that the work reported.
    pub(crate) fn progress(&self) -> usize {
        self.0.progress.load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn dropping_a_task_stops_its_work_and_sends_no_notice() {
        let (sender, news) = mpsc::channel();
        let notice = sender.clone();
        let work = move |on_progress: ProgressCallback| {
            while on_progress(7).is_continue() {}
            sender.send("stopped").ok()
        };
        let task = Task::spawn(work, move || notice.send("done").unwrap());
        while task.progress() != 7 {}
        drop(task);
        assert_eq!(news.iter().collect::<Vec<_>>(), ["stopped"]);
    }
}

//! Work on another thread that stops when nobody wants it any more.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock, Weak};

use thread_priority::{ThreadPriority, set_current_thread_priority};

/// Lets the window's threads go before this one. Without a graphics card they need the cores to draw,
/// and input is read only between frames.
pub(crate) fn give_way_to_the_window() {
    // On a scale to 99. The very lowest would starve while the window draws without rest.
    if let Ok(low) = 25_u8.try_into() {
        // A system that refuses only makes the frames slower.
        let _ = set_current_thread_priority(ThreadPriority::Crossplatform(low));
    }
}

struct Shared<T> {
    result: OnceLock<T>,
    progress: AtomicUsize,
}

/// One question and, in time, its answer. Each task has an answer of its own, so a stale one has
/// nowhere to arrive. Dropping the task calls the work off.
pub(crate) struct Task<T>(Arc<Shared<T>>);

/// The work hands this how far it has come, and is told whether to go on.
pub(crate) type Pulse<'a> = &'a dyn Fn(usize) -> ControlFlow<()>;

/// For work that is neither watched nor called off.
pub(crate) const UNWATCHED: Pulse = &|_| ControlFlow::Continue(());

impl<T: Send + Sync + 'static> Task<T> {
    pub(crate) fn done(result: T) -> Self {
        Self(Arc::new(Shared { result: result.into(), progress: 0.into() }))
    }

    /// `work` returns `None` only if it was called off. Otherwise `notify` follows it.
    pub(crate) fn spawn(
        work: impl FnOnce(Pulse) -> Option<T> + Send + 'static,
        notify: impl FnOnce() + Send + 'static,
    ) -> Self {
        let shared = Arc::new(Shared { result: OnceLock::new(), progress: 0.into() });
        let owner: Weak<Shared<T>> = Arc::downgrade(&shared);
        std::thread::spawn(move || {
            give_way_to_the_window();
            let result = work(&|progress| match owner.upgrade() {
                Some(shared) => {
                    shared.progress.store(progress, Ordering::Relaxed);
                    ControlFlow::Continue(())
                }
                None => ControlFlow::Break(()),
            });
            if result.zip(owner.upgrade()).is_some_and(|(result, to)| to.result.set(result).is_ok())
            {
                notify();
            }
        });
        Self(shared)
    }

    /// Like [`Task::spawn`] if `is_long`. Short work is done at once, so that no frame goes without it.
    pub(crate) fn spawn_if(
        is_long: bool,
        work: impl FnOnce(Pulse) -> Option<T> + Send + 'static,
        notify: impl FnOnce() + Send + 'static,
    ) -> Self {
        if is_long {
            Self::spawn(work, notify)
        } else {
            Self::done(work(UNWATCHED).expect("nobody called it off"))
        }
    }

    pub(crate) fn result(&self) -> Option<&T> {
        self.0.result.get()
    }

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
        let work = move |pulse: Pulse| {
            while pulse(7).is_continue() {}
            sender.send("stopped").ok()
        };
        let task = Task::spawn(work, move || notice.send("done").unwrap());
        while task.progress() != 7 {}
        drop(task);
        assert_eq!(news.iter().collect::<Vec<_>>(), ["stopped"]);
    }
}

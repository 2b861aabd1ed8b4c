//! Writes files on a thread of its own, so that a slow disk never holds up a turn.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::localization::LocalizedText;
use crate::task::lower_thread_priority;

/// How long a write that failed waits before it is tried again.
const RETRY_DELAY: Duration = Duration::from_secs(2);

/// Does one write. It may add notices for the player to the list, such as that it has set a
/// damaged file aside.
type WriteFn = Box<dyn Fn(&mut Vec<LocalizedText>) -> Result<(), LocalizedText> + Send>;

/// What the thread is asked to do.
enum WriterRequest {
    Write(PathBuf, WriteFn),
    /// Try every write now, and answer with the errors of those that fail.
    Flush(Sender<Vec<LocalizedText>>),
}

/// A write that has not succeeded yet.
struct PendingWrite {
    path: PathBuf,
    write: WriteFn,
    /// When it is tried next.
    due: Instant,
    /// Why it failed the last time.
    error: Option<LocalizedText>,
}

/// A queue of writes, each of which is tried until it succeeds. Dropping the writer waits for one
/// last try.
pub(crate) struct Writer {
    requests: Option<Sender<WriterRequest>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// `report` is given each notice, and each error once for as long as it lasts.
    pub(crate) fn new(report: impl Fn(LocalizedText) + Send + 'static) -> Self {
        let (requests, receiver) = mpsc::channel();
        let thread = thread::spawn(move || {
            lower_thread_priority();
            serve(&receiver, &report);
        });
        Self { requests: Some(requests), thread: Some(thread) }
    }

    /// Queues a write of the whole file at `path`, in place of any that still waits for that file.
    pub(crate) fn queue(
        &self,
        path: PathBuf,
        write: impl Fn(&mut Vec<LocalizedText>) -> Result<(), LocalizedText> + Send + 'static,
    ) {
        self.send(WriterRequest::Write(path, Box::new(write)));
    }

    /// Waits until every queued write has been tried, and returns the errors of those that failed.
    pub(crate) fn flush(&self) -> Vec<LocalizedText> {
        let (reply, errors) = mpsc::channel();
        self.send(WriterRequest::Flush(reply));
        errors.recv().unwrap_or_default()
    }

    fn send(&self, request: WriterRequest) {
        if let Some(requests) = &self.requests {
            // The thread runs for as long as this sender exists.
            let _ = requests.send(request);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// The writer thread's loop. It ends, after one last try, when the [`Writer`] is dropped.
fn serve(requests: &Receiver<WriterRequest>, report: &dyn Fn(LocalizedText)) {
    let mut pending = Vec::new();
    let mut reported = Vec::new();
    loop {
        let next_try = pending.iter().map(|write: &PendingWrite| write.due).min();
        let first =
            requests.recv_timeout(next_try.map_or(Duration::MAX, |due| due - Instant::now()));
        let is_closed = matches!(first, Err(RecvTimeoutError::Disconnected));
        let mut replies = Vec::new();
        for request in first.into_iter().chain(requests.try_iter()) {
            match request {
                WriterRequest::Write(path, write) => {
                    pending.retain(|older| older.path != path);
                    pending.push(PendingWrite { path, write, due: Instant::now(), error: None });
                }
                WriterRequest::Flush(reply) => replies.push(reply),
            }
        }

        let errors = try_writes(&mut pending, is_closed || !replies.is_empty(), report);
        for error in errors.iter().filter(|error| !reported.contains(*error)) {
            report(error.clone());
        }
        for reply in replies {
            let _ = reply.send(errors.clone());
        }
        reported = errors;
        if is_closed {
            return;
        }
    }
}

/// Tries the writes that are due, or all of them, and keeps those that fail. Returns the different
/// errors of the writes that are left.
fn try_writes(
    pending: &mut Vec<PendingWrite>,
    ignore_delays: bool,
    report: &dyn Fn(LocalizedText),
) -> Vec<LocalizedText> {
    let mut notices = Vec::new();
    let mut errors = Vec::new();
    pending.retain_mut(|write| {
        if ignore_delays || write.due <= Instant::now() {
            write.error = (write.write)(&mut notices).err();
            write.due = Instant::now() + RETRY_DELAY;
        }
        let Some(error) = &write.error else { return false };
        if !errors.contains(error) {
            errors.push(error.clone());
        }
        true
    });
    for notice in notices {
        report(notice);
    }
    errors
}

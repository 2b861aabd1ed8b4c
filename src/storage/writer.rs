//! Writes on a thread of its own, so that a slow disk never holds up a turn.

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use crate::task::give_way_to_the_window;
use crate::words::Words;

/// Does one write, and adds whatever went wrong to the list.
type Write = Box<dyn FnOnce(&mut Vec<Words>) + Send>;

/// Dropping it waits for the writes that are still queued.
pub(crate) struct Writer {
    queue: Option<Sender<(PathBuf, Write)>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// `report` hears of whatever goes wrong.
    pub(crate) fn new(report: impl Fn(Words) + Send + 'static) -> Self {
        let (queue, requests) = mpsc::channel::<(PathBuf, Write)>();
        let thread = thread::spawn(move || {
            give_way_to_the_window();
            while let Ok(first) = requests.recv() {
                // Each write replaces a whole file, so only the newest for a file matters.
                let mut batch: Vec<(PathBuf, Write)> = vec![first];
                for request in requests.try_iter() {
                    batch.retain(|(path, _)| *path != request.0);
                    batch.push(request);
                }
                let mut notices: Vec<Words> = Vec::new();
                batch.into_iter().for_each(|(_, write)| write(&mut notices));
                notices.into_iter().for_each(&report);
            }
        });
        Self { queue: Some(queue), thread: Some(thread) }
    }

    pub(crate) fn queue(
        &self,
        path: PathBuf,
        write: impl FnOnce(&mut Vec<Words>) + Send + 'static,
    ) {
        if let Some(queue) = &self.queue {
            let _ = queue.send((path, Box::new(write)));
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.queue = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

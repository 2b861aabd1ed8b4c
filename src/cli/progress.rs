//! A line of progress on a terminal, which appears once the work has taken a second.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// A line on standard error that is written over again and again. Dropping it wipes the line.
pub(super) struct ProgressLine {
    /// When the line may next be written. It is `None` if standard error is no terminal.
    due: Cell<Option<Instant>>,
    /// The length of the longest line so far, which each later one must cover.
    width: Cell<usize>,
}

impl Default for ProgressLine {
    fn default() -> Self {
        let due = io::stderr().is_terminal().then(|| Instant::now() + Duration::from_secs(1));
        Self { due: due.into(), width: 0.into() }
    }
}

impl ProgressLine {
    /// Writes the line if it is due. It always returns `Continue`, so that it can serve as the
    /// callback by which a search reports its progress.
    pub(super) fn show(&self, words: impl FnOnce() -> String) -> ControlFlow<()> {
        if self.due.get().is_some_and(|due| Instant::now() >= due) {
            let line = words();
            let width = self.width.get();
            let _ = write!(io::stderr(), "\r{line:width$}");
            self.width.set(width.max(line.len()));
            self.due.set(Some(Instant::now() + Duration::from_millis(200)));
        }
        ControlFlow::Continue(())
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let width @ 1.. = self.width.get() {
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}

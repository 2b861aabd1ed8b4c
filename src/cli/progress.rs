//! A line of progress on a terminal, once the work has taken a second.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// Dropping it wipes the line.
pub(super) struct ProgressLine {
    /// `None` if standard error is no terminal.
    due: Cell<Option<Instant>>,
    width: Cell<usize>,
}

impl Default for ProgressLine {
    fn default() -> Self {
        let due = io::stderr().is_terminal().then(|| Instant::now() + Duration::from_secs(1));
        Self { due: due.into(), width: 0.into() }
    }
}

impl ProgressLine {
    /// Never calls the work off.
    pub(super) fn show(&self, words: impl FnOnce() -> String) -> ControlFlow<()> {
        if self.due.get().is_some_and(|due| Instant::now() >= due) {
            let (line, width) = (words(), self.width.get());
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

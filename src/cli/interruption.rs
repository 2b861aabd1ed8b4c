//! Catches the signals that would end this process while someone's program runs.
//!
//! That program has a process group of its own, which the terminal's signals do not reach. So they
//! set a flag here, and whoever runs the program stops it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// The number of the signal of Ctrl+C.
const CTRL_C: usize = 2;

/// The signals are caught for as long as this lives.
pub(super) struct Interruption {
    /// Is set by any of the signals.
    pub(super) flag: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
    #[cfg(unix)]
    handlers: Vec<signal_hook::SigId>,
}

impl Interruption {
    #[cfg(unix)]
    pub(super) fn catch() -> io::Result<Self> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        use signal_hook::flag::{register, register_usize};

        let (flag, signal) = (Arc::default(), Arc::new(AtomicUsize::new(CTRL_C)));
        let mut handlers = Vec::new();
        let hangup = (!is_hangup_ignored()).then_some(SIGHUP);
        for number in [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup) {
            handlers.push(register_usize(number, Arc::clone(&signal), number as usize)?);
            handlers.push(register(number, Arc::clone(&flag))?);
        }
        Ok(Self { flag, signal, handlers })
    }

    #[cfg(not(unix))]
    pub(super) fn catch() -> io::Result<Self> {
        let flag = Arc::<AtomicBool>::default();
        let raised = Arc::clone(&flag);
        ctrlc::set_handler(move || raised.store(true, Ordering::Relaxed))
            .map_err(io::Error::other)?;
        Ok(Self { flag, signal: Arc::new(AtomicUsize::new(CTRL_C)) })
    }

    /// The number of the signal that has set the flag.
    pub(super) fn signal(&self) -> u8 {
        self.signal.load(Ordering::SeqCst) as u8
    }
}

/// A signal stays ignored once its handler is gone. The window sets its own handlers for all of
/// them but Ctrl+\, which gets its usual effect back here.
#[cfg(unix)]
impl Drop for Interruption {
    fn drop(&mut self) {
        for &handler in &self.handlers {
            signal_hook::low_level::unregister(handler);
        }
        let (quit, always) = (signal_hook::consts::SIGQUIT, Arc::new(AtomicBool::new(true)));
        let _ = signal_hook::flag::register_conditional_default(quit, always);
    }
}

/// Whether this process was started to ignore SIGHUP, as by `nohup`, which a handler would undo.
/// Safe Rust cannot ask. But a child inherits that, so a shell that signals itself can tell.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    let shell = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    shell.is_ok_and(|ended| ended.status.success())
}

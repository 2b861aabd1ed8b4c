//! Runs someone's program on one input. However it behaves, it is stopped with all its children.

use std::ffi::OsString;
use std::io::{self, PipeReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use thiserror::Error;

/// This is far more than any answer. A program that prints more is stopped. Of its standard error
/// so much of the end is kept.
const MAX_BYTES: usize = 256 << 10;
/// How often a program that prints nothing is checked on.
const POLL: Duration = Duration::from_millis(10);
/// How long a pipe may stay open after the program is gone. That happens only if one of its
/// children has left its process group.
const GRACE: Duration = Duration::from_millis(200);

/// The solution that is being tested.
pub(crate) struct Program<'a> {
    /// The program and its arguments. No shell reads them.
    pub(crate) command: &'a [OsString],
    /// How long one run may take.
    pub(crate) time_limit: Duration,
    /// Setting this stops the program, and the check.
    pub(crate) interrupted: &'a AtomicBool,
}

/// How one run of the program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProgramEnd {
    /// It ended by itself.
    Exited(ExitStatus),
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
}

/// What came of one run of the program.
#[derive(Clone)]
pub(crate) struct ProgramRun {
    pub(crate) ending: ProgramEnd,
    /// Its standard output.
    pub(crate) output: String,
    /// The end of its standard error.
    pub(crate) errors: String,
    /// Whether it read any of its standard input.
    pub(crate) has_read_input: bool,
}

/// Why a check has no verdict.
#[derive(Debug, Error)]
pub(crate) enum CheckError {
    #[error("{0}")]
    CannotRun(#[from] io::Error),
    #[error("interrupted")]
    Interrupted,
}

/// The indices of the program's two outputs.
const STDOUT: usize = 0;
const STDERR: usize = 1;

/// Some bytes, with the index of the output that they came from.
type Chunk = (usize, Vec<u8>);

/// A process and all that it starts. Dropping it kills them.
///
/// Only the first process is ever waited for. A wait for a whole job on Windows takes one of the
/// job's notifications, and hangs if an earlier poll has taken the last.
struct ProcessTree(Box<dyn ChildWrapper>);

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // Both calls fail if the processes are gone already, which is fine.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

impl Program<'_> {
    /// Runs the program once, with `input` on its standard input.
    pub(crate) fn run(&self, input: &str) -> Result<ProgramRun, CheckError> {
        let (mut unread, mut stdin) = io::pipe()?;
        let mut processes = self.start(unread.try_clone()?)?;
        let bytes = input.as_bytes().to_vec();
        // The input is written on another thread, because a program that never reads would block
        // it.
        thread::Builder::new().spawn(move || stdin.write_all(&bytes))?;
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(STDOUT, processes.0.stdout().take(), sender.clone())?;
        forward(STDERR, processes.0.stderr().take(), sender)?;

        let mut streams = [Vec::new(), Vec::new()];
        let mut ending = self.watch(&mut processes, &chunks, &mut streams)?;
        drop(processes);
        let deadline = Instant::now() + GRACE;
        while let Some(chunk) = deadline
            .checked_duration_since(Instant::now())
            .and_then(|left| chunks.recv_timeout(left).ok())
        {
            append_chunk(chunk, &mut streams);
        }
        if streams[STDOUT].len() >= MAX_BYTES {
            ending = ProgramEnd::Flooded;
        }
        let [output, errors] = streams.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let has_read_input = io::copy(&mut unread, &mut io::sink())? < input.len() as u64;
        Ok(ProgramRun { ending, output, errors, has_read_input })
    }

    /// Starts the program in a process group or a job of its own, so that its children can be
    /// stopped too.
    fn start(&self, stdin: PipeReader) -> io::Result<ProcessTree> {
        let (name, arguments) = self.command.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(ProcessTree)
    }

    /// Collects the program's output until it ends, or until it has to be stopped.
    fn watch(
        &self,
        processes: &mut ProcessTree,
        chunks: &Receiver<Chunk>,
        streams: &mut [Vec<u8>; 2],
    ) -> Result<ProgramEnd, CheckError> {
        let began = Instant::now();
        loop {
            match chunks.recv_timeout(POLL) {
                Ok(chunk) => append_chunk(chunk, streams),
                // Its pipes close a moment before it is gone, so this waits only briefly at first.
                Err(RecvTimeoutError::Disconnected) => {
                    thread::sleep((began.elapsed() / 50).min(POLL))
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if self.interrupted.load(Ordering::Relaxed) {
                return Err(CheckError::Interrupted);
            } else if streams[STDOUT].len() >= MAX_BYTES {
                return Ok(ProgramEnd::Flooded);
            } else if let Some(status) = processes.0.inner_mut().try_wait()? {
                return Ok(ProgramEnd::Exited(status));
            } else if began.elapsed() > self.time_limit {
                return Ok(ProgramEnd::TimedOut);
            }
        }
    }
}

/// Adds a chunk to its output. Standard output keeps its start, and standard error its end, which
/// is where a crash is explained.
fn append_chunk((stream, bytes): Chunk, streams: &mut [Vec<u8>; 2]) {
    let kept = &mut streams[stream];
    kept.extend(bytes);
    if stream == STDOUT {
        kept.truncate(MAX_BYTES);
    } else {
        kept.drain(..kept.len().saturating_sub(MAX_BYTES));
    }
}

/// Sends what comes out of a pipe to `sender`, on a thread of its own. It ends when the pipe closes
/// or nobody listens any more.
fn forward(
    stream: usize,
    pipe: Option<impl Read + Send + 'static>,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let read = move || {
        let mut pipe = pipe?;
        let mut buffer = [0; 1 << 14];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            sender.send((stream, buffer[..length].to_vec())).ok()?;
        }
        Some(())
    };
    thread::Builder::new().spawn(read).map(drop)
}

//! Runs someone's program on one input, and stops it with its children whatever it does.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use thiserror::Error;

/// Far more than any answer. More output is a flood, and more on standard error is dropped.
const MOST_BYTES: usize = 256 << 10;
/// How often a silent program is looked at.
const POLL: Duration = Duration::from_millis(10);
/// How long a pipe may stay open after the program is gone. Only a child that has left its group does that.
const GRACE: Duration = Duration::from_millis(200);

pub(crate) struct Program<'a> {
    /// The program and its arguments. No shell reads them.
    pub(crate) command: &'a [OsString],
    pub(crate) time_limit: Duration,
    /// Setting this stops the program, and the check.
    pub(crate) interrupted: &'a AtomicBool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) output: String,
    pub(crate) errors: String,
}

/// Why a check has no verdict.
#[derive(Debug, Error)]
pub(crate) enum Halt {
    #[error("{0}")]
    CannotRun(#[from] io::Error),
    #[error("interrupted")]
    Interrupted,
}

/// Bytes from standard output, which is 0, or standard error.
type Chunk = (usize, Vec<u8>);

/// A process and all that it starts. Dropping it kills them.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        // Both fail if they are gone already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

impl Program<'_> {
    pub(crate) fn run(&self, input: &str) -> Result<Run, Halt> {
        let mut family = self.start()?;
        let (stdin, input) = (family.0.stdin().take(), input.to_owned());
        // A program is free not to read.
        thread::Builder::new()
            .spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())))?;
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(0, family.0.stdout().take(), sender.clone())?;
        forward(1, family.0.stderr().take(), sender)?;

        let mut streams = [Vec::new(), Vec::new()];
        let mut ending = self.watch(&mut family, &chunks, &mut streams)?;
        drop(family);
        let last = Instant::now() + GRACE;
        while let Some(chunk) = last
            .checked_duration_since(Instant::now())
            .and_then(|left| chunks.recv_timeout(left).ok())
        {
            keep(chunk, &mut streams);
        }
        if streams[0].len() >= MOST_BYTES {
            ending = Ending::Flooded;
        }
        let [output, errors] = streams.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ok(Run { ending, output, errors })
    }

    fn start(&self) -> io::Result<Family> {
        let (name, arguments) = self.command.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = CommandWrap::with_new(name, |command| {
            command
                .args(arguments)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Family)
    }

    fn watch(
        &self,
        family: &mut Family,
        chunks: &Receiver<Chunk>,
        streams: &mut [Vec<u8>; 2],
    ) -> Result<Ending, Halt> {
        let began = Instant::now();
        loop {
            match chunks.recv_timeout(POLL) {
                Ok(chunk) => keep(chunk, streams),
                // Its pipes close a moment before it is gone.
                Err(RecvTimeoutError::Disconnected) => {
                    thread::sleep((began.elapsed() / 50).min(POLL))
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if self.interrupted.load(Ordering::Relaxed) {
                return Err(Halt::Interrupted);
            } else if streams[0].len() >= MOST_BYTES {
                return Ok(Ending::Flooded);
            } else if let Some(status) = family.0.try_wait()? {
                return Ok(Ending::Exited(status));
            } else if began.elapsed() > self.time_limit {
                return Ok(Ending::TimedOut);
            }
        }
    }
}

fn keep((stream, bytes): Chunk, streams: &mut [Vec<u8>; 2]) {
    let room = MOST_BYTES - streams[stream].len();
    streams[stream].extend(bytes.into_iter().take(room));
}

/// Reads a pipe on a thread of its own, until it closes or nobody listens.
fn forward(
    stream: usize,
    pipe: Option<impl Read + Send + 'static>,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let read = move || {
        let (mut pipe, mut buffer) = (pipe?, [0; 1 << 14]);
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            sender.send((stream, buffer[..length].to_vec())).ok()?;
        }
        Some(())
    };
    thread::Builder::new().spawn(read).map(drop)
}

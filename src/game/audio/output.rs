//! The thread that owns the sound device. The device may be missing, go away and come back.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::device::{MusicTrack, SoundDevice, SystemDevice};

/// How long the audio thread waits for things. Tests make these shorter.
#[derive(Clone, Copy)]
struct AudioTimings {
    /// The least time between two tries to open a device.
    retry: Duration,
    /// The silence after which the device is closed, because an open one costs CPU time.
    idle: Duration,
}

/// Eight seconds are enough for any sound to end, and for most pauses between two moves.
const TIMINGS: AudioTimings =
    AudioTimings { retry: Duration::from_secs(2), idle: Duration::from_secs(8) };

/// A message to the audio thread.
enum AudioRequest {
    Play { wav: &'static [u8], loudness: f32 },
    SetMusic(Option<MusicTrack>),
    DeviceFailed,
}

/// Sends sounds and music to the audio thread. Tests have no such resource, and so are silent.
#[derive(Resource)]
pub(crate) struct AudioOutput(Sender<AudioRequest>);

impl AudioOutput {
    /// Starts the audio thread.
    pub(crate) fn start() -> Self {
        let (sender, requests) = mpsc::channel();
        let failures = sender.clone();
        let on_failure = move || _ = failures.send(AudioRequest::DeviceFailed);
        std::thread::spawn(move || {
            serve(&requests, TIMINGS, || SystemDevice::open(on_failure.clone()));
        });
        Self(sender)
    }

    pub(super) fn set_music(&self, track: Option<MusicTrack>) {
        let _ = self.0.send(AudioRequest::SetMusic(track));
    }

    pub(super) fn play(&self, wav: &'static [u8], loudness: f32) {
        let _ = self.0.send(AudioRequest::Play { wav, loudness });
    }
}

/// The audio thread's loop. It answers requests until the game closes, and keeps a device open only
/// while there is something to play.
fn serve<D: SoundDevice>(
    requests: &Receiver<AudioRequest>,
    timings: AudioTimings,
    mut open: impl FnMut() -> Option<D>,
) {
    let mut device = None;
    let mut music = None;
    let mut last_try = None::<Instant>;
    loop {
        // While music is wanted, the thread wakes by itself to look for a missing or a new device.
        let timeout = match (music, &device) {
            (Some(_), _) => timings.retry,
            (None, Some(_)) => timings.idle,
            (None, None) => Duration::MAX,
        };
        let mut sound = None;
        match requests.recv_timeout(timeout) {
            Ok(AudioRequest::Play { wav, loudness }) => sound = Some((wav, loudness)),
            Ok(AudioRequest::SetMusic(track)) => music = track,
            Ok(AudioRequest::DeviceFailed) => device = None,
            Err(RecvTimeoutError::Timeout) if music.is_none() => device = None,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        device.take_if(|device: &mut D| device.is_outdated());

        let may_try = last_try.is_none_or(|time| time.elapsed() >= timings.retry);
        if device.is_none() && (sound.is_some() || music.is_some()) && may_try {
            last_try = Some(Instant::now());
            device = open();
        }
        if let Some(device) = &mut device {
            if let Some((wav, loudness)) = sound {
                device.play(wav, loudness);
            }
            device.set_music(music);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;

    /// A device that logs what happens to it.
    struct FakeDevice {
        name: &'static str,
        log: Sender<String>,
        has_music: bool,
        outdated: Arc<AtomicBool>,
    }

    impl SoundDevice for FakeDevice {
        fn play(&mut self, _: &'static [u8], _: f32) {
            let _ = self.log.send(format!("{} plays", self.name));
        }

        fn set_music(&mut self, track: Option<MusicTrack>) {
            if track.is_some() && !self.has_music {
                let _ = self.log.send(format!("{} has music", self.name));
            }
            self.has_music = track.is_some();
        }

        fn is_outdated(&self) -> bool {
            self.outdated.swap(false, Ordering::Relaxed)
        }
    }

    impl Drop for FakeDevice {
        fn drop(&mut self) {
            let _ = self.log.send(format!("{} closed", self.name));
        }
    }

    /// The audio thread, running with fake devices.
    struct AudioThread {
        requests: Sender<AudioRequest>,
        log: Receiver<String>,
        outdated: Arc<AtomicBool>,
    }

    impl AudioThread {
        /// Each try to open a device takes the next name, and fails if that is `None`.
        fn start(names: &'static [Option<&'static str>]) -> Self {
            let (requests, receiver) = mpsc::channel();
            let (log_sender, log) = mpsc::channel();
            let outdated = Arc::<AtomicBool>::default();
            let flag = outdated.clone();
            let mut names = names.iter();
            let open = move || {
                let name = (*names.next()?)?;
                Some(FakeDevice {
                    name,
                    log: log_sender.clone(),
                    has_music: false,
                    outdated: flag.clone(),
                })
            };
            let moment = Duration::from_millis(1);
            std::thread::spawn(move || {
                serve(&receiver, AudioTimings { retry: moment, idle: moment }, open)
            });
            Self { requests, log, outdated }
        }

        fn play_music(&self) {
            static SILENCE: include_dir::File = include_dir::File::new("silence", &[]);
            let track = MusicTrack { file: &SILENCE, loudness: 1.0 };
            self.requests.send(AudioRequest::SetMusic(Some(track))).unwrap();
        }

        #[track_caller]
        fn expect(&self, lines: &[&str]) {
            for line in lines {
                assert_eq!(self.log.recv_timeout(Duration::from_secs(60)).as_deref(), Ok(*line));
            }
        }
    }

    #[test]
    fn silence_closes_the_device() {
        let audio = AudioThread::start(&[Some("first")]);
        audio.requests.send(AudioRequest::Play { wav: &[], loudness: 1.0 }).unwrap();
        audio.expect(&["first plays", "first closed"]);
    }

    #[test]
    fn music_comes_back_by_itself_after_the_device_has_failed() {
        let audio = AudioThread::start(&[Some("first"), None, None, Some("second")]);
        audio.play_music();
        audio.requests.send(AudioRequest::DeviceFailed).unwrap();
        audio.expect(&["first has music", "first closed", "second has music"]);
    }

    #[test]
    fn music_follows_a_new_default_device() {
        let audio = AudioThread::start(&[Some("speakers"), Some("headphones")]);
        audio.play_music();
        audio.expect(&["speakers has music"]);
        audio.outdated.store(true, Ordering::Relaxed);
        audio.expect(&["speakers closed", "headphones has music"]);
    }
}

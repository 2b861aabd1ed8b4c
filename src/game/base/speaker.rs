//! The sound device, on a thread of its own. It may be missing, go away and come back.
//!
//! Bevy's audio opens its device once and never lets go of it, and a stream whose device is gone
//! spins at a full core until it is dropped.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, StreamError};
use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink, Source};

/// The least time between two looks for a device.
const RETRY: Duration = Duration::from_secs(2);

enum Request {
    Play {
        wav: &'static [u8],
        loudness: f32,
    },
    /// The open device has failed.
    LetGo,
}

#[derive(Resource)]
pub(in crate::game) struct Speaker(Sender<Request>);

impl Speaker {
    pub(in crate::game) fn start() -> Self {
        let (sender, requests) = mpsc::channel();
        let alarm = sender.clone();
        std::thread::spawn(move || serve(requests, RETRY, || open(&alarm), play));
        Self(sender)
    }

    pub(super) fn play(&self, wav: &'static [u8], loudness: f32) {
        let _ = self.0.send(Request::Play { wav, loudness });
    }
}

/// Without a device it looks for one only when there is a sound to play, so silence costs nothing.
fn serve<D>(
    requests: Receiver<Request>,
    retry: Duration,
    mut open: impl FnMut() -> Option<D>,
    mut play: impl FnMut(&D, &'static [u8], f32),
) {
    let (mut device, mut looked) = (open(), Instant::now());
    for request in requests {
        match request {
            Request::LetGo => device = None,
            Request::Play { wav, loudness } => {
                if device.is_none() && looked.elapsed() >= retry {
                    (device, looked) = (open(), Instant::now());
                }
                device.iter().for_each(|device| play(device, wav, loudness));
            }
        }
    }
}

/// The default device, or else any sound card that ALSA lists. Its other plug-ins print as they fail.
fn open(alarm: &Sender<Request>) -> Option<MixerDeviceSink> {
    // Without a device ALSA prints a page of errors. This sends this thread's to a buffer.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
    let (alarm, has_failed) = (alarm.clone(), Arc::new(AtomicBool::new(false)));
    let on_error = move |error| {
        if !matches!(error, StreamError::BufferUnderrun)
            && !has_failed.swap(true, Ordering::Relaxed)
        {
            let _ = alarm.send(Request::LetGo);
        }
    };
    let open = |device| {
        let builder = DeviceSinkBuilder::from_device(device).ok()?;
        builder.with_error_callback(on_error.clone()).open_sink_or_fallback().ok()
    };
    let is_card = |device: &cpal::Device| {
        device
            .description()
            .is_ok_and(|about| about.driver().is_some_and(|name| name.contains("CARD=")))
    };
    let host = cpal::default_host();
    let others = || host.output_devices().ok()?.filter(is_card).find_map(open);
    let mut sink = host.default_output_device().and_then(open).or_else(others)?;
    sink.log_on_drop(false);
    Some(sink)
}

fn play(sink: &MixerDeviceSink, wav: &'static [u8], loudness: f32) {
    if let Ok(sound) = Decoder::new(Cursor::new(wav)) {
        sink.mixer().add(sound.amplify(loudness));
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    struct Device<'a>(&'static str, &'a RefCell<Vec<String>>);

    impl Drop for Device<'_> {
        fn drop(&mut self) {
            self.1.borrow_mut().push(format!("{} closed", self.0));
        }
    }

    #[test]
    fn a_lost_device_is_closed_and_one_that_returns_is_taken_up() {
        let (log, (sender, requests)) = (RefCell::new(Vec::new()), mpsc::channel());
        let sound = |loudness| Request::Play { wav: &[], loudness };
        for request in [sound(1.0), Request::LetGo, sound(2.0), sound(3.0)] {
            sender.send(request).unwrap();
        }
        drop(sender);
        let mut devices = [Some("first"), None, Some("second")].into_iter();
        let open = || Some(Device(devices.next()??, &log));
        serve(requests, Duration::ZERO, open, |device, _, loudness| {
            log.borrow_mut().push(format!("{} plays {loudness}", device.0));
        });
        assert_eq!(
            *log.borrow(),
            ["first plays 1", "first closed", "second plays 3", "second closed"]
        );
    }
}

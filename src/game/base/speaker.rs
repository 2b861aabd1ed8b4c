//! The sound device, on a thread of its own. It may be missing, go away and come back.
//!
//! Bevy's audio opens its device once and never lets go of it, and a stream whose device is gone
//! spins at a full core until it is dropped.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use include_dir::File;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, StreamError};
use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink, Player, Source};

/// The least time between two looks for a device.
const RETRY: Duration = Duration::from_secs(2);
/// Long enough for any sound to end, and for most thoughts between two moves.
const REST: Duration = Duration::from_secs(8);
const FADE_IN: Duration = Duration::from_millis(800);

#[derive(Clone, Copy, Debug)]
pub(in crate::game) struct Tune {
    pub(in crate::game) file: &'static File<'static>,
    pub(in crate::game) loudness: f32,
}

impl PartialEq for Tune {
    fn eq(&self, other: &Self) -> bool {
        (self.file.path(), self.loudness) == (other.file.path(), other.loudness)
    }
}

trait Output {
    fn play(&mut self, wav: &'static [u8], loudness: f32);
    /// `None` pauses the music, and the same tune goes on from there.
    fn set_music(&mut self, tune: Option<Tune>);
}

enum Request {
    Play {
        wav: &'static [u8],
        loudness: f32,
    },
    Music(Option<Tune>),
    /// The open device has failed, or is not needed.
    LetGo,
}

#[derive(Resource)]
pub(in crate::game) struct Speaker(Sender<Request>);

impl Speaker {
    pub(in crate::game) fn start() -> Self {
        let (sender, requests) = mpsc::channel();
        let alarm = sender.clone();
        std::thread::spawn(move || serve(requests, [RETRY, REST], || open(&alarm)));
        Self(sender)
    }

    pub(super) fn set_music(&self, tune: Option<Tune>) {
        let _ = self.0.send(Request::Music(tune));
    }

    pub(super) fn play(&self, wav: &'static [u8], loudness: f32) {
        let _ = self.0.send(Request::Play { wav, loudness });
    }
}

/// A device is opened only for something to play, and closed after `rest` of silence, since an open one
/// is fed for ever. One that could not be opened is not looked for again within `retry`.
fn serve<D: Output>(
    requests: Receiver<Request>,
    [retry, rest]: [Duration; 2],
    mut open: impl FnMut() -> Option<D>,
) {
    let (mut device, mut failed, mut tune): (Option<D>, Option<Instant>, _) = (None, None, None);
    loop {
        let patience = if device.is_some() && tune.is_none() { rest } else { Duration::MAX };
        let request = match requests.recv_timeout(patience) {
            Ok(request) => request,
            Err(RecvTimeoutError::Timeout) => Request::LetGo,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let is_audible = matches!(request, Request::Play { .. } | Request::Music(Some(_)));
        if is_audible && device.is_none() && failed.is_none_or(|failed| failed.elapsed() >= retry) {
            device = open();
            failed = device.is_none().then(Instant::now);
        }
        match request {
            Request::LetGo => device = None,
            Request::Music(new) => tune = new,
            Request::Play { wav, loudness } => {
                device.iter_mut().for_each(|device| device.play(wav, loudness))
            }
        }
        device.iter_mut().for_each(|device| device.set_music(tune));
    }
}

/// The default device, or else any sound card that ALSA lists. Its other plug-ins print as they fail.
fn open(alarm: &Sender<Request>) -> Option<Device> {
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
    Some(Device { music: None, sink })
}

struct Device {
    music: Option<(Tune, Player)>,
    sink: MixerDeviceSink,
}

impl Output for Device {
    fn play(&mut self, wav: &'static [u8], loudness: f32) {
        if let Ok(sound) = Decoder::new(Cursor::new(wav)) {
            self.sink.mixer().add(sound.amplify(loudness));
        }
    }

    fn set_music(&mut self, tune: Option<Tune>) {
        let Some(tune) = tune else {
            return self.music.iter().for_each(|(_, player)| player.pause());
        };
        self.music.take_if(|(old, _)| old.file.path() != tune.file.path());
        let (_, player) = self.music.get_or_insert_with(|| {
            let player = Player::connect_new(self.sink.mixer());
            if let Some(samples) = decode(tune.file.contents()) {
                player.append(samples.repeat_infinite().fade_in(FADE_IN));
            }
            (tune, player)
        });
        player.set_volume(tune.loudness);
        player.play();
    }
}

/// All at once, so that the loop's last sample meets its first.
pub(super) fn decode(ogg: &'static [u8]) -> Option<SamplesBuffer> {
    let decoder = Decoder::new(Cursor::new(ogg)).ok()?;
    // The decoder plays the padding after the last sample too. The last page of a mono file counts the samples.
    let last_page = ogg.windows(4).rposition(|bytes| bytes == b"OggS")?;
    let length = u64::from_le_bytes(*ogg.get(last_page + 6..)?.first_chunk()?) as usize;
    Some(SamplesBuffer::new(
        decoder.channels(),
        decoder.sample_rate(),
        decoder.take(length).collect::<Vec<_>>(),
    ))
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    struct Device<'a>(&'static str, &'a RefCell<Vec<String>>);

    impl Output for Device<'_> {
        fn play(&mut self, _: &'static [u8], loudness: f32) {
            self.1.borrow_mut().push(format!("{} plays {loudness}", self.0));
        }

        fn set_music(&mut self, tune: Option<Tune>) {
            self.1.borrow_mut().extend(tune.map(|_| format!("{} has music", self.0)));
        }
    }

    impl Drop for Device<'_> {
        fn drop(&mut self) {
            self.1.borrow_mut().push(format!("{} closed", self.0));
        }
    }

    #[test]
    fn silence_closes_the_device() {
        struct Closing(Sender<()>);
        impl Output for Closing {
            fn play(&mut self, _: &'static [u8], _: f32) {
                self.0.send(()).unwrap();
            }
            fn set_music(&mut self, _: Option<Tune>) {}
        }
        let ((sender, requests), (held, news)) = (mpsc::channel(), mpsc::channel());
        let mut device = Some(Closing(held));
        std::thread::spawn(move || serve(requests, [Duration::ZERO; 2], || device.take()));
        sender.send(Request::Play { wav: &[], loudness: 1.0 }).unwrap();
        let next = || news.recv_timeout(Duration::from_secs(60));
        assert_eq!([next(), next()], [Ok(()), Err(RecvTimeoutError::Disconnected)]);
    }

    #[test]
    fn a_lost_device_is_closed_and_one_that_returns_is_taken_up() {
        let (log, (sender, requests)) = (RefCell::new(Vec::new()), mpsc::channel());
        let sound = |loudness| Request::Play { wav: &[], loudness };
        static SILENCE: File = File::new("silence", &[]);
        let music = Request::Music(Some(Tune { file: &SILENCE, loudness: 1.0 }));
        for request in [sound(1.0), music, Request::LetGo, sound(2.0), sound(3.0)] {
            sender.send(request).unwrap();
        }
        drop(sender);
        let mut devices = [Some("first"), None, Some("second")].into_iter();
        let open = || Some(Device(devices.next()??, &log));
        serve(requests, [Duration::ZERO, REST], open);
        assert_eq!(
            *log.borrow(),
            [
                "first plays 1",
                "first has music",
                "first closed",
                "second plays 3",
                "second has music",
                "second closed"
            ]
        );
    }
}

//! An open sound device, through rodio.
//!
//! Bevy's own audio opens its device once and never lets go of it. A stream whose device is gone
//! spins at a full core until it is dropped, so the game opens the device itself.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use include_dir::File;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, StreamError};
use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink, Player, Source};

const MUSIC_FADE_IN: Duration = Duration::from_millis(800);

/// Where the sample count (the "granule position") is in the header of an Ogg page, in bytes.
const OGG_SAMPLE_COUNT_OFFSET: usize = 6;

/// A loop of music, and how loud to play it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MusicTrack {
    /// An Ogg Vorbis file.
    pub(crate) file: &'static File<'static>,
    pub(crate) loudness: f32,
}

impl PartialEq for MusicTrack {
    fn eq(&self, other: &Self) -> bool {
        self.file.path() == other.file.path() && self.loudness == other.loudness
    }
}

/// What the audio thread needs of a device. Tests have a device of their own.
pub(super) trait SoundDevice {
    fn play(&mut self, wav: &'static [u8], loudness: f32);

    /// `None` pauses the music. The same track then goes on from where it was.
    fn set_music(&mut self, track: Option<MusicTrack>);

    /// Whether the user has made another device the default since this one was opened.
    fn is_outdated(&self) -> bool;
}

/// A real device that is playing.
pub(super) struct SystemDevice {
    music: Option<(MusicTrack, Player)>,
    sink: MixerDeviceSink,
    /// The system's default device when this one was opened.
    default_id: Option<DeviceId>,
}

impl SystemDevice {
    /// Opens the default device, or else any sound card that ALSA lists. ALSA's other plug-ins are
    /// not tried, because they print as they fail. `on_failure` is called once if the stream breaks.
    pub(super) fn open(on_failure: impl Fn() + Clone + Send + 'static) -> Option<Self> {
        // Without a device ALSA prints a page of errors. This redirects them, for this thread.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        let has_failed = Arc::new(AtomicBool::new(false));
        let on_error = move |error| {
            // cpal also reports some underruns as back-end errors (cpal#730), which look like a
            // lost device. Those cost only a moment of silence, as the device is opened again.
            if !matches!(error, StreamError::BufferUnderrun)
                && !has_failed.swap(true, Ordering::Relaxed)
            {
                on_failure();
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
        Some(Self { music: None, sink, default_id: default_device_id() })
    }
}

fn default_device_id() -> Option<DeviceId> {
    cpal::default_host().default_output_device()?.id().ok()
}

impl SoundDevice for SystemDevice {
    fn is_outdated(&self) -> bool {
        // On Windows a stream stays with the device that it opened, even after headphones are
        // plugged in.
        default_device_id() != self.default_id
    }

    fn play(&mut self, wav: &'static [u8], loudness: f32) {
        if let Ok(sound) = Decoder::new(Cursor::new(wav)) {
            self.sink.mixer().add(sound.amplify(loudness));
        }
    }

    fn set_music(&mut self, track: Option<MusicTrack>) {
        let Some(track) = track else {
            if let Some((_, player)) = &self.music {
                player.pause();
            }
            return;
        };
        self.music.take_if(|(old, _)| old.file.path() != track.file.path());
        let (_, player) = self.music.get_or_insert_with(|| {
            let player = Player::connect_new(self.sink.mixer());
            if let Some(samples) = decode_loop(track.file.contents()) {
                player.append(samples.repeat_infinite().fade_in(MUSIC_FADE_IN));
            }
            (track, player)
        });
        player.set_volume(track.loudness);
        player.play();
    }
}

/// Decodes a whole mono track to its exact length, so that it loops without a gap.
pub(super) fn decode_loop(ogg: &'static [u8]) -> Option<SamplesBuffer> {
    let decoder = Decoder::new(Cursor::new(ogg)).ok()?;
    // The decoder also returns the padding after the last sample. The file's last page gives the
    // true number of samples.
    let last_page = ogg.windows(4).rposition(|bytes| bytes == b"OggS")?;
    let length = u64::from_le_bytes(*ogg.get(last_page + OGG_SAMPLE_COUNT_OFFSET..)?.first_chunk()?)
        as usize;
    Some(SamplesBuffer::new(
        decoder.channels(),
        decoder.sample_rate(),
        decoder.take(length).collect::<Vec<_>>(),
    ))
}

//! Sound output on Windows and macOS, through cpal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait as _, HostTrait as _, StreamTrait as _};

use super::Mixer;

/// How often new cues are looked for while a stream runs.
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// A device that asks for no samples for this long has stalled or been unplugged.
const TIMEOUT: Duration = Duration::from_secs(3);

/// The seconds of silence for which the stream stays open. They are many, because a Bluetooth or
/// sleeping device swallows the start of each new stream.
const IDLE_SECONDS: f64 = 20.0;

/// Only the front left and right channels play, and no rear speaker or subwoofer.
const FRONT_CHANNELS: usize = 2;

/// The state that the sound thread shares with the device's callback.
struct Playback {
    mixer: Mixer,
    /// When the device last asked for samples.
    last_request: Instant,
}

impl Playback {
    /// Fills the device's buffer, in which each frame holds one sample for every channel.
    fn fill(&mut self, buffer: &mut [f32], channels: usize) {
        self.last_request = Instant::now();
        let playing_channels = channels.min(FRONT_CHANNELS);
        for frame in buffer.chunks_exact_mut(channels) {
            frame.fill(0.0);
            frame[..playing_channels].fill(self.mixer.next_sample());
        }
    }
}

/// Opens a stream, and plays until the mixer has long been quiet. It calls `add_cues` again and
/// again, so that new cues can join in. It returns `None` if the device failed.
pub(super) fn play(add_cues: &mut dyn FnMut(&mut Mixer)) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels).max(1);

    let mixer = Mixer::new(config.sample_rate);
    let shared = Arc::new(Mutex::new(Playback { mixer, last_request: Instant::now() }));
    let shared_with_device = Arc::clone(&shared);
    let on_request = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        if let Ok(mut playback) = shared_with_device.lock() {
            playback.fill(buffer, channels);
        }
    };

    // Windows never recovers a stream that has failed, so the next cue has to open a new one.
    let has_failed = Arc::new(AtomicBool::new(false));
    let failure_flag = Arc::clone(&has_failed);
    let on_error = move |error: cpal::Error| {
        let is_harmless =
            matches!(error.kind(), cpal::ErrorKind::Xrun | cpal::ErrorKind::DeviceChanged);
        if !is_harmless {
            failure_flag.store(true, Ordering::Relaxed);
        }
    };

    let stream = device.build_output_stream(config, on_request, on_error, Some(TIMEOUT)).ok()?;
    stream.play().ok()?;

    loop {
        let mut playback = shared.lock().ok()?;
        let has_stalled = playback.last_request.elapsed() > TIMEOUT;
        if has_failed.load(Ordering::Relaxed) || has_stalled {
            return None;
        }
        add_cues(&mut playback.mixer);
        if playback.mixer.is_quiet_for(IDLE_SECONDS) {
            return Some(());
        }
        // The device's callback needs the lock while this thread sleeps.
        drop(playback);
        thread::sleep(POLL_INTERVAL);
    }
}

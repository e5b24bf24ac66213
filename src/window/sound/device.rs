//! The player for Windows and macOS.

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

/// The seconds of silence for which the stream stays open. A Bluetooth or sleeping device swallows
/// the start of each new one.
const IDLE_SECONDS: f64 = 20.0;

/// Plays until the mixer has long been quiet, calling `add_cues` as it goes. `None` if the device failed.
pub(super) fn play(add_cues: &mut dyn FnMut(&mut Mixer)) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels).max(1);
    // The mixer, and when the device last asked it for samples.
    let shared = Arc::new(Mutex::new((Mixer::new(config.sample_rate), Instant::now())));

    let source = shared.clone();
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let Ok(mut guard) = source.lock() else { return };
        let (mixer, asked) = &mut *guard;
        *asked = Instant::now();
        for frame in samples.chunks_exact_mut(channels) {
            // Only the front pair plays, and no rear speaker or subwoofer.
            frame.fill(0.0);
            frame[..channels.min(2)].fill(mixer.next_sample());
        }
    };
    // WASAPI never recovers a stream, so after an error the next cue opens a new one.
    let failed = Arc::new(AtomicBool::new(false));
    let report = failed.clone();
    let on_error = move |error: cpal::Error| {
        let plays_on =
            matches!(error.kind(), cpal::ErrorKind::Xrun | cpal::ErrorKind::DeviceChanged);
        report.fetch_or(!plays_on, Ordering::Relaxed);
    };
    let stream = device.build_output_stream(config, fill, on_error, Some(TIMEOUT)).ok()?;
    stream.play().ok()?;

    loop {
        let mut guard = shared.lock().ok()?;
        let (mixer, asked) = &mut *guard;
        if failed.load(Ordering::Relaxed) || asked.elapsed() > TIMEOUT {
            return None;
        }
        add_cues(mixer);
        if mixer.is_quiet_for(IDLE_SECONDS) {
            return Some(());
        }
        drop(guard);
        thread::sleep(POLL_INTERVAL);
    }
}

//! Sound: a note for each step, a creak on new glass, a crash for a fall, and the path's tune
//! for a win.
//!
//! It plays on a thread of its own, which starts with the first cue. Whatever goes wrong there,
//! the game only falls silent.

#[cfg(any(windows, target_os = "macos"))]
mod device;
mod mixer;
mod notes;
#[cfg(target_os = "linux")]
mod pulse;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(any(windows, target_os = "macos"))]
use device::play;
use mixer::Mixer;
pub(super) use notes::Cue;
#[cfg(target_os = "linux")]
use pulse::play;

/// The most cues that wait for a stalled device. Any more are dropped.
const QUEUE_CAPACITY: usize = 32;
/// A cue that has waited longer than this for a stalled device is dropped.
const MAX_LATENESS: Duration = Duration::from_millis(400);

/// A cue, its gain, and when it is to be heard.
type Timed = (Cue, f32, Instant);

/// A function that has a cue played after a delay, and never waits.
pub(super) fn speaker() -> impl FnMut(Cue, f32, Duration) {
    let mut queue: Option<SyncSender<Timed>> = None;
    move |cue, gain, delay| {
        let queue = queue.get_or_insert_with(|| {
            let (sender, cues) = mpsc::sync_channel(QUEUE_CAPACITY);
            _ = thread::Builder::new()
                .name("sound".into())
                .spawn(move || keep_playing(&cues, play));
            sender
        });
        _ = queue.try_send((cue, gain, Instant::now() + delay));
    }
}

/// Opens a stream when a cue arrives, and lets it close once all is quiet. Each new stream goes to
/// the speaker of the moment, so a sound server that comes back is found again.
fn keep_playing(cues: &Receiver<Timed>, play: impl Fn(&mut dyn FnMut(&mut Mixer)) -> Option<()>) {
    for first in
        cues.iter().filter(|(cue, _, due)| *cue != Cue::Stop && due.elapsed() < MAX_LATENESS)
    {
        let mut first = Some(first);
        _ = play(&mut |mixer: &mut Mixer| {
            // What waited for a slow device to open is played late, in its own rhythm.
            let now = first.map_or(Instant::now(), |(.., due)| due.min(Instant::now()));
            for (cue, gain, due) in first.take().into_iter().chain(cues.try_iter()) {
                if now.saturating_duration_since(due) < MAX_LATENESS {
                    mixer.add(cue, gain, due.saturating_duration_since(now));
                }
            }
        });
    }
}

/// Other systems have no player.
#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
fn play(_add_cues: &mut dyn FnMut(&mut Mixer)) -> Option<()> {
    None
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::rules::Lane;

    #[test]
    fn neither_a_stop_nor_a_stale_note_opens_a_stream() {
        let (sender, cues) = mpsc::sync_channel(2);
        sender.send((Cue::Stop, 1.0, Instant::now() + MAX_LATENESS)).unwrap();
        sender.send((Cue::Creak, 1.0, Instant::now().checked_sub(MAX_LATENESS).unwrap())).unwrap();
        drop(sender);
        keep_playing(&cues, |_| panic!("a stream was opened"));
    }

    #[test]
    fn a_note_waits_for_a_device_that_is_slow_to_open() {
        let (sender, cues) = mpsc::sync_channel(1);
        sender.send((Cue::Step(Lane::Upper), 1.0, Instant::now() + MAX_LATENESS)).unwrap();
        drop(sender);
        let heard = Cell::new(false);
        keep_playing(&cues, |add_cues| {
            thread::sleep(3 * MAX_LATENESS);
            let mut mixer = Mixer::new(8000);
            add_cues(&mut mixer);
            heard.set((0..800).any(|_| mixer.next_sample() > 0.1));
            Some(())
        });
        assert!(heard.get());
    }
}

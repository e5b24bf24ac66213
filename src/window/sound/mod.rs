//! Sound: a note for each step, a creak in an untried column, a crash for a fall, and the path's
//! tune for a win.
//!
//! The window queues a [`Cue`] for each of these. A thread of its own, which starts with the first
//! cue, moves them into a [`Mixer`], and the platform's `play` function sends the mixer's samples
//! to the device. Whatever goes wrong on that thread, the game only falls silent.

#[cfg(any(windows, target_os = "macos"))]
mod device;
mod mixer;
mod notes;
#[cfg(target_os = "linux")]
mod pulse;
mod tone;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(any(windows, target_os = "macos"))]
use device::play;
use mixer::Mixer;
pub(super) use notes::Cue;
#[cfg(target_os = "linux")]
use pulse::play;

/// The most cues that can wait for a stalled device. Any more are dropped.
const QUEUE_CAPACITY: usize = 32;
/// A cue that is this late, because the device has stalled, is dropped.
const MAX_LATENESS: Duration = Duration::from_millis(400);

/// A cue on its way to the sound thread.
#[derive(Clone, Copy)]
struct QueuedCue {
    cue: Cue,
    /// The factor by which the cue's volume is multiplied.
    gain: f32,
    /// When the cue is to be heard.
    due: Instant,
}

impl QueuedCue {
    fn is_too_late(&self, now: Instant) -> bool {
        now.saturating_duration_since(self.due) >= MAX_LATENESS
    }
}

/// Returns a function that plays a cue at a gain after a delay. That function never blocks.
pub(super) fn speaker() -> impl FnMut(Cue, f32, Duration) {
    speaker_with(start_sound_thread)
}

/// Does the work of [`speaker`]. At the first cue, it calls `open_queue` for the queue to send to.
fn speaker_with(open_queue: impl Fn() -> SyncSender<QueuedCue>) -> impl FnMut(Cue, f32, Duration) {
    let mut queue: Option<SyncSender<QueuedCue>> = None;
    move |cue, gain, delay| {
        let queue = queue.get_or_insert_with(&open_queue);
        let due = Instant::now() + delay;
        // If the queue is full or the sound thread has gone, the cue is dropped.
        let _ = queue.try_send(QueuedCue { cue, gain, due });
    }
}

/// Starts the sound thread, and returns the queue that it reads.
fn start_sound_thread() -> SyncSender<QueuedCue> {
    let (sender, receiver) = mpsc::sync_channel(QUEUE_CAPACITY);
    let builder = thread::Builder::new().name("sound".into());
    // If the thread cannot start, the game goes on without sound.
    let _ = builder.spawn(move || keep_playing(&receiver, play));
    sender
}

/// The sound thread's loop. When a cue arrives it calls `play`, which opens a stream and returns
/// once all is quiet. `play` is given a function that moves the waiting cues into its mixer.
///
/// Each new stream goes to the default device of that moment, so a sound server that has restarted
/// is found again.
fn keep_playing(
    queue: &Receiver<QueuedCue>,
    play: impl Fn(&mut dyn FnMut(&mut Mixer)) -> Option<()>,
) {
    for queued in queue {
        if queued.cue == Cue::Stop || queued.is_too_late(Instant::now()) {
            continue;
        }
        let mut opening_cue = Some(queued);
        let mut add_cues = |mixer: &mut Mixer| add_waiting_cues(mixer, opening_cue.take(), queue);
        // If the device fails, the next cue tries it again.
        let _ = play(&mut add_cues);
    }
}

/// Moves every waiting cue into the mixer. `opening_cue` is the cue for which the stream was
/// opened, and is given only on a stream's first call.
fn add_waiting_cues(
    mixer: &mut Mixer,
    opening_cue: Option<QueuedCue>,
    queue: &Receiver<QueuedCue>,
) {
    let mut now = Instant::now();
    if let Some(opening_cue) = opening_cue {
        // A device may be slow to open. Turning the clock back to when the first cue was due plays
        // the cues that waited for it late but in their own rhythm, instead of dropping them.
        now = now.min(opening_cue.due);
    }
    for queued in opening_cue.into_iter().chain(queue.try_iter()) {
        if !queued.is_too_late(now) {
            let delay = queued.due.saturating_duration_since(now);
            mixer.add(queued.cue, queued.gain, delay);
        }
    }
}

/// On other systems there is no way to play sound, so every stream fails to open.
#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
fn play(_add_cues: &mut dyn FnMut(&mut Mixer)) -> Option<()> {
    None
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::rules::Lane;

    const SAMPLE_RATE: u32 = 8000;

    /// A closed queue that holds these cues.
    fn queue_of(cues: &[QueuedCue]) -> Receiver<QueuedCue> {
        let (sender, receiver) = mpsc::sync_channel(cues.len());
        for cue in cues {
            sender.send(*cue).unwrap();
        }
        receiver
    }

    /// Whether a note sounds in the mixer's next tenth of a second.
    fn sounds_at_once(mixer: &mut Mixer) -> bool {
        (0..SAMPLE_RATE / 10).any(|_| mixer.next_sample() > 0.1)
    }

    #[test]
    fn a_cue_is_queued_with_its_gain_and_is_due_after_its_delay() {
        let (sender, receiver) = mpsc::sync_channel(1);
        let mut speaker = speaker_with(|| sender.clone());
        let delay = Duration::from_hours(1);

        let before = Instant::now();
        speaker(Cue::Creak, 0.5, delay);
        let after = Instant::now();

        let queued = receiver.try_recv().unwrap();
        assert_eq!(queued.cue, Cue::Creak);
        assert!((queued.gain - 0.5).abs() < f32::EPSILON);
        assert!(queued.due >= before + delay, "the cue is early");
        assert!(queued.due <= after + delay, "the cue is late");
    }

    #[test]
    fn a_cue_that_is_not_yet_due_waits_in_the_mixer() {
        let in_an_hour = Instant::now() + Duration::from_hours(1);
        let queue =
            queue_of(&[QueuedCue { cue: Cue::Step(Lane::Upper), gain: 1.0, due: in_an_hour }]);
        let mut mixer = Mixer::new(SAMPLE_RATE);
        add_waiting_cues(&mut mixer, None, &queue);
        assert!(!sounds_at_once(&mut mixer), "the cue is early");
        assert!(!mixer.is_quiet_for(0.0), "the cue was dropped");
    }

    #[test]
    fn neither_a_stop_nor_a_stale_note_opens_a_stream() {
        let soon = Instant::now() + MAX_LATENESS;
        let too_long_ago = Instant::now().checked_sub(MAX_LATENESS).unwrap();
        let queue = queue_of(&[
            QueuedCue { cue: Cue::Stop, gain: 1.0, due: soon },
            QueuedCue { cue: Cue::Creak, gain: 1.0, due: too_long_ago },
        ]);
        keep_playing(&queue, |_| panic!("a stream was opened"));
    }

    #[test]
    fn a_note_waits_for_a_device_that_is_slow_to_open() {
        let soon = Instant::now() + MAX_LATENESS;
        let queue = queue_of(&[QueuedCue { cue: Cue::Step(Lane::Upper), gain: 1.0, due: soon }]);
        let heard = Cell::new(false);
        keep_playing(&queue, |add_cues| {
            thread::sleep(3 * MAX_LATENESS);
            let mut mixer = Mixer::new(SAMPLE_RATE);
            add_cues(&mut mixer);
            heard.set(sounds_at_once(&mut mixer));
            Some(())
        });
        assert!(heard.get());
    }
}

//! What would have gone to the speaker.

use std::cell::RefCell;
use std::time::Duration;

use crate::window::sound::Cue;

thread_local! {
    /// Each sound, with its gain and its delay.
    pub(crate) static HEARD: RefCell<Vec<(Cue, f32, Duration)>> = RefCell::default();
}

pub(crate) fn forget_sounds() {
    HEARD.take();
}

/// Every cue since the sounds were last read or forgotten.
pub(crate) fn heard_cues() -> Vec<Cue> {
    HEARD.take().into_iter().map(|(cue, ..)| cue).collect()
}

/// As [`heard_cues`], but only the sounds of steps, falls and crossings.
pub(crate) fn heard() -> Vec<Cue> {
    let mut cues = heard_cues();
    cues.retain(|cue| !matches!(cue, Cue::NewAttempt | Cue::Stop | Cue::Creak));
    cues
}

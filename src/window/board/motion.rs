//! The timeline of an animation: which of its parts is running, some seconds after a move.
//!
//! A move's animation decides nothing and delays no key: a new move simply starts the time again. The
//! magpie's first showing is the one exception, since a step counts only once it has reached the last tile.

use std::ops::RangeInclusive;

use egui::emath::easing;
use egui::remap_clamp;

use super::{Walk, magpie};

// When each part of a step runs, in seconds after the move.
pub(crate) const LANDING_TIME: f32 = 0.11;
const HOP: RangeInclusive<f32> = 0.0..=LANDING_TIME;
const SQUASH: RangeInclusive<f32> = LANDING_TIME..=0.19;

/// An untried tile trembles for this long after the landing. All later parts wait for that.
const SUSPENSE: f32 = 0.26;
pub(crate) const SUSPENSE_END: f32 = LANDING_TIME + SUSPENSE;

// The parts of a fall.
pub(crate) const BREAK_TIME: f32 = 0.2;
pub(crate) const SPLASH_TIME: f32 = 0.82;
const CRACK: RangeInclusive<f32> = LANDING_TIME..=BREAK_TIME;
const DROP: RangeInclusive<f32> = BREAK_TIME..=SPLASH_TIME;
const SPLASH: RangeInclusive<f32> = SPLASH_TIME..=1.25;
const FALL_HEADING: RangeInclusive<f32> = BREAK_TIME..=0.3;
const FALL_DIALOG: RangeInclusive<f32> = 0.92..=1.1;
const RETURN: RangeInclusive<f32> = 1.1..=1.25;

// The parts of a crossing.
const ARRIVAL: RangeInclusive<f32> = 0.24..=0.5;
const RESULT_CARD: RangeInclusive<f32> = 0.2..=0.45;
const CHEER: RangeInclusive<f32> = 0.5..=1.7;

/// After a crossing, a light runs along the path and plays each column's note. This is when it
/// reaches a column, on a bridge of `columns`.
pub(crate) fn note_time(column: f32, columns: usize) -> f32 {
    const FIRST_NOTE: f32 = 0.55;
    const LONGEST_TUNE: f32 = 2.2;
    const SLOWEST_BEAT: f32 = 0.18;
    let beat = (LONGEST_TUNE / columns as f32).min(SLOWEST_BEAT);
    FIRST_NOTE + column * beat
}

/// When the balloons, the rainbow and the like rise. They go on for a while after the tune.
fn rise(columns: usize) -> RangeInclusive<f32> {
    const START: f32 = 0.3;
    const AFTER_TUNE: f32 = 1.3;
    START..=note_time(columns as f32, columns) + AFTER_TUNE
}

/// When the last part of a walk's animation ends, not counting the suspense.
fn duration(walk: &Walk) -> f32 {
    if !walk.magpie_path.is_empty() {
        magpie::end(walk.magpie_path.len())
    } else if walk.fall().is_some() {
        *RETURN.end()
    } else if walk.is_across() {
        *rise(walk.length.get()).end()
    } else {
        *SQUASH.end()
    }
}

/// One instant of an animation. Its methods give the progress of each part, from 0 to 1.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    /// The time since the move, not counting the suspense.
    pub(super) seconds: f32,
    /// The progress of the suspense, while it lasts.
    pub(super) suspense: Option<f32>,
    /// The time from which the player can see whether the tile held.
    outcome_time: f32,
}

impl Moment {
    /// Long after the move, when every part is over.
    pub(crate) const AT_REST: Self = Self { seconds: f32::MAX, suspense: None, outcome_time: 0.0 };

    /// The walker stands still, and the magpie has not yet left the near end of the cable.
    pub(crate) const BEFORE_SHOWING: Self = Self { seconds: *SQUASH.end(), ..Self::AT_REST };

    /// The instant that comes `seconds` after the move, or `None` once everything has come to rest.
    pub(crate) fn at(seconds: f32, walk: &Walk, reduced_motion: bool) -> Option<Self> {
        // With reduced motion only the magpie's showing remains, since the game needs it.
        if reduced_motion && walk.magpie_path.is_empty() {
            return None;
        }
        let outcome_time = if walk.fall().is_some() { BREAK_TIME } else { LANDING_TIME };
        let mut moment = Self { seconds, suspense: None, outcome_time };
        if walk.stepped_on_untried {
            moment = moment.with_suspense();
        }
        if moment.seconds >= duration(walk) {
            return None;
        }
        if reduced_motion {
            moment = moment.at_latest_magpie_landing(walk);
        } else if !walk.magpie_path.is_empty() {
            // The walker stands still for a showing, and does not take its latest step again.
            moment.seconds = moment.seconds.max(Self::BEFORE_SHOWING.seconds);
        }
        Some(moment)
    }

    /// Stops the clock at the landing for as long as the tile trembles.
    fn with_suspense(self) -> Self {
        if self.seconds >= SUSPENSE_END {
            Self { seconds: self.seconds - SUSPENSE, ..self }
        } else if self.seconds >= LANDING_TIME {
            let progress = (self.seconds - LANDING_TIME) / SUSPENSE;
            Self { seconds: LANDING_TIME, suspense: Some(progress), ..self }
        } else {
            self
        }
    }

    /// Turns the clock back to when the magpie last landed, so that it jumps and never flies.
    fn at_latest_magpie_landing(self, walk: &Walk) -> Self {
        let mut landings = (0..walk.magpie_path.len()).map(magpie::landing);
        let latest_landing = landings.rfind(|time| *time <= self.seconds);
        Self { seconds: latest_landing.unwrap_or(Self::BEFORE_SHOWING.seconds), ..self }
    }

    /// Whether the walker has landed, and any suspense is over.
    pub(super) fn has_settled(self) -> bool {
        self.seconds >= LANDING_TIME && self.suspense.is_none()
    }

    /// Whether the tile has been seen to hold or to break. Until then, nothing may give that away.
    pub(crate) fn shows_outcome(self) -> bool {
        self.has_settled() && self.seconds >= self.outcome_time
    }

    /// The opacity of the fall dialog's heading, which comes as the glass breaks.
    pub(crate) fn fall_heading(self) -> f32 {
        self.progress(FALL_HEADING)
    }

    /// The opacity of the rest of the fall dialog, which waits so as not to hide the drop.
    pub(crate) fn fall_dialog(self) -> f32 {
        self.progress(FALL_DIALOG)
    }

    /// The opacity of the result. After a crossing it fades in, and after a quit it is there at
    /// once.
    pub(crate) fn result_card(self, walk: &Walk) -> f32 {
        if walk.is_across() { self.progress(RESULT_CARD) } else { 1.0 }
    }

    /// The walker's jump to the next tile.
    pub(super) fn hop(self) -> f32 {
        self.progress(HOP)
    }

    /// The walker's knees giving on landing.
    pub(super) fn squash(self) -> f32 {
        self.progress(SQUASH)
    }

    pub(super) fn crack(self) -> f32 {
        easing::cubic_out(self.progress(CRACK))
    }

    pub(super) fn drop(self) -> f32 {
        self.progress(DROP)
    }

    pub(super) fn is_dropping(self) -> bool {
        self.drop() > 0.0 && self.drop() < 1.0
    }

    pub(super) fn splash(self) -> f32 {
        self.progress(SPLASH)
    }

    /// A walker growing back on the near bank after a fall.
    pub(super) fn return_to_bank(self) -> f32 {
        self.progress(RETURN)
    }

    /// The light that runs along the deck after a crossing.
    pub(super) fn light(self, columns: usize) -> f32 {
        let at_near_edge = note_time(-0.5, columns);
        let at_far_edge = note_time(columns as f32 - 0.5, columns);
        self.progress(at_near_edge..=at_far_edge)
    }

    /// The walker's jump from the last tile to the far bank.
    pub(super) fn arrival(self) -> f32 {
        self.progress(ARRIVAL)
    }

    pub(super) fn cheer(self) -> f32 {
        self.progress(CHEER)
    }

    pub(super) fn rise(self, columns: usize) -> f32 {
        self.progress(rise(columns))
    }

    fn progress(self, part: RangeInclusive<f32>) -> f32 {
        remap_clamp(self.seconds, part, 0.0..=1.0)
    }
}

//! Animation, as a function of the walk and of the time since its latest move.
//!
//! Animation decides nothing and delays no key: a new move simply starts the time again.

use std::f32::consts::PI;
use std::ops::RangeInclusive;

use egui::emath::easing;
use egui::{Pos2, lerp, remap_clamp, vec2};

use super::land::gorge;
use super::walker::{Mood, Pose};
use super::{Board, Walk, magpie};
use crate::rules::Footprint;

// When each part of an animation runs, in seconds after the move.
pub(crate) const LANDING: f32 = 0.11;
const HOP: RangeInclusive<f32> = 0.0..=LANDING;
/// New glass trembles this long after the landing. [`Moment::at`] delays the later parts by that.
const SUSPENSE: f32 = 0.26;
pub(crate) const SUSPENSE_END: f32 = LANDING + SUSPENSE;
const SQUASH: RangeInclusive<f32> = LANDING..=0.19;

pub(crate) const BREAK: f32 = 0.2;
pub(crate) const SPLASHDOWN: f32 = 0.82;
const CRACK: RangeInclusive<f32> = LANDING..=BREAK;
const DROP: RangeInclusive<f32> = BREAK..=SPLASHDOWN;
const SPLASH: RangeInclusive<f32> = SPLASHDOWN..=1.25;
const FALL_HEADING: RangeInclusive<f32> = BREAK..=0.3;
const FALL_DIALOG: RangeInclusive<f32> = 0.92..=1.1;
const RETURN: RangeInclusive<f32> = 1.1..=1.25;

const ARRIVAL: RangeInclusive<f32> = 0.24..=0.5;
const RESULT_CARD: RangeInclusive<f32> = 0.2..=0.45;
const CHEER: RangeInclusive<f32> = 0.5..=1.7;

/// When a win's light reaches a column, and plays its note.
pub(crate) fn tune_time(column: f32, columns: usize) -> f32 {
    0.55 + column * (2.2 / columns as f32).min(0.18)
}

/// Whatever rises at a win goes on doing so for a while after the tune.
fn rise(columns: usize) -> RangeInclusive<f32> {
    0.3..=tune_time(columns as f32, columns) + 1.3
}

/// A point in the animation of the latest move. Each of its parts runs from 0 to 1.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    /// Since the move, not counting the suspense.
    pub(super) seconds: f32,
    /// How much of the suspense has passed, while it lasts.
    pub(super) suspense: Option<f32>,
    /// When the tile has been seen to hold or to break.
    verdict: f32,
}

impl Moment {
    pub(crate) const AT_REST: Self = Self { seconds: f32::MAX, suspense: None, verdict: 0.0 };

    /// The walker stands still, and the magpie has not yet left the near end of the cable.
    pub(crate) const BEFORE_SHOWING: Self = Self { seconds: *SQUASH.end(), ..Self::AT_REST };

    /// `None` once everything has come to rest.
    pub(crate) fn at(seconds: f32, walk: &Walk, reduced_motion: bool) -> Option<Self> {
        let end = match walk.fall() {
            None if !walk.magpie_path.is_empty() => magpie::end(walk.magpie_path.len()),
            _ if reduced_motion => return None,
            Some(_) => *RETURN.end(),
            None if walk.is_across() => *rise(walk.length.get()).end(),
            None => *SQUASH.end(),
        };
        let verdict = if walk.fall().is_some() { BREAK } else { LANDING };
        let mut moment = Self { seconds, suspense: None, verdict };
        if walk.stepped_on_untried && seconds >= SUSPENSE_END {
            moment.seconds -= SUSPENSE;
        } else if walk.stepped_on_untried && seconds >= LANDING {
            (moment.seconds, moment.suspense) = (LANDING, Some((seconds - LANDING) / SUSPENSE));
        }
        if moment.seconds >= end {
            return None;
        }
        if reduced_motion {
            // Time jumps from one of the magpie's landings to the next.
            let landed =
                (0..walk.magpie_path.len()).map(magpie::landing).rfind(|time| *time <= seconds);
            moment.seconds = landed.unwrap_or(*SQUASH.end());
        }
        Some(moment)
    }

    /// Whether the walker has landed, and any suspense is over.
    pub(super) fn has_settled(self) -> bool {
        self.seconds >= LANDING && self.suspense.is_none()
    }

    /// Until this is true, nothing in the window may show whether the latest step was safe.
    pub(crate) fn has_verdict(self) -> bool {
        self.has_settled() && self.seconds >= self.verdict
    }

    /// The fall dialog's heading comes as the glass breaks. The rest waits, so as not to hide the drop.
    pub(crate) fn fall_heading(self) -> f32 {
        self.during(FALL_HEADING)
    }

    pub(crate) fn fall_dialog(self) -> f32 {
        self.during(FALL_DIALOG)
    }

    /// A win's result comes as the walker arrives. That of a quit is there at once.
    pub(crate) fn result_card(self, walk: &Walk) -> f32 {
        if walk.is_across() { self.during(RESULT_CARD) } else { 1.0 }
    }

    pub(super) fn crack(self) -> f32 {
        easing::cubic_out(self.during(CRACK))
    }

    pub(super) fn drop(self) -> f32 {
        self.during(DROP)
    }

    pub(super) fn is_dropping(self) -> bool {
        self.drop() > 0.0 && self.drop() < 1.0
    }

    pub(super) fn splash(self) -> f32 {
        self.during(SPLASH)
    }

    /// How much of the deck a win's light has passed.
    pub(super) fn light(self, columns: usize) -> f32 {
        self.during(tune_time(-0.5, columns)..=tune_time(columns as f32 - 0.5, columns))
    }

    pub(super) fn arrival(self) -> f32 {
        self.during(ARRIVAL)
    }

    pub(super) fn rise(self, columns: usize) -> f32 {
        self.during(rise(columns))
    }

    fn during(self, seconds: RangeInclusive<f32>) -> f32 {
        remap_clamp(self.seconds, seconds, 0.0..=1.0)
    }
}

/// The walker on the deck or on a bank. `None` while there is nobody on either.
pub(super) fn standing_pose(board: &Board<'_>) -> Option<Pose> {
    let (walk, moment, geometry) = (board.walk, board.moment, &board.geometry);
    let [start, goal] = geometry.bank_footholds();
    let footholds = walk.footprints.iter().map(|step| geometry.foothold(step.column, step.lane));
    let (from, to) = footholds.fold((start, start), |(_, last), next| (last, next));
    let still =
        Pose::standing(to, geometry.walker_height(), walk.players.map(|[walking, _]| walking));

    Some(if let Some(suspense) = moment.suspense {
        let wobble = (suspense * 5.0 * PI).sin();
        Pose { mood: Mood::Alarmed, arms: 0.55, tilt: 0.08 * wobble, squash: 0.06, ..still }
    } else if !moment.has_settled() {
        hop(still, from, moment.during(HOP))
    } else if walk.fall().is_some() && moment.drop() == 0.0 {
        Pose { mood: Mood::Alarmed, arms: 0.55 + 0.3 * moment.crack(), ..still }
    } else if walk.fall().is_some() {
        // Back at the start stands the same walker, shaken, or else a relay's next one.
        let grown = Some(moment.during(RETURN)).filter(|grown| *grown > 0.0)?;
        let next = walk.players.map(|[_, next]| next);
        let mood = if next.is_some() { Mood::Calm } else { Mood::Dazed };
        Pose { mood, ..Pose::standing(start, still.height * easing::back_out(grown), next) }
    } else if walk.is_across() && moment.arrival() >= 1.0 {
        let jump = (moment.during(CHEER) * 3.0 * PI).sin().abs();
        Pose {
            lift: 0.2 * jump,
            arms: 1.0 - 0.2 * jump,
            mood: Mood::Cheering,
            crowned: walk.is_perfect(),
            ..Pose { feet: goal, ..still }
        }
    } else if walk.is_across() && moment.arrival() > 0.0 {
        hop(Pose { feet: goal, ..still }, to, moment.arrival())
    } else {
        Pose { squash: 0.16 * (moment.during(SQUASH) * PI).sin(), ..still }
    })
}

/// On the way from `from` to where `landed` stands.
fn hop(landed: Pose, from: Pos2, done: f32) -> Pose {
    // The hop starts a little way in, so that the very first frame answers the key.
    let done = lerp(0.12..=1.0, done);
    let height = (done * PI).sin();
    Pose {
        feet: from.lerp(landed.feet, done),
        lift: 0.3 * height,
        squash: -0.08 * height,
        tilt: 0.14 * height,
        arms: 0.45 * height,
        mood: Mood::Leaping,
        ..landed
    }
}

/// The walker tumbles into the river, and dwindles with the distance.
pub(super) fn falling_pose(board: &Board<'_>, fall: Footprint) -> Pose {
    let (geometry, drop) = (&board.geometry, board.moment.drop());
    let from = geometry.foothold(fall.column, fall.lane);
    let way = (gorge::splash_point(geometry) - from) * vec2(drop.powi(3), drop);
    let height = geometry.walker_height() * (1.0 - 0.6 * drop);
    let player = board.walk.players.map(|[walking, _]| walking);
    Pose {
        mood: Mood::Alarmed,
        arms: 0.85 + 0.15 * (drop * 8.0 * PI).sin(),
        tilt: -2.4 * drop * drop,
        grounded: false,
        ..Pose::standing(from + way, height, player)
    }
}

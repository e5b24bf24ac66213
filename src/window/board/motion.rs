//! Animation, as a function of the walk and of the time since its latest move.
//!
//! Animation decides nothing and holds nothing up: a new move simply starts the time again.

use std::f32::consts::PI;
use std::ops::RangeInclusive;

use egui::emath::easing;
use egui::{Pos2, lerp, remap_clamp, vec2};

use super::walker::{Mood, Pose};
use super::{Board, Walk, magpie};
use crate::rules::Footprint;

// When each part of an animation runs, in seconds after the move.
pub(crate) const LANDING: f32 = 0.11;
const HOP: RangeInclusive<f32> = 0.0..=LANDING;
const SQUASH: RangeInclusive<f32> = LANDING..=0.19;

const CRACK: RangeInclusive<f32> = LANDING..=0.26;
const DROP: RangeInclusive<f32> = 0.26..=0.88;
const FALL_HEADING: RangeInclusive<f32> = LANDING..=0.2;
const FALL_DIALOG: RangeInclusive<f32> = 0.64..=0.84;
const RETURN: RangeInclusive<f32> = 0.82..=0.96;

const LIGHT: RangeInclusive<f32> = LANDING..=0.95;
const ARRIVAL: RangeInclusive<f32> = 0.24..=0.5;
const RESULT_CARD: RangeInclusive<f32> = 0.2..=0.45;
const CHEER: RangeInclusive<f32> = 0.5..=1.7;
const RISE: RangeInclusive<f32> = 0.3..=2.4;

/// The seconds since the latest move. Each part of an animation runs from 0 to 1.
#[derive(Clone, Copy)]
pub(crate) struct Moment(f32);

impl Moment {
    pub(crate) const AT_REST: Self = Self(f32::MAX);

    /// `None` once everything has come to rest.
    pub(crate) fn at(seconds: f32, walk: &Walk, reduced_motion: bool) -> Option<Self> {
        let end = match walk.fall() {
            None if !walk.guide.is_empty() => magpie::end(walk.guide.len()),
            _ if reduced_motion => 0.0,
            Some(_) => *RETURN.end(),
            None if walk.is_across() => *RISE.end(),
            None => *SQUASH.end(),
        };
        if seconds >= end {
            return None;
        }
        if !reduced_motion {
            return Some(Self(seconds));
        }
        // Time jumps from one of the magpie's landings to the next.
        let landed = (0..walk.guide.len()).map(magpie::landing).rfind(|time| *time <= seconds);
        Some(Self(landed.unwrap_or(*SQUASH.end())))
    }

    pub(super) const fn seconds(self) -> f32 {
        self.0
    }

    pub(crate) fn has_landed(self) -> bool {
        self.0 >= LANDING
    }

    /// The fall dialog's heading comes at once. The rest waits, so as not to hide the drop.
    pub(crate) fn fall_heading(self) -> f32 {
        self.during(FALL_HEADING)
    }

    pub(crate) fn fall_dialog(self) -> f32 {
        self.during(FALL_DIALOG)
    }

    pub(crate) fn result_card(self) -> f32 {
        self.during(RESULT_CARD)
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

    pub(super) fn light(self) -> f32 {
        self.during(LIGHT)
    }

    pub(super) fn arrival(self) -> f32 {
        self.during(ARRIVAL)
    }

    pub(super) fn rise(self) -> f32 {
        self.during(RISE)
    }

    fn during(self, seconds: RangeInclusive<f32>) -> f32 {
        remap_clamp(self.0, seconds, 0.0..=1.0)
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

    Some(if !moment.has_landed() {
        hop(still, from, moment.during(HOP))
    } else if walk.fall().is_some() && moment.drop() == 0.0 {
        let tremble = (moment.during(CRACK) * 4.0 * PI).sin() * 0.07;
        Pose { mood: Mood::Alarmed, arms: 0.6 * moment.crack(), tilt: tremble, ..still }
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
            crowned: walk.perfect,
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

/// The walker tumbles towards the river, and dwindles with the distance.
pub(super) fn falling_pose(board: &Board<'_>, fall: Footprint) -> Pose {
    let (geometry, drop) = (&board.geometry, board.moment.drop());
    let from = geometry.foothold(fall.column, fall.lane);
    let way = vec2(
        0.12 * (geometry.deck.center().x - from.x),
        geometry.scene.bottom() - 0.12 * geometry.depth() - from.y,
    );
    let height = geometry.walker_height() * (1.0 - 0.35 * drop - 0.65 * drop.powi(5));
    let player = board.walk.players.map(|[walking, _]| walking);
    Pose {
        mood: Mood::Alarmed,
        arms: 0.85 + 0.15 * (drop * 8.0 * PI).sin(),
        tilt: -2.4 * drop * drop,
        grounded: false,
        ..Pose::standing(from + way * drop.powf(1.15), height, player)
    }
}

//! Animation, as a function of the game and of the time since its latest move.
//!
//! It decides nothing and holds nothing up: a new move simply restarts the clock.

use std::f32::consts::PI;
use std::ops::RangeInclusive;

use egui::emath::easing;
use egui::{Context, Pos2, remap_clamp, vec2};

use super::geometry::Geometry;
use crate::rules::{Bridge, Footprint, Game, Move, Phase};

// Seconds after the move.
const HOP: RangeInclusive<f32> = 0.0..=0.16;
const COLLAPSE: RangeInclusive<f32> = 0.16..=0.55;
const ARRIVAL: RangeInclusive<f32> = 0.22..=0.55;

/// An age at which everything has come to rest.
const AT_REST: f32 = f32::MAX;

/// The clock that runs from the latest move.
pub(crate) struct Motion {
    /// The bridge and the number of moves when the clock was last started.
    seen: Option<(Bridge, usize)>,
    began: Option<f64>,
}

impl Motion {
    pub(crate) fn at_rest(game: Option<&Game>) -> Self {
        Self { seen: game.map(position), began: None }
    }

    /// The seconds since the latest move. Asks for another frame for as long as anything moves.
    pub(crate) fn age(&mut self, ctx: &Context, game: Option<&Game>, reduced: bool) -> f32 {
        let now = ctx.input(|input| input.time);
        if self.seen != game.map(position) {
            *self = Self { began: (!reduced).then_some(now), ..Self::at_rest(game) };
        }
        #[expect(clippy::cast_possible_truncation, reason = "only the first second matters")]
        let age = self.began.map_or(AT_REST, |began| (now - began) as f32);
        if game.is_some_and(|game| age < duration(game)) {
            ctx.request_repaint();
            return age;
        }
        AT_REST
    }
}

fn position(game: &Game) -> (Bridge, usize) {
    (game.bridge(), game.moves().len())
}

fn duration(game: &Game) -> f32 {
    match game.phase() {
        Phase::Crossing => *HOP.end(),
        Phase::Fallen => *COLLAPSE.end(),
        Phase::Crossed => *ARRIVAL.end(),
        Phase::Quit => 0.0,
    }
}

/// How the walker is drawn.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub(super) feet: Pos2,
    /// From 1, down to 0 for a walker who is out of sight.
    pub(super) scale: f32,
    /// From 0 for arms at the sides, to 1 for arms in the air.
    pub(super) arms: f32,
}

impl Pose {
    pub(super) const fn standing(feet: Pos2) -> Self {
        Self { feet, scale: 1.0, arms: 0.0 }
    }
}

pub(super) fn pose(geometry: &Geometry, game: &Game, age: f32) -> Pose {
    let foothold = |it: Footprint| geometry.foothold(it.column, it.lane);
    let start = geometry.start();
    let (from, to) = game.footprints().fold((start, start), |(_, to), it| (to, foothold(it)));
    let height = geometry.walker_height();
    let hop = |from: Pos2, to: Pos2, done: f32| {
        from.lerp(to, done) - vec2(0.0, (done * PI).sin() * height * 0.4)
    };
    let feet = hop(from, to, progress(age, HOP));

    match game.phase() {
        Phase::Crossing if game.moves().last() == Some(&Move::Retry) => {
            Pose { scale: easing::quadratic_out(progress(age, HOP)), ..Pose::standing(start) }
        }
        Phase::Crossing if game.moves().is_empty() => Pose::standing(start),
        Phase::Crossing => Pose::standing(feet),
        Phase::Crossed => {
            let done = easing::sin_in_out(progress(age, ARRIVAL));
            Pose { feet: hop(feet, geometry.goal(), done), scale: 1.0, arms: done }
        }
        Phase::Fallen | Phase::Quit => {
            let drop = easing::quadratic_in(collapse(age));
            let arms = (collapse(age) * 4.0).min(1.0);
            Pose { feet: feet + vec2(0.0, drop * height * 0.6), scale: 1.0 - drop, arms }
        }
    }
}

/// How far a broken tile has given way: 0 while it is only cracked, 1 once it is gone.
pub(super) fn collapse(age: f32) -> f32 {
    progress(age, COLLAPSE)
}

fn progress(age: f32, span: RangeInclusive<f32>) -> f32 {
    remap_clamp(age, span, 0.0..=1.0)
}
